from math import sqrt

import pytest

from game.ai.brokenworld.danger import danger_of
from game.ai.brokenworld.player import Computer
from rules.board.hexes import hex_at
from rules.brokenworld.gm.threats import Land
from rules.brokenworld.ruleset import BROKEN_WORLD
from rules.brokenworld.state import Tracker
from rules.engine.dice import Dice
from rules.engine.foes import FoeMove
from tests.support.drills import menace
from tests.support.yard import Yard

PLAYS = 1500


@pytest.mark.parametrize("threats", [1, 2, 3])
def test_the_chance_and_the_loss_are_those_of_play(threats):
    yard = Yard()
    me = yard.hero()
    me.stamina, me.wounds = 1, 2
    foes = [menace(yard.foe(x=x, y=y), me) for x, y in [(1, 0), (-1, 0), (0, 1)][:threats]]
    found = danger_of(yard.fight, me)
    assert found.exact or threats > 2
    assert [one.who for one in found.attacks] == [foe.id for foe in foes]
    falls = lost = 0
    for seed in range(PLAYS):
        twin = yard.fight.copy()
        twin.dice = Dice.seeded(seed)
        for foe in foes:
            Land(twin[foe.id]).apply(twin)
        falls += bool(twin[me.id].out)
        lost += me.health - twin[me.id].health
    error = 3 * sqrt(found.out / PLAYS) + 0.03 * (not found.exact)
    assert found.out > 0
    assert found.out == pytest.approx(falls / PLAYS, abs=error)
    assert found.loss == pytest.approx(lost / PLAYS, abs=0.08 if found.exact else 0.2)


def test_it_says_when_a_hex_escapes_a_threat():
    yard = Yard()
    me = yard.hero()
    menace(yard.foe(), me)
    away = hex_at(-1, 0)
    exposure = Computer("normal").exposure(BROKEN_WORLD, yard.fight, me.id, [me.at, away])
    assert exposure == {me.at: 1, away: 0}
    me.at = away
    found = danger_of(yard.fight, me)
    assert (found.out, found.attacks, found.notes) == (0, (), ("This hex escapes Dummy.",))


def test_it_warns_of_being_pinned_by_surround():
    yard = Yard()
    me = yard.hero()
    menace(yard.foe(moves=(FoeMove(id="surround", name="Surround"),)), me, "surround")
    (note,) = danger_of(yard.fight, me).notes
    assert "Surround" in note
    assert "pin" in note


def test_a_person_is_feared_to_attack_even_where_the_computer_would_not_dare():
    yard = Yard(tracker=Tracker.DUEL)
    me = yard.hero(gear=["blade"], proficiencies=("blade",), stats={"endurance": 2})
    rival = yard.hero(x=1, side=1, stats={"strength": -1})
    yard.fight.segment, rival.stamina, rival.wounds = 4, 0, 1
    likely, worst = (
        Computer("normal").foresee(BROKEN_WORLD, yard.fight, [me.id], worst=worst).dangers[me.id]
        for worst in (False, True)
    )
    assert likely.loss == 0
    assert worst.loss > 0 and [one.who for one in worst.attacks] == [rival.id]
