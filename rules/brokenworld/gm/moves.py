"""The GM's twelve moves, as they apply on the board."""

from msgspec import structs

from rules.brokenworld import conditions as s
from rules.brokenworld.blows import Blow, plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Do, Gain, GainPower, GiveForward, resisted
from rules.brokenworld.fate import avoid_disaster
from rules.brokenworld.gm import tactics, threats
from rules.brokenworld.gm.answers import Plan, Situation, gm_move
from rules.brokenworld.gm.levels import cunning
from rules.brokenworld.ground import aware, threats_on
from rules.brokenworld.hero import MAX_POWER, Stat
from rules.brokenworld.motion import Disarm, Push, Release, droppable
from rules.brokenworld.numbers import armor, stat
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLING, Roll
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter, Threat
from rules.brokenworld.tags import CLOSE, CLOSE_FAR, HAND
from rules.engine.effects import Compound, Effect
from rules.engine.foes import FoeMove
from rules.engine.goals import NOBODY

DOOM_AT = 3

CORNERED = Condition("cornered", "Cornered", "pressure", -0.3, Lasts.ROUND)
TEMPTED = Condition("tempted", "Tempted", "dice", 0)


def _strikers(situation: Situation) -> list[Fighter]:
    """A ruthless GM answers with its hardest hitter; of equals, one with no threat to give up."""
    fight, hero, foes = situation.fight, situation.hero, situation.foes
    if not cunning(fight, foes[0].side).ruthless:
        return foes

    def merit(one: Fighter) -> tuple[float, bool]:
        harm = tactics.harm_of(fight, one, hero, tactics.plain_attack(one)) if one.foe else 1
        return harm, not one.threat

    return sorted(foes, key=merit, reverse=True)


def _watchful(situation: Situation) -> list[Fighter]:
    """Only a miss gives an opening to one who has not noticed the hero."""
    return [
        one
        for one in _strikers(situation)
        if situation.hard or aware(situation.fight, one, situation.hero)
    ]


def _strike(situation: Situation, blow: Blow, move: FoeMove | None) -> Plan:
    assert blow.source
    blow.reprisal = True
    blow.add("Reckless", situation.roll.reckless)
    how = f" with {move.name}" if move and move.id != tactics.ATTACK else ""
    return Plan(
        f"{blow.source.name} strikes{how} for {blow.count}d6",
        [tactics.Strike(blow, move)],
        (blow.source.name, move.id if move else tactics.ATTACK, blow.count),
    )


@gm_move("enemy-move", "Enemy move", hard=8, strikes=True)
def enemy_move(situation: Situation) -> Plan | None:
    fight, hero = situation.fight, situation.hero
    if hero.holding != NOBODY and resisted(fight, hero, "escape", fight[hero.holding]) is None:
        return Plan(
            f"{fight[hero.holding].name} wrenches free", [Release(fight[hero.holding])], "release"
        )
    for foe in _strikers(situation):
        for move in tactics.preferred_moves(fight, foe, hero) if foe.foe else ():
            listed = move.id != tactics.ATTACK and tactics.can_answer_with(move)
            if listed and tactics.can_strike(fight, foe, hero, tactics.reach_of(move)):
                return _strike(situation, tactics.foe_blow(fight, foe, hero, move), move)
    return None


@gm_move("trade-damage", "Trade damage", soft=8, hard=8, strikes=True)
def trade_damage(situation: Situation) -> Plan | None:
    fight, hero = situation.fight, situation.hero
    for foe in _watchful(situation):
        if foe.hero:
            if blow := tactics.rival_blow(fight, foe, hero):
                return _strike(situation, blow, None)
            continue
        move = tactics.plain_attack(foe)
        if tactics.can_strike(fight, foe, hero, tactics.reach_of(move)):
            return _strike(situation, tactics.foe_blow(fight, foe, hero, move), move)
    return None


@gm_move("start-a-fight", "Start a fight", soft=2)
def start_a_fight(situation: Situation) -> Plan | None:
    fight, hero = situation.fight, situation.hero
    for foe in _watchful(situation):
        idle = foe.foe and not foe.threat and foe is not situation.roll.against
        if idle and tactics.can_strike(fight, foe, hero, CLOSE_FAR):
            if not (threat := threats.threat_against(fight, foe, hero)):
                continue

            def turn(foe: Fighter = foe, threat: Threat = threat) -> None:
                if not foe.out:
                    threats.show(fight, foe, threat)

            return Plan(f"{foe.name} turns on {hero.name}", [Do(hero, -0.5, turn)], foe.name)
    return None


@gm_move("separate-them", "Separate them", hard=1)
def separate_them(situation: Situation) -> Plan | None:
    friends = situation.fight.allies(situation.hero, 2)
    if friends and situation.fight.enemies(situation.hero, 2):
        text = f"the press carries {situation.hero.name} away from {friends[0].name}"
        return Plan(
            text, [Push(situation.hero, friends[0], 3), Do(situation.hero, -0.2)], friends[0].name
        )
    return None


@gm_move("put-someone-in-a-spot", "Put someone in a spot", soft=1)
def put_in_a_spot(situation: Situation) -> Plan | None:
    for who in (*situation.fight.allies(situation.hero), situation.hero):
        if who.hero and not who[CORNERED] and threats_on(situation.fight, who):
            return Plan(f"{who.name} is cornered", [Gain(who, CORNERED)], who.name)
    return None


@CORNERED.on(ROLLING)
def cornered(roll: Roll) -> None:
    if roll.move == "avoid-disaster":
        roll.add(CORNERED.name, -2)


@gm_move("portend-doom", "Portend doom", soft=2)
def portend_doom(situation: Situation) -> Plan | None:
    fight = situation.fight
    if not any(foe.foe for foe in situation.foes):
        return None  # between heroes, doom has no side to favour
    if fight.doom % DOOM_AT < DOOM_AT - 1:
        text, effects = "the omens darken", list[Effect[Fight]]()
    else:
        text, effects = "doom falls, and every enemy hits harder", []
        effects += [Gain(foe, s.EMPOWERED) for foe in situation.foes]
    return Plan(
        text, [Do(situation.hero, -0.2, lambda: setattr(fight, "doom", fight.doom + 1)), *effects]
    )


@gm_move("foreshadow-threats", "Foreshadow threats", soft=2)
def foreshadow(situation: Situation) -> Plan | None:
    for foe in situation.foes:
        if foe.threat and not foe.threat.bonus and foe is not situation.roll.against:

            def worsen(foe: Fighter = foe) -> None:
                foe.threat = foe.threat and structs.replace(foe.threat, bonus=1)

            return Plan(
                f"{foe.name}'s threat gains a die", [Do(situation.hero, -0.4, worsen)], foe.name
            )
    return None


@gm_move("expend-their-resources", "Expend their resources", hard=1)
def expend_resources(situation: Situation) -> Plan | None:
    hero = situation.hero
    if armor(situation.fight, hero) and situation.fight.enemies(hero, HAND):
        return Plan(f"{hero.name}'s armour is dented", [Gain(hero, s.DENTED)], "armor")
    if droppable(hero):
        return Plan(f"{hero.name} fumbles a weapon", [Disarm(hero)], "weapon")
    if hero.power > situation.roll.channel:
        return Plan(f"{hero.name}'s flame gutters", [GainPower(hero, -1)], "power")
    return None


class _Weakness(Compound[Fight]):
    hero: Fighter
    stat: Stat

    def parts(self, fight: Fight) -> Effects:
        results = [[Gain(self.hero, s.SHAKEN, rounds)] for rounds in (2, 1, 0)]
        yield avoid_disaster(fight, self.hero, [self.stat], lambda result: results[result.band])


@gm_move("exploit-their-weaknesses", "Exploit their weaknesses", hard=1)
def exploit_weaknesses(situation: Situation) -> Plan | None:
    hero = situation.hero
    weakest = min(Stat, key=lambda one: stat(hero, one))
    return Plan(
        f"{hero.name} must roll {weakest.title()} or be Shaken", [_Weakness(hero, weakest)], weakest
    )


@gm_move("offer-power-at-a-cost", "Offer power, at a cost", soft=1, gives=True)
def offer_power(situation: Situation) -> Plan | None:
    hero = situation.hero
    if hero.power < MAX_POWER and hero.wounds > 1 and not hero[TEMPTED]:
        return Plan(f"{hero.name} may pay a wound for power", [Gain(hero, TEMPTED)])
    return None


@gm_move("give-an-opportunity", "Give an opportunity", soft=1, gives=True)
def give_an_opportunity(situation: Situation) -> Plan | None:
    friends = [one for one in situation.fight.allies(situation.hero, CLOSE) if one.hero]
    if not friends:
        return None
    text = f"{situation.hero.name} overreaches, but makes an opening for {friends[0].name}"
    return Plan(
        text,
        [GiveForward(situation.hero, "overreached", -1), GiveForward(friends[0], "opening")],
        friends[0].name,
    )


@gm_move("turn-their-move-back", "Turn their move back", hard=1)
def turn_it_back(situation: Situation) -> Plan | None:
    hero, weapon = situation.hero, situation.roll.weapon
    if not weapon:
        return Plan("it backfires", [GiveForward(hero, "backfire", -1)])
    blow = plain_blow(situation.fight, None, hero, weapon, 2, pierce=weapon.pierce)
    return Plan(f"the attack rebounds on {hero.name} for 2d6", [Deal(blow)], "weapon")
