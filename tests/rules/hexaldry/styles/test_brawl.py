import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.sheet import Stat
from rules.hexaldry.styles import brawl
from rules.hexaldry.styles.brawl import BRAWL
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.trick import TRICKED
from tests.support.ring import FAIL, NE, PASS, N, sheet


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
