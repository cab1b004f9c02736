"""What stays round a run's pages: the way through the night, the purse and the party."""

from collections.abc import Callable
from functools import partial

from game.content.cards import Card
from game.content.registry import ruleset_names
from game.scenes.page import caption, face, main_button, prose
from game.scenes.setup.cards import card_view
from game.widgets import (
    Button,
    Column,
    Dialog,
    Icon,
    Label,
    Panel,
    Row,
    Spacer,
    Stack,
    Tip,
    Widget,
    theme,
)
from game.widgets.theme import colours
from rules.campaign.run.play import Run
from rules.campaign.run.roads import boss_of
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page

Take = Callable[[Offer], object]

_MOST_NEWS = 4
_HOW = (
    ("flag", "Choose each fight, seeing its ground, its enemies and its prize."),
    ("trait", "After a win, each of you picks one of the rewards on offer."),
    ("injury", "Hurts carry over. Safe houses heal them, and sell gear."),
    ("out", "The run ends if all of you fall, or if a boss beats you."),
)


def header(night: Run, on_menu: Callable[[], object]) -> Widget:
    tier = night.course.tiers[night.run.tier - 1]
    twists = "\n".join(one.text for one in night.course.tiers[1 : night.run.tier]) or tier.text
    rules = ruleset_names()[night.script.cover.ruleset]
    name = [
        Label(night.script.cover.title, theme.STRONG, colours.gold),
        Label(f"{rules} rules · tier {night.run.tier}", theme.SMALL, colours.muted),
    ]
    parts = [
        Column(name, gap=0, tip=Tip(tier.name, twists)),
        Spacer(),
        Row([_stop(night, step) for step in range(len(night.course.steps))], gap=3),
        Spacer(),
        figure(night.money, night.growth.money.removesuffix("s" * (night.money == 1))),
        figure(night.score, "score"),
        Button("Menu", on_menu, icon="pause", kind="flat", key="menu"),
    ]
    return Row(parts, gap=16, height=46)


def figure(amount: int, name: str) -> Widget:
    return Row(
        [Label(f"{amount:,}", theme.HEADING), Label(name, theme.SMALL, colours.muted)], gap=5
    )


def _stop(night: Run, number: int) -> Widget:
    """One step of the way: passed, in hand or to come."""
    (district, step), now = night.course.steps[number], night.run.step
    told = next((one for one in night.run.tale if one.step == number), None)
    ink = colours.gold if number == now else colours.muted if number > now else colours.good
    ink = colours.bad if told and not told.won else ink
    mark: Widget = Icon("bandage" if step.kind == "haven" else "punch", 18, ink)
    about = district.haven if step.kind == "haven" else told.title if told else "A fight"
    if step.kind == "boss":
        boss = boss_of(night, district)
        chief = night.means.matchmaker.opponents[(*boss.chiefs, *boss.foes)[0]]
        mark, about = face(chief.face, 34), f"The boss: {chief.name}"
    return Panel(
        mark,
        padding=3 if step.kind == "boss" else 6,
        edge=ink if number <= now else colours.line,
        radius=20 if step.kind == "boss" else 15,
        tip=Tip(district.name, about),
    )


def heading(title: str, text: str, beside: Widget | None = None) -> Widget:
    words = Label(text, colour=colours.muted, wrap=True, max_lines=2, grow=1)
    return Row([Label(title, theme.TITLE), words, beside], gap=20, height=44)


def member_dialog(night: Run, who: int, card: Card, close: Callable[[], object]) -> Widget:
    member = night.rules.members(night)[who]
    learned = " · ".join(night.run.lessons.get(member.name, ()))
    body = [
        prose(member.troubles, colours.bad) if member.troubles else None,
        prose(f"Learned tonight: {learned}", colours.gold) if learned else None,
        card_view(card, night.script.cover.ruleset),
    ]
    return Dialog(member.name, body, [Button("Close", close, autofocus=True)], width=560)


def party(night: Run, chosen: int | None, on_press: Callable[[int], object]) -> Widget:
    buttons = []
    for who, member in enumerate(night.rules.members(night)):
        lessons = night.run.lessons.get(member.name, [])
        learned = " · ".join(lessons)
        latest = "".join(lessons[-1:]) + f", and {len(lessons) - 1} more" * (len(lessons) > 1)
        health = member.troubles or "Unhurt"
        lines = [
            Row([Label(member.name, theme.STRONG), _small(member.line, colours.muted)]),
            _small(health, colours.bad if member.troubles else colours.good),
            _small(latest, colours.gold) if latest else None,
        ]
        buttons.append(
            Button(
                member.name,
                partial(on_press, who),
                content=Row([face(member.face, 52), Column(lines, gap=0, grow=1)], gap=10),
                selected=who == chosen,
                padding=(8, 4),
                key=f"member:{who}",
                tip=Tip(member.name, f"{health}. {learned or 'Press to read the whole sheet.'}"),
                width=400,
            )
        )
    return Row(buttons, gap=12, align="stretch", justify="center", height=70)


def _small(text: str, colour: theme.Colour) -> Label:
    return Label(text, theme.SMALL, colour)


def opening(night: Run, page: Page, take: Take) -> Widget:
    how = [Row([Icon(icon, 22, colours.gold), prose(words, colours.text)]) for icon, words in _HOW]
    twists = [prose(one.text, colours.bad) for one in night.course.tiers[1 : night.run.tier]]
    ways = [main_button(one.label, partial(take, one), f"offer:{one.key}") for one in page.offers]
    for button in ways:
        button.width = 260
    parts = [
        Label(page.title, theme.DISPLAY, colours.gold),
        *(Label(text, wrap=True) for text in page.text),
        caption("How the night goes"),
        *how,
        *twists,
        Row(ways, justify="end"),
    ]
    panel = Panel(Column(parts, gap=10), width=640, padding=24, edge=colours.gold, anchor="center")
    return Stack([panel], grow=1)


def omens(night: Run) -> str:
    """What the last step did that nobody should miss, such as sending a hero back from death."""
    return " ".join(line.text for line in night.state.news if line.mood is Mood.OMEN)


def news(night: Run) -> str:
    """Any omens, or else the end of what the last step did, on one line."""
    plain = (line.text.rstrip(".") for line in night.state.news if not (line.event or line.dice))
    return omens(night) or " · ".join(list(plain)[-_MOST_NEWS:])
