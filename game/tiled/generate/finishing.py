"""Places a fight in a theme's plan, and draws another plan if that one would play badly."""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from zlib import crc32

from game.tiled.generate import halls, streets
from game.tiled.generate.plan import EAST, INSIDE, WIDTH, Plan, at, box, col_of
from rules.board.hexes import Hex, distance, neighbours
from rules.engine.dice import Dice

STARTS = (6, 10)
"""For each side."""
GAP = 6
"""The shortest walk between the sides: nobody strikes without moving, and nobody walks for long."""
_MIN_ROOM = 70
"""Hexes of dry ground that can be walked to."""
_OBSTACLES = ("crate", "barrel", "table", "brazier", "chest", "statue")

_THEMES: dict[str, tuple[Callable[[Dice], Plan], str, str]] = {
    "alley": (
        streets.alley,
        "Gallows Tallow Cutpurse Widow's Eel",
        "Lane Row Close Court",
    ),
    "quay": (streets.quay, "Salt Herring Tar Smuggler's Lantern Fog", "Wharf Quay Stairs Landing"),
    "rooftops": (streets.rooftops, "Pigeon Soot Weathercock Moon Cat's", "Roofs Gables Leads"),
    "market": (streets.market, "Onion Thieves' Copper Rag Midnight", "Market Square Fair"),
    "garden": (streets.garden, "Moth Nightshade Duchess's Peacock Yew", "Garden Walk Lawn"),
    "tavern": (halls.tavern, "Crooked Blind Thirsty Hanged Second", "Goose Bishop Kettle Hound"),
    "vault": (halls.vault, "Miser's Tithe Silver Sealed Old", "Vault Treasury Undercroft"),
    "ruin": (halls.ruin, "Ashen Hollow Nameless Fallen", "Ribs Colossus Boneyard"),
    "shrine": (halls.shrine, "Jade Silent Seventh Lotus", "Shrine Altar Cloister"),
}
"""How each is drawn, and the first and last words of its titles."""


def playable_plan(theme: str, seed: int) -> Plan:
    draw, first_words, last_words = _THEMES[theme]
    dice = Dice.seeded(seed ^ crc32(theme.encode()))
    while not _place_the_fight(plan := draw(dice)):
        pass
    words = plan.pick(first_words.split()), plan.pick(last_words.split())
    plan.title = "The " * (theme not in ("alley", "quay", "market")) + " ".join(words)
    return plan


def _place_the_fight(plan: Plan) -> bool:
    """Adds the starts, the zones and the prize. False if the plan has no good place for them."""
    # Themes tidy their props away, but a fight wants something in its midst to be shoved into.
    plan.strew([plan.pick(("brazier", "barrel")), "crate"], box(5, 3, 10, 6))
    gate = _open_the_gate(plan)
    anchors = plan.free(box(2, 3, 4, 6))
    if not (gate and anchors):
        return False
    steps = _walks(plan, anchors[:1])
    ours = _nearest(plan, steps, STARTS[0])
    from_us = _walks(plan, ours)
    beyond = [hex for hex in from_us if from_us[hex] >= GAP and col_of(hex) > col_of(anchors[0])]
    fronts = [hex for hex in plan.free(beyond) if from_us[hex] <= GAP + 1]
    if not fronts or any(hex not in steps for hex in _dry_ground(plan)):
        return False
    front = min(fronts, key=lambda hex: distance(hex, at(col_of(hex), 5)))
    near_front = {hex: far for hex, far in _walks(plan, [front]).items() if hex in beyond}
    theirs = _nearest(plan, near_front, STARTS[1])
    goal = [hex for hex in plan.around(plan.centre) if hex in steps and hex not in plan.props]
    hideaways = [hex for hex in plan.free(box(12, 1, EAST, 8)) if hex not in (*theirs, *gate)]
    if len(steps) < _MIN_ROOM or len(theirs) < STARTS[1] or len(goal) < 4 or not hideaways:
        return False
    plan.props[max(hideaways[:5], key=lambda hex: from_us[hex])] = "prize"
    plan.starts = [ours, theirs]
    plan.zones = {"goal": goal, "exit": gate, "entrance": ours}
    return _has_two_routes(plan, ours, theirs)


def _open_the_gate(plan: Plan) -> list[Hex]:
    """A gap in the east wall, which is the exit. Empty if the ground before it is taken."""
    for hex in plan.shuffled(box(EAST, 2, EAST, 6)):
        before = [hex, hex + at(0, 1)]
        if all(plan.is_ground(one) and one not in plan.props for one in before):
            rim = sorted({near for one in before for near in neighbours(one)} - INSIDE)
            gap = [one for one in rim if col_of(one) == WIDTH - 1 and one in plan.fixtures]
            plan.clear(gap)
            plan.pave(gap, plan.floor[hex], plan.level[hex])
            return before + gap
    return []


def _dry_ground(plan: Plan) -> list[Hex]:
    return [hex for hex in plan.floor if _passable(plan, hex)]


def _passable(plan: Plan, hex: Hex) -> bool:
    return plan.is_ground(hex) and plan.props.get(hex) not in _OBSTACLES


def _walks(plan: Plan, origins: Iterable[Hex], blocked: Collection[Hex] = ()) -> dict[Hex, int]:
    """The steps to each hex, dry-shod and through doors, in order of nearness."""
    steps = dict.fromkeys(origins, 0)
    waiting = deque(steps)
    while waiting:
        here = waiting.popleft()
        for near in neighbours(here):
            new = near not in steps and near not in blocked and _passable(plan, near)
            if new and abs(plan.level[near] - plan.level[here]) <= 1:
                steps[near] = steps[here] + 1
                waiting.append(near)
    return steps


def _nearest(plan: Plan, steps: dict[Hex, int], count: int) -> list[Hex]:
    return [hex for hex in steps if hex not in plan.props and hex in INSIDE][:count]


def _has_two_routes(plan: Plan, ours: list[Hex], theirs: list[Hex]) -> bool:
    """Whether the sides can still meet with any one hex between them held."""
    steps = _walks(plan, ours)
    here = min(theirs, key=lambda hex: steps[hex])
    while steps[here] > 1:
        level = plan.level[here]
        here = next(
            near
            for near in neighbours(here)
            if steps.get(near) == steps[here] - 1 and abs(plan.level[near] - level) <= 1
        )
        if _walks(plan, ours, [here]).keys().isdisjoint(theirs):
            return False
    return True
