import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.offers import menu
from rules.hexaldry.sheet import Stat
from rules.hexaldry.styles import brawl
from rules.hexaldry.styles.brawl import BRAWL
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.punch import FollowUp, Punch, Wield
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.trick import TRICKED
from tests.support.ring import FAIL, NE, NW, PASS, N, S, sheet


@pytest.mark.rule("style.streetstyle-brawl")
def test_a_new_brawler_rolls_against_fourteen(ring):
    sal, moth = ring.face_off(sheet_of(Character(style=BRAWL.id), {}))
    assert ring.total(Punch(sal, moth)) == 14


@pytest.mark.rule("trait.creative-use-encouraged")
def test_improvising_costs_half(ring):
    sal, moth = ring.face_off(sheet(BRAWL))
    assert ring.total(Punch(sal, moth).choose("drive-back", 3).choose("upset", 2)) == 12 - 3


@pytest.mark.rule("style-rule.brawler-improvisation")
def test_the_books_example_of_a_scratch_in_the_eye(ring):
    sal, moth = ring.face_off(sheet(BRAWL))
    assert ring.total(Punch(sal, moth).choose("hit-location", 7)) == 12 - 3


@pytest.mark.rule("style-rule.improvised-tricks")
def test_a_dirty_trick_works_on_a_group(ring):
    sal, *foes = ring.begin((sheet(BRAWL), 0, 0), (sheet(), 1, N), (sheet(), 1, NE))
    ring.load_dice(skill=(3, 3, 2), resist=[FAIL, FAIL])
    ring.do(brawl.DirtyTrick(sal, foes[0]))
    assert [ring[foe][TRICKED[Stat.GUARD]] for foe in foes] == [3, 3]


@pytest.mark.rule("trait.wear-my-kicking-boots")
def test_kicking_boots_add_the_grit_threshold_against_the_prone(ring):
    sal, moth = ring.face_off(sheet(BRAWL, grit=13), guard=0)
    assert ring.tally(Punch(sal, moth), "Blunt") == {}
    ring.give(moth, c.PRONE)
    ring.load_dice(consequence=PASS)
    ring.do(Punch(sal, moth))
    assert ring[moth][c.WOUNDS] == (3 + 3) // 2


@pytest.mark.rule("trait.knuckledancer")
def test_each_major_attack_builds_or_drops_a_star(ring):
    sal, moth = ring.face_off(sheet(BRAWL))
    ring.do(Punch(sal, moth).choose("knuckledancer", 1))
    assert ring[sal].conditions == {"aggression": 1}
    ring.do(Punch(sal, moth).choose("knuckledancer", 3))
    assert ring[sal].conditions == {}


@pytest.mark.rule("trait.urbane-soul")
def test_out_of_sight_a_brawler_fades_away_until_it_strikes(ring):
    sal, _ = ring.face_off(sheet(BRAWL), at=N * 2)
    assert ring.refusal(brawl.FadeAway(sal)) == "An enemy is watching"
    ring.terrain = {N: Terrain(wall=True)}
    sal, moth = ring.face_off(sheet(BRAWL), at=N * 2)
    ring.do(brawl.FadeAway(sal))
    ring.end_turn()
    assert ring.refusal(Punch(moth, sal)) == "Choose an enemy"


def test_a_hidden_watcher_does_not_give_itself_away_by_barring_the_fade(ring):
    sal, moth = ring.face_off(sheet(BRAWL), at=N * 2)
    ring.give(moth, c.HIDDEN)
    ring.do(brawl.FadeAway(sal))
    assert ring[sal][c.HIDDEN]


@pytest.mark.rule("trait.brick-joke")
def test_a_brick_joke_is_a_ranged_attack_that_cunning_can_pay_for(ring):
    sal, moth = ring.face_off(sheet(BRAWL, brawl.BRICK_JOKE), at=N * 4)
    ring.give(sal, c.CUNNING, 2)
    ring.do(brawl.BrickJoke(sal, moth, cunning=2))
    assert (ring[sal].ap, ring[sal][c.CUNNING], ring[moth].guard) == (5, 0, 11)


@pytest.mark.rule("trait.urban-explorer")
def test_an_urban_explorer_finds_a_weapon_and_wields_it_well(ring):
    sal, moth = ring.face_off(sheet(BRAWL, brawl.URBAN_EXPLORER))
    ring.do(brawl.Scrounge(sal))
    assert ring[sal].in_hand[0].weapon.improvised
    assert (ring[sal].ap, ring.total(Wield(sal, moth))) == (3, 12)


@pytest.mark.rule("trait.natural-weapons")
def test_aggression_buys_bleed_and_a_bite(ring):
    sal, moth = ring.face_off(sheet(BRAWL, brawl.NATURAL_WEAPONS))
    ring.give(sal, c.AGGRESSION)
    ring.load_dice(guard=FAIL)
    ring.do(Punch(sal, moth).choose("natural-weapons", 1))
    assert (ring[moth][c.BLEED], ring[sal][c.AGGRESSION]) == (1, 0)
    ring.do(Grapple(sal, moth))
    ring.give(sal, c.AGGRESSION)
    ring[moth].guard = 0
    ring.load_dice(attack=(5, 2, 2))
    ring.do(brawl.Bite(sal, moth))
    assert (ring[moth][c.WOUNDS], ring[sal][c.AGGRESSION]) == (1, 0)


@pytest.mark.rule("trait.knuckleballet")
def test_aggression_hurts_on_a_parry_and_cunning_pads_a_failed_dodge(ring):
    dancer = sheet(BRAWL, brawl.KNUCKLEBALLET)
    sal, moth = ring.face_off(defender=dancer, reaction="parry")
    ring[sal].guard = 0
    ring.give(moth, c.AGGRESSION, 4)
    ring.do(Punch(sal, moth))
    assert (ring[sal][c.WOUNDS], ring[moth][c.AGGRESSION]) == (2, 3)
    sal, moth = ring.face_off(defender=dancer, reaction="dodge", guard=0)
    ring.give(moth, c.CUNNING, 4)
    ring.load_dice(attack=(6, 2, 2), reaction=FAIL)
    ring.do(Punch(sal, moth))
    assert ring[moth][c.WOUNDS] == 1


@pytest.mark.parametrize(
    ("riders", "penalty"),
    [({"upset": 1}, 1), ({"drive-back": 2}, 1), ({"upset": 2}, 2), ({"hit-location": 1}, 2),
     ({"hit-location": 3}, 3), ({"hit-location": 3, "drive-back": 2}, 4)],
)  # fmt: skip
def test_a_riders_half_is_rounded_up_and_a_place_is_capped_instead(ring, riders, penalty):
    attack = Punch(*ring.face_off(sheet(BRAWL)))
    for rider, level in riders.items():
        attack = attack.choose(rider, level)
    assert ring.total(attack) == 12 - penalty


def test_a_dirty_trick_needs_a_second_enemy_beside_the_first_who_could_be_tricked(ring):
    others = (sheet(), 1, N), (sheet(), 0, NE), (sheet(), 1, S), (sheet(), 1, NW)
    sal, foe, _, _, second = ring.begin((sheet(BRAWL), 0, 0), *others)
    trick = brawl.DirtyTrick(sal, foe, stat="style")
    ring.load_dice(resist=[PASS, FAIL])
    ring.do(trick)
    assert (ring.against("Dirty Trick"), ring[sal].ap) == (11, 3)
    assert [one[TRICKED[Stat.STYLE]] for one in ring.fight.fighters] == [0, 0, 0, 0, 1]
    ring.give(second, c.DEAFENED)
    assert ring.refusal(trick) == "Needs a group to play it on"


@pytest.mark.parametrize(
    ("level", "hidden", "attack", "damage"), [(1, 0, Punch, 5), (0, 1, Punch, 5), (1, 0, Shove, 3)]
)
def test_kicking_boots_serve_from_above_or_by_surprise_for_a_blow(
    ring, level, hidden, attack, damage
):
    ring.terrain = {0: Terrain(elevation=level)}
    sal, moth = ring.face_off(sheet(BRAWL))
    if hidden:
        ring.give(sal, c.HIDDEN)
    ring.land(attack(sal, moth), 3)
    assert ring.blow()[0] == damage


@pytest.mark.parametrize(("level", "stars"), [(1, (3, 2)), (2, (2, 3)), (3, (1, 2)), (4, (2, 1))])
def test_a_dance_moves_one_star_once_an_action_hit_or_miss(ring, level, stars):
    sal, moth = ring.face_off(sheet(BRAWL))
    ring.give(sal, c.AGGRESSION, 2)
    ring.give(sal, c.CUNNING, 2)
    ring.do(FollowUp(sal, moth).choose("knuckledancer", level))
    assert (ring[sal][c.AGGRESSION], ring[sal][c.CUNNING]) == stars


@pytest.mark.parametrize("kind", [brawl.BrickJoke, brawl.Scrounge])
@pytest.mark.parametrize(("ap", "cunning", "paid"), [(6, 2, 0), (2, 2, 1), (0, 2, 2), (0, 5, 3)])
def test_cunning_is_offered_to_make_up_the_ap_that_is_short(ring, kind, ap, cunning, paid):
    sal, _ = ring.face_off(sheet(brawl.BRICK_JOKE, brawl.URBAN_EXPLORER))
    ring[sal].ap = ap
    ring.give(sal, c.CUNNING, cunning)
    assert [one.cunning for one in menu(ring.fight, ring[sal]) if type(one) is kind] == [paid]


def test_a_brick_is_thrown_and_not_halved_and_needs_a_hand_as_scrounging_does(ring):
    sal, moth = ring.face_off(sheet(brawl.BRICK_JOKE), reaction="parry")
    ring.land(brawl.BrickJoke(sal, moth), 4, reaction=FAIL)
    assert (ring.against("Parry"), ring[moth].guard) == (10, 8)
    sal, moth = ring.face_off(sheet(brawl.BRICK_JOKE, brawl.URBAN_EXPLORER, hand=["chair"]))
    for command in (brawl.BrickJoke(sal, moth), brawl.Scrounge(sal)):
        assert ring.refusal(command) == "No hand is free"


@pytest.mark.parametrize(
    ("face", "item"), [(1, "mug"), (2, "bottle"), (3, "bottle"), (4, "brick"), (6, "brick")]
)
def test_a_die_says_what_is_scrounged(ring, face, item):
    sal, _ = ring.face_off(sheet(brawl.URBAN_EXPLORER))
    ring.give(sal, c.CUNNING)
    ring.load_dice(spare=face)
    ring.do(brawl.Scrounge(sal, cunning=1))
    assert (ring[sal].in_hand[0].id, ring[sal].ap, ring[sal].conditions) == (item, 4, {})


def test_claws_draw_blood_once_and_only_a_grappler_is_bitten(ring):
    sal, moth = ring.face_off(sheet(brawl.NATURAL_WEAPONS))
    ring.give(sal, c.AGGRESSION, 2)
    assert ring.refusal(brawl.Bite(sal, moth)) == "Only in a grapple with them"
    ring.land(FollowUp(sal, moth).choose("natural-weapons", 1), attack=[PASS] * 2, guard=[FAIL] * 2)
    assert (ring[moth][c.BLEED], ring[sal][c.AGGRESSION]) == (1, 1)


def test_knuckleballet_does_nothing_for_a_block(ring):
    sal, moth = ring.face_off(defender=sheet(brawl.KNUCKLEBALLET), reaction="block", guard=0)
    ring.give(moth, c.AGGRESSION, 2)
    ring.give(moth, c.CUNNING, 2)
    ring.land(Punch(sal, moth), 6)
    assert (ring[sal].guard, ring[moth][c.AGGRESSION], ring[moth][c.WOUNDS]) == (12, 2, 2)
