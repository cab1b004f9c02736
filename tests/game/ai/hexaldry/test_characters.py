import pytest
from msgspec import structs

from game.ai.hexaldry.characters import character_of, character_table
from game.ai.players import player_for
from game.content.loader import stock_library
from rules.board.facing import Arc, arc_of
from rules.board.hexes import distance, hex_at
from rules.engine.commands import Group
from rules.engine.dice import Dice
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.masks import impulses
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.setup import Entrant
from rules.hexaldry.state import Urge
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.recovery import GuardUp
from rules.hexaldry.techniques.shove import Tackle
from tests.support.ring import NE, NW, SE, N, S, sheet

IMPULSES = [one for one in vars(impulses).values() if isinstance(one, impulses.Impulse)]


def foe(id):
    return stock_library().enemies[id]


def attacks(commands):
    return [one for one in commands if isinstance(one, Attack)]


def test_every_stock_role_and_impulse_has_a_character():
    assert {one.role for one in stock_library().sheets.values()} <= set(character_table().roles)
    assert {one.id for one in IMPULSES} <= set(character_table().impulses)


def test_a_role_from_a_mod_plays_plainly(ring):
    ring.face_off(sheet(role="juggler"))
    assert attacks(ring.turn())


def test_a_slicerat_goes_round_to_the_flank(ring):
    rat, sal = ring.face_off(foe("slicerat"))
    walk = ring.choice()[0]
    assert arc_of(ring[sal].at, ring[sal].facing, walk.target) is not Arc.FRONT
    assert ring[rat].sheet.role == "slicerat"


def test_a_slicerat_passes_a_standing_enemy_for_a_prone_one(ring):
    _, _, down = ring.begin((foe("slicerat"), 0, 0), (sheet(), 1, N), (sheet(), 1, 3 * S))
    ring.give(down, c.PRONE)
    assert attacks(ring.turn())[0].target == down


def test_a_beaten_slicerat_runs(ring):
    rat, sal = ring.face_off(foe("slicerat"))
    ring[rat].guard = 1
    assert not attacks(ring.turn())
    assert distance(ring[rat].at, ring[sal].at) >= 4


def line(ring, enemy_at):
    guards = [(foe("night-guard"), 0, hex_at(q, 0)) for q in (-1, 0, 1)]
    captain = Entrant(foe("night-guard-captain"), 0, S, leader=True)
    *ids, _, _ = ring.begin(*guards, captain, (sheet(), 1, enemy_at))
    return [ring[id] for id in ids]


def test_the_night_guard_hold_their_line_while_the_enemy_is_far(ring):
    guards = line(ring, 8 * N)
    ring.turn()
    assert all(distance(one.at, 8 * N) >= 7 for one in guards)
    assert all(len(ring.fight.near(one.at, 1)) >= 3 for one in guards)


def test_the_night_guard_fight_at_spears_length_with_the_captain_by_them(ring):
    guards = line(ring, 3 * N)
    done = ring.turn()
    assert {one.actor for one in attacks(done)} >= {one.id for one in guards}
    assert all(distance(one.at, 3 * N) >= 2 for one in guards)
    assert all(len(ring.fight.near(one.at, 1)) >= 2 for one in guards)


def test_they_do_not_wait_for_ever(ring):
    guards = line(ring, 8 * N)
    ring.fight.round = 5
    ring.turn()
    assert all(distance(one.at, 8 * N) < 7 for one in guards)


@pytest.mark.parametrize("id", ["night-guard-elites", "elemvy"])
def test_shooters_attack_from_a_distance(ring, id):
    shooter, sal = ring.face_off(foe(id), at=3 * N)
    assert attacks(ring.turn())
    assert distance(ring[shooter].at, ring[sal].at) >= 3


def test_elemvy_picks_off_the_one_who_strays(ring):
    pair = [(sheet(), 1, at) for at in (3 * N, 3 * N + SE)]
    *_, stray = ring.begin((foe("elemvy"), 0, 0), *pair, (sheet(), 1, 3 * S))
    assert attacks(ring.turn())[0].target == stray


def test_pankriss_goes_for_the_nearest_though_another_is_weaker(ring):
    _, near, far = ring.begin((foe("pankriss"), 0, 0), (sheet(), 1, N), (sheet(), 1, 4 * S))
    ring[far].guard = 8
    assert attacks(ring.turn())[0].target == near


def urge(ring, impulse, ap=3, wild=False):
    ring.fight.urges = (Urge(0, impulse.id, ap, wild),)
    ring[0].ap, ring[0].agility = ap, 0
    return ring.turn()[:-1]


@pytest.mark.parametrize("impulse", IMPULSES, ids=lambda one: one.id)
def test_each_impulse_spends_a_point_on_its_own_signature(ring, impulse):
    ring.face_off(sheet(impulse), guard=6)
    assert [one.group for one in urge(ring, impulse, 1)] == [Group.MASK]


def test_daring_flies_at_the_best_fighter(ring):
    entrants = (sheet(style=10), 1, NW), (sheet(style=15), 1, NE)
    *_, champion = ring.begin((sheet(impulses.DARING), 0, 0), *entrants)
    blow = attacks(urge(ring, impulses.DARING, 6))[0]
    assert (isinstance(blow, Kick | Tackle), blow.target) == (True, champion)


@pytest.mark.parametrize("wild", [False, True])
def test_violence_turns_on_an_ally_only_after_giving_in(ring, wild):
    _, friend, _ = ring.begin(
        (sheet(impulses.VIOLENCE), 0, 0), (sheet(), 0, N), (sheet(), 1, 8 * S)
    )
    hit = {one.target for one in attacks(urge(ring, impulses.VIOLENCE, 6, wild))}
    assert (friend in hit) == wild


def test_by_the_book_makes_an_arrest(ring):
    ring.face_off(sheet(impulses.BY_THE_BOOK), at=2 * N)
    assert isinstance(attacks(urge(ring, impulses.BY_THE_BOOK, 6))[0], Grapple)


def test_excess_piles_on_riders(ring):
    ring.face_off(sheet(impulses.EXCESS))
    assert attacks(urge(ring, impulses.EXCESS, 6))[0].riders


def test_terror_makes_it_back_off_sooner(ring):
    sal, _ = ring.face_off()
    ring[sal].guard = 3
    calm = ring.fight.copy()
    ring.give(sal, c.TERROR, 2)
    assert not attacks(ring.turn())
    ring.fight = calm
    assert attacks(ring.turn())


def test_aggression_and_cunning_pull_opposite_ways(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.AGGRESSION, 2)
    ring.give(moth, c.CUNNING, 2)
    angry, sly = (character_of(ring.fight, ring[id]) for id in (sal, moth))
    assert angry.offence > sly.offence
    assert angry.caution < 1 < sly.caution
    assert sly.flank > angry.flank


@pytest.mark.rule("rule.status-stack")
@pytest.mark.parametrize(
    ("stacks", "roll", "compelled"),
    [(2, (6, 6, 4), False), (3, (4, 4, 4), False), (3, (5, 4, 4), True), (4, (4, 4, 4), True)],
)
def test_a_dense_stack_compels_on_a_failed_focus_roll(ring, stacks, roll, compelled):
    sal, _ = ring.face_off()
    ring[sal].ap = ring[sal].focus = 0
    ring[sal].guard, ring[sal].this_turn = 6, {"finishing-blow": 9}
    ring.give(sal, c.AGGRESSION, stacks)
    ring.load_dice(will=roll)
    closing = player_for(HEXALDRY, "normal").choose(ring.fight.copy())
    steps = getattr(closing, "commands", [closing])
    assert any(isinstance(step, GuardUp) for step in steps) != compelled


@pytest.mark.rule("rule.status-stack")
def test_no_stack_compels_a_persons_fighter(ring):
    sal, _ = ring.face_off(structs.replace(sheet(), focus=3), guard=0)
    ring.give(sal, c.TERROR, 3)
    seen = HEXALDRY.seen_by(ring.fight, 0, Dice.seeded(1))
    assert "harm's way" not in player_for(HEXALDRY, "hard").hint(seen, sal).text
    assert not attacks(ring.choice("hard"))
