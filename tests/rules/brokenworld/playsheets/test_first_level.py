"""The moves that give each hero something to decide at level 1."""

import pytest

from rules.board.hexes import hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld.basic.aid import AIDING, Aid
from rules.brokenworld.basic.attacks import GRAPPLE, SplitEarth
from rules.brokenworld.basic.handling import BreakObject
from rules.brokenworld.basic.insight import STUDIED, PrySecrets
from rules.brokenworld.playsheets.boss import sheet as boss
from rules.brokenworld.playsheets.boss.orders import CloseRanks, PileOn
from rules.brokenworld.playsheets.fated import sheet as fated
from rules.brokenworld.playsheets.fated.star import CallOut
from rules.brokenworld.playsheets.fury import sheet as fury
from rules.brokenworld.playsheets.fury.trance import BattleTrance, Rampage
from rules.brokenworld.playsheets.hunger import sheet as hunger
from rules.brokenworld.playsheets.hunger.shades import BindSteed, RideTheWind
from rules.brokenworld.playsheets.hunger.sorcery import CURSED, RedWord
from rules.brokenworld.playsheets.hunter import sheet as hunter
from rules.brokenworld.playsheets.master import sheet as master
from rules.brokenworld.playsheets.master.presence import Bow, SeeTheFlaw
from rules.brokenworld.stages import FIGHT_START
from tests.support.drills import menace
from tests.support.sheets import announce, forward, use
from tests.support.yard import MISS, PARTIAL


def with_gang(yard, *moves):
    me = yard.hero(boss.STRENGTH_IN_NUMBERS, *moves, sheet="boss")
    announce(yard, FIGHT_START, me)
    return me


def test_a_rampage_strikes_all_in_reach_and_always_draws_an_answer(yard):
    me = yard.hero(fury.BATTLE_TRANCE)
    ahead, behind, far = yard.foe(), yard.foe(x=-1, rules=[s.GROUP]), yard.foe(x=3)
    rampage = Rampage(me.id, ahead.id, weapon="empty-hand")
    assert yard.why_not(rampage)
    yard.do(BattleTrance(me.id))
    yard.do(rampage)
    assert [one.most_wounds - one.wounds for one in (ahead, behind, far)] == [3, 3, 0]
    assert yard.fight.made


def test_felling_the_one_called_out_is_a_milestone(yard):
    me = yard.hero(fated.DESTINY, sheet="fated")
    foe, other = yard.foe(wounds=1), yard.foe(x=-1)
    me.wounds = 1
    yard.do(CallOut(me.id, foe.id))
    bonuses = [yard.bonus(SplitEarth(me.id, one.id, weapon="empty-hand")) for one in (foe, other)]
    assert bonuses == [1, 0] and not me.acted
    yard.attack(me, foe)
    assert me.wounds == me.most_wounds


def test_the_gang_drags_an_enemy_down(yard):
    me = with_gang(yard)
    foe = menace(yard.foe(x=2), me, reach=2)
    yard.do(PileOn(me.id, foe.id))
    assert (foe.wounds, foe[s.FLOORED], foe.threat) == (7, 1, None)


def test_the_gang_screens_a_threatened_ally(yard):
    me, ally = with_gang(yard), yard.hero(x=3)
    assert yard.why_not(CloseRanks(me.id, ally.id))
    menace(yard.foe(x=4), ally)
    yard.do(CloseRanks(me.id, ally.id))
    assert not me.acted
    before = ally.health
    yard.end_round(avoid_disaster=MISS)
    assert before - ally.health == 1


@pytest.mark.parametrize("gang", [True, False])
def test_only_the_gang_can_grapple_a_group(yard, gang):
    me = with_gang(yard, boss.BEAST_HEADED_GOD)
    if not gang:
        del me.conditions[s.GROUP.id]
    foe = yard.foe(rules=[s.GROUP])
    grapple = SplitEarth(me.id, foe.id, weapon="empty-hand", manner=GRAPPLE)
    assert (yard.why_not(grapple) is None) == gang


def test_a_bow_is_returned_only_by_the_unwounded(yard):
    me = yard.hero(master.PAYS_HOMAGE, sheet="master")
    whole, hurt = menace(yard.foe(), me), menace(yard.foe(x=-1), me)
    hurt.wounds -= 1
    assert yard.why_not(Bow(me.id, hurt.id))
    yard.do(Bow(me.id, whole.id))
    assert not whole.threat and not me.acted


def test_the_master_sees_one_flaw_a_fight(yard):
    me, foe, other = yard.hero(master.GAZES_IN_MIRROR), yard.foe(), yard.foe(x=5)
    use(yard, SeeTheFlaw(me.id, foe.id))
    assert foe[STUDIED] and forward(me) == 1 and not me.acted
    yard.refresh(me)
    assert yard.why_not(SeeTheFlaw(me.id, other.id)) == "Not again this fight"


def test_only_the_first_red_word_of_a_fight_is_free(yard):
    me = yard.hero(hunger.DREAD_SORCERY, gear=["implement"])
    first, second = yard.foe(x=3), yard.foe(x=5)
    use(yard, RedWord(me.id, first.id))
    assert first[CURSED] and not me.acted
    use(yard, RedWord(me.id, second.id))
    assert second[CURSED] and me.acted


def test_a_shade_steed_flies_over_an_enemy(yard):
    me = yard.hero(hunger.STRENGTHENED_BINDING, gear=["implement"])
    menace(yard.foe(), me)
    use(yard, BindSteed(me.id))
    use(yard, RideTheWind(me.id, hex_at(4, 0)))
    assert me.at == hex_at(4, 0) and not me.acted


@pytest.mark.parametrize("threatened", [True, False])
def test_aid_is_free_for_an_ally_under_a_threat_but_not_to_top_up(yard, threatened):
    me, ally, foe = yard.hero(), yard.hero(x=-1), yard.foe(x=-2)
    if threatened:
        menace(foe, ally)
    yard.do(Aid(me.id, ally.id))
    assert me[AIDING] == 3 and me.acted != threatened
    use(yard, Aid(me.id, ally.id))
    assert me.acted


def test_a_missed_pry_secrets_brings_no_hard_move(yard):
    me, _ = yard.hero(), yard.foe()
    yard.do(PrySecrets(me.id), pry_secrets=MISS)
    assert (yard.fight.made, forward(me), me.power) == ({}, -1, 1)


def test_a_smashed_crate_comes_down_on_the_enemy_beside_it(yard):
    me, beside, clear = yard.hero(), yard.foe(x=2), yard.foe(x=-1)
    yard.fight.props[hex_at(1, 0)] = "crate"
    yard.do(BreakObject(me.id, hex_at(1, 0)))
    assert (beside.wounds, beside[s.FLOORED], clear.wounds) == (7, 1, 9)


@pytest.mark.parametrize(
    ("moves", "weapon", "answers"),
    [((), "knife", [0, 1]), ((), "claw", [1, 2]), ((hunter.PRACTICED_KILLER,), "claw", [0, 1])],
)
def test_the_first_blow_with_a_hidden_weapon_draws_no_answer(yard, moves, weapon, answers):
    me, foe = yard.hero(*moves, gear=[weapon]), yard.foe(dice=0)
    yard.gm_prefers("trade-damage")
    for count in answers:
        yard.attack(me, foe, weapon, roll=PARTIAL)
        assert yard.fight.made.get("trade-damage", 0) == count
