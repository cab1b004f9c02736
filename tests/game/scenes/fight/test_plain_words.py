"""What the screen says must not contradict itself, or leave a price unsaid."""

from types import SimpleNamespace

from msgspec import structs

from game.content.tips import tips_for
from game.scenes.fight.orders import Orders
from game.scenes.fight.tips import Tips
from game.scenes.fight.words import risks
from game.view.marks import zone_blits
from rules.brokenworld.ruleset import BROKEN_WORLD
from rules.engine.display import Thing
from rules.engine.events import Cue, Told
from rules.hexaldry.masks.impulses import VIOLENCE
from tests.support.fights import arena, bout, spot, staged
from tests.support.ring import N, sheet


def test_a_better_hex_shows_its_gain_and_pointing_does_not_move_the_log(play):
    ui = play(bout())
    ui.wait(0.5)
    log = ui.find("log").rect.copy()
    ui.hover(spot(ui, N))
    ui.wait(0.5)
    gains = [one.text for one in ui.scene.marks().captions if "clean hit" in one.text]
    assert gains
    assert all(text.startswith("+") for text in gains)
    assert ui.shows("Better from back")
    assert ui.find("log").rect == log


def test_the_masks_warning_says_what_it_would_do_and_brings_up_a_tip(play):
    ui = play(arena((sheet(VIOLENCE, name="Sal"), 0, 0), (sheet(name="Rat"), 1, N)))
    ui.scene.tips = Tips("hexaldry")
    ui.scene.lookout.forget()
    ui.wait(0.5)
    assert ui.shows("26% the Mask takes over")
    assert ui.shows("charge an enemy")
    assert ui.scene.tips.showing.title == "Your Mask has a will"


def test_no_loss_is_shown_for_guard_that_is_gone(play):
    ui = play(bout(prepare=lambda ring: setattr(ring[0], "guard", 0)))
    ui.wait(0.5)
    assert ui.shows("no Guard")
    assert not ui.shows("−0.0")


def test_a_wound_up_blow_marks_its_hexes_and_each_reply_is_a_risk(play):
    ui = play(staged("bw-palace-gate"))
    fight, orders = ui.scene.match.state, ui.scene.orders
    lanes = {at for one in fight.fighters if one.threat for at in one.threat.hexes}
    assert lanes
    assert {one.at for one in BROKEN_WORLD.snapshot(fight).things if one.kind == "looming"} == lanes
    at = next(foe.at for foe in orders.foes() if orders.default_attack(foe.at))
    forecast = orders.plan_at(orders.default_attack(at), at).forecast
    assert forecast.replies
    assert all(one.text in risks(forecast) for one in forecast.replies)


def test_every_threatened_hex_has_its_fangs_drawn(play):
    ui = play(bout())
    ui.wait(0.5)
    fanged = [zone for zone in ui.scene.marks().zones if zone.teeth]
    drawn = sum(len(zone_blits(zone, ui.scene.camera.layout, 1)) for zone in fanged)
    assert drawn == sum(map(bool, ui.scene.lookout.exposure.values())) > 7


def test_armour_is_explained_even_when_some_damage_gets_through():
    blow = Told(1, "takes-damage", Cue.HIT, modifiers=(("Dice", 3), ("Armour", -1)), amount=2)
    assert "armour" in dict(tips_for(blow, "brokenworld", mine=False))


def test_no_walk_to_a_marked_hex_is_suggested_for_an_attack(play):
    ui = play(arena((sheet(name="Sal"), 0, 0), (sheet(name="Rat"), 1, 2 * N)))
    controller, orders = ui.scene.controller, ui.scene.orders
    attack = orders.default_attack(2 * N)
    usual = orders.plan_at(attack, 2 * N).route.path[-1]
    shot = structs.replace(controller.snapshot, things=(Thing("looming", "A blow", usual),))
    marked = SimpleNamespace(
        rules=controller.rules, state=controller.state, seen=controller.seen, snapshot=shot
    )
    assert Orders(marked, orders.me.id).plan_at(attack, 2 * N).route.path[-1] != usual


def test_a_rifleman_shows_the_reach_of_his_rifle():
    tokens = BROKEN_WORLD.snapshot(staged("bw-palace-gate").state).tokens
    assert next(one for one in tokens if one.name == "Night Guard Elites").reach > 3
