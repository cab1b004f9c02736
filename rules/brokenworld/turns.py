"""A round: the GM foreshadows, the heroes act, and what they have ignored lands."""

from rules.brokenworld import conditions as s
from rules.brokenworld import goals
from rules.brokenworld.effects import Gain, fresh_key
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.gm import positions, threats
from rules.brokenworld.gm.encounters import scenery_falls
from rules.brokenworld.ground import FALLING, look_around, threat_holds
from rules.brokenworld.records import CONDITIONS, Lasts
from rules.brokenworld.stages import FIGHT_END, FIGHT_START, TURN_END, TURN_START, Moment
from rules.brokenworld.state import Fight, Fighter
from rules.engine.commands import Command
from rules.engine.effects import perform
from rules.engine.events import TurnBegan
from rules.engine.goals import ENEMIES, HEROES
from rules.engine.hooks import Stage


class EndTurn(Command, frozen=True):
    """In the GM's part of the round, it lands the next threat."""

    id = "end-turn"

    actor: int = 0


def announce(fight: Fight, stage: Stage[Moment], who: Fighter) -> None:
    """Carries out whatever a fighter's rules do at this stage."""
    for hook in stage.of(who):
        perform(fight, hook(fight, who))


def heroes_of(fight: Fight, side: int) -> list[Fighter]:
    return [one for one in fight.standing() if one.hero and one.side == side]


def _hero_sides(fight: Fight) -> list[int]:
    return [side for side in (fight.opener, 1 - fight.opener) if heroes_of(fight, side)]


def start(fight: Fight) -> None:
    fight.whim = 1 + fight.dice.below(1000)
    fight.opener = fight.terms.opener
    if stakes := fight.terms.encounter.stakes:
        fight.tell(None, "stakes", things=(stakes,))
    for who in fight.standing():
        announce(fight, FIGHT_START, who)
        if who.hero and who.side == fight.terms.surprised:
            Gain(who, DISTRACTED).apply(fight)
    _begin_round(fight)


def _tick(fight: Fight, who: Fighter, *kinds: Lasts) -> None:
    """Takes a stack off each of its conditions that lasts one of these times."""
    for condition in [CONDITIONS[id] for id in who.conditions]:
        fresh = who.hero and who.this_turn.get(fresh_key(condition))
        if condition.lasts in kinds and not fresh:
            Gain(who, condition, -1).apply(fight)


def foreshadow(fight: Fight) -> None:
    """The start of a round: the GM's fighters move, and show whom they will attack."""
    caught_out = fight.terms.surprised if fight.round == 1 else None
    fighters = [one for one in fight.standing() if one.foe and one.side != caught_out]
    moved = {}
    for who in fighters:
        who.this_turn.clear()
        announce(fight, TURN_START, who)
        if not (who.out or who[s.HARMLESS]):
            moved[who.id] = positions.advance(fight, who)
        _tick(fight, who, Lasts.ROUND, Lasts.TURN)
    for who in fighters:
        if who.id in moved and not (who.out or s.stopped(who)):
            threats.manoeuvres(fight, who)
            if not (who.out or moved[who.id].spent):
                threats.threaten(fight, who, moved[who.id].after)


def _begin_round(fight: Fight) -> None:
    foreshadow(fight)
    if not settle(fight):
        _begin_turn(fight, next(iter(_hero_sides(fight)), None))


def _begin_turn(fight: Fight, side: int | None) -> None:
    """With no side, it is the GM's."""
    fight.gm = side is None
    if side is None:
        side = HEROES if _hero_sides(fight) == [ENEMIES] else ENEMIES
    fight.side = side
    fight.log.append(TurnBegan(side, fight.round))
    for who in () if fight.gm else heroes_of(fight, side):
        who.acted, who.steps = False, 0
        who.this_turn.clear()
        _tick(fight, who, Lasts.ROUND)
        announce(fight, TURN_START, who)
    for who in () if fight.gm else fight.standing():
        if who.side != side:
            look_around(fight, who)


def finish_turn(fight: Fight, who: Fighter) -> None:
    announce(fight, TURN_END, who)
    _tick(fight, who, Lasts.TURN)


def end_turn(fight: Fight) -> None:
    """Passes play on: to the other heroes, to the GM's next threat, or to the next round."""
    if fight.gm:
        return _land_next(fight)
    for who in heroes_of(fight, fight.side):
        finish_turn(fight, who)
    if settle(fight):
        return None
    if fight.side == fight.opener and heroes_of(fight, 1 - fight.side):
        return _begin_turn(fight, 1 - fight.side)
    run_by_gm = any(one.foe for one in fight.standing())
    return _begin_turn(fight, None) if run_by_gm else _end_round(fight)


def _land_next(fight: Fight) -> None:
    landing = next((one for one in fight.fighters if threat_holds(fight, one)), None)
    if landing:
        threats.Land(landing).apply(fight)
    else:
        _end_round(fight)


def _end_round(fight: Fight) -> None:
    for who in fight.standing():
        who.threat = None
        if fight.clouds.get(who.at, ("", 0))[0] == FALLING:
            scenery_falls(fight, who).apply(fight)
        if who.foe:
            announce(fight, TURN_END, who)
    fight.clouds = {at: (kind, n - 1) for at, (kind, n) in fight.clouds.items() if n > 1}
    goals.score_the_ground(fight)
    fight.round += 1
    fight.segment += bool(fight.terms.tracker)
    if not settle(fight):
        _begin_round(fight)


def settle(fight: Fight) -> bool:
    """Ends the fight if it is decided, and says whether it is."""
    if not fight.result and (ended := goals.verdict(fight)):
        for who in fight.fighters:
            announce(fight, FIGHT_END, who)
        fight.result = ended
        fight.log.append(ended)
    return fight.result is not None
