"""Moves, traits, consumables and gear that a mod defines, in both rulesets."""

import shutil

import pytest
from msgspec import structs

from game.ai.hexaldry.characters import role_of
from game.api import Fight
from game.content.loader import load_library
from rules.board.hexes import disc, hex_at
from rules.board.terrain import Board, Terrain
from rules.brokenworld import conditions as s
from rules.brokenworld import numbers, turns
from rules.brokenworld.abilities.kit import UseGearAt
from rules.brokenworld.fighters import ABLE
from rules.brokenworld.gm import threats
from rules.engine.abilities import Ability, Shape
from rules.engine.areas import area
from rules.engine.events import Acted
from rules.hexaldry.abilities import wind_ups
from rules.hexaldry.abilities.moves import (
    Consume,
    ConsumeAt,
    SpecialAid,
    SpecialBlow,
    SpecialFeat,
    WindUpBlow,
)
from rules.hexaldry.abilities.statuses import BLINDED, PINNED
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.force import Push
from rules.hexaldry.motion import PutOut
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.walk import Walk
from tests.support import menagerie
from tests.support.ring import FAIL, NE, PASS, SE, N, Ring, S, sheet
from tests.support.yard import MISS, Yard


@pytest.fixture
def library(home):
    menagerie.write(home / "mods" / "den")
    library = load_library()
    assert library.problems == []
    return library


def begin(library, id, *others):
    """A mod's enemy on hex 0, whose turn it is, and plain fighters by (side, hex)."""
    ring = Ring()
    ids = ring.begin((library.sheets[id], 0, 0), *((sheet(), *where) for where in others))
    for id in ids[1:]:
        ring.react(id, None)
    return ring


def did(events):
    return [event.what for event in events if isinstance(event, Acted)]


OPEN = Board(dict.fromkeys(disc(8), Terrain()))


@pytest.mark.parametrize(
    ("keys", "count"),
    [
        ({"shape": Shape.SINGLE, "range": 4}, 1),
        ({"shape": Shape.LINE, "range": 5}, 5),
        ({"shape": Shape.CONE, "range": 3}, 1 + 3 + 5),
        ({"shape": Shape.BURST, "range": 4}, 7),
        ({"shape": Shape.BURST, "range": 0, "radius": 2}, 19),
    ],
)
def test_each_shape_covers_its_hexes_and_what_it_is_aimed_at(keys, count):
    ability = Ability(name="X", blow="blunt", **keys)
    assert len(area(OPEN, ability, 0, 2 * N)) == count
    for aim in disc(ability.reach)[1:]:
        assert aim in area(OPEN, ability, 0, aim)


def test_a_wall_stops_a_line():
    board = Board(OPEN.cells | {3 * N: Terrain(wall=True)})
    line = Ability(name="X", blow="blunt", shape=Shape.LINE, range=5)
    assert area(board, line, 0, N) == (N, 2 * N)


def test_a_line_strikes_every_enemy_on_it_with_one_roll_and_then_cools_down(library):
    ring = begin(library, "shaman", (1, N), (0, 2 * N), (1, 3 * N), (1, SE))
    ring.load_dice(attack=PASS, guard=[FAIL, FAIL])
    lance = SpecialBlow(0, 1, ability="lance")
    assert HEXALDRY.forecast(ring.fight, lance).chances
    ring.do(lance)
    assert [ring[id][BLINDED] for id in range(1, 5)] == [1, 0, 1, 0]
    ring.end_turn(2)
    assert ring.refusal(lance) == "Ready again in round 3"


def test_a_move_with_no_blow_pulls_and_pins(library):
    ring = begin(library, "shaman", (1, 3 * N))
    ring.load_dice(attack=PASS, guard=FAIL, feat=PASS)
    ring.do(SpecialBlow(0, 1, ability="snare"))
    assert (ring[1].at, ring[1][PINNED]) == (2 * N, 1)
    ring.end_turn()
    assert ring.refusal(Walk(1, 3 * N)) == "Held fast"


def test_a_wound_up_blow_falls_on_whoever_stands_there_a_turn_later(library):
    ring = begin(library, "beast", (1, N), (0, N + NE))
    ring.do(WindUpBlow(0, 1, ability="tail-sweep"))
    shown = {one.at for one in HEXALDRY.snapshot(ring.fight).things if one.kind == "looming"}
    assert shown == wind_ups.hexes_to_shun(ring.fight, ring[1]) >= {N, N + NE}
    assert ring[1].guard == ring[2].guard == 12
    ring.end_turn()
    ring.do(Walk(1, 3 * N))
    ring.load_dice(guard=FAIL, spare=3)
    ring.end_turn()
    assert "tail-sweep" in did(ring.events)
    assert (ring[1].guard, ring[2].guard) == (12, 12 - 3 - 2)
    assert ring[2].at != N + NE


def test_moving_its_maker_spoils_a_wound_up_blow(library):
    ring = begin(library, "beast", (1, N))
    ring.do(WindUpBlow(0, 1, ability="tail-sweep"))
    ring.end_turn()
    Push(ring[0], 4, 1, trips=False).apply(ring.fight)
    ring.end_turn()
    assert (ring[0].at, ring[1].guard) == (S, 12)


def test_a_summons_brings_a_fighter_once(library):
    ring = begin(library, "beast", (1, 4 * N))
    ring.do(SpecialFeat(0, ability="whelp"))
    assert (ring[2].name, ring[2].side) == ("Cub", 0)
    ring.end_turn(2)
    assert ring.refusal(SpecialFeat(0, ability="whelp")) == "Once a fight"
    assert HEXALDRY.validate(ring.fight) is None


def test_a_leap_lands_beside_its_target(library):
    ring = begin(library, "cub", (1, 3 * N))
    ring.do(SpecialBlow(0, 1, ability="pounce"))
    assert ring[0].at == 2 * N


def test_aid_heals_and_cures_an_ally(library):
    ring = begin(library, "shaman", (0, 2 * N), (1, 5 * S))
    ring[1].guard = 3
    ring.give(1, c.BLEED)
    ring.do(SpecialAid(0, 1, ability="mend"))
    assert (ring[1].guard, ring[1][c.BLEED]) == (7, 0)


def test_traits_answer_a_hit_and_a_fall(library):
    ring = Ring()
    beast, cub = library.sheets["beast"], library.sheets["cub"]
    ring.begin((sheet(), 0, 0), (beast, 1, N), (cub, 1, 4 * N))
    ring.react(1, None)
    ring.load_dice(attack=PASS, guard=[PASS, FAIL], spare=5)
    ring.do(Punch(0, 1))
    assert ring[0].guard == 12 - 3
    PutOut(ring[2], Out.DEAD).apply(ring.fight)
    assert ring[1][c.AGGRESSION] == 1
    assert set(ring.fight.clouds) == {4 * N + step for step in disc(1)}


def test_consumables_are_used_up(library):
    ring = begin(library, "sapper", (1, 3 * N), (1, 4 * N))
    ring[0].guard = 5
    ring.do(Consume(0, item="tonic"))
    ring.load_dice(guard=[FAIL, FAIL], spare=[1, 1])
    ring.do(ConsumeAt(0, 3 * N, item="grenade"))
    assert [one.guard for one in ring.fight.fighters] == [9, 8, 8]
    assert ring[0].items == ()


def test_a_temper_changes_how_the_computer_plays(library):
    character = role_of(begin(library, "beast", (1, N))[0])
    assert (character.flank, character.prey.weak, character.spacing) == (2, 1, 2)


def test_in_broken_world_an_area_is_shown_and_falls_on_friends_too(library):
    yard = Yard()
    hero, foes = yard.hero(x=2), library.shelf("bw-foes")
    beast, friend = yard.foe(foes["beast"], x=0), yard.foe(x=1)
    threats.threaten(yard.fight, beast, hero)
    assert {hero.at, friend.at} <= set(beast.threat.hexes)
    assert "pushes 1" in threats.describe(yard.fight, beast)
    hero.at, health = hex_at(5, 0), hero.health
    threats.Land(beast).apply(yard.fight)
    assert (hero.health, friend.wounds, friend.at) == (health, 9 - 3, hex_at(2, 0))


def test_in_broken_world_a_move_with_no_blow_does_no_damage(library):
    yard = Yard()
    hero, shaman = yard.hero(x=3), yard.foe(library.shelf("bw-foes")["shaman"], x=0)
    shaman.this_fight["ready:lance"], health = 9, hero.health
    threats.threaten(yard.fight, shaman, hero)
    yard.load(avoid_disaster=MISS)
    threats.Land(shaman).apply(yard.fight)
    assert (hero.health, hero[s.PINNED], hero.at) == (health, 1, hex_at(2, 0))


def test_in_broken_world_enemies_summon_and_heal_as_they_foreshadow(library):
    yard, foes = Yard(), library.shelf("bw-foes")
    yard.hero(x=12)
    beast, _ = yard.foe(foes["beast"], x=0), yard.foe(foes["shaman"], x=-1)
    beast.wounds = 1
    turns.foreshadow(yard.fight)
    assert (yard.fight[3].name, beast.wounds) == ("Cub", 3)


def test_a_mods_gear_arms_protects_and_is_used_up(library):
    yard = Yard()
    hero = yard.hero(ABLE, kit=library.shelf("bw-heroes")["pike"].kit)
    near, far = yard.foe(x=2), yard.foe(x=-3, armor=0)
    usual = numbers.damage_dice(yard.fight, hero)
    assert numbers.armor(yard.fight, hero) == 2
    assert yard.attack(hero, near, "sky-pike") == usual + 1
    yard.refresh(hero)
    yard.do(UseGearAt(0, far.at, gear="grenade"))
    assert far.wounds == 9 - 3
    assert "grenade" not in [gear.id for gear in hero.hero.kit]


@pytest.mark.parametrize("name", ["den", "bw-den"])
def test_the_computer_uses_them_and_a_save_stands_alone(library, home, tmp_path, name):
    saves = [tmp_path / f"{seed}.hexsave" for seed in range(6)]
    for seed, save in enumerate(saves):
        Fight.start(name, seed=seed).save(save)
    shutil.rmtree(home / "mods")
    unused = {"lance", "tail-sweep", "pounce"}
    for fight in (Fight.start(str(save)) for save in saves):
        while unused and not fight.over and fight.round < 6:
            idle = fight.side == 0 and not fight.compelled
            unused -= set(did(fight.do(fight.legal()[0] if idle else fight.suggest("normal"))))
    assert not unused


def test_two_mods_may_give_one_name_to_different_moves(library, home):
    other = home / "mods" / "other"
    other.mkdir()
    (other / "eel.toml").write_text(menagerie.SHAMAN.replace("range = 5", "range = 2"))
    sheets = load_library().sheets
    shaman, eel = (sheets[id].abilities[0] for id in ("shaman", "eel"))
    assert structs.replace(shaman, range=2) == eel != shaman


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("", "does not say what it does: give it a `blow`"),
        ("wind-up = true", "does not say what it does"),
        ("push = 1\ndamage = 2", "need a `blow`"),
        ("push = 1\npull = 1", "cannot both"),
        ("heal = 1\naffects = 'allies'\nwind-up = true", "only a move against enemies"),
        ("inflicts = ['prnoe']", 'did you mean "prone"'),
        ("summon = ['eel']", 'no enemy to summon called "eel"'),
    ],
)
def test_a_move_that_makes_no_sense_is_told_why(home, keys, cause):
    (home / "mods").mkdir(parents=True)
    text = f'kind = "foe"\nname = "Eel"\n[[moves]]\nname = "Electric Bite"\n{keys}\n'
    (home / "mods" / "eel.toml").write_text(text)
    (problem,) = load_library().problems
    assert cause in str(problem)
