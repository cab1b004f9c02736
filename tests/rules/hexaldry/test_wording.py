"""Wording is only wording: play depends on ids, and events say what happened and why."""

import ast
import tomllib
from pathlib import Path
from random import Random

import pytest
from msgspec import structs

import rules.hexaldry
from game.ai.players import player_for
from game.view import wording
from rules.engine.dice import Dice
from rules.engine.events import Changed, Told
from rules.hexaldry.actions import ACTIONS
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.damage import DAMAGE_TYPES
from rules.hexaldry.reactions.record import REACTIONS_BY_ID
from rules.hexaldry.ruleset import HEXALDRY as RULES
from rules.hexaldry.stages import BOOK
from rules.hexaldry.styles.taking_arts import GUARDTAKER
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.punch import Punch
from tests.rules.hexaldry.test_random_play import some_command
from tests.support.ring import sheet
from tests.support.veterans import melee

NODES = [
    node
    for path in Path(rules.hexaldry.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]


def at_random(fight, seed):
    random = Random(seed)
    while not fight.result:
        if not RULES.why_not(fight, command := some_command(fight, random)):
            RULES.do(fight, command)


def by_the_computer(fight, seed):
    player = player_for(RULES, "normal")
    while not fight.result and fight.round < 4:
        RULES.carry_out(fight, player.move(RULES, fight, Dice.seeded(seed)))


def relabelled(option):
    choices = tuple((value, "Whatsit") for value, _ in option.choices)
    return structs.replace(option, name="Whatsit", choices=choices)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("play", [at_random, by_the_computer])
def test_a_fight_goes_the_same_way_when_everything_is_renamed(play, seed, monkeypatch):
    as_named, renamed = melee(seed).state, melee(seed).state
    RULES.start(as_named)
    play(as_named, seed)
    for named in (
        *BOOK.rules.values(),
        *ACTIONS.all(),
        *REACTIONS_BY_ID.values(),
        *DAMAGE_TYPES.values(),
    ):
        monkeypatch.setattr(named, "name", "Thingummy")
    options = Attack.options
    monkeypatch.setattr(Attack, "options", lambda *it: [relabelled(one) for one in options(*it)])
    RULES.start(renamed)
    play(renamed, seed)
    assert renamed == as_named


def test_each_command_has_an_id_of_its_own():
    ids = [vars(kind)["id"] for kind in RULES.command_types()]
    assert len(set(ids)) == len(ids)


def test_each_sentence_that_the_rules_name_has_its_words():
    told = {
        node.args[1].value
        for node in NODES
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) in ("Tell", "fight.tell")
        and isinstance(node.args[1], ast.Constant)
    }
    assert "is-free-of" in told
    assert told - set(wording.tables()["told"]) == set()


def test_no_sentence_is_unused_or_overridden_by_another_file():
    used = {node.value for node in NODES if isinstance(node, ast.Constant)}
    tables = tomllib.loads((wording.FOLDER / "hexaldry.toml").read_text(encoding="utf-8"))
    for name, table in tables.items():
        assert set(table) - used == set()
        assert {id: wording.tables()[name][id] for id in table} == table


def test_damage_says_who_dealt_how_much_and_a_trait_is_named_as_a_cause(ring):
    sal, moth = ring.face_off(sheet(GUARDTAKER), guard=10)
    ring[sal].guard -= 1
    ring.load_dice(attack=(6, 2, 2), guard=(6, 5, 5))
    ring.do(Punch(sal, moth))
    blow = next(event for event in ring.events if isinstance(event, Told))
    assert (blow.who, blow.what, blow.other, blow.amount) == (moth, "takes-halved", sal, 6)
    assert wording.told(blow, str) == "takes 6 Blunt, halved by Guard"
    changes = [
        (e.who, e.amount, e.cause)
        for e in ring.events
        if isinstance(e, Changed) and e.what == "guard"
    ]
    assert changes == [(moth, -3, ""), (sal, 1, "guardtaker")]


def test_a_condition_is_the_cause_of_what_it_does(ring):
    sal, _ = ring.face_off()
    ring[sal].conditions[c.BLEED.id] = 1
    events = RULES.do(ring.fight, RULES.end_turn(ring.fight))
    wound = next(event for event in events if isinstance(event, Changed))
    assert (wound.who, wound.what, wound.amount, wound.cause) == (sal, "wounds", 1, "bleed")
