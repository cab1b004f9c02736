"""`hexaldry` and `hexaldry play`: the only commands that open a window."""

from argparse import Namespace
from typing import TYPE_CHECKING

from game.cli.arguments import PERSON, refuse_a_handicap

if TYPE_CHECKING:
    from game.match import Match, Replay
    from game.session.campaign import CampaignSession


def run(args: Namespace) -> None:
    # The fight is read first, so that a wrong name is reported before any window opens.
    opened = None if args.name is None else _open(args)
    from game.scenes import launch

    if opened:
        launch.run(*opened)
    else:
        launch.run()


def _open(args: Namespace) -> "tuple[Match | CampaignSession | Replay, tuple[str, ...]]":
    # The title screen needs no rules, and should not wait for them.
    from secrets import randbits

    from game.content.loader import load_library
    from game.session.campaign import is_campaign, open_campaign
    from game.session.opening import open_fight, replay_named

    seed = randbits(31) if args.seed is None else args.seed
    ai = args.ai and tuple(None if level == PERSON else level for level in args.ai)
    library = load_library()
    if replay := replay_named(args.name, library):
        refuse_a_handicap(args)
        return replay, ()
    if is_campaign(args.name, library):
        refuse_a_handicap(args)
        return open_campaign(args.name, library, seed, ai, args.fighters), ()
    opened = open_fight(args.name, library, seed, ai, args.fighters, even=args.even_the_odds)
    return opened.match, opened.notices
