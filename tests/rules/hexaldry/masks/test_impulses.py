import pytest

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.masks import bases, compulsions, marvelous
from rules.hexaldry.masks.wrack import WRACK_BOON
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.skills.influence import Taunt
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import RoundHouse
from rules.hexaldry.techniques.punch import Punch
from tests.support.ring import FAIL, PASS, N, S, sheet


@pytest.mark.parametrize(
    ("mask", "impulse", "signature"),
    [
        pytest.param(
            bases.MOTHMASK,
            "Daring",
            {"Showboat"},
            marks=pytest.mark.rule("trait.drawn-to-the-light"),
        ),
        pytest.param(
            bases.RED_DROPLET,
            "Violence",
            {"Lash Out", "Seethe"},
            marks=pytest.mark.rule("trait.externalise-the-issue"),
        ),
        pytest.param(
            bases.WRACKWOOD,
            "Wrack",
            {"Call the Wrackwind"},
            marks=pytest.mark.rule("trait.attentional-blip"),
        ),
        pytest.param(
            bases.FULLHELMET,
            "Operating By The Book",
            {"Read the Charges"},
            marks=pytest.mark.rule("trait.paradeground-performance"),
        ),
        pytest.param(
            marvelous.MOTHDIVER_MASK,
            "Daring",
            {"Showboat"},
            marks=pytest.mark.rule("trait.drawn-to-the-light-mothdiver"),
        ),
        pytest.param(
            marvelous.RED_RIVER,
            "Violence",
            {"Lash Out", "Seethe"},
            marks=pytest.mark.rule("trait.externalize-the-issue-red-river"),
        ),
        pytest.param(
            marvelous.STAINWOOD,
            "Excess",
            {"Experiment"},
            marks=pytest.mark.rule("trait.experimental-scientist"),
        ),
        pytest.param(
            marvelous.SUNLIGHT_DEW,
            "Compulsive Charity",
            {"Give Alms"},
            marks=pytest.mark.rule("trait.indiscriminate-sunlight"),
        ),
        pytest.param(
            marvelous.SUNKISSED,
            "Operating By The Book",
            {"Read the Charges"},
            marks=pytest.mark.rule("trait.paradeground-performance-sunkissed"),
        ),
    ],
)
def test_each_mask_lapses_into_its_own_impulse(ring, lapse, mask, impulse, signature):
    def compulsions_offered():
        offers = HEXALDRY.offers(ring.fight, sal)
        return {one.name for one in offers if isinstance(one.command, compulsions.Compulsion)}

    sal, _ = ring.face_off(sheet(mask))
    assert not compulsions_offered()
    assert lapse() == impulse
    assert ring.against("Self Control") == 12
    assert compulsions_offered() == signature


def test_a_compulsion_cannot_be_chosen_freely(ring):
    sal, moth = ring.face_off(sheet(bases.RED_DROPLET))
    assert ring.refusal(compulsions.LashOut(sal, moth)) == "Only in the grip of Violence"


@pytest.mark.rule("impulse.daring")
@pytest.mark.parametrize(("dice", "result"), [(PASS, c.GLORY), (FAIL, c.OFF_BALANCE)])
def test_daring_drops_its_guard_to_show_off(ring, lapse, dice, result):
    sal, _ = ring.face_off(sheet(bases.MOTHMASK))
    lapse()
    ring.load_dice(feat=dice)
    ring.do(compulsions.Showboat(sal))
    assert (ring[sal][result], ring[sal].guard, ring[sal].ap) == (1, 11, 3)


@pytest.mark.rule("impulse.violence")
def test_violence_seethes_and_swings_wildly(ring, lapse):
    sal, moth = ring.face_off(sheet(bases.RED_DROPLET))
    lapse()
    ring.do(compulsions.Seethe(sal))
    ring.load_dice(attack=PASS)
    ring.do(compulsions.LashOut(sal, moth))
    assert ring.against("Lash Out") == 9
    assert (ring[moth].guard, ring[sal][c.OFF_BALANCE], ring[sal].ap) == (10, 1, 2)


@pytest.mark.rule("impulse.wrack")
def test_wrack_befalls_friend_and_foe(ring, lapse):
    sal, friend, foe = ring.begin((sheet(bases.WRACKWOOD), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    lapse()
    ring.load_dice(spare=[6, 3, 1], guard=[FAIL] * 3)
    ring.do(compulsions.CallWrackwind(sal))
    assert [one[WRACK_BOON] for one in ring.fight.fighters] == [1, 1, 1]
    ring.do(compulsions.CallWrackwind(sal))
    assert [one[c.SHOCK] for one in ring.fight.fighters] == [2, 2, 2]
    ring.do(compulsions.CallWrackwind(sal))
    assert (ring[friend].at, ring[foe].at) == (2 * S, 2 * N)


@pytest.mark.rule("impulse.operating-by-the-book")
def test_the_book_warns_and_arrests_but_never_strikes(ring, lapse):
    sal, moth = ring.face_off(sheet(bases.FULLHELMET), guard=5)
    lapse()
    ring.do(compulsions.ReadCharges(sal))
    assert "will not have it" in ring.refusal(Punch(sal, moth))
    assert "will not have it" in ring.refusal(RoundHouse(sal))
    assert ring[moth].guard == 6
    assert HEXALDRY.why_not(ring.fight, Grapple(sal, moth)) is None
    ring.end_turn()
    assert ring.total(Punch(moth, sal)) == 10


@pytest.mark.rule("impulse.compulsive-charity", "marvelous-mask.sunlight-dew")
def test_charity_helps_the_neediest_even_an_enemy(ring, lapse):
    dew = sheet(marvelous.SUNLIGHT_DEW)
    sal, friend, foe = ring.begin((dew, 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    ring[friend].guard, ring[foe].guard = 10, 4
    lapse()
    ring.do(compulsions.GiveAlms(sal))
    assert "will not have it" in ring.refusal(Grapple(sal, foe))
    assert "will not have it" in ring.refusal(Taunt(sal, foe))
    assert [one.guard for one in ring.fight.fighters] == [11, 10, 6]


@pytest.mark.rule("impulse.excess")
def test_excess_tries_the_same_thing_on_itself_and_a_neighbour(ring, lapse):
    sal, moth = ring.face_off(sheet(marvelous.STAINWOOD))
    lapse()
    ring.load_dice(spare=2)
    ring.do(compulsions.Experiment(sal))
    assert ring[sal][c.FRACTURE] == ring[moth][c.FRACTURE] == 1
