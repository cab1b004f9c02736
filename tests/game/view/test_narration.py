"""Each blow is one sentence that names what decided it, over sums that add up."""

import re
from itertools import pairwise

import pytest

from game.match import Frame
from game.view.narration import Log, Weight
from game.view.narration.digest import merged, recap
from rules.brokenworld.ruleset import BROKEN_WORLD
from rules.engine.events import Acted, Changed, Rolled, Told, TurnBegan, WentOut
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.masks.bases import RED_RIVERS
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.recovery import PhaseTwo, PowerThrough
from tests.support.fights import staged
from tests.support.matches import play_on
from tests.support.ring import FAIL, PASS, Ring, sheet
from tests.support.yard import PARTIAL, Yard


@pytest.fixture
def ring():
    return Ring()


def lines_of(rules, fight, events):
    log = Log(["Us", "Them"], rules.id)
    log.follow([Frame(tuple(events), rules.snapshot(fight))])
    return log.lines


def punch(ring, sal, moth, **dice):
    ring.load_dice(**dice)
    return lines_of(HEXALDRY, ring.fight, ring.do(Punch(sal, moth)))


def sums(line):
    return [(row.words, row.amount) for row in line.workings if row.amount]


def played(scenario, seed, level="random", commands=150):
    match = staged(scenario, seed, (level, level))
    play_on(match, commands)
    log = Log(["Us", "Them"], match.rules.id)
    log.follow(match.frames)
    return match, log


def test_a_parry_that_loses_its_contest_is_bad_news_for_the_one_who_made_it(ring):
    sal, moth = ring.face_off(sheet(style=14), sheet(style=11), reaction="parry", guard=10)
    blow, *_ = punch(ring, sal, moth, attack=(4, 2, 2), reaction=(4, 3, 3), guard=FAIL)
    assert blow.text.startswith("Sal's Punch wins the contest with Moth's Parry")
    parry = next(row for row in blow.workings if row.roll and row.roll.kind == "reaction")
    assert "loses the contest" in parry.words
    assert (parry.roll.success, parry.good_for, blow.good_for) == (False, 0, 0)


def test_the_penalty_that_decided_a_roll_is_named(ring):
    sal, moth = ring.face_off(defender=sheet(style=12), reaction="parry", guard=10)
    ring.give(moth, c.STAGGER, 4)
    blow, *_ = punch(ring, sal, moth, attack=(2, 3, 4), reaction=(4, 3, 3), guard=PASS)
    assert "gets past Moth's Parry (Stagger −4), but Guard holds: −1 Guard" in blow.text


def test_a_reroll_and_aggression_are_named_in_the_sums(ring):
    sal, moth = ring.face_off(sheet(RED_RIVERS), guard=10)
    ring.give(sal, c.AGGRESSION)
    blow, *_ = punch(ring, sal, moth, attack=(1, 3, 4), spare=6, guard=FAIL)
    assert {("Damage die", "+1"), (f"{RED_RIVERS.name}: rolled 6", "+5")} <= set(sums(blow))
    assert {("Unarmed, so halved", "−3"), ("Attacker's Aggression", "+1")} <= set(sums(blow))
    assert ("Guard lost", "4") in sums(blow)


def test_a_fall_has_a_line_of_its_own_that_says_why(ring):
    sal, moth = ring.face_off(defender=sheet(rank_and_file=True), guard=0)
    *_, fall, _ = punch(ring, sal, moth, attack=(4, 2, 2), consequence=FAIL)
    assert (fall.weight, fall.text) == (Weight.MOMENT, "Moth is knocked out by Sal.")
    assert fall.why.startswith("Rank and file fall to any failed Health roll")


def test_one_who_stands_up_to_wounds_is_said_to_have_made_the_roll(ring):
    sal, moth = ring.face_off(defender=sheet(rank_and_file=True), guard=0)
    blow, *_ = punch(ring, sal, moth, attack=(4, 2, 2), consequence=PASS)
    assert blow.text.endswith("Moth makes the Health roll, and stays up.")


def test_beneath_a_fall_are_the_blows_that_led_to_it(ring):
    sal, moth = ring.face_off(defender=sheet(rank_and_file=True), guard=0)
    blow, fall, _ = punch(ring, sal, moth, attack=(4, 2, 2), consequence=FAIL)
    assert [row.words for row in fall.workings] == [blow.text]


def test_a_recovery_is_good_news_whatever_it_costs(ring):
    sal, _ = ring.face_off()
    ring.give(sal, c.WOUNDS, 2)
    ring.load_dice(feat=(2, 3, 3))
    (line,) = lines_of(HEXALDRY, ring.fight, ring.do(PowerThrough(sal, condition="wounds")))
    assert "Bruise" in line.text and line.good_for == 0


def test_rising_on_a_failed_roll_is_not_told_as_a_failure(ring):
    sal, _ = ring.face_off()
    ring[sal].out = Out.KNOCKED_OUT
    ring.load_dice(will=FAIL)
    line, *_ = lines_of(HEXALDRY, ring.fight, ring.do(PhaseTwo(sal)))
    assert "Phase II works" in line.text
    assert line.good_for == 0


def test_the_recap_keeps_a_miss_before_its_reply():
    _, log = played("bw-duel", 1, "easy")
    turns = [at for at, line in enumerate(log.lines) if isinstance(line.lead, TurnBegan)]
    recaps = [recap(log.lines[: at + 1], log.lines[at].lead.side) for at in turns[1:]]
    answered = {reply: line for line, reply in pairwise(log.lines) if reply.is_reply}
    misses = 0
    for past, _ in recaps:
        for reply in (one for one in past if one.is_reply):
            if answered[reply].weight is Weight.MISS:
                misses += 1
                assert past[past.index(reply) - 1] is answered[reply]
    assert misses


def test_an_enemy_that_trades_blows_as_it_falls_strikes_first():
    yard = Yard()
    hero, foe = yard.hero(), yard.foe(wounds=1, stamina=0)
    yard.gm_prefers("trade-damage")
    yard.attack(hero, foe, roll=PARTIAL, damage=(6,))
    order = [type(e) for e in yard.events if isinstance(e, Acted | WentOut) and e.who == foe.id]
    assert order == [Acted, WentOut]
    assert any(
        line.text.startswith("In reply") for line in lines_of(BROKEN_WORLD, yard.fight, yard.events)
    )


@pytest.mark.parametrize("level", ["random", "easy"])
@pytest.mark.parametrize(
    "scenario", ["alley", "last-orders", "the-exquisite", "bw-quay", "bw-vault"]
)
def test_over_random_play_each_sum_adds_up_and_each_roll_is_shown(scenario, level):
    match, log = played(scenario, 3, level, 150 if level == "random" else 45)
    events = [event for frame in match.frames for event in frame.events]
    for event in events:
        if isinstance(event, Told | Changed) and event.modifiers:
            assert sum(amount for _, amount in event.modifiers) == abs(event.amount), event
        if isinstance(event, Rolled) and event.against:
            assert sum(amount for _, amount in event.modifiers) == event.against, event
    shown = [row.roll for line in log.lines for row in line.workings if row.roll]
    assert shown and sorted(map(id, shown)) == sorted(id(e) for e in events if type(e) is Rolled)
    for line in merged(log.lines):
        assert not re.search(r"[{}]|  |^\W|'s (hits|misses)| [.,:]", line.text), line.text
        assert line.text not in [f"{token.name}." for token in match.frames[-1].snapshot.tokens]


def test_a_run_of_routine_deeds_is_one_line_and_the_recap_keeps_its_order():
    _, log = played("palace-gate", 1, "easy", 70)
    weights = [(line.weight, line.who and line.who.side) for line in merged(log.lines)]
    assert len(weights) < len(log.lines)
    assert ((Weight.ROUTINE, 1),) * 2 not in pairwise(weights)
    ours = max(at for at, line in enumerate(log.lines) if line.text.endswith("Us"))
    past, since = recap(log.lines[: ours + 1], 0)
    assert since == [log.lines[ours]]
    leads = [id(line.lead) for line in log.lines]
    places = [leads.index(id(line.lead)) for line in past]
    assert len(places) > 1 and places == sorted(places)


def test_deeds_and_gains_are_told_as_a_person_would_tell_them(ring):
    sal, moth = ring.face_off()

    def said(*events):
        return " ".join(line.text for line in lines_of(HEXALDRY, ring.fight, events))

    def gains(who, name, amount, *, counted=False):
        return Changed(who, name.lower(), name, amount, 0, True, counted=counted)

    assert said(Acted(sal, "reload", "Reload"), gains(sal, "Unloaded", -1)) == "Sal reloads."
    assert said(gains(moth, "Guard", 2, counted=True)) == "Moth gets +2 Guard."
    stages = [Told(None, "tracker-moves", amount=n, things=("Open Duel",)) for n in (3, 5)]
    assert said(Acted(sal, "dominance", "Dominance"), gains(sal, "Dominant", 1), *stages) == (
        "Sal uses Dominance and is Dominant. The fight heats up to stage 5, Open Duel."
    )
