"""The steps of making a hero."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.scenes.heroes.parts import Option, explanation, heading, picker
from game.scenes.maker import Step
from game.scenes.page import caption, prose
from game.widgets import (
    Button,
    Choice,
    Column,
    Grid,
    Label,
    Panel,
    Row,
    Scroll,
    Stepper,
    TextField,
    Widget,
    theme,
)
from game.widgets.theme import colours
from rules.brokenworld import outfitting
from rules.brokenworld.choices import Topic
from rules.brokenworld.creation import COMPLEX_FLAWS, SIMPLE_FLAWS, STAT_ARRAY
from rules.brokenworld.gear.items import item
from rules.brokenworld.hero import MAX_LEVEL, Bond, Stat
from rules.brokenworld.records import PLAYSHEETS

if TYPE_CHECKING:
    from game.scenes.heroes.maker import HeroMakerScene

_STAT_USES = {
    Stat.STRENGTH: "Striking at close quarters, and forcing things.",
    Stat.SKILL: "Shooting, dodging and going unseen.",
    Stat.ENDURANCE: "Stamina, and shrugging off a blow.",
    Stat.MIND: "Noticing, remembering and sorcery.",
    Stat.PRESENCE: "Persuading, bargaining and finding followers.",
}
_NOTHING_TO_CHOOSE = "This playsheet has nothing to choose here."


def _playsheet(maker: HeroMakerScene) -> list[Widget]:
    rows = [
        Option(
            id,
            sheet.name,
            id == maker.hero.playsheet,
            partial(maker.choose_playsheet, id),
            (id, *(move.id for move in sheet.starting)),
            sheet.best_stats[0].title(),
            art=id,
        )
        for id, sheet in sorted(PLAYSHEETS.items())
    ]
    return picker(rows, maker.reading, "playsheets")


def _race(maker: HeroMakerScene) -> list[Widget]:
    rows = [
        Option(
            race,
            race.title(),
            race is maker.hero.race,
            partial(maker.change, "race", race),
            (move.id, f"{race}-race"),
            move.name,
            lead=move.name,
        )
        for race, move in PLAYSHEETS[maker.hero.playsheet].races.items()
    ]
    return picker(rows, maker.reading, "races")


def _stats(maker: HeroMakerScene) -> list[Widget]:
    stats, best = maker.base.stats, PLAYSHEETS[maker.hero.playsheet].best_stats

    def give(stat: Stat, value: int) -> None:
        if stats[stat] != value:
            other = next(one for one in reversed(best) if stats[one] == value)
            maker.change("stats", stats | {stat: value, other: stats[stat]})

    values = {value: f"{value:+}" for value in sorted(STAT_ARRAY)}
    rows: list[Widget] = []
    for stat in Stat:
        tip = "Matters most to this playsheet. " * (stat is best[0])
        words = [Label(stat.title(), theme.HEADING), prose(tip + _STAT_USES[stat])]
        chooser = Choice(values, stats[stat], partial(give, stat), key=stat.value, width=280)
        rows.append(Row([Column(words, gap=0, grow=1), chooser], gap=16))
    return [Panel(Scroll(Column(rows, gap=26), key="stats"), padding=24, grow=1)]


def _choosing(
    topics: Sequence[Topic],
    maker: HeroMakerScene,
    above: Widget | None = None,
    below: Sequence[Option | Widget] = (),
) -> list[Widget]:
    """Each choice shows what was taken, and the one that is open lists all its options."""
    made = {choice: option for choice, option in maker.made.items() if choice.topic in topics}
    if not (made or below):
        listing = Panel(Column([above, prose(_NOTHING_TO_CHOOSE * (not above))]), width=370)
        return [listing, explanation("Levels", ["level"])]
    rows: list[Option | Widget] = [above] if above else []
    for choice, taken in made.items():
        listed = choice.key == maker.opened or len(made) == 1
        rows.append(heading(choice.heading))
        rows += [
            Option(
                f"{choice.key}:{option}",
                choice.name(option),
                option == taken,
                partial(maker.choose, choice, option) if listed else partial(maker.open, choice),
                (choice.entry(option),),
                "" if listed else "Change",
            )
            for option in (choice.options if listed else [taken])
        ]
    return picker([*rows, *below], maker.reading, f"choices:{topics[0].name}")


def _moves(maker: HeroMakerScene) -> list[Widget]:
    level = Stepper(
        maker.hero.level,
        partial(maker.change, "level"),
        low=1,
        high=MAX_LEVEL if maker.veteran else maker.hero.level,
        at_low="Heroes start at level 1.",
        at_high="There is no higher level." if maker.veteran else "Levels are earned in the story.",
        key="level",
        width=130,
    )
    above = Row([Label("Level", theme.STRONG, grow=1), level], padding=(10, 4))
    return _choosing([Topic.MOVE, Topic.PICK, Topic.STAT], maker, above)


def _gear(maker: HeroMakerScene) -> list[Widget]:
    """The playsheet's gear is free. Anything more is bought with the hero's wealth."""
    hero, rows = maker.hero, list[Option]()
    for id in dict.fromkeys((*outfitting.for_sale(hero), *maker.bought)):
        owned, thing = id in maker.bought, item(id)
        price = thing.price if owned else outfitting.cost(hero, id)
        rows.append(
            Option(
                f"buy:{id}",
                thing.name,
                owned,
                partial(maker.give_back if owned else maker.buy, id),
                (thing.plain,),
                "Give back" if owned else f"{price} wealth",
                why_not="" if owned or price <= hero.wealth else f"You have {hero.wealth} wealth.",
            )
        )
    rows.sort(key=lambda row: row.name)
    shop: list[Option | Widget] = (
        [heading(f"To buy, now or later: {hero.wealth} wealth left"), *rows] if rows else []
    )
    return _choosing([Topic.GEAR], maker, below=shop)


def _identity(maker: HeroMakerScene) -> list[Widget]:
    hero = maker.hero
    name = TextField(
        hero.name,
        partial(maker.change, "name"),
        placeholder="What the stories call you",
        max_length=40,
        key="name",
        autofocus=True,
    )
    will = TextField(
        hero.burning_will,
        partial(maker.change, "burning_will"),
        placeholder="To see my master avenged",
        max_length=120,
        on_submit=maker.advance,
        key="will",
    )

    def flaws(title: str, names: Sequence[str]) -> Widget:
        buttons = [
            Button(one, partial(maker.change, "flaw", one), selected=one == hero.flaw, key=one)
            for one in names
        ]
        return Column([caption(title), Grid(buttons, columns=5, gap=6)], gap=4)

    parts = [
        Column([caption("Name"), name], gap=4),
        Column([caption("Burning Will: the one thing that you want most"), will], gap=4),
        flaws("A simple Flaw helps your enemies", SIMPLE_FLAWS),
        flaws("Or a complex one hinders your friends", COMPLEX_FLAWS),
        prose(
            "In the campaign you may give in to your Flaw, to make a roll safe and mark experience."
            " The more often you do, the darker your future."
        ),
    ]
    return [Panel(Scroll(Column(parts, gap=16), key="heart"), padding=20, grow=1)]


def _bonds(maker: HeroMakerScene) -> list[Widget]:
    def written(line: str) -> Bond | None:
        return next((one for one in maker.base.bonds if one.text == line.format(one.name)), None)

    def write(line: str, value: int, name: str) -> None:
        others = tuple(one for one in maker.base.bonds if one is not written(line))
        maker.change("bonds", others + (Bond(name, value, line.format(name)),) * bool(name.strip()))

    rows: list[Widget] = []
    for place, (line, value) in enumerate(PLAYSHEETS[maker.hero.playsheet].bonds):
        name = bond.name if (bond := written(line)) else ""
        field = TextField(
            name,
            partial(write, line, value),
            placeholder="A companion's name",
            max_length=40,
            key=f"bond:{place}",
        )
        words = Label(line.format(name or "______") + ".", theme.STRONG, wrap=True, grow=1)
        worth = Label(f"{value:+}", theme.HEADING, colours.gold)
        rows.append(Column([Row([words, worth]), field], gap=6))
    return [Panel(Scroll(Column(rows, gap=24), key="bonds"), padding=24, grow=1)]


STEPS = (
    Step(
        "playsheet",
        "Playsheet",
        "Pick one and give it a name: all else starts with a sound choice.",
        _playsheet,
    ),
    Step("name", "Name", "Who you are, what you want, and what gets in the way.", _identity),
    Step("race", "Race", "Your race gives you one move, and changes none of your numbers.", _race),
    Step(
        "stats",
        "Stats",
        "One is added to each roll of two dice. Raising one swaps it with another.",
        _stats,
    ),
    Step(
        "moves",
        "Moves",
        "Each level above the first brings a move: raise it to play a veteran.",
        _moves,
    ),
    Step(
        "training",
        "Training",
        "A weapon that you have not learned is rolled with nothing added.",
        partial(_choosing, [Topic.PROFICIENCY, Topic.FLOURISH]),
    ),
    Step("gear", "Gear", "What your playsheet gives you is free. Wealth buys more.", _gear),
    Step(
        "bonds",
        "Bonds",
        "A bond is added when you Aid someone. The campaign fills in any blanks.",
        _bonds,
    ),
)
