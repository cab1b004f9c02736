"""Broken World runs on ids: wording changes nothing, and events say what happened and why."""

import ast
from pathlib import Path

import msgspec
import pytest

import rules.brokenworld
from game.ai.brokenworld.player import Computer
from game.rulesets.brokenworld.heroes import load_hero, to_toml
from game.view import wording
from rules.brokenworld import conditions as s
from rules.brokenworld import queries, turns
from rules.brokenworld.actions import ACTIONS
from rules.brokenworld.basic.aid import AIDING
from rules.brokenworld.blows import INTERCEPT
from rules.brokenworld.creation import default_hero
from rules.brokenworld.gm.answers import GM_MOVES
from rules.brokenworld.legality import why_not_now
from rules.brokenworld.playsheets.master.sheet import SWAT_AT_FLIES
from rules.brokenworld.records import ORDERS
from rules.brokenworld.stages import BOOK, TURN_END
from rules.engine import codec
from rules.engine.dice import Dice
from rules.engine.events import Changed, Ended, Rolled, Told
from tests.support.brawls import HEROES, brawl
from tests.support.yard import RULES

SOME = range(0, len(HEROES), 4)


def played(number, level):
    """The commands, the events and the final state of one seeded fight."""
    fight, commands = brawl(number), []
    events = RULES.start(fight)
    while not fight.result and fight.round < 4:
        command = Computer(level).move(RULES, fight, Dice.seeded(len(commands)))
        commands.append(codec.encode(command))
        events += RULES.carry_out(fight, command)
    return commands, events, msgspec.json.encode(fight)


def reword_everything(monkeypatch):
    """All to one word, so that logic which compares names would confuse them too."""
    for named in (*BOOK.rules.values(), *ACTIONS.all()):
        monkeypatch.setattr(named, "name", "Thing")
    for id, move in GM_MOVES.items():
        monkeypatch.setitem(GM_MOVES, id, move._replace(name="Thing"))


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize("number", SOME)
def test_a_reworded_fight_is_the_same_fight(monkeypatch, number, level):
    commands, events, state = played(number, level)
    reword_everything(monkeypatch)
    commands_now, events_now, state_now = played(number, level)
    assert (commands_now, state_now) == (commands, state)
    assert events_now != events
    for kind, table, field in (
        (Told, "told", "what"),
        (Rolled, "rolled", "verdict"),
        (Ended, "ended", "reason"),
    ):
        ids = [getattr(event, field) for event in events if isinstance(event, kind)]
        assert ids == [getattr(event, field) for event in events_now if isinstance(event, kind)]
        assert set(ids) <= wording.tables()[table].keys()


def test_every_sentence_that_the_source_names_has_wording():
    named = set()
    for path in Path(rules.brokenworld.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            telling = isinstance(node, ast.Call) and len(node.args) > 1
            if telling and ast.unparse(node.func) in ("Tell", "Told", "fight.tell", "negate"):
                named.add(getattr(node.args[1], "value", None))
    ids = {one for one in named if isinstance(one, str)}
    assert len(ids) > 50 and ids - wording.tables()["told"].keys() == set()


def test_every_command_and_order_has_an_id_of_its_own():
    ids = [vars(kind)["id"] for kind in RULES.command_types()]
    assert len(ids) == len(set(ids))
    orders = [order.id for order in ORDERS.all()]
    assert len(orders) == len(set(orders))


@pytest.mark.parametrize("number", range(len(HEROES)))
def test_weighing_changes_nothing_and_every_option_survives_as_text(number):
    fight = brawl(number)
    RULES.start(fight)
    fight[0].power = 3
    before = msgspec.json.encode(fight)
    for action in queries.menu(fight, fight[0]):
        aimed = (
            None
            if why_not_now(fight, action)
            else next(iter(queries.legal_targets(fight, action)), None)
        )
        if not aimed:
            continue
        aimed.stakes(fight)
        assert msgspec.json.encode(fight) == before, action
        for option in aimed.options(fight):
            for value, _ in option.choices:
                command = aimed.choose(option.key, value)
                assert codec.decode(codec.encode(command), RULES.command_types()) == command


def test_events_name_the_rule_that_caused_them(yard):
    me, foe = yard.hero(), yard.foe()
    foe.conditions[s.BLEEDING.id] = 1
    turns.announce(yard.fight, TURN_END, foe)
    (bled,) = yard.fight.take_events()
    assert isinstance(bled, Changed)
    assert (bled.who, bled.what, bled.amount, bled.cause) == (foe.id, "health", -1, "bleeding")
    dealt = yard.attack(me, foe)
    (hit,) = (one for one in yard.events if isinstance(one, Told))
    assert (hit.who, hit.other, hit.amount, hit.cause) == (foe.id, me.id, dealt, "empty-hand")
    assert wording.told(hit, lambda who: yard.fight[who].name) == f"takes {dealt} damage"


def test_a_handler_is_the_same_one_when_its_holder_gains_other_rules(yard):
    """A blow remembers the interceptions that it has been through by their handlers."""
    me = yard.hero(SWAT_AT_FLIES)
    (swat,) = INTERCEPT.of(me)
    me.conditions[AIDING.id] = 1
    assert swat in INTERCEPT.of(me)


@pytest.mark.parametrize("typed", ["A devil", "a-devil", "a Devil"])
def test_a_hero_file_may_name_a_pick_as_it_is_printed(tmp_path, typed):
    path = tmp_path / "hero.toml"
    path.write_text(to_toml(default_hero("hunger")).replace('"a-devil"', f'"{typed}"'))
    assert load_hero(path).picks == {"pact": ("a-devil",)}


def test_a_saved_order_with_an_unknown_answer_is_refused():
    fight = brawl(0)
    fight[0].orders["tempt-fate"] = "fight-on"
    assert RULES.validate(fight) is None
    fight[0].orders["tempt-fate"] = "Fight on"
    assert "unknown" in RULES.validate(fight)
