"""What conditions do to health and to rolls, and whether each is shown as good or bad."""

import pytest

from rules.brokenworld import conditions as s
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.effects import Gain
from rules.brokenworld.fate import TEMPT_FATE
from rules.brokenworld.hero import Stat
from rules.engine.events import Rolled


@pytest.mark.parametrize(("condition", "lost"), [(s.POISONED, 2), (s.BURNING, 2), (s.BLEEDING, 1)])
def test_lingering_harm_passes_armour_and_does_not_tempt_fate(yard, condition, lost):
    me, _ = yard.hero(gear=["light-armor"]), yard.foe(x=12)
    health = me.health
    Gain(me, condition).apply(yard.fight)
    yard.end_round(damage=(6,))
    assert health - me.health == lost
    assert TEMPT_FATE.name not in [one.name for one in yard.events if isinstance(one, Rolled)]


@pytest.mark.parametrize(
    ("condition", "good"),
    [(s.HIDDEN, True), (s.EMPOWERED, True), (s.FLOORED, False), (s.UNLOADED, False)],
)
def test_gaining_a_condition_is_good_or_bad_news_and_losing_it_the_reverse(yard, condition, good):
    me, news = yard.hero(), []
    for amount in (1, -1):
        Gain(me, condition, amount).apply(yard.fight)
        news.append(yard.fight.log[-1].good)
    assert news == [good, not good]


@pytest.mark.parametrize(("skilled", "bonus"), [(True, 2 - 1), (False, 0)])
def test_a_clumsy_roll_takes_no_modifier_good_or_bad(yard, skilled, bonus):
    me, foe = yard.hero(gear=["blade"], stats=dict.fromkeys(Stat, 2)), yard.foe()
    me.styles = me.styles if skilled else ()
    Gain(me, s.DEBILITATED).apply(yard.fight)
    assert yard.bonus(SplitEarth(me.id, foe.id, weapon="blade")) == bonus
