"""Every screen of the game, for the tests that visit them all. A new screen is added to SCREENS."""

from functools import partial

from msgspec.structs import replace

from game.content.bestiary import MET
from game.content.loader import load_library
from game.content.match_setup import stage
from game.match import Frame, replay_of
from game.rulesets.brokenworld.heroes import list_heroes, save_hero
from game.rulesets.hexaldry import masks
from game.saves import slots
from game.saves.records import Records
from game.scenes.saves import SaveScene
from game.scenes.title import TitleScene
from game.tiled.load import cached_map
from rules.brokenworld.choices import bare, complete
from rules.brokenworld.creation import default_hero
from rules.hexaldry.creation.character import Character
from tests.support import campaigns, palace, runs
from tests.support.driver import SIZES, Driver
from tests.support.fights import settle
from tests.support.lessons import follow

LONG_NAME = "Éléonore Ångström Ωμέγα Ψυχή Жар-птица Ш"

BROKEN_WORLD = "Broken World rules"

# The way to each from the title: a target to click, or a function of the Driver.
SCREENS = {
    "title": [],
    "title for Broken World": [BROKEN_WORLD],
    "tutorial": ["Tutorial"],
    "lesson": ["Tutorial", "begin", settle],
    "lesson result": ["Tutorial", "begin", settle, follow],
    "skirmish": ["Skirmish"],
    "fighter picker": ["Skirmish", "fighter:0:0", LONG_NAME],
    "skirmish with a Mask": ["Skirmish", "fighter:0:0", LONG_NAME, "choose"],
    "custom skirmish": ["Skirmish", "custom", "add:0", LONG_NAME, "choose"],
    "generated skirmish": ["Skirmish", "generate"],
    "generated co-op": ["Duel / hot-seat", "Co-op", "generate"],
    "map picker": ["Skirmish", "custom", "map"],
    "duel": ["Duel / hot-seat", "fighter:1:0", LONG_NAME, "choose"],
    "teams": ["Duel / hot-seat", "Teams", "seat:1"],
    "Broken World skirmish": ["Skirmish", "Broken World"],
    "Broken World duel": ["Duel / hot-seat", "Broken World"],
    "Broken World picker": ["Duel / hot-seat", "Broken World", "fighter:0:0"],
    "masks": ["Masks"],
    "maker: name": ["Masks", "Edit"],
    **{f"maker: step {step}": ["Masks", "Edit", f"step.{step}"] for step in range(1, 7)},
    "heroes": [BROKEN_WORLD, "Heroes"],
    **{f"hero maker: step {n}": [BROKEN_WORLD, "Heroes", "Edit", f"step.{n}"] for n in range(8)},
    "load": ["Load"],
    "replays": ["Load", "shelf.2"],
    "save": [lambda ui: ui.app.push(SaveScene(started()))],
    "mods": ["Mods"],
    "bestiary": ["Bestiary"],
    "bestiary entry": [lambda ui: Records().add(MET, ["ashmouth"]), "Bestiary"],
    "reference": ["Reference"],
    "search": ["Reference", lambda ui: ui.type("guard")],
    **{f"settings: {page}": ["Settings", page] for page in ("General", "Keys", "Gamepad")},
    "run set-up": ["Night Run", "Type a seed"],
    **{
        f"{id}: {name}": [partial(runs.show, id, name)] for id in runs.RUNS for name in runs.ARRIVED
    },
    "muster": ["Campaign"],
    **{f"campaign: {name}": [partial(campaigns.show, name)] for name in campaigns.SIGHTS},
    **{f"palace: {name}": [partial(palace.show, name)] for name in palace.SIGHTS},
    "hand-over": [lambda ui: ui.app.router.fight(started()), settle],
    "fight": [lambda ui: ui.app.router.fight(started()), settle, "ready", settle],
    "result": [lambda ui: ui.app.router.fight(finished()), lambda ui: ui.wait(2)],
    "replay": [lambda ui: ui.app.router.watch(replay_of(started()))],
}


def started(seed=1):
    """A duel between two people, at its first turn."""
    library = load_library()
    library.fighters["brawler"] = replace(library.fighters["brawler"], name=LONG_NAME)
    duel = library.scenarios["duel"]
    match = stage(duel, library, seed, (None, None), cached_map(library.maps[duel.map]).board)
    match.frames.append(Frame((), match.rules.snapshot(match.state)))
    events = match.rules.start(match.state)
    match.frames.append(Frame(tuple(events), match.rules.snapshot(match.state)))
    return match


def finished():
    match = started()
    while not match.state.result:
        events = match.rules.do(match.state, match.rules.end_turn(match.state))
        match.frames.append(Frame(tuple(events), match.rules.snapshot(match.state)))
    return match


def furnish():
    """Gives the player a Mask, a hero, a save, an autosave and a replay."""
    if not load_library().masks:
        masks.save_mask(Character(name=LONG_NAME, story=f"{LONG_NAME} " * 4, inspiration=3))
    if not list_heroes()[0]:
        fury = replace(default_hero("fury"), name=LONG_NAME, level=3, burning_will=LONG_NAME * 3)
        save_hero(complete(bare(fury), {})[0])
    slots.finish(started(seed=2))
    slots.save(started(), LONG_NAME)
    slots.autosave(started())


def launched(size=SIZES[0]):
    """The game at its title. An unexpected error is raised, and not rescued."""
    return Driver(TitleScene(), size)


def visit(ui, screen):
    ui.app.router.to_title()
    ui.app.change_settings(ruleset="hexaldry")
    ui.scene.refresh()
    for step in SCREENS[screen]:
        step(ui) if callable(step) else ui.click(step)
    ui.app.step()
