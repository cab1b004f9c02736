import pytest

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.masks import bases, compulsions, marvelous
from rules.hexaldry.masks.ash import ASH_AND_SMOKE, SetAlight
from rules.hexaldry.masks.impulses import STIRRED
from rules.hexaldry.masks.jester import BELLS
from rules.hexaldry.masks.self_control import GiveIn
from rules.hexaldry.masks.wrack import WRACK_BOON
from rules.hexaldry.reactions.prepared import Prepare
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.sheet import Sheet
from rules.hexaldry.skills.dash import Dash
from rules.hexaldry.skills.influence import Steady, Taunt
from rules.hexaldry.skills.sense import Listen
from rules.hexaldry.skills.understand import SizeUp
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import Kick, RoundHouse
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.recovery import SpendFocus
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.trick import Trick
from rules.hexaldry.techniques.walk import Face, Walk
from tests.support.ring import FAIL, PASS, SE, N, S, sheet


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


SAL, PAL, FOE = range(3)
FIREBUG, JESTER = sheet(ASH_AND_SMOKE), sheet(BELLS)


def in_the_grip(ring, mask, pal=S, foe=N):
    """Sal gives in, and the impulse has 6 AP."""
    ring.begin(
        (mask if isinstance(mask, Sheet) else sheet(mask), 0, 0),
        (sheet(), 0, pal),
        (sheet(), 1, foe),
    )
    ring.react(FOE, None)
    ring.do(GiveIn(SAL))


@pytest.mark.parametrize(
    ("mask", "kind", "times"),
    [
        (bases.MOTHMASK, compulsions.Showboat, 1),
        (bases.RED_DROPLET, compulsions.Seethe, 1),
        (bases.WRACKWOOD, compulsions.CallWrackwind, 3),
        (bases.FULLHELMET, compulsions.ReadCharges, 2),
        (marvelous.SUNLIGHT_DEW, compulsions.GiveAlms, 2),
        (marvelous.STAINWOOD, compulsions.Experiment, 3),
        (JESTER, compulsions.PracticalJoke, 2),
        (FIREBUG, SetAlight, 2),
    ],
)
def test_a_compulsion_costs_one_ap_and_comes_first_and_only_so_often(ring, mask, kind, times):
    in_the_grip(ring, mask)
    assert ring.refusal(Walk(SAL, SE)).endswith("has something else in mind first")
    ring.do(Face(SAL, 2))
    ring.load_dice(skill=[FAIL] * 3)
    for _ in range(times):
        ring.do(kind(SAL))
    assert (ring[SAL].ap, ring.allows(kind(SAL)), ring.allows(Walk(SAL, SE))) == (
        6 - times,
        False,
        True,
    )


def test_lashing_out_is_once_a_turn_and_takes_no_bolster(ring):
    in_the_grip(ring, bases.RED_DROPLET)
    assert ring.refusal(compulsions.LashOut(SAL, FOE, bolster=1)) == "Nothing to bolster"
    ring.do(compulsions.LashOut(SAL, PAL))
    assert (ring[SAL].ap, ring.refusal(compulsions.LashOut(SAL, FOE))) == (5, "Once a turn")


@pytest.mark.parametrize(
    ("mask", "first", "allowed"),
    [
        (bases.MOTHMASK, compulsions.Showboat, {Punch, Shove, Trick, RoundHouse}),
        (bases.FULLHELMET, compulsions.ReadCharges, {Shove}),
        (marvelous.SUNLIGHT_DEW, compulsions.GiveAlms, {Steady}),
        (JESTER, compulsions.PracticalJoke, {Shove, Trick, Taunt}),
    ],
)
def test_what_each_impulse_will_do(ring, mask, first, allowed):
    in_the_grip(ring, mask)
    ring.do(first(SAL))
    commands = [kind(SAL, FOE) for kind in (Punch, Shove, Trick, Taunt)]
    commands += [Steady(SAL, PAL), RoundHouse(SAL), Prepare(SAL), Ready(SAL), SpendFocus(SAL)]
    assert {type(one) for one in commands if ring.allows(one)} == allowed


@pytest.mark.parametrize(
    ("mask", "foe_holds", "helped"),
    [
        (bases.MOTHMASK, None, {"kick", "dash"}),
        (bases.RED_DROPLET, None, set()),
        (bases.RED_DROPLET, c.STAGGER, {"punch", "kick", "grapple"}),
        (bases.WRACKWOOD, None, {"listen"}),
        (bases.FULLHELMET, None, {"grapple", "size-up"}),
        (marvelous.STAINWOOD, None, {"kick"}),
        (marvelous.SUNLIGHT_DEW, None, {"steady"}),
        (BELLS, None, {"trick"}),
        (ASH_AND_SMOKE, None, set()),
    ],
)
def test_being_stirred_helps_only_the_rolls_that_suit_the_impulse(ring, mask, foe_holds, helped):
    ring.begin((sheet(mask), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    ring.give(SAL, STIRRED, 2)
    if foe_holds:
        ring.give(FOE, foe_holds)
    commands = [kind(SAL, FOE) for kind in (Punch, Grapple, Trick, Taunt, SizeUp)]
    commands += [
        Kick(SAL, FOE).choose("upset", 1),
        Dash(SAL, 2 * SE),
        Listen(SAL),
        Steady(SAL, PAL),
    ]
    bonuses = {one.id: ring.tally(one).get("Stirred") for one in commands}
    assert {id: bonus for id, bonus in bonuses.items() if bonus} == dict.fromkeys(helped, 2)


@pytest.mark.parametrize(
    ("face", "said"),
    [
        (2, "is-at-the-eye-of-a-sudden-gale"),
        (4, "draws-a-crack-of-dry-lightning"),
        (5, "is-noticed-by-something-far-away"),
    ],
)
def test_the_wrackwind_reaches_two_hexes(ring, face, said):
    in_the_grip(ring, bases.WRACKWOOD, pal=3 * S, foe=2 * N)
    before = [one.copy() for one in ring.fight.fighters]
    ring.load_dice(spare=face)
    ring.do(compulsions.CallWrackwind(SAL))
    assert (ring.told()[0].what, ring[PAL] == before[PAL], ring[FOE] == before[FOE]) == (
        said,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("mask", "kind", "reach"),
    [
        (bases.FULLHELMET, compulsions.ReadCharges, 4),
        (marvelous.SUNLIGHT_DEW, compulsions.GiveAlms, 3),
        (JESTER, compulsions.PracticalJoke, 2),
    ],
)
def test_an_impulse_with_nobody_in_range_does_something_else(ring, mask, kind, reach):
    for hexes in (reach, reach + 1):
        in_the_grip(ring, mask, pal=8 * S, foe=hexes * N)
        assert (ring.allows(kind(SAL)), ring.allows(Walk(SAL, S))) == (
            hexes == reach,
            hexes > reach,
        )


def test_the_charges_are_read_once_to_an_enemy_and_end_hiding(ring):
    in_the_grip(ring, bases.FULLHELMET, foe=2 * N)
    ring.give(SAL, c.HIDDEN)
    ring.do(compulsions.ReadCharges(SAL))
    assert (ring[SAL][c.HIDDEN], ring[PAL].conditions, ring[FOE].conditions) == (
        0,
        {},
        {"cautioned": 1},
    )
    assert not ring.allows(compulsions.ReadCharges(SAL))


def test_alms_for_the_unhurt_motivate_the_nearest_and_an_enemy_before_a_friend(ring):
    in_the_grip(ring, marvelous.SUNLIGHT_DEW)
    ring.do(compulsions.GiveAlms(SAL))
    assert (ring[PAL].conditions, ring[FOE].conditions) == ({}, {"motivation": 1})


@pytest.mark.parametrize(
    ("face", "finding"),
    [*enumerate(["pain", "fracture", "stun", "aggression", "cunning", "foresight"], 1)],
)
@pytest.mark.parametrize(("pal", "shared"), [(2 * S, 1), (3 * S, 0)])
def test_an_experiment_is_shared_within_two_hexes(ring, face, finding, pal, shared):
    in_the_grip(ring, marvelous.STAINWOOD, pal=pal, foe=4 * N)
    ring.load_dice(spare=face)
    ring.do(compulsions.Experiment(SAL))
    assert (ring[SAL].conditions[finding], ring[PAL].conditions.get(finding, 0)) == (1, shared)


def test_an_experiment_takes_only_the_nearest(ring):
    in_the_grip(ring, marvelous.STAINWOOD, foe=2 * N)
    ring.do(compulsions.Experiment(SAL))
    assert (ring[PAL].conditions, ring[FOE].conditions) == ({"stun": 1}, {})


def test_a_joke_passes_over_the_prone_and_unbalances_the_joker_if_it_is_seen_through(ring):
    in_the_grip(ring, JESTER)
    ring.give(FOE, c.PRONE)
    ring.load_dice(resist=PASS)
    ring.do(compulsions.PracticalJoke(SAL))
    assert (ring.rolls("Sense")[0].who, ring[PAL][c.PRONE], ring[SAL][c.OFF_BALANCE]) == (PAL, 0, 1)
