"""Which rolls each condition bears on, by how much, and for how long."""

import pytest

from rules.hexaldry.abilities.statuses import BLINDED, PINNED, POISONED
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.advantages import FORESEEING, SPENT
from rules.hexaldry.masks.ash import ABLAZE, SMOULDERING
from rules.hexaldry.masks.compulsions import CAUTIONED
from rules.hexaldry.masks.snakefang import NUMB
from rules.hexaldry.masks.swordhunter import FOREWARNED
from rules.hexaldry.masks.wrack import WINDBORNE, WRACK_BOON
from rules.hexaldry.scenery.fire import SMOKED
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.edges import COACHED, DISTRACTED, EXPOSED, GOADED, STEADIED
from rules.hexaldry.skills.influence import Taunt
from rules.hexaldry.skills.move import RecoverBalance
from rules.hexaldry.skills.sense import LISTENING, OPENING, Listen, ReadTheRoom
from rules.hexaldry.skills.understand import SizeUp
from rules.hexaldry.styles.boxing import BOXING, PLANTED, STINGING, UNHEEDING, NoBell
from rules.hexaldry.styles.glassfist import EDGE
from rules.hexaldry.styles.shatterhands import CENTERED, WHIRLING
from rules.hexaldry.styles.taking_arts import CONTROL
from rules.hexaldry.techniques.kick import BLOCKED, SPINNING
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.recovery import PowerThrough
from rules.hexaldry.techniques.trick import TRICKED, Trick
from tests.support.ring import sheet

SAL, MOTH = range(2)
ROLLS = {
    "attack": (Punch(SAL, MOTH), "Your roll"),
    "reaction": (Punch(MOTH, SAL), "Their Parry"),
    "guard": (Punch(MOTH, SAL), "Their Guard"),
    "feat": (RecoverBalance(SAL), "Your roll"),
    "skill": (SizeUp(SAL, MOTH), "Your roll"),
    "will": (Taunt(MOTH, SAL), "Their Psyche"),
}
BODY, NEARLY_ALL = "attack reaction feat", "attack reaction feat guard skill"
PENALTIES = [
    (c.WOUNDS, 2, -2, NEARLY_ALL),
    (c.STAGGER, 2, -2, BODY),
    (c.BREAKS, 2, -2, "skill will"),
    (c.PAIN, 2, -2, "feat"),
    (c.ON_FIRE, 1, -2, f"{BODY} skill"),
    (c.PRONE, 1, -3, NEARLY_ALL),
    (c.OFF_BALANCE, 1, -2, "reaction"),
    (c.GRAPPLED, 2, -2, NEARLY_ALL),
    (c.HURT_ARM, 2, -2, "attack"),
    (c.HURT_HAND, 1, 0, ""),
    (c.HURT_LEG, 1, -2, "feat"),
    (c.HURT_RIBS, 2, -2, "guard"),
    (c.HURT_HEAD, 1, -2, "skill reaction"),
    (c.HURT_EYE, 1, -2, "attack reaction"),
    (c.TERROR, 2, -2, f"{NEARLY_ALL} will"),
    (c.DISORIENTED, 2, -2, "attack"),
    (c.AGGRESSION, 2, -2, "guard"),
    (c.CUNNING, 2, 2, "skill feat"),
    (c.BOLSTERED, 2, 2, "reaction"),
    (DISTRACTED, 2, -2, "reaction guard"),
    (EXPOSED, 2, -2, "guard"),
    (STEADIED, 2, 2, "reaction"),
    (COACHED, 2, 2, "attack reaction"),
    (SMOKED, 1, -2, "attack skill"),
    (BLINDED, 1, -3, "attack reaction"),
    (CAUTIONED, 1, -2, "attack"),
    (WRACK_BOON, 2, 2, "attack feat skill"),
    (WINDBORNE, 2, 2, f"{NEARLY_ALL} will"),
    (TRICKED[Stat.STYLE], 2, -2, "attack reaction"),
    (TRICKED[Stat.MOVE], 2, -2, "feat"),
    (NUMB[Stat.GUARD], 2, -2, "guard"),
    *((one, 1, 0, "") for one in (c.BRUISES, c.BLEED, c.WEARY, c.DRAINED, c.DEAFENED, c.GLORY)),
]


def by_id(value):
    return getattr(value, "id", "")


def totals(ring):
    return {kind: ring.total(*roll) for kind, roll in ROLLS.items()}


@pytest.mark.parametrize(("condition", "stacks", "amount", "kinds"), PENALTIES, ids=by_id)
def test_a_condition_bears_on_its_own_kinds_of_roll(ring, condition, stacks, amount, kinds):
    ring.face_off()
    ring.give(SAL, condition, stacks)
    plain = dict.fromkeys(ROLLS, 12) | {"feat": 10, "skill": 10}
    assert totals(ring) == {kind: plain[kind] + amount * (kind in kinds.split()) for kind in ROLLS}


@pytest.mark.parametrize(
    ("condition", "bodily"),
    [
        *((one, True) for one in (c.WOUNDS, c.STAGGER, c.PAIN, c.PRONE, c.OFF_BALANCE)),
        *((one, True) for one in (c.GRAPPLED, c.HURT_LEG, c.HURT_EYE)),
        *((one, False) for one in (c.BREAKS, c.TERROR, c.DISORIENTED, c.ON_FIRE, SMOKED)),
    ],
    ids=by_id,
)
def test_a_boxer_can_ignore_only_the_troubles_of_the_body(ring, condition, bodily):
    ring.face_off(sheet(BOXING))
    unhurt = totals(ring)
    ring.give(SAL, c.HURT_ARM)
    ring.give(SAL, condition)
    ring.do(NoBell(SAL))
    assert (totals(ring) == unhurt) == bodily


@pytest.mark.parametrize(
    ("condition", "yields"),
    [
        *((one, True) for one in (c.WOUNDS, c.STAGGER, c.BREAKS, c.PAIN, c.SHOCK, c.FRACTURE)),
        *((one, True) for one in (c.DEAFENED, c.HURT_ARM, c.TERROR, c.DISORIENTED, c.FRENZY)),
        (POISONED, True),
        *((one, False) for one in (c.BLEED, c.BRUISES, c.STUN, c.WEARY, c.DRAINED, c.PRONE)),
    ],
    ids=by_id,
)
def test_only_some_troubles_yield_to_will(ring, condition, yields):
    ring.face_off()
    ring.give(SAL, condition)
    assert ring.allows(PowerThrough(SAL, condition=condition.id)) == yields


@pytest.mark.parametrize(
    ("condition", "turns"),
    [
        *((one, 1) for one in (SMOKED, CAUTIONED, SPENT, FORESEEING, SPINNING, BLOCKED, PLANTED)),
        *((one, 1) for one in (UNHEEDING, STINGING, CENTERED, WHIRLING, ABLAZE, SMOULDERING)),
        *((one, 2) for one in (c.OFF_BALANCE, c.SURPRISED, c.UNAWARE, c.BOLSTERED, DISTRACTED)),
        *((one, 2) for one in (EXPOSED, STEADIED, LISTENING, FOREWARNED, WINDBORNE)),
        *((one, 3) for one in (GOADED, PINNED, BLINDED, TRICKED[Stat.GUARD])),
        *((one, 4) for one in (c.PRONE, c.STAGGER, c.TERROR, c.GLORY, COACHED, OPENING, EDGE)),
    ],
    ids=by_id,
)
def test_a_condition_lasts_to_the_end_of_this_turn_or_the_start_or_end_of_the_next(
    ring, condition, turns
):
    ring.face_off()
    ring.give(SAL, condition)
    held = []
    for _ in range(4):
        held.append(ring[SAL][condition])
        ring.end_turn()
    assert held == [1] * turns + [0] * (4 - turns)


def test_the_deafened_sense_less_and_heed_no_words_or_tricks(ring):
    ring.face_off()
    ring.give(SAL, c.DEAFENED)
    assert (ring.total(ReadTheRoom(SAL)), ring.refusal(Listen(SAL))) == (8, "Deafened")
    ring.end_turn()
    assert ring.refusal(Taunt(MOTH, SAL)) == "They cannot hear"
    assert ring.refusal(Trick(MOTH, SAL)) == "They are paying no attention"


@pytest.mark.parametrize(
    ("condition", "stacks", "agility", "ap", "focus", "left"),
    [
        (c.STAGGER, 1, 2, 6, 12, 1),
        (c.STAGGER, 4, 0, 6, 12, 4),
        (c.HURT_LEG, 2, 1, 6, 12, 2),
        (c.PAIN, 2, 1, 6, 12, 1),
        (c.STUN, 2, 1, 6, 12, 0),
        (c.STUN, 4, 0, 6, 12, 0),
        (c.STUN, 7, 0, 4, 12, 0),
        (c.SHOCK, 2, 1, 6, 10, 0),
        (c.BREAKS, 2, 3, 6, 10, 2),
        (c.DRAINED, 13, 3, 6, 0, 13),
        (CONTROL, 2, 3, 4, 12, 0),
    ],
    ids=by_id,
)
def test_what_a_condition_takes_as_the_turn_starts(
    ring, condition, stacks, agility, ap, focus, left
):
    ring.face_off()
    ring.give(MOTH, condition, stacks)
    ring.end_turn()
    moth = ring[MOTH]
    assert (moth.agility, moth.ap, moth.focus, moth[condition]) == (agility, ap, focus, left)
