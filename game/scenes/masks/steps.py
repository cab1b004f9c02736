"""The steps of making a Mask. Each is a panel of choices, and most have one that explains them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from game.content import reference
from game.rulesets.hexaldry.cards import how_to_play
from game.scenes.maker import Step
from game.scenes.masks import gear
from game.scenes.page import caption, face, in_brief, prose, spans
from game.widgets import (
    Button,
    Column,
    Divider,
    Grid,
    Label,
    Panel,
    Paragraph,
    Pips,
    Row,
    Scroll,
    Stepper,
    TextField,
    Widget,
    theme,
)  # fmt: skip
from game.widgets.theme import colours
from rules.hexaldry.creation.character import LONGEST_NAME, LONGEST_STORY, MAX_INSPIRATION
from rules.hexaldry.creation.choices import HEADINGS, Choice, Pick, choices, choose
from rules.hexaldry.creation.upgrades import (
    Upgrade,
    buy,
    inspiration_left,
    refund,
    upgrades,
    why_not_buy,
)  # fmt: skip
from rules.hexaldry.masks.record import MASKS
from rules.hexaldry.styles.record import STYLES

if TYPE_CHECKING:
    from game.scenes.masks.maker import MaskMakerScene

_SUBJECT = "choice:"
_CHOICES_WIDTH = 370


def subject(key: str) -> str:
    """The id of the choice that a widget stands for, if it stands for one."""
    return key.removeprefix(_SUBJECT).partition(".")[0] if key.startswith(_SUBJECT) else ""


def _identity(maker: MaskMakerScene) -> list[Widget]:
    character = maker.character
    name = TextField(
        character.name,
        partial(maker.change, "name"),
        placeholder="What the city calls you",
        max_length=LONGEST_NAME,
        key="name",
        autofocus=True,
    )
    story = TextField(
        character.story,
        partial(maker.change, "story"),
        placeholder="Where did you find your Mask, and why do you wear it?",
        max_length=LONGEST_STORY,
        on_submit=maker.advance,
        key="story",
    )
    stock = [
        sheet.face for id, sheet in maker.library.fighters.items() if id not in maker.library.masks
    ]
    faces = [
        Button(
            on_press=partial(maker.change, "face", "" if art == character.mask else art),
            content=Row([face(art, 60)], justify="center"),
            selected=art == (character.face or character.mask),
            key=f"face:{art}",
            padding=6,
        )
        for art in dict.fromkeys([*MASKS, *stock])
    ]
    parts = [
        Column([caption("Name"), name], gap=4),
        Column([caption("Story (optional)"), story], gap=4),
        prose(character.story, colours.text) if character.story.strip() else None,
        Column([caption("Face"), Grid(faces, columns=9, gap=6)], gap=4),
        prose(
            "The face is only how you look on the board. Unless you pick one, it is your Mask's."
        ),
    ]
    return [Panel(Scroll(Column(parts, gap=16), key="identity"), padding=20, grow=1)]


def _picking(picks: Sequence[Pick], maker: MaskMakerScene) -> list[Widget]:
    offered = {pick: choices(maker.character, pick) for pick in picks}
    every = [choice for each in offered.values() for choice in each]
    first = next((choice for choice in every if choice.chosen), every[0])
    rows: list[Widget] = []
    for pick, each in offered.items():
        rows.append(Row([caption(HEADINGS[pick], colours.gold)], padding=(10, 4)))
        rows += [_option(maker, pick, choice, choice is first) for choice in each]
    read = next((choice for choice in every if choice.id == maker.reading), first)
    reason = read.reason or ""
    if read.unaffordable:
        reason += ". Give yourself some under Veteran."
    listing = Scroll(Column(rows, gap=3), key=picks[0].value)
    return [
        Panel(listing, padding=12, width=_CHOICES_WIDTH),
        _explanation(read.id, read.name, read.traits, reason, _art(maker, read.id)),
    ]


def _option(maker: MaskMakerScene, pick: Pick, choice: Choice, first: bool) -> Widget:
    ink = colours.faint if choice.reason else colours.text
    art, note = _art(maker, choice.id), choice.note
    why = prose(choice.reason, colours.faint) if choice.reason and not note else None
    parts = [
        face(art, 36) if art else None,
        Column([Label(choice.name, theme.STRONG, ink), why], gap=0, grow=1),
        Label(note, theme.SMALL, colours.muted) if note else None,
        Pips(int(choice.chosen), 1, colours.gold if choice.chosen else colours.faint),
    ]
    return Button(
        choice.name,
        lambda: maker.set_character(choose(maker.character, pick, choice.id)),
        content=Row(parts, height=40),
        padding=(10, 2),
        kind="flat",
        selected=choice.chosen,
        disabled=choice.reason or "",
        key=_SUBJECT + choice.id,
        autofocus=first,
    )


def _art(maker: MaskMakerScene, id: str) -> str:
    """A Mask has a face, and a Style borrows that of the ready-made fighter who uses it."""
    users = (sheet.face for sheet in maker.library.fighters.values() if id in sheet.traits)
    return id if id in MASKS else next(users, "") if id in STYLES else ""


def _explanation(
    id: str, name: str, traits: Sequence[str] = (), reason: str = "", art: str = ""
) -> Widget:
    title = Label(name, theme.TITLE, wrap=True, grow=1)
    parts: list[Widget | None] = [
        Row([face(art, 96) if art else None, title], gap=14),
        prose(reason, colours.bad) if reason else None,
        Label(advice, colour=colours.gold, wrap=True) if (advice := how_to_play(id)) else None,
    ]
    if entry := reference.entry(id):
        parts += [Paragraph(spans(each)) for each in entry.paragraphs]
        named = [*filter(None, map(reference.entry, traits)), *reference.links(entry)]
        parts.append(in_brief([each for each in dict.fromkeys(named) if each is not entry]))
    return Panel(Scroll(Column(parts, gap=10), key=f"about:{id}"), padding=18, grow=1)


def _veteran(maker: MaskMakerScene) -> list[Widget]:
    character = maker.character
    left = inspiration_left(character)
    budget = Stepper(
        character.inspiration,
        partial(maker.change, "inspiration"),
        low=character.inspiration - left,
        high=MAX_INSPIRATION,
        at_low="Take a purchase back first." if character.inspiration else "A newcomer has none.",
        key=f"{_SUBJECT}inspiration",
        width=130,
    )
    words = [
        Label("Inspiration", theme.STRONG),
        Label(f"{left} left to spend", theme.SMALL, colours.gold),
    ]
    heading = Row([Column(words, gap=0, grow=1), budget if maker.veteran else None])
    available = upgrades(character)
    rows: list[Widget] = []
    for group, each in groupby(available, lambda upgrade: upgrade.group):
        rows.append(Row([caption(group, colours.gold)], padding=(0, 4)))
        rows += [_upgrade(maker, upgrade) for upgrade in each]
    names = {upgrade.id: upgrade.name for upgrade in available}
    read = maker.reading if maker.reading in names else "inspiration"
    parts = [heading, Divider(), Scroll(Column(rows, gap=3), key="upgrades", grow=1)]
    return [
        Panel(Column(parts), padding=14, width=_CHOICES_WIDTH),
        _explanation(read, names.get(read, "Inspiration")),
    ]


def _upgrade(maker: MaskMakerScene, upgrade: Upgrade) -> Widget:
    def change(value: int) -> None:
        maker.set_character((buy if value > upgrade.value else refund)(maker.character, upgrade.id))

    reason = why_not_buy(maker.character, upgrade.id)
    stepper = Stepper(
        upgrade.value,
        change,
        low=upgrade.value - upgrade.bought,
        high=upgrade.value + (not reason),
        at_low="Nothing has been spent on this.",
        at_high=reason or "",
        show=(lambda taken: "Yes" if taken else "No") if upgrade.cap == 1 else str,
        key=_SUBJECT + upgrade.id,
        width=124,
    )
    price = f" (costs {upgrade.price})" if upgrade.price > 1 else ""
    ink = colours.gold if upgrade.bought else colours.text
    name = Label(upgrade.name + price, colour=ink, wrap=True, grow=1)
    return Row([name, stepper], key=f"{_SUBJECT}{upgrade.id}.row")


STEPS = (
    Step(
        "name",
        "Name",
        "Only a name is needed: every other step starts with a sound choice.",
        _identity,
    ),
    Step(
        "style",
        "Style",
        "Your Style is how you fight. Three dice must roll its number or less for a blow to land.",
        partial(_picking, [Pick.STYLE]),
    ),
    Step(
        "mask",
        "Mask",
        "A Mask lends you power, and has urges of its own that can take you over.",
        partial(_picking, [Pick.MASK]),
    ),
    Step(
        "marks",
        "Marks",
        "Each Mark is a gift with a price. You need take none.",
        partial(_picking, [Pick.MARKS]),
    ),
    Step(
        "array-and-skills",
        "Array and skills",
        "Three dice are rolled against each of these, so higher is better.",
        partial(_picking, [Pick.ARRAY_BONUS, Pick.SKILLS]),
    ),
    Step(
        "veteran",
        "Veteran",
        "A newcomer has no Inspiration. Give yourself some to play a Mask with a past.",
        _veteran,
    ),
    Step(
        "gear",
        "Gear",
        "A Mask needs nothing but its fists, and a heavy load slows it down.",
        gear.build,
    ),
)
