"""When an action is open, and which choices a Reaction carries."""

import pytest

from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.styles.boxing import BOXING, STAND_THERE, StandThere
from rules.hexaldry.styles.taking_arts import MUG_THE_FUTURE, MugTheFuture
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.recovery import SpendFocus
from rules.hexaldry.techniques.throw import ApplyPressure, Takedown
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, NE, PASS, SE, N, sheet


@pytest.mark.parametrize("small", [SpendFocus, MugTheFuture, Ready])
def test_finding_ap_or_choosing_a_reaction_does_not_open_the_turn(ring, small):
    sal, _ = ring.face_off(sheet(BOXING, STAND_THERE, MUG_THE_FUTURE))
    ring.do(small(sal))
    ring.do(StandThere(sal))
    assert ring[sal].conditions["planted"]


def test_a_step_opens_the_turn(ring):
    sal, _ = ring.face_off(sheet(BOXING, STAND_THERE))
    ring.do(Walk(sal, NE))
    assert ring.refusal(StandThere(sal)) == "A stance must open the turn"


@pytest.mark.parametrize(("kind", "covers"), [("parry", 1), ("leg-catch", 0), ("dodge", 0)])
def test_a_plain_parry_can_cover_an_ally(ring, kind, covers):
    sal, friend, _ = ring.begin((sheet(), 0, 0), (sheet(), 0, SE), (sheet(), 1, N))
    command = Ready(sal, kind=kind, ally=friend)
    if covers:
        ring.do(command)
    else:
        ring.refusal(command)
    assert (ring[sal].reaction.ally == friend) == covers


@pytest.mark.parametrize(("kind", "steps"), [("dodge", True), ("parry", False), ("block", False)])
def test_only_a_reaction_that_moves_asks_which_way(ring, kind, steps):
    sal, _ = ring.face_off()
    assert bool(Ready(sal, kind=kind).choices(ring.fight)) == steps


def test_wrestling_is_on_the_menu_only_with_someone_held(ring):
    sal, moth = ring.face_off(guard=0)

    def wrestling():
        return {type(one.command) for one in HEXALDRY.offers(ring.fight, sal)} & {
            Takedown,
            ApplyPressure,
        }

    assert not wrestling()
    ring.load_dice(attack=PASS, resist=FAIL)
    ring.do(Grapple(sal, moth))
    assert wrestling() == {Takedown, ApplyPressure}
