"""Each of Hexaldry's commands is taken from the More menu, at a moment when it is allowed."""

from itertools import chain
from random import Random

from msgspec import structs

from game.content.loader import stock_library
from game.match import Frame
from rules.board.terrain import Terrain
from rules.engine.abilities import Ability, Status
from rules.engine.events import Rolled
from rules.engine.goals import Goal, GoalKind
from rules.hexaldry import queries
from rules.hexaldry.actions import ACTIONS, why_not_now
from rules.hexaldry.campaign.calling import CONNECTED
from rules.hexaldry.campaign.contacts import CONTACTS
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.foes.pankriss import RAMPAGING
from rules.hexaldry.ruleset import HEXALDRY as RULES
from rules.hexaldry.sheet import Carried, Item, Slot
from rules.hexaldry.styles.boxing import PLANTED
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.walk import Walk
from tests.support.fights import arena
from tests.support.ring import CRIT, SW, N, Ring, S, sheet
from tests.support.veterans import melee

MAX_FIGHTS = 60


def rare():
    """A fight that opens with what random play seldom comes by."""
    ring = Ring()
    ring.props, ring.zones = {S: "trap-found", SW: "chest"}, {"exit": (3 * S,)}
    hero = sheet(CONNECTED, min(CONTACTS), "natural-weapons", "twister", belt=["salve"])
    tonic = Item("tonic", "Tonic", ability=Ability(name="Tonic", gains=(Status.EMPOWERED,)))
    flask = Item("flask", "Flask", ability=Ability(name="Flask", range=3, push=1))
    mods = (Carried(item, Slot.BELT) for item in (tonic, flask))
    hero = structs.replace(hero, items=(*hero.items, *mods))
    brute = stock_library().enemies["pankriss"]
    entrants = (hero, 0, 0), (brute, 0, 2 * N), (sheet(), 0, 3 * S), (sheet(), 1, N)
    ring.terrain, unseen = {5 * S: Terrain(wall=True)}, (sheet("urbane-soul"), 0, 6 * S)
    ring.begin(*entrants, unseen, goal=Goal(GoalKind.ESCAPE, zone="exit"), opener=1)
    ring.load_dice(attack=CRIT)
    ring.do(Grapple(3, 0))
    ring.end_turn()
    for condition in (c.CUNNING, c.AGGRESSION, c.GLORY):
        ring.give(0, condition, 6)
    for condition in (c.ON_FIRE, c.BLEED, c.WOUNDS):
        ring.give(2, condition)
    ring.give(1, RAMPAGING)
    ring.give(1, PLANTED)
    ring[1].guard -= 1
    return ring.fight


def allowed(fight, actor, random):
    actions = [one for one in queries.menu(fight, fight[actor]) if not why_not_now(fight, one)]
    random.shuffle(actions)
    return actions


def moments(wanted):
    """Takes each kind of command out of `wanted`, as random play comes to allow it."""
    fights = (melee(seed).state for seed in range(MAX_FIGHTS))
    random, special = Random(1), rare()
    for fight in chain([special], fights):
        if fight is not special:
            RULES.start(fight)
        while wanted and not fight.result:
            actors = RULES.actors(fight) or [0]
            actors = actors if fight is special else [random.choice(actors)]
            actions = [one for actor in actors for one in allowed(fight, actor, random)]
            fresh = []
            for action in actions:
                if type(action) in wanted and (
                    aimed := next(queries.legal_targets(fight, action), None)
                ):
                    wanted.remove(type(action))
                    fresh.append(aimed)
                    yield fight.copy(), aimed
            others = (one for action in actions for one in queries.legal_targets(fight, action))
            command = next(chain(fresh, others), None) if fresh or random.random() > 0.08 else None
            RULES.do(fight, command or RULES.end_turn(fight))
        if not wanted:
            return


def test_every_command_is_in_the_menu_and_shows_its_odds_before_it_rolls(play):
    ui = play(arena((sheet(), 0, 0), (sheet(), 1, N), ai=(None, None)), autosave=False)
    ui.click("ready")
    scene, match, unforecast = ui.scene, ui.scene.match, []
    wanted = set(ACTIONS.all()) - {Walk}  # a walk is a click on the board
    for fight, action in moments(wanted):
        if RULES.compelled(fight):
            continue  # an urge plays its own commands
        match.state, match.frames[:] = fight, [Frame((), RULES.snapshot(fight))]
        scene.stage.viewers = frozenset({fight.side})
        scene.rewind()
        scene.select(action.actor)
        scene.open_more()
        offers = scene.orders.offers
        assert len({offer.id for offer in offers}) == len(offers)
        offer = next(one for one in offers if one.name == action.title(fight))
        ui.find(f"list.{offer.id}").press()
        odds = None
        if len(match.frames) == 1:
            odds = ui.scene.ui.find("chance")
            assert not ui.faults(), action.name
            ui.find("go").press()
        assert len(match.frames) == 2, action.name
        rolls = [one for one in match.frames[1].events if isinstance(one, Rolled)]
        if rolls and rolls[0].who == action.actor and not odds:
            unforecast.append((action.name, rolls[0].name))
    assert (sorted(kind.name for kind in wanted), unforecast) == ([], [])
