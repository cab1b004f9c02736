"""Fights that the players put together: a custom skirmish, a duel, teams and co-op."""

from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import structs

from game.content.library import Library
from game.content.loader import load_library
from game.content.match_setup import SOLO, Players, fighter_cards, new_map
from game.content.registry import ruleset_names
from game.content.scenarios import Scenario, Team
from game.match import Match, Series
from game.scenes.page import rule_tip
from game.scenes.setup.cards import card_details, fighter_line
from game.scenes.setup.draft import MAX_A_SIDE, Draft
from game.scenes.setup.page import SetupPage
from game.scenes.setup.pickers import MapPicker, map_panel
from game.scenes.setup.strength import head_start, side_strength, with_gifts
from game.tiled import generate
from game.tiled.load import MAP_SUFFIXES
from game.widgets import (
    Button,
    Choice,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Tabs,
    Tip,
    Toggle,
    Widget,
    theme,
)  # fmt: skip
from game.widgets.theme import colours


class Format(NamedTuple):
    """How a fight is first laid out. The players may then change any of it."""

    title: str
    about: str
    names: tuple[str, str]
    players: Players
    heroes: tuple[int, int]
    """How many on each side. A side with none gets enemies."""
    map: str


CUSTOM = Format(
    "Custom skirmish", "Any fighters against any others, on any map.",
    ("Your side", "The enemy"), SOLO, (2, 0), "market",
)  # fmt: skip
HOT_SEAT = (
    Format(
        "Duel", "One against one. The screen tells you when to swap places.",
        ("Player One", "Player Two"), (None, None), (1, 1), "ring",
    ),
    Format(
        "Teams", "Each of you leads a team, and moves all of it on your turn.",
        ("Player One", "Player Two"), (None, None), (3, 3), "market",
    ),
    Format(
        "Co-op", "Take a fighter each and share the turn, against the computer.",
        ("The players", "The enemy"), SOLO, (2, 0), "alley",
    ),
)  # fmt: skip

_LENGTHS: dict[Literal[1, 3, 5], str] = {1: "One bout", 3: "Best of 3", 5: "Best of 5"}


def default_draft(format: Format, ruleset_id: str, library: Library) -> Draft:
    """Its enemies are borrowed from the ruleset's first scenario that has any."""
    known = fighter_cards(ruleset_id, library)
    ready = [id for id, card in known.items() if card.hero and id not in library.masks]
    scenarios = [each for each in library.scenarios.values() if each.ruleset == ruleset_id]
    heroes = cycle(dict.fromkeys([*scenarios[0].sides[0].fighters, *ready]))
    foes = next(each.sides[1] for each in scenarios if each.sides[1].fighters[0] not in ready)
    ours, theirs = (tuple(islice(heroes, count)) for count in format.heroes)
    duel = format.heroes == (1, 1)
    scenario = Scenario(
        ruleset=ruleset_id,
        title=format.title,
        map=format.map,
        sides=(
            Team(format.names[0], ours),
            Team(format.names[1], theirs or foes.fighters, foes.leader and not theirs),
        ),
        crowd=duel,
        duel=duel,
        even_the_odds=duel,
    )
    return Draft(scenario, library, format.players)


class CustomScene(SetupPage):
    """`map` is a Tiled file to open at."""

    title = "Custom skirmish"
    formats: tuple[Format, ...] = (CUSTOM,)
    best_of: Literal[1, 3, 5] = 1
    wins = (0, 0)

    def __init__(self, map: Path | None = None, ruleset_id: str = "hexaldry") -> None:
        self.library = load_library()
        self.format = self.formats[0]
        self.own_map = str(map.absolute()) if map else ""
        self._drafts: dict[tuple[Format, str], Draft] = {}
        self._turn_to(self.format, ruleset_id)

    def _turn_to(self, format: Format, ruleset_id: str) -> None:
        """Each tab keeps its own choices."""
        if (format, ruleset_id) not in self._drafts:
            self._drafts[format, ruleset_id] = default_draft(format, ruleset_id, self.library)
        self.format, self.draft = format, self._drafts[format, ruleset_id]
        if self.own_map:
            self.draft.change(map=self.own_map)

    def use_map(self, map: str) -> None:
        self.own_map = "" if map in self.library.maps or generate.path_of(map) else map
        self.draft.change(map=map)

    def _generate(self) -> None:
        self.own_map, self.draft.scenario = "", self.draft.generated()

    def _drop_goal(self) -> None:
        """A generated goal needs places that only a generated map is sure to have."""
        plain = default_draft(self.format, self.ruleset_id, self.library).scenario
        kept = ("map", "sides", "crowd", "duel", "even_the_odds")
        changes = {name: getattr(self.draft.scenario, name) for name in kept}
        self.draft.scenario = structs.replace(plain, **changes)

    def on_drop(self, path: Path) -> bool:
        if is_map := path.suffix.lower() in MAP_SUFFIXES:
            self._drop_goal()
            self.use_map(str(path.absolute()))
            self.refresh()
        return is_map

    @property
    def _head_to_head(self) -> bool:
        return self.format.players != SOLO

    def as_bout(self, match: Match) -> Match:
        """The fight as one of a series, if that was asked for. Its title gives the score."""
        if self.best_of != 1 and self._head_to_head:
            scenario, teams = self.draft.scenario, (self.draft.team(0), self.draft.team(1))
            match.series = Series(
                self.best_of, self.wins, teams, scenario.crowd, scenario.even_the_odds
            )
            match.title = self._score([team.name for team in scenario.sides])
        return match

    def _score(self, names: list[str]) -> str:
        bout, most, least = f"Bout {sum(self.wins) + 1}", max(self.wins), min(self.wins)
        if not most:
            return f"{bout} of {self.best_of}"
        standing = "Level at" if most == least else f"{names[self.wins.index(most)]} leads"
        return f"{bout} · {standing} {most}–{least}"

    def begin(self, match: Match) -> None:
        super().begin(self.as_bout(match))

    def lead(self) -> list[Widget | None]:
        playable = {each.ruleset for each in self.library.scenarios.values()}
        rulesets = {id: name for id, name in ruleset_names().items() if id in playable}
        formats = {format: format.title for format in self.formats}
        to_format = partial(self._turn_to, ruleset_id=self.ruleset_id)
        to_ruleset = partial(self._turn_to, self.format)
        return [
            Tabs(formats, self.format, to_format, key="format") if len(formats) > 1 else None,
            Label(self.format.about, colour=colours.muted, wrap=True, max_lines=2, grow=1),
            Tabs(rulesets, self.ruleset_id, to_ruleset, key="ruleset")
            if len(rulesets) > 1
            else None,
        ]

    def length_choice(self) -> Widget | None:
        if not self._head_to_head:
            return None
        choose = partial(setattr, self, "best_of")
        return Choice(_LENGTHS, self.best_of, choose, key="length", width=300)

    def build(self) -> Widget:
        # Only a fight of one against one is held to the rules of a duel.
        self.draft.change(duel=self.draft.one_on_one)
        body = [self._side(0), map_panel(self.draft, self._map_buttons()), self._side(1)]
        switches = [self.length_choice(), self.odds_switch(), self._crowd_switch()]
        options = Row(switches, gap=24, justify="center")
        lead = Row(self.lead(), gap=20)
        new = None if self._head_to_head else self.generate_button(self._generate)
        return self.frame(self.title, lead, body, [new, self.fight_button()], options)

    def _map_buttons(self) -> Widget:
        def pick() -> None:
            self._drop_goal()
            self.app.push(MapPicker(self.draft, self.use_map))

        def draw() -> None:
            self.use_map(new_map(self.ruleset_id))

        tip = "Draws a map that nobody has played on."
        return Row(
            [
                Button("Change map", pick, key="map", grow=1),
                Button("New map", draw, key="new-map", tip=tip, grow=1),
            ]
        )

    def _crowd_switch(self) -> Widget | None:
        if not self.draft.is_affected_by("crowd"):
            return None
        return Toggle(
            "Crowd",
            self.draft.scenario.crowd,
            lambda on: self.draft.change(crowd=on),
            key="crowd",
            tip=rule_tip("the-crowd", self.ruleset_id)
            or "Onlookers stop a fight from dragging on.",
        )

    def _side(self, side: int) -> Widget:
        team = self.draft.team(side)
        rows = [self._fighter(side, place) for place in range(len(team))]
        rows.append(side_strength(self.draft, side))
        if gifts := self.draft.head_start(side):
            rows.append(head_start(gifts, self.ruleset_id))
        if len(team) == 1:
            card = with_gifts(self.draft.card(team[0]), gifts, self.ruleset_id)
            rows.append(card_details(card, self.ruleset_id))
        add = Button(
            "Add a fighter",
            partial(self.pick_fighter, side, len(team)),
            key=f"add:{side}",
            disabled=f"A side has at most {MAX_A_SIDE}." if len(team) >= MAX_A_SIDE else "",
        )
        parts = [
            Row([self.side_name(side), self.seat_button(side)]),
            Scroll(Column(rows, gap=6), key=f"team:{side}", grow=1),
            add,
        ]
        return Panel(Column(parts, gap=10), padding=14, width=390)

    def _fighter(self, side: int, place: int) -> Widget:
        team = self.draft.team(side)
        card, alone = self.draft.card(team[place]), len(team) == 1
        hint = Label("Change", theme.SMALL, colours.link) if alone else None
        line = fighter_line(card, 56 if alone else 40)
        line.grow = 1
        change = Button(
            card.label,
            partial(self.pick_fighter, side, place),
            content=Row([line, hint]),
            padding=(10, 5),
            key=f"fighter:{side}:{place}",
            tip=None if alone else Tip(card.label, card.how),
            autofocus=not (side or place),
            grow=1,
        )
        remove = Button(
            "×",
            partial(self.draft.replace_fighter, side, place, ()),
            kind="flat",
            style=theme.HEADING,
            key=f"remove:{side}:{place}",
            tip="Remove",
            width=36,
            padding=0,
        )
        return Row([change, None if alone else remove], gap=4)


class DuelScene(CustomScene):
    title = "Hot-seat"
    formats = HOT_SEAT
