"""The order of a round, how long conditions last, and what a hero may do in a turn."""

import pytest

from rules.board.hexes import distance, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import setup
from rules.brokenworld.basic.aid import Aid
from rules.brokenworld.basic.attacks import ShakeHeaven, SplitEarth
from rules.brokenworld.basic.handling import GiveOrder, ThrowGas
from rules.brokenworld.basic.walking import Face, Walk
from rules.brokenworld.creation import default_hero
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.ground import FIRE, GAS, SMOKE
from rules.brokenworld.state import Encounter, Out, Terms, Tracker
from rules.brokenworld.trackers import IntoTheFray
from rules.brokenworld.turns import EndTurn
from rules.engine.dice import Dice
from rules.engine.events import Acted, Ended, Faced, TurnBegan
from tests.support.rounds import afflict, events, rolled, told
from tests.support.yard import BOARD, DUMMY, EAST, RULES, WEST, Yard


def punch(me, foe, **fields):
    return SplitEarth(me.id, foe.id, weapon="empty-hand", **fields)


def turns(yard):
    return [(one.side, one.round) for one in events(yard, TurnBegan)]


@pytest.mark.parametrize("side", [0, 1])
def test_the_gm_plays_the_side_that_has_no_heroes(yard, side):
    me, _ = yard.hero(side=side), yard.foe(side=1 - side, x=9)
    yard.events = RULES.start(yard.fight)
    assert (turns(yard), RULES.actors(yard.fight)) == ([(side, 1)], [me.id])
    assert (RULES.playable(yard.fight, side), RULES.playable(yard.fight, 1 - side)) == (True, False)
    assert RULES.compelled(yard.fight) is None
    yard.do(EndTurn())
    assert (turns(yard), RULES.actors(yard.fight)) == ([(1 - side, 1)], [])
    assert RULES.compelled(yard.fight) == "The GM"
    yard.end_round()
    assert (turns(yard), RULES.actors(yard.fight)) == ([(side, 2)], [me.id])


@pytest.mark.parametrize("opener", [0, 1])
@pytest.mark.parametrize("with_gm", [False, True])
def test_rival_heroes_take_turns_within_a_round_and_the_gm_comes_last(opener, with_gm):
    yard = Yard(opener=opener)
    yard.hero(), yard.hero(x=5, side=1)
    if with_gm:
        yard.foe(x=12, rules=[s.HARMLESS])
    RULES.start(yard.fight)
    assert yard.fight.side == opener
    yard.end_round()
    assert turns(yard) == [(1 - opener, 1), *[(1, 1)] * with_gm, (opener, 2)]


def test_threats_land_one_at_a_time_and_each_once(yard):
    me, foes = yard.hero(), [yard.foe(), yard.foe(x=-1)]
    RULES.start(yard.fight)
    yard.do(EndTurn())
    assert yard.why_not(Face(me.id, WEST)) == "It is the other side's turn"
    for foe in foes:
        yard.do(EndTurn())
        assert ([one.who for one in events(yard, Acted)], yard.fight.round) == ([foe.id], 1)
    yard.do(EndTurn())
    assert yard.fight.round == 2


@pytest.mark.parametrize(
    ("surprised", "distracted", "threatens"), [(None, 0, True), (0, 1, True), (1, 0, False)]
)
def test_surprised_heroes_are_distracted_and_surprised_enemies_lose_a_round(
    surprised, distracted, threatens
):
    yard = Yard(surprised=surprised)
    me, foe = yard.hero(), yard.foe()
    RULES.start(yard.fight)
    assert (me[DISTRACTED], foe[DISTRACTED], bool(foe.threat)) == (distracted, 0, threatens)
    yard.end_round()
    assert foe.threat


@pytest.mark.parametrize("stakes", ["", "The bridge"])
def test_what_is_at_stake_is_told_as_the_fight_begins(stakes):
    yard = Yard(encounter=Encounter(stakes=stakes))
    yard.hero(), yard.foe()
    yard.events = RULES.start(yard.fight)
    assert [one.things for one in told(yard, "stakes")] == [(stakes,)] * bool(stakes)


def test_a_new_round_gives_back_the_walk_and_the_move(yard):
    me, _ = yard.hero(), yard.foe(x=14, rules=[s.SENSELESS])
    for start in (0, 4):
        assert RULES.end_turn_warnings(yard.fight) == ["Hero 0 has not made a move."]
        yard.do(Walk(me.id, hex_at(start + 4, 0)))
        yard.attack(me, yard.foe(x=start + 4, y=1, wounds=1))
        assert RULES.end_turn_warnings(yard.fight) == []
        assert yard.why_not(Walk(me.id, hex_at(start, 0))) == "One move a turn"
        yard.end_round()


@pytest.mark.parametrize(
    "condition",
    [
        *(s.STUNNED, s.PINNED, s.CRIPPLED, s.BLINDED, s.SILENCED, s.DEAFENED, s.IN_PAIN),
        *(s.SHAKEN, s.EMPOWERED),
    ],
    ids=lambda one: one.id,
)
def test_a_passing_condition_loses_a_stack_a_round(yard, condition):
    me, foe = yard.hero(), yard.foe(x=14)
    afflict(me, condition, stacks=2), afflict(foe, condition, stacks=2)
    for left in (1, 0):
        yard.end_round()
        assert (me[condition], foe[condition]) == (left, left)


def test_a_lasting_condition_stays(yard):
    lasting = (s.DISARMED, s.DENTED, s.MAIMED, s.HIDDEN, s.UNLOADED, s.DEBILITATED, s.SENSELESS)
    me, _ = afflict(yard.hero(), *lasting), yard.foe(x=14)
    yard.end_round()
    assert all(me[one] for one in lasting)


def test_what_a_hero_gains_in_its_own_turn_lasts_through_the_next(yard):
    me, _ = yard.hero(), yard.foe(x=14, rules=[s.SENSELESS])
    yard.fight.clouds[me.at] = (GAS, 1)
    yard.end_round()
    assert me[s.SHAKEN] == 1
    yard.end_round()
    assert me[s.SHAKEN] == 0


def test_focus_lasts_through_the_gms_turn_and_no_longer(yard):
    me, foe = yard.hero(gear=["bow", "arrows"]), yard.foe(x=9)
    yard.attack(me, foe, "bow", shoot=True, manner="leg")
    yard.do(EndTurn())
    assert me[s.FOCUSED]
    yard.end_round()
    assert not me[s.FOCUSED]


def test_a_cloud_covers_seven_hexes_for_two_rounds(yard):
    me, _ = yard.hero(gear=["gas-bomb"]), yard.foe(x=14)
    yard.do(ThrowGas(me.id, hex_at(-4, 0), gas=SMOKE))
    for hexes in (7, 7, 0):
        assert [distance(at, hex_at(-4, 0)) <= 1 for at in yard.fight.clouds] == [True] * hexes
        yard.end_round()


@pytest.mark.parametrize(("cloud", "burn", "shaken"), [(FIRE, 1, 0), (GAS, 0, 1), (SMOKE, 0, 0)])
def test_a_cloud_does_its_harm_once_a_round_to_hero_and_enemy(yard, cloud, burn, shaken):
    me, foe = yard.hero(gear=["heavy-armor"]), yard.foe(armor=2)
    yard.fight.clouds = dict.fromkeys((me.at, foe.at), (cloud, 1))
    yard.end_round()
    assert (5 - me.health, 9 - foe.health, me[s.SHAKEN]) == (burn, burn, shaken)


def test_nothing_can_be_done_once_the_fight_is_over(yard):
    me, foe = yard.hero(), yard.foe(wounds=3)
    yard.attack(me, foe)
    assert events(yard, Ended) == [yard.fight.result] == [Ended(0, "last-standing")]
    assert {yard.why_not(one) for one in (EndTurn(), Face(me.id, WEST))} == {"The fight is over"}
    assert (RULES.actors(yard.fight), RULES.compelled(yard.fight)) == ([], None)


def test_a_fight_that_ends_as_a_turn_does_begins_no_other(yard):
    me, _ = afflict(yard.hero(), s.BLEEDING), yard.foe(x=9)
    me.stamina, me.wounds = 0, 1
    yard.do(EndTurn(), defy_fate=(1, 2))
    assert (yard.fight.result.winner, turns(yard)) == (1, [])


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Face(-1, WEST), "There is no such fighter"),
        (Face(4, WEST), "There is no such fighter"),
        (Face(1, EAST), "It is the other side's turn"),
        (Face(3, WEST), "Hero 3 is unconscious"),
        (IntoTheFray(0), "Hero 0 does not know how"),
        (SplitEarth(0, 0, weapon="empty-hand"), "Choose an enemy"),
        (SplitEarth(0, 2, weapon="empty-hand"), "Choose an enemy"),
        (Aid(0, 0), "Choose an ally"),
        (Aid(0, 1), "Choose an ally"),
        (Aid(0, 3), "Choose an ally"),
        (SplitEarth(0, 1, weapon="empty-hand", manner="bite"), "On a 10+ cannot be bite"),
        (SplitEarth(0, 1, weapon="empty-hand", channel=1), "Not enough power dice"),
        (
            SplitEarth(0, 1, weapon="empty-hand").choose("luck", "yes"),
            "That choice is not on offer",
        ),
        (SplitEarth(0, 1, weapon="empty-hand").choose("luck", "yes").choose("luck", ""), None),
    ],
)
def test_a_refusal_gives_its_reason(yard, command, reason):
    yard.hero(), yard.foe(), yard.hero(x=-1)
    yard.hero(x=0, y=1).out = Out.UNCONSCIOUS
    assert yard.why_not(command) == reason


@pytest.mark.parametrize("condition", [s.STUNNED, s.SENSELESS], ids=lambda one: one.id)
def test_one_who_can_do_nothing_may_still_change_a_standing_order(yard, condition):
    me, foe = afflict(yard.hero(), condition), yard.foe()
    assert yard.why_not(punch(me, foe)) == condition.name
    assert RULES.routes(yard.fight, me.id) == {}
    assert not yard.why_not(GiveOrder(me.id, order="avoid-disaster", answer="never"))
    assert RULES.end_turn_warnings(yard.fight) == []


@pytest.mark.parametrize(("x", "allowed"), [(1, True), (2, False)])
@pytest.mark.parametrize("bar", ["blinded", "hidden"])
def test_the_blind_and_the_hidden_meet_only_at_the_next_hex(yard, x, allowed, bar):
    me, foe = yard.hero(gear=["shortbow", "arrows"]), yard.foe(x=x)
    afflict(me, s.BLINDED) if bar == "blinded" else afflict(foe, s.HIDDEN)
    assert (yard.why_not(ShakeHeaven(me.id, foe.id, weapon="shortbow")) is None) == allowed


def test_a_hidden_ally_can_be_helped_from_afar(yard):
    me, _, friend = yard.hero(), yard.foe(), afflict(yard.hero(x=-2), s.HIDDEN)
    assert not yard.why_not(Aid(me.id, friend.id))


@pytest.mark.parametrize(("x", "turned"), [(1, []), (-1, [WEST])])
def test_a_hero_turns_to_its_target(yard, x, turned):
    me, foe = yard.hero(), yard.foe(x=x)
    yard.do(punch(me, foe))
    assert [one.facing for one in events(yard, Faced)] == turned
    assert me.facing == (turned or [EAST])[0]
    assert [(one.who, one.what, one.target) for one in events(yard, Acted)] == [
        (me.id, "split-earth", foe.id)
    ]
    assert rolled(yard, "Split Earth")[0].cause == "split-earth"


def test_fighters_are_laid_out_facing_the_nearest_enemy_and_namesakes_are_numbered():
    entrants = [
        setup.Entrant(default_hero("fury"), 0, hex_at(0, 0)),
        setup.Entrant(DUMMY, 1, hex_at(3, 0)),
        setup.Entrant(DUMMY, 1, hex_at(-2, 0)),
        setup.Entrant(DUMMY, 1, hex_at(0, 4), facing=5),
    ]
    fight = setup.arrange(BOARD, entrants, Terms(tracker=Tracker.BATTLE), Dice.seeded(0))
    assert [one.facing for one in fight.fighters] == [WEST, WEST, EAST, 5]
    names = [default_hero("fury").name, "Dummy 1", "Dummy 2", "Dummy 3"]
    assert [one.name for one in fight.fighters] == names
    RULES.start(fight)
    assert not RULES.why_not(fight, IntoTheFray(0))
