"""What a run's fights pay and score, what its havens sell, and what it deals a Mask."""

import pytest

from rules.campaign.run import roads
from rules.campaign.run.roads import Prize
from rules.campaign.run.state import Deck, Episode
from rules.engine.bonus import BonusKind
from rules.engine.goals import GoalKind
from rules.hexaldry.sheet import Slot
from rules.hexaldry.state import Out
from tests.support.campaigns import begun, pick, settle


@pytest.fixture
def run():
    """Two Masks, at the first crossroads."""
    run = begun("night-run", party=["brawler", "boxer"])
    pick(run, "story", run.play.page().offers[0].key)
    while run.play.run.dues:
        pick(run, "story", "pass")
    return run


def fight(run, road=0, *, fallen=0, won=True):
    pick(run, "story", f"road/{road}")
    for one in run.match.state.fighters[:fallen]:
        one.out = Out.KNOCKED_OUT
    settle(run, won)
    return run.play.run.tale[-1]


@pytest.mark.parametrize(("road", "score"), [(0, 100), (1, 150), (2, 250)])
def test_a_win_scores_by_its_risk_and_a_bonus_goal_adds_to_score_and_pay(run, road, score):
    night, bits = run.play, run.play.money
    prize = roads.roads(night)[road].prize
    episode = fight(run, road)
    assert episode.score == night.score == score + 50 * episode.bonus
    assert night.money - bits == 3 + 9 * (prize is Prize.PURSE) + 4 * episode.bonus
    assert [(one.deck, one.who) for one in night.run.dues[:2]] == [
        (Deck.LESSON, 0),
        (Deck.LESSON, 1),
    ]
    assert len(night.run.dues) == 2 + (road > 0)


@pytest.mark.parametrize(("fallen", "score"), [(0, 450), (1, 400)])
def test_a_boss_scores_400_heals_everyone_and_gives_a_treasure(run, fallen, score):
    night = run.play
    night.run.step, night.party[1].hurts = 3, {"hurt-arm": 2}
    assert fight(run, fallen=fallen).score == score
    assert (night.amount("injury"), night.run.dues[-1].deck) == (0, Deck.TREASURE)


@pytest.mark.parametrize(("fallen", "ended"), [(1, False), (2, True)])
def test_a_loss_scores_nothing_and_ends_the_run_only_if_everyone_is_down(run, fallen, ended):
    assert (fight(run, fallen=fallen, won=False).score, bool(run.play.ending)) == (0, ended)


@pytest.mark.parametrize(
    ("tier", "dawn", "score"), [(1, False, 200), (3, False, 300), (2, True, 1500)]
)
def test_the_dawn_adds_1000_and_each_tier_a_quarter(run, tier, dawn, score):
    night = run.play
    night.run.tier, night.run.tale = tier, [Episode(0, "", "", "", True, 1, False, 200)]
    if dawn:
        night.go(night.course.won)
    assert night.score == score


def test_each_reward_passed_over_is_three_bits_and_the_last_moves_the_run_on(run):
    fight(run)
    night, bits = run.play, run.play.money
    for step in (0, 1):
        pick(run, "story", "pass")
        assert night.run.step == step
    assert (night.money - bits, night.state.day) == (6, 2)


def test_a_haven_shares_six_wares_and_does_not_restock(run):
    def stock():
        return [one.key[4] for one in night.page().offers if one.key.startswith("buy/")]

    night = run.play
    night.run.step, night.state.bits = 2, 99
    assert stock() == list("000111")
    ware = night.page().offers[0]
    pick(run, "story", ware.key)
    assert (stock(), f"{99 - night.money} Bits") == (list("00111"), ware.cost)


def test_a_bonus_goal_suits_its_fight(run):
    night = run.play
    for night.run.step in (0, 1, 4, 5, 8):
        for bout in (road.bout for road in roads.roads(night)):
            kind, goal = bout.bonus.kind, bout.errand.kind
            assert kind is not BonusKind.SWIFT or goal in (GoalKind.DEFEAT, GoalKind.FETCH)
            assert kind is not BonusKind.THOROUGH or goal is not GoalKind.DEFEAT


def test_a_carving_or_a_secret_comes_two_levels_at_a_time_with_a_point_of_a_stat(run):
    night, me = run.play, run.play.party[0]

    def learn(id):
        lessons = night.growth.lessons(night, me, night.dice_for(id))
        if lesson := next((one for one in lessons if one.id == id), None):
            before = sum(me.character.spent.values())
            lesson.grant(me)
            return me.sheet.ratings[id], sum(me.character.spent.values()) - before
        return None

    assert [learn("heel-carving") for _ in range(3)] == [(2, 1), (3, 1), None]
    assert learn("tactics") == (2, 2 + 1)


def test_a_new_suit_replaces_the_old_and_a_weapon_goes_into_a_free_hand(run):
    night, me = run.play, run.play.party[0]
    me.kit, me.mask.marks = [], ()

    def wares():
        return {one.id: one for one in night.growth.wares(me)}

    wares()["tailored-coat"].grant(me)
    items = run.library.items
    suits = [items[id] for id in wares() if items[id].armor]
    assert min(one.armor for one in suits) == items["tailored-coat"].armor + 1
    wares()[suits[0].id].grant(me)
    assert [one.item for one in me.kit] == suits[:1]
    pistol = wares()["pistol"]
    for _ in range(3):
        pistol.grant(me)
    assert [one.slot is Slot.HAND for one in me.kit[1:]] == [True, True, False]
    assert "pistol" not in wares()
