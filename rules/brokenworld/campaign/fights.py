"""Taking the party into a fight, and what is left of it out again."""

from collections import Counter

from rules.brokenworld import followers, setup
from rules.brokenworld.campaign import retinue
from rules.brokenworld.campaign.gathering import gathered, take_in
from rules.brokenworld.campaign.state import Deed, Mate, Party, Saga
from rules.brokenworld.gear.items import item
from rules.brokenworld.hero import FLAW_BOXES
from rules.brokenworld.records import PLAYSHEETS
from rules.brokenworld.state import NOBODY, Fight
from rules.campaign.state import Mood

REBIRTH_BOXES = 2


def deploy(party: Party, fight: Fight) -> None:
    for who, mate in zip(fight.figures, party.mates, strict=False):
        who.forward = mate.forward


def withdraw(saga: Saga, fight: Fight, won: bool) -> None:
    party, lying = saga.state, Counter(id for pile in fight.floor.values() for id in pile)
    before = [Counter(mate.hero.gear) for mate in party.mates]
    party.did(Deed.DANGER, Deed.VICTORY if won else Deed.FAILURE)
    party.roller, party.indulging = 0, None
    take_in(saga, fight)
    for mate, had, who in zip(party.mates[:], before, fight.figures, strict=False):
        dropped = (had - Counter(mate.hero.gear)) & lying
        lying -= dropped
        # Its own things are picked up again, and the furniture that it fought with is left.
        kept = (id for id in mate.hero.gear if id in had or item(id).price)
        mate.update(gear=(*kept, *dropped.elements()))
        mate.forward = tuple(one for one in who.forward if one.move and one.against == NOBODY)
        _count_followers(saga, mate, won)
        _count_hero(saga, mate)
    if party.mates:
        with gathered(saga) as survivors:
            setup.respite(survivors)
        saga.tell("A respite: stamina returns, and wounds do not")


def _count_followers(saga: Saga, mate: Mate, won: bool) -> None:
    for one in mate.hero.followers:
        if one.wounds < followers.most_wounds(mate.hero.expertise, one.kind):
            continue
        if won:
            saga.tell(f"{one.name} lives, but is no help until a rest", Mood.BAD)
        else:
            retinue.remove(mate, one)
            saga.tell(f"{one.name} is dead", Mood.BAD)


def _count_hero(saga: Saga, mate: Mate) -> None:
    party, hero = saga.state, mate.hero
    if hero.wear.dead and (mate.reborn or party.unforgiving):
        party.mates = [one for one in party.mates if one is not mate]
        party.fallen.append(hero)
        saga.tell(f"{hero.name} is dead", Mood.OMEN)
        return
    if hero.wear.dead:
        mate.reborn = True
        mate.update(flaw_uses=min(FLAW_BOXES, hero.flaw_uses + REBIRTH_BOXES))
        saga.tell(
            f"{hero.name} is sent back, a little darker. It will not happen twice.", Mood.OMEN
        )
    mate.wear(dead=False, wounds=min(hero.wear.wounds, PLAYSHEETS[hero.playsheet].wounds - 1))
