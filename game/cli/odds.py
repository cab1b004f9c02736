"""`hexaldry odds`: one strike's exact forecast, on open ground."""

from argparse import Namespace
from collections.abc import Iterator

from game.cli.arguments import UsageError
from game.cli.output import say, say_json, say_table
from game.content.loader import load_library
from game.disk.errors import did_you_mean
from game.disk.text import quoted
from game.session.opening import find_sheet
from rules.board.facing import Arc
from rules.board.hexes import STEP, disc
from rules.board.terrain import Board, Terrain
from rules.engine.dice import Dice
from rules.engine.forecast import Stakes
from rules.engine.hooks import slug
from rules.hexaldry import setup
from rules.hexaldry.actions import ACTIONS, why_not
from rules.hexaldry.conditions.kinds import WOUNDS
from rules.hexaldry.effects import Stake
from rules.hexaldry.reactions.record import REACTIONS
from rules.hexaldry.sheet import Sheet
from rules.hexaldry.state import Fight, Fighter, Readied, Terms
from rules.hexaldry.strike import report
from rules.hexaldry.techniques.attack import RIDERS, Attack
from rules.hexaldry.techniques.punch import plain_attack

_ATTACKER, _DEFENDER = 0, 1
_FACING = {Arc.FRONT: 4, Arc.FLANK: 2, Arc.BACK: 1}
"""Of a defender who stands in direction 1 from the attacker."""
_FARTHEST = 3
_RADIUS = 8


def run(args: Namespace) -> None:
    library = load_library()
    sheets = find_sheet(args.attacker, library), find_sheet(args.defender, library)
    fights = [_face_off(*sheets, apart, args) for apart in range(1, _FARTHEST + 1)]
    attack = _attack(fights[0], args.technique)
    # As close as the attack allows. One that needs more than range is shown as if it had it.
    fight = next((one for one in fights if not why_not(one, attack)), fights[0])
    obstacle = why_not(fight, attack)

    strike = attack.strike(fight)
    stakes: Stakes = {}
    strike.weigh(fight, 1.0, stakes)
    odds = {tone.name.lower(): chance for tone, chance in report.shares(strike).items()}
    guard_loss = 0.0 - stakes.get((_DEFENDER, Stake.GUARD), 0.0)
    wounds = stakes.get((_DEFENDER, WOUNDS.id), 0.0)
    notices = [f"In play this could not open a fight: {obstacle}."] if obstacle else []
    if args.json:
        say_json(odds | {"mean_guard_loss": guard_loss, "mean_wounds": wounds, "notices": notices})
        return
    forecast = report.forecast(strike)
    say(f"{fight[_ATTACKER].name}: {attack.title(fight)} at {forecast.subtitle}")
    say_table((name, f"{chance:>6.1%}") for name, chance in odds.items())
    say(f"On average it costs {guard_loss:.2f} Guard and deals {wounds:.2f} Wounds.")
    for tally in forecast.tallies:
        total = f"{tally.prefix}{tally.total:+}" if tally.prefix else tally.total
        parts = ", ".join(f"{source} {amount:+}" for source, amount in tally.modifiers)
        say(f"{tally.heading}: {total}" + (f" ({parts})" if parts else ""))
    for notice in notices:
        say(notice)


def _face_off(attacker: Sheet, defender: Sheet, apart: int, args: Namespace) -> Fight:
    entrants = [
        setup.Entrant(attacker, 0, 0),
        setup.Entrant(defender, 1, apart * STEP[1], _FACING[Arc(args.arc)]),
    ]
    board = Board(dict.fromkeys(disc(_RADIUS), Terrain()))
    fight = setup.arrange(board, entrants, Terms(opener=0), Dice.seeded(0))
    setup.start(fight)
    fight.urges = ()
    target = fight[_DEFENDER]
    if args.guard is not None:
        target.guard, target.most_guard = args.guard, max(args.guard, target.most_guard)
    if args.reaction == "none":
        target.ready = False
    elif args.reaction is not None:
        known = [reaction.id for reaction in REACTIONS.of(target)]
        if args.reaction not in known:
            raise _lacking(target, "Reaction", args.reaction, [*known, "none"])
        target.ready, target.reaction = True, Readied(args.reaction)
    return fight


def _attack(fight: Fight, technique: str | None) -> Attack:
    """Such as "kick", or "kick+lunge" with a rider."""
    me = fight[_ATTACKER]
    if technique is None:
        return plain_attack(me, _DEFENDER)
    name, *riders = map(slug, technique.split("+"))
    known = dict(_attacks(fight, me))
    if name not in known:
        raise _lacking(me, "attack", name, list(known))
    attack = known[name]
    offered = [rider.id for rider in RIDERS.of(me) if rider.levels(fight, attack)]
    for rider in riders:
        if rider not in offered:
            raise _lacking(me, f"rider for {attack.name} called", rider, offered)
        attack = attack.choose(rider, 1)
    if reason := attack.why_not_options(fight):
        raise UsageError(reason)
    return attack


def _attacks(fight: Fight, me: Fighter) -> Iterator[tuple[str, Attack]]:
    for kind in ACTIONS.of(me):
        if issubclass(kind, Attack):
            for attack in reversed(list(kind.variants(fight, me))):
                yield attack.id, attack.at(_DEFENDER)
                yield slug(attack.title(fight)), attack.at(_DEFENDER)


def _lacking(who: Fighter, what: str, name: str, known: list[str]) -> UsageError:
    hint = did_you_mean(name, known) or f"; try {', '.join(known)}" * bool(known)
    return UsageError(f"{who.sheet.name} has no {what} {quoted(name)}{hint}")
