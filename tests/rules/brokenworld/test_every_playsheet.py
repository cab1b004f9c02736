"""These find every playsheet, move and item by themselves, so a new one is tested at once."""

import re
from math import sqrt

import msgspec
import pytest

from game.ai.brokenworld.player import Computer
from game.ai.players import thinking_dice
from game.content import reference
from game.disk.folders import ASSETS
from rules.brokenworld import creation, forecasts
from rules.brokenworld.basic.attacks import ShakeHeaven, SplitEarth
from rules.brokenworld.effects import Stake
from rules.brokenworld.gear.items import ITEMS, item
from rules.brokenworld.playsheets.fury import sheet as fury
from rules.brokenworld.records import CONDITIONS, MOVES, PLAYSHEETS
from rules.brokenworld.state import Fight
from rules.engine.commands import Aim
from rules.engine.dice import Dice
from tests.support.brawls import HEROES, brawl
from tests.support.yard import RULES, Yard


def test_the_builds_are_legal_and_hold_every_move():
    assert [problem for hero in HEROES for problem in creation.problems(hero)] == []
    held = {move.id for hero in HEROES for move in creation.held_moves(hero)}
    assert MOVES.keys() - held - {id for hero in HEROES for id in hero.moves} == set()


def check_advice(fight, actor):
    for offer in RULES.offers(fight, actor):
        assert reference.entry(offer.entry, "brokenworld"), offer.entry
        assert (ASSETS / "art" / "icons" / f"{offer.icon}.svg").exists(), offer.icon
        if not offer.reason:
            aimed = (
                offer.command if offer.aim is Aim.NOTHING else offer.command.at(offer.targets[0])
            )
            chances = RULES.approaches(fight, aimed)[0].forecast.chances
            assert not chances or sum(one.chance for one in chances) == pytest.approx(1)
    for who in fight.fighters:
        facts = (fact for section in RULES.inspect(fight, who.id) for fact in section.facts)
        assert [f.entry for f in facts if not reference.entry(f.entry, "brokenworld")] == []


@pytest.mark.parametrize("number", range(len(HEROES)))
def test_random_play_matches_a_twin_that_is_saved_after_every_command(number):
    fight = brawl(number)
    RULES.start(fight)
    twin, player = fight.copy(), Computer("random")
    for step in range(400):
        if fight.result:
            break
        before = msgspec.json.encode(fight)
        if step == 9 and (actors := RULES.actors(fight)):
            check_advice(fight, actors[0])
        command = (Computer("normal") if step == 6 else player).move(
            RULES, fight, thinking_dice(number, step)
        )
        assert msgspec.json.encode(fight) == before
        twin = msgspec.json.decode(msgspec.json.encode(twin), type=Fight)
        twin.board = fight.board
        done, events = RULES.carry_out(fight, command)
        assert (done, events) == RULES.carry_out(twin, command)
        amounts = (amount for one in events for _, amount in getattr(one, "modifiers", ()))
        assert all(type(amount) is int for amount in amounts), events
        assert fight == twin and RULES.validate(twin) is None
        RULES.snapshot(fight)
    assert fight.result


def test_every_rule_has_an_entry_and_an_icon_and_no_link_is_dead():
    ids = [*MOVES, *CONDITIONS, *PLAYSHEETS, *(item(id).plain for id in ITEMS)]
    texts = (entry.text for entry in reference.entries("brokenworld"))
    ids += [id for text in texts for id in re.findall(r"\[\[([^\]|]+)", text)]
    assert [id for id in ids if not reference.entry(id, "brokenworld")] == []
    art = [f"icons/{one.icon}" for one in CONDITIONS.values()] + [
        f"faces/{id}" for id in PLAYSHEETS
    ]
    assert [name for name in art if not (ASSETS / "art" / f"{name}.svg").exists()] == []


@pytest.mark.parametrize(
    ("kind", "weapon", "options"),
    [
        (SplitEarth, "spear", {"manner": "smash", "channel": 1}),
        (SplitEarth, "great-weapon", {"a-million-fists": "yes"}),
        (ShakeHeaven, "gun", {}),
    ],
)
def test_forecasts_match_what_happens(kind, weapon, options):
    yard, games = Yard(), 800
    me = yard.hero(fury.MILLION_FISTS, fury.TIGERS_BLOOD, gear=[weapon, "shot", "light-armor"])
    foe, beside = yard.foe(wounds=3, armor=1, dice=3), yard.foe(x=2, wounds=3)
    me.power, me.stamina, me.wounds = 2, 0, 2
    command = kind(me.id, weapon=weapon).at(foe.id)
    for key, value in options.items():
        command = command.choose(key, value)
    stakes = command.stakes(yard.fight.copy())
    odds, seen, missed = forecasts.forecast(yard.fight, command).chances, [], 0
    for seed in range(games):
        fight = yard.fight.copy()
        fight.dice = Dice.seeded(seed)
        missed += not next(one for one in RULES.do(fight, command) if hasattr(one, "dice")).success
        seen.append(fight)
    assert missed / games == pytest.approx(odds[0].chance, abs=0.05)
    for who in (me, foe, beside):
        measures = {
            Stake.WOUNDS: lambda one, was=who: one.wounds - was.wounds,
            Stake.OUT: lambda one: bool(one.out),
        }
        for what, measure in measures.items():
            values = [measure(fight[who.id]) for fight in seen]
            mean = sum(values) / games
            spread = sqrt(sum((value - mean) ** 2 for value in values)) / games
            assert abs(stakes.get((who.id, what), 0) - mean) <= 4 * spread + 0.003, (who.name, what)
