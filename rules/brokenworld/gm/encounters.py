"""The moves that an encounter adds to the GM's."""

from rules.board.hexes import distance
from rules.brokenworld import conditions as s
from rules.brokenworld.blows import HURT, Harm, plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Do, Gain
from rules.brokenworld.fate import avoid_disaster
from rules.brokenworld.gm.answers import Plan, Situation, gm_move
from rules.brokenworld.gm.making import BYSTANDER
from rules.brokenworld.ground import FALLING
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.motion import Cloud, Summon
from rules.brokenworld.records import BrokenWorldRule
from rules.brokenworld.rolls import Band
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter
from rules.engine.effects import Effect, Tell
from rules.engine.events import Cue

ENCOUNTER_TYPES = {"brawl": "throw-innocents-into-the-fray", "interior": "falling-scenery"}
"""A kind of encounter, and the move that it brings."""
ENCOUNTER_MOVES = ("call-reinforcements", *ENCOUNTER_TYPES.values())

INNOCENT = BrokenWorldRule("innocent", "Innocent")


def _in_encounter(fight: Fight, id: str) -> bool:
    encounter = fight.terms.encounter
    moves = (*encounter.moves, *(ENCOUNTER_TYPES.get(kind) for kind in encounter.types))
    return fight.round >= encounter.from_round and id in moves


@gm_move("call-reinforcements", "Call reinforcements", soft=1, hard=2)
def call_reinforcements(situation: Situation) -> Plan | None:
    fight, called = situation.fight, situation.fight.made.get("call-reinforcements", 0)
    waiting, side = fight.terms.encounter.reinforcements[called:], 1 - situation.hero.side
    doors = [start.at for start in fight.board.starts if start.side == side] or [
        situation.foes[0].at
    ]
    if not (waiting and _in_encounter(fight, "call-reinforcements")):
        return None
    door = max(doors, key=lambda at: distance(at, situation.hero.at))
    return Plan(f"{waiting[0].name} arrives", [Summon(waiting[0], side, door)])


@gm_move("throw-innocents-into-the-fray", "Throw innocents into the fray", soft=1)
def throw_innocents(situation: Situation) -> Plan | None:
    fight, hero, id = situation.fight, situation.hero, "throw-innocents-into-the-fray"
    if not _in_encounter(fight, id) or fight.made.get(id, 0) >= 2:
        return None
    arrives = Summon(BYSTANDER, hero.side, situation.foes[0].at, rules=(s.HARMLESS, INNOCENT))
    return Plan("a bystander stumbles into danger", [arrives])


@INNOCENT.on(HURT)
def innocent_falls(harm: Harm) -> Effects:
    if harm.felled:
        yield Tell(None, "an-innocent-has-fallen", Cue.BANE)
        yield from (Gain(one, s.SHAKEN) for one in harm.fight.allies(harm.who) if one.hero)


@gm_move("falling-scenery", "Falling scenery", soft=2, hard=1)
def falling_scenery(situation: Situation) -> Plan | None:
    fight, hero = situation.fight, situation.hero
    if not _in_encounter(fight, "falling-scenery") or hero.at in fight.clouds:
        return None
    text = f"something heavy sways above {hero.name}"
    return Plan(text, [Cloud(hero.at, FALLING, radius=0, rounds=1), Do(hero, -0.3)])


def scenery_falls(fight: Fight, who: Fighter) -> Effect[Fight]:
    def crushed() -> list[Effect[Fight]]:
        blow = plain_blow(
            fight, None, who, Label("falling-scenery", "Falling scenery"), 1, element="wood"
        )
        return [Deal(blow), Gain(who, s.FLOORED)]

    def outcome(band: Band) -> Effects:
        return (crushed(), [Gain(who, s.FLOORED)], [])[band]

    if who.hero:
        return avoid_disaster(fight, who, [Stat.SKILL], lambda result: outcome(result.band))
    return crushed()[0]
