"""What a player is handed unasked is safe, stays where it was, and hides nothing that matters."""

from types import SimpleNamespace

import pytest
from msgspec import structs

from game.ai.danger import Danger
from game.content.loader import load_library
from game.scenes.fight.danger_panel import danger_panel
from game.scenes.fight.lookout import Prospect
from game.scenes.fight.orders import Orders
from game.scenes.fight.places import MAX_TILES, Places
from game.scenes.fight.shortlist import Shortlist
from game.scenes.fight.words import headline
from game.widgets.theme import px
from rules.board.hexes import neighbours
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.ground import FIRE
from rules.brokenworld.ruleset import BROKEN_WORLD
from rules.brokenworld.state import Tracker
from rules.hexaldry.state import Cloud, Out
from rules.hexaldry.techniques.kick import Kick
from tests.support.fights import arena, bout, settle, spot, staged
from tests.support.ring import N, Ring, sheet
from tests.support.yard import Yard


def orders_in(yard):
    fight = yard.fight
    shot = BROKEN_WORLD.snapshot(fight)
    return Orders(
        SimpleNamespace(rules=BROKEN_WORLD, state=fight, seen=fight.copy, snapshot=shot), 0
    )


@pytest.mark.parametrize("sides", [(0, 1), (1, 0)])
def test_a_fallen_ally_lies_on_top_of_a_fallen_enemy(play, sides):
    def fell(ring):
        for who in (ring[2], ring[3]):
            who.at, who.out = -N, next(iter(Out))

    bodies = [(sheet(name=f"Side {side}"), side, (side + 2) * N) for side in sides]
    ui = play(arena((sheet(name="Sal"), 0, 0), (sheet(name="Rat"), 1, N), *bodies, prepare=fell))
    scene = ui.scene
    assert scene.stage.token_at(-N).side == scene.orders.token_at(-N).side == 0
    drawn = sorted(scene.stage.tokens.values(), key=scene.view._depth)
    assert [one.side for one in drawn if one.out] == [1, 0]


def test_damage_is_told_in_health_with_what_tempt_fate_adds_past_a_limit():
    yard = Yard(tracker=Tracker.DUEL)
    me, rival = yard.hero(), yard.hero(x=1, side=1)
    yard.gm_prefers("trade-damage")
    forecast = BROKEN_WORLD.forecast(yard.fight, SplitEarth(me.id, rival.id, weapon="empty-hand"))
    assert forecast.summary == "A hit: 0-1 Health. Tempt Fate may add 1"
    assert forecast.purpose.text == "it loses about 1 Health"
    blows = [one.text for one in forecast.replies if "strikes" in one.text]
    assert blows and all(one.endswith("for 0-1 Health") for one in blows)


def test_a_threat_is_told_in_health():
    match = staged("bw-palace-gate")
    for _ in range(3):
        match.rules.do(match.state, match.rules.end_turn(match.state))
    sheets = (
        match.rules.inspect(match.state, one.id) for one in match.state.fighters if one.threat
    )
    told = [str(one) for sections in sheets for part in sections for one in part.facts]
    threats = [one for one in told if "Avoid with" in one and "'Threat'" in one]
    assert any(" Health" in one for one in threats)
    assert not any("d6" in one for one in threats)


@pytest.mark.parametrize(
    ("health", "loss", "out", "words"),
    [(1, 0.2, 0.3, "1 Health left"), (6, 2.3, 0.01, "−2.3 Health on average")],
)
def test_a_tiny_average_is_not_set_beside_a_grave_danger(play, health, loss, out, words):
    ui = play(bout())
    me = structs.replace(ui.scene.orders.me, guard=health, guard_name="Health")
    prospect = Prospect(me.id, False, Danger(out=out, loss=loss, exact=True), (), False, False)
    ui.scene.ui.open(lambda: danger_panel(prospect, {me.id: me}, print, print))
    ui.wait(0.1)
    assert ui.shows(words)


def test_a_headline_has_a_whole_amount_and_names_its_result_once():
    ring = Ring()
    forecast = ring.forecast(Kick(*ring.face_off(reaction="parry", guard=10)))
    assert "chance it loses about " in headline(forecast)
    assert "." not in headline(forecast)
    assert headline(structs.replace(forecast, purpose=None)).lower().count("clean hit") <= 1


def test_an_attack_walks_round_fire_and_warns_when_it_cannot(play):
    def burning(hexes):
        def light(ring):
            ring.fight.clouds.update(dict.fromkeys(hexes, Cloud("fire", 3)))

        ui = play(bout(2 * N, prepare=light))
        ui.hover(spot(ui, 2 * N))
        ui.wait(0.3)
        return ui, ui.scene.orders.plan

    usual = burning(())[1].route.path[-1]
    _, plan = burning([usual])
    assert usual not in plan.route.path and not plan.warning
    ui, plan = burning(neighbours(2 * N))
    assert (plan.offer.id, plan.warning) == ("kick", "")  # it reaches over the flames
    ui.press("p")
    assert ui.find("prompt").text.startswith("Hazard on the walk: Fire!")


def test_a_throw_is_not_made_from_the_nearest_hex_if_that_burns():
    yard = Yard()
    yard.hero(gear=["knife"])
    foe = yard.foe(x=7)

    def throw():
        orders = orders_in(yard)
        return orders.plan_at(next(o for o in orders.aimed_at(foe.at) if o.plain_attack), foe.at)

    (nearest,) = throw().approaches
    yard.fight.clouds[nearest.at] = FIRE, 3
    assert nearest.at not in throw().route.path
    assert throw().forecast.purpose.chance == nearest.forecast.purpose.chance


def test_a_click_takes_the_best_weapon_and_not_the_first():
    yard = Yard()
    me, foe = yard.hero(gear=["blade", "knife"]), yard.foe()
    me.styles = tuple(one for one in me.styles if one != "blade")
    orders = orders_in(yard)
    attacks = orders.plain_attacks(foe.at)
    worths = [orders.plan_at(one, foe.at).forecast.worth for one in attacks]
    assert worths[attacks.index(orders.default_attack(foe.at))] == max(worths) > worths[0]


@pytest.mark.parametrize("power", [0, 1])
def test_the_card_offers_a_power_die_while_the_hero_has_one(power):
    yard = Yard()
    me, foe = yard.hero(), yard.foe()
    me.power = power
    shortlist = Shortlist(orders_in(yard), foe.at)
    shortlist.work(to_the_end=True)
    plain, second, *_ = shortlist.best
    assert not plain.command.channel
    assert (second.name == f"{plain.name} with a power die") == bool(power)
    if power:
        assert second.forecast.headline.chance > plain.forecast.headline.chance
        yard.do(second.command)
        assert me.power == 0


def test_buttons_and_keys_stay_put_when_a_command_comes_and_goes(play):
    ui = play(staged("bw-palace-gate"))
    scene = ui.scene
    fury = next(
        one for one in scene.match.state.fighters if one.hero and one.hero.playsheet == "fury"
    )
    scene.select(fury.id)
    scene.refresh()
    ui.wait(0.1)

    def layout():
        keys = {one.id: key for key, one in scene.bar.keyed}
        shown = (one.id for one in (*scene.bar.tiles, *scene.bar.own))
        return {id: (tuple(ui.find(f"offer.{id}").rect), keys.get(id)) for id in shown}

    before = layout()
    scene.send(next(one for one in scene.bar.own if one.id == "battle-trance").command)
    settle(ui)
    after = layout()
    assert before.items() < after.items()
    scene.undo()
    settle(ui)
    assert layout() == after
    assert all(one.reason for one in scene.bar.tiles if one.id not in before)


def test_in_a_full_bar_a_newcomer_takes_the_place_of_what_has_gone():
    yard = Yard()
    me, _ = yard.hero(gear=["blade", "knife", "spear", "club"]), yard.foe()
    places = Places()
    before = places.of(0, orders_in(yard).offers).tiles
    me.gear = ("stave", *me.gear[1:])
    after = places.of(0, orders_in(yard).offers).tiles
    assert len(before) == len(after) == MAX_TILES
    assert [old.id == new.id for old, new in zip(before, after, strict=True)] == [False] + [
        True
    ] * 5


def test_what_has_become_possible_takes_one_line_and_keeps_its_odds_for_the_tip(play):
    ui = play(bout())
    ui.scene.announced = [one for one in ui.scene.orders.offers if one.id == "kick"]
    ui.scene.refresh()
    ui.wait(0.1)
    button = ui.find("now.kick")
    assert button.rect.height <= px(26) and button.rect.width < px(150)
    assert "chance it loses" in button.tip.body and "Risk: " in button.tip.body


def test_armour_is_not_pictured_as_a_shield():
    items = load_library().items.values()
    assert {one.art for one in items if one.armor and not one.shield} == {"coat", "breastplate"}
