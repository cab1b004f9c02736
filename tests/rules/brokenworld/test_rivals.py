"""The rulings for hero against hero, and the handicap that evens a duel."""

import pytest
from msgspec import structs

from game.content.loader import stock_library
from game.content.match_setup import stage
from rules.brokenworld.playsheets.beggar import sheet as beggar
from rules.brokenworld.playsheets.beggar.brawling import Mock
from rules.brokenworld.playsheets.fated import sheet as fated
from rules.brokenworld.playsheets.fated.star import CallOut
from rules.brokenworld.playsheets.fury.trance import RAGING
from rules.brokenworld.rating import HEAD_START, UNDERDOG
from tests.support.yard import PARTIAL


def opponent(yard, rival):
    yard.gm_prefers("trade-damage")
    return yard.hero(x=1, side=1) if rival else yard.foe()


def lost_by(yard, me, other, weapon="empty-hand"):
    """The Health that a 7-9 costs the attacker."""
    before = me.health
    yard.attack(me, other, weapon, PARTIAL)
    return before - me.health


@pytest.mark.parametrize(
    ("rival", "weapon", "lost"), [(True, "rope", 0), (True, "empty-hand", 2), (False, "rope", 2)]
)
def test_a_rival_has_no_riposte_to_a_beggars_junk(yard, rival, weapon, lost):
    me = yard.hero(beggar.IMPOSSIBLE_WEAPONS, sheet="beggar", gear=["rope"])
    assert lost_by(yard, me, opponent(yard, rival), weapon) == lost


@pytest.mark.parametrize(("alone", "stamina"), [(True, 1), (False, 0)])
def test_a_beggar_who_fights_alone_is_cheered_by_their_own_jibe(yard, alone, stamina):
    me, foe = yard.hero(beggar.MOCKS_DOGS, sheet="beggar"), yard.foe()
    if not alone:
        yard.hero(x=-1)
    me.stamina = 0
    yard.do(Mock(me.id, foe.id), sparrow_mocks_dogs=PARTIAL)
    assert me.stamina == stamina


@pytest.mark.parametrize(("rival", "dealt"), [(True, 3), (False, 2)])
def test_a_rival_who_is_called_out_takes_a_die_more(yard, rival, dealt):
    me = yard.hero(fated.DESTINY, sheet="fated")
    other = opponent(yard, rival)
    assert yard.attack(me, other) == 2
    other.wounds += 2
    yard.refresh(me)
    yard.do(CallOut(me.id, other.id))
    assert yard.attack(me, other) == dealt


@pytest.mark.parametrize(("rival", "lost"), [(True, 2), (False, 3)])
def test_a_trance_does_not_add_to_a_rivals_riposte(yard, rival, lost):
    me = yard.hero()
    me.conditions[RAGING.id] = 1
    assert lost_by(yard, me, opponent(yard, rival)) == lost


def test_a_raging_fury_ripostes_with_all_its_dice(yard):
    me, fury = yard.hero(), opponent(yard, rival=True)
    fury.conditions[RAGING.id] = 1
    assert lost_by(yard, me, fury) == 3


def handicaps(*pair):
    library = stock_library()
    duel = library.scenarios["bw-duel"]
    teams = zip(duel.sides, pair, strict=True)
    sides = tuple(structs.replace(team, fighters=(id,)) for team, id in teams)
    fight = stage(structs.replace(duel, sides=sides, even_the_odds=True), library, 0).state
    return [(one[HEAD_START], one[UNDERDOG]) for one in fight.fighters]


def test_even_odds_pay_only_the_weaker_and_in_dice_when_the_gap_is_wide():
    assert handicaps("fury", "fury") == [(0, 0), (0, 0)]
    master, (stamina, dice) = handicaps("master", "night-guard")
    assert master == (0, 0) and stamina and dice


def test_even_odds_do_not_take_armour_for_proof_against_everything():
    assert max(stamina for stamina, _ in handicaps("beggar", "law")) <= 4
