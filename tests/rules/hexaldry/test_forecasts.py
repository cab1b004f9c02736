from collections import Counter, defaultdict
from math import sqrt
from statistics import fmean, pstdev

import pytest

from rules.board.terrain import Terrain
from rules.engine.dice import Dice
from rules.engine.forecast import Tone
from rules.hexaldry.conditions.kinds import PRONE, STAGGER, WOUNDS
from rules.hexaldry.effects import Stake
from rules.hexaldry.motion import PutOut
from rules.hexaldry.skills.dash import Dash
from rules.hexaldry.state import Out
from rules.hexaldry.strike.report import shares
from rules.hexaldry.styles.boxing import BOXING
from rules.hexaldry.styles.brawl import BRAWL
from rules.hexaldry.styles.shatterhands import SHATTERHANDS
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.recovery import PhaseTwo
from rules.hexaldry.techniques.shove import Shove
from tests.support.ring import NE, N, sheet

FACING = {"front": 4, "flank": 2, "back": 1}


@pytest.mark.parametrize(
    ("technique", "reaction", "arc", "guard", "expected"),
    [
        (Punch, "parry", "front", 12, (0.2593, 0.3118, 0.3040, 0.1249, 0.5087, 0.0000)),
        (Punch, None, "front", 12, (0.2593, 0.0000, 0.5350, 0.2058, 0.8702, 0.0000)),
        (Kick, "dodge", "flank", 12, (0.5000, 0.1479, 0.1668, 0.1853, 0.5807, 0.0000)),
        (Punch, "block", "front", 8, (0.2593, 0.0000, 0.1872, 0.5535, 0.8987, 0.0000)),
        (Kick, "parry", "back", 3, (0.5000, 0.0648, 0.0077, 0.4275, 0.8880, 0.2132)),
        (Punch, None, "front", 0, (0.2593, 0.0000, 0.0000, 0.7407, 0.0000, 0.9861)),
    ],
)
def test_the_reference_odds(ring, technique, reaction, arc, guard, expected):
    sal, moth = ring.face_off(reaction=reaction, guard=guard)
    ring[moth].facing = FACING[arc]
    attack = technique(sal, moth)
    stakes = attack.stakes(ring.fight)
    means = (-stakes.get((moth, Stake.GUARD), 0), stakes.get((moth, WOUNDS.id), 0))
    found = (*shares(attack.strike(ring.fight)).values(), *means)
    assert found == pytest.approx(expected, abs=5e-5)


CASES = {
    "punch into a Parry": (sheet(), sheet(), "parry", 12, Punch, {}),
    "kick into a Dodge-Step": (sheet(), sheet(), "dodge-step", 6, Kick, {}),
    "wound-up punch into a Block": (
        sheet(BOXING),
        sheet(armor=1),
        "block",
        4,
        Punch,
        {"wind-up": 3},
    ),
    "rerolled kick": (sheet(SHATTERHANDS), sheet(), None, 3, Kick, {"serpents-precept": 1}),
    "knife at no Guard": (sheet(hand=["knife"]), sheet(rank_and_file=True), None, 0, Wield, {}),
    "shove into a wall": (sheet(), sheet(), "parry", 5, Shove, {}),
    "aimed and upsetting": (sheet(BRAWL), sheet(), None, 7, Punch, {"hit-location": 1, "upset": 2}),
}
TRIALS = 2500


@pytest.mark.parametrize("case", CASES)
def test_forecasts_match_the_frequencies_of_the_real_resolver(ring, case):
    attacker, defender, reaction, guard, technique, riders = CASES[case]
    ring.terrain = {N * 3: Terrain(wall=True)}
    sal, moth = ring.face_off(attacker, defender, reaction=reaction, guard=guard)
    attack = technique(sal, moth)
    for rider, level in riders.items():
        attack = attack.choose(rider, level)
    forecast = {one.tone: one.chance for one in ring.forecast(attack).chances}
    stakes = attack.stakes(ring.fight)

    tones, changes = Counter(), defaultdict(list)
    for seed in range(TRIALS):
        fight = ring.fight.copy()
        fight.dice = Dice.seeded(seed)
        strike = attack.strike(fight)
        strike.then(lambda landing: tones.update([landing.tone]) or ())
        strike.apply(fight)
        changes[Stake.GUARD].append(fight[moth].guard - guard)
        changes[Stake.OUT].append(bool(fight[moth].out))
        for condition in (WOUNDS, STAGGER):
            changes[condition.id].append(fight[moth][condition])

    for tone in Tone:
        chance = forecast.get(tone, 0)
        error = sqrt(chance * (1 - chance) / TRIALS)
        assert tones[tone] / TRIALS == pytest.approx(chance, abs=4 * error)
    # A collision is weighed against the Guard held before the shove, so its means are a guide.
    if technique is not Shove:
        for what, amounts in changes.items():
            error = pstdev(amounts) / sqrt(TRIALS)
            assert fmean(amounts) == pytest.approx(
                stakes.get((moth, what), 0), abs=4 * error + 1e-3
            )


def test_a_dashs_forecast_counts_those_who_may_intercept_it(ring):
    sal, _ = ring.face_off(at=N + NE, reaction="parry")
    dash, arrivals = Dash(sal, N * 3), 0
    for seed in range(TRIALS):
        fight = ring.fight.copy()
        fight.dice = Dice.seeded(seed)
        dash.run(fight)
        arrivals += fight[sal].at == N * 3
    chance = ring.forecast(dash).chances[-1].chance
    assert arrivals / TRIALS == pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / TRIALS))


def test_a_forecast_does_not_floor_someone_who_is_already_prone(ring):
    sal, moth = ring.face_off(guard=6)
    assert Kick(sal, moth).stakes(ring.fight)[moth, PRONE.id] > 0
    ring.give(moth, PRONE)
    assert (moth, PRONE.id) not in Kick(sal, moth).stakes(ring.fight)


def test_the_forecast_of_phase_two_gives_its_toll(ring):
    _, moth = ring.face_off()
    PutOut(ring[moth], Out.KNOCKED_OUT).apply(ring.fight)
    assert {"you are Prone", "you get +1 Weary"} <= set(
        map(str, ring.forecast(PhaseTwo(moth)).outcomes)
    )
