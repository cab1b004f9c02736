import pytest
from msgspec import structs

from rules.brokenworld import conditions as s
from rules.brokenworld import creation, numbers, setup
from rules.brokenworld.basic.aid import Aid
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.insight import QueryTheCosmos
from rules.brokenworld.blows import plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Gain
from rules.brokenworld.fighters import aftermath
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.playsheets.fury import scars, trance
from rules.brokenworld.playsheets.fury import sheet as fury
from rules.brokenworld.state import Out
from rules.engine.dice import Dice
from tests.support.yard import MISS, PARTIAL, RULES, Yard


def raging(yard, *moves):
    me = yard.hero(fury.BATTLE_TRANCE, *moves)
    foe = yard.foe()
    yard.do(trance.BattleTrance(me.id))
    return me, foe


def fell(yard, me, **rolls):
    yard.load(damage=(6,), **rolls)
    Deal(plain_blow(yard.fight, None, me, Label("test", "Test"), 5)).apply(yard.fight)


@pytest.mark.rule("playsheet.fury", "starting-gear.fury")
def test_the_sheet():
    fight = setup.gathering([creation.default_hero("fury")], Dice.seeded(0))
    me = fight[0]
    assert (numbers.damage_dice(fight, me), me.stamina, me.wounds) == (3, 2, 4)
    assert numbers.armor(fight, me) == 1 and "blade" in me.gear and me.has(fury.SCARRED)


@pytest.mark.rule("move.battle-trance")
def test_rage_crits_on_fives_and_hurts_more(yard):
    me, foe = raging(yard)
    assert (yard.attack(me, foe, roll=PARTIAL, damage=[(5, 2, 2), (2,)]), me.health) == (4, 2)


@pytest.mark.rule("move.limitless", "move.smash-gates")
def test_more_rages(yard):
    heroes = [yard.hero(), yard.hero(fury.LIMITLESS), yard.hero(fury.LIMITLESS, fury.SMASH_GATES)]
    assert [trance.BattleTrance(me.id).rest_limit(yard.fight) for me in heroes] == [1, 2, 3]
    yard = Yard()
    me, foe = raging(yard, fury.LIMITLESS, fury.SMASH_GATES)
    me.used["battle-trance"], foe.wounds = 3, 1
    yard.attack(me, foe)
    assert "senseless" in aftermath(me).wear.conditions


@pytest.mark.rule("race-option.fury-angel", "race-option.fury-devil")
def test_raging_races(yard):
    me, foe = raging(yard, fury.ANGEL, fury.DEVIL)
    foe.wounds -= 1
    assert numbers.pace(yard.fight, me) == 6
    assert yard.bonus(SplitEarth(me.id, foe.id, weapon="empty-hand")) == 1


@pytest.mark.rule("race-option.fury-human", "race-option.fury-servant", "move.impatience")
def test_bonuses(yard):
    me, friend = yard.hero(fury.HUMAN, fury.SERVANT, fury.IMPATIENCE), yard.hero(x=-1)
    foes = [yard.foe(y=n, wounds=n + 2) for n in range(3)]
    RULES.start(yard.fight)
    assert [yard.bonus(QueryTheCosmos(me.id, foe.id)) for foe in foes] == [2, 1, 2]
    assert yard.bonus(Aid(me.id, friend.id)) == 2


@pytest.mark.rule("move.tigers-blood", "move.tiger-bares-his-fangs")
def test_tigers_blood_gets_harder(yard):
    me = yard.hero(fury.TIGERS_BLOOD)
    fell(yard, me, tigers_blood=(5, 5))
    assert (me.wounds, me.out) == (1, None)
    fell(yard, me, tigers_blood=(5, 5))
    assert me.out is Out.UNCONSCIOUS
    other = yard.hero(fury.TIGERS_BLOOD, fury.BARES_HIS_FANGS, x=2)
    other.conditions["pinned"] = 1
    fell(yard, other)
    assert other.forward and not other.conditions


@pytest.mark.rule("move.bloody-path-to-heaven")
def test_bloody_path(yard):
    me, _ = yard.hero(fury.BLOODY_PATH), yard.foe()
    fell(yard, me, defy_fate=(3, 3))
    assert me.wounds == 1


@pytest.mark.rule("move.scarred")
def test_a_scar_helps_now_and_costs_later(yard):
    me, foe = yard.hero(fury.SCARRED), yard.foe()
    assert yard.attack(me, foe, roll=(3, 3), scarred="mind") == 3
    assert numbers.stat(me, Stat.MIND) == -1


@pytest.mark.rule("move.boiling-blood", "move.mantra-of-meti-the-bloody")
def test_boiling_blood_and_the_mantra(yard):
    me, foe = yard.hero(fury.BOILING_BLOOD, fury.MANTRA_OF_METI), yard.foe()
    assert (yard.attack(me, foe, manner="smash", boiling_blood="yes"), me.health) == (5, 2)
    me.wounds = 1
    assert yard.attack(me, foe) == 4


@pytest.mark.rule("move.coat-of-scars")
def test_coat_of_scars(yard):
    me = yard.hero(fury.COAT_OF_SCARS)
    me.wounds = 1
    setup.respite(yard.fight)
    assert me.wounds == 2


@pytest.mark.rule("move.ghost-making-tiger", "move.tiger-feasts-on-peasant-flesh")
def test_outright_kills(yard):
    me, foe = raging(yard, fury.GHOST_MAKING_TIGER, fury.TIGER_FEASTS)
    weak, lord = yard.foe(x=-1, threat=0), yard.foe(x=0, y=1, supreme=1)
    assert [yard.attack(me, one) for one in (foe, weak)] == [3, 9]
    assert [yard.attack(me, one, roll=(6, 6)) for one in (foe, lord)] == [6, 3]


@pytest.mark.rule("move.tigers-roar", "move.prey-on-weakness")
def test_roar_and_prey(yard):
    me, foe, weak = (
        yard.hero(fury.TIGERS_ROAR, fury.PREY_ON_WEAKNESS),
        yard.foe(),
        yard.foe(x=-1, threat=0),
    )
    yard.end_round()
    yard.do(scars.TigersRoar(me.id))
    assert not foe.threat and not weak.threat
    yard.refresh(me)
    assert yard.why_not(scars.PreyOnWeakness(me.id, foe.id))
    yard.do(scars.PreyOnWeakness(me.id, weak.id))
    assert weak.out


@pytest.mark.rule("move.tiger-eye-technique", "move.tiger-suns-himself")
def test_senses(yard):
    me, foe = yard.hero(fury.TIGER_EYE, fury.TIGER_SUNS_HIMSELF), yard.foe(x=3)
    Gain(me, s.BLINDED).apply(yard.fight)
    yard.do(QueryTheCosmos(me.id, foe.id), query_the_cosmos=MISS)
    assert not me[s.BLINDED] and "studied" in foe.conditions


@pytest.mark.rule("move.metis-technique")
def test_metis_technique_is_for_one_blow(yard):
    me, foe = yard.hero(fury.METIS_TECHNIQUE), yard.foe(armor=2)
    yard.do(scars.MetisTechnique(me.id))
    assert [yard.attack(me, foe), yard.attack(me, foe)] == [5, 1]


@pytest.mark.rule("move.sivrans-claw", "move.iron-wrenching-grip")
def test_frenzy_through_armour(yard):
    me, foe = raging(yard, fury.SIVRANS_CLAW, fury.IRON_GRIP)
    me.power, foe.wounds, foe.foe = 1, 4, structs.replace(foe.foe, armor=3)
    yard.do(trance.SivransClaw(me.id))
    assert (yard.attack(me, foe), me.power, me[s.DEBILITATED]) == (4, 0, 1)


@pytest.mark.rule("move.a-million-fists")
def test_fours_breed(yard):
    me, foe = yard.hero(fury.MILLION_FISTS), yard.foe()
    me.power = 1
    assert yard.attack(me, foe, damage=[(4, 2, 2), (4,), (6,)], a_million_fists="yes") == 6
    assert me.power == 0
