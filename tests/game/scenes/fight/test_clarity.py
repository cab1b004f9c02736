"""A newcomer can square a forecast with its odds, and see who stands where."""

import pygame
import pytest
from pygame import Rect

from game.scenes.fight.action_card import is_cramped
from game.scenes.fight.words import headline, percents, reckoning, risks
from game.view import props
from game.view.arrows import arrow_blit
from game.widgets import Label, images
from game.widgets.theme import colours
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.gear.items import ITEMS
from rules.brokenworld.playsheets.master.sheet import SUBLIME_PARRY, SWAT_AT_FLIES
from rules.brokenworld.ruleset import BROKEN_WORLD
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.techniques.kick import Kick
from tests.support.fights import bout, spot, staged
from tests.support.ring import N, Ring
from tests.support.yard import Yard


def test_a_headline_is_a_sentence_whose_chance_is_the_sum_of_its_bands():
    ring = Ring()
    forecast = ring.forecast(Kick(*ring.face_off(reaction="parry", guard=10)))
    *_, guarded, clean = percents([one.chance for one in forecast.chances])
    total = int(guarded[:-1]) + int(clean[:-1])
    assert headline(forecast).startswith(f"{total}% chance it loses ")
    assert reckoning(forecast) == f"{guarded} guarded + {clean} clean hit"
    assert risks(forecast).startswith("Risk: ")
    assert "% chance you are Prone" in risks(forecast)


def test_a_blow_that_is_turned_back_after_a_miss_is_not_in_the_headline():
    yard = Yard()
    me, foe = yard.hero(SWAT_AT_FLIES, SUBLIME_PARRY, sheet="master"), yard.foe(wounds=9)
    yard.gm_prefers("trade-damage")
    forecast = BROKEN_WORLD.forecast(yard.fight, SplitEarth(me.id, foe.id, weapon="empty-hand"))
    assert forecast.purpose.chance <= forecast.headline.chance
    assert any(one.text.endswith("after the reply") for one in forecast.outcomes)
    assert "% chance it strikes for" in risks(forecast, foe.name)


def test_a_rivals_hidden_weakness_is_not_counted_as_a_second_chance_of_damage():
    yard = Yard()
    me, rival = yard.hero(), yard.hero(x=1, side=1)
    forecast = BROKEN_WORLD.forecast(yard.fight, SplitEarth(me.id, rival.id, weapon="empty-hand"))
    dice = forecast.tallies[1].total
    all_glance = (1 / 6) ** dice
    assert forecast.purpose.chance == pytest.approx(forecast.headline.chance * (1 - all_glance))
    assert reckoning(forecast).endswith("of rolls succeed, but not all of those do this")
    assert "Power" not in risks(forecast)


def test_an_arrow_keeps_off_the_fighters_until_one_of_them_is_pointed_at(play):
    ui = play(bout())
    ui.hover((0, 0))
    ui.wait(0.5)
    camera, (quiet,) = ui.scene.camera, ui.scene.marks().arrows
    sprite, corner = arrow_blit(quiet, camera)
    head = sprite.get_bounding_rect().move(corner)
    assert head.collidelist([camera.rect_of(at).scale_by(0.5) for at in (0, N)]) < 0
    assert not any("<1%" in one.text for one in ui.scene.marks().captions)
    ui.hover(spot(ui, N))
    ui.wait(0.5)
    assert [one.bold for one in (quiet, *ui.scene.marks().arrows)] == [False, True]


@pytest.mark.parametrize("scenario", ["palace-gate", "bw-duel"])
def test_the_card_covers_neither_the_one_who_acts_nor_the_target(play, scenario):
    ui = play(staged(scenario))
    scene, cards = ui.scene, 0
    for foe in scene.orders.foes()[:3]:
        ui.hover(spot(ui, foe.at))
        ui.wait(0.5)
        if card := ui.scene.ui.find("action-card"):
            cards += 1
            both = [scene.camera.rect_of(at) for at in (foe.at, scene.orders.me.at)]
            assert card.rect.collidelist(both) < 0
    assert cards


def test_a_card_is_cut_short_only_when_no_gap_is_wide_enough(play):
    play(bout())
    room, fighter = Rect(0, 0, 960, 520), Rect(250, 220, 80, 80)
    assert not is_cramped(room, [fighter, fighter.move(80, 0)])
    assert is_cramped(room, [fighter, fighter.move(340, 0)])


def test_the_best_of_bad_reactions_is_not_green(play):
    def weaken(ring):
        ring[0].guard = 0
        ring.give(0, c.WOUNDS, 5)

    ui = play(bout(prepare=weaken))
    ui.wait(0.5)
    outs = [danger.out for _, danger in ui.scene.lookout.prospect.defences]
    assert 0.1 < min(outs) < max(outs) - 0.01
    labels = (one for one in ui.find("danger").walk() if isinstance(one, Label))
    assert {one.colour for one in labels if one.text.endswith("% out")} == {colours.bad}


def test_nothing_that_can_be_dropped_is_drawn_as_missing_art(play):
    play(bout())
    yard = Yard()
    yard.fight.floor[yard.hero().at] = (*ITEMS, "fine-stave")
    kinds = {thing.kind for thing in BROKEN_WORLD.snapshot(yard.fight).things}
    drawn = {kind: pygame.image.tobytes(props.picture(kind, 40), "RGBA") for kind in kinds}
    assert (
        pygame.image.tobytes(images.picture("props/none", (40, 40)), "RGBA") not in drawn.values()
    )
    assert drawn["stave"] != drawn["arrows"]
