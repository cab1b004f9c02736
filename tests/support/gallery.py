"""A scene with one of every widget, for the tests of the widget set."""

from functools import partial

from game import widgets as w
from game.scenes.scene import Scene
from game.widgets import Action, theme
from game.widgets.theme import colours


class Gallery(Scene):
    def __init__(self):
        self.name, self.count, self.volume, self.lit = "", 1, 0.5, False
        self.side, self.page, self.rows = "a", "a", 1000
        self.pressed = []

    def set(self, name):
        return partial(setattr, self, name)

    def note(self, what):
        return partial(self.pressed.append, what)

    def more(self):
        items = [
            "Moves",
            w.MenuItem("Leap", self.note("leap"), detail="2 AP", tip="Jump a hex."),
            w.MenuItem("Crawl", self.note("crawl"), disabled="You are standing."),
        ]
        self.ui.menu(items, "more")

    def ask(self):
        self.ui.confirm("End the turn?", "You have no Reaction ready.", "End", self.note("end"))

    def row(self, index):
        return w.Button(f"Row {index}", self.note(index), kind="flat", align="left")

    def build(self):
        sides = {"a": "Parry", "b": "Dodge", "c": "Block"}
        prose = [
            "A ",
            w.Span("clean hit", bold=True),
            " wears down ",
            w.Span("Guard", link="guard"),
        ]
        prose += [" and may cause ", w.Span("Stagger", link="stagger"), ". Zoë, Ωμέγα, Жук."]
        form = [
            w.Label("Zoë Ωμέγα Жук 32%", theme.TITLE),
            w.Tabs(sides, self.page, self.set("page"), key="tabs"),
            w.TextField(self.name, self.set("name"), placeholder="Name", key="name"),
            w.Stepper(self.count, self.set("count"), high=2, key="count"),
            w.Slider(self.volume, self.set("volume"), key="volume"),
            w.Toggle("Lanterns", self.lit, self.set("lit")),
            w.Choice(sides, self.side, self.set("side"), key="side"),
            w.Choice(sides, self.side, self.set("side"), cycler=True, key="cycler"),
            w.Paragraph(prose, key="prose"),
            w.Bar([(0.5, colours.line), (0.15, colours.reaction), (0.35, colours.enemy)]),
            w.Row([w.Icon("kick"), w.Pips(4, 6, spending=1), w.Pips(2, 3, colours.ally)]),
            w.Label(self.name, key="echo"),
        ]
        tile = partial(w.Button, tile=True, width=84, height=80, sub="3 AP")
        kick_tip = w.Tip("Kick", "Harder than a punch, and slower.", "kick")
        bar = [
            tile("Punch", self.note("punch"), icon="punch", hotkey=Action.PUNCH),
            tile(
                "Kick",
                self.note("kick"),
                icon="kick",
                hotkey=Action.KICK,
                selected=True,
                tip=kick_tip,
            ),
            tile(
                "Shove", self.note("shove"), icon="shove", hotkey=Action.SHOVE, disabled="Too far."
            ),
            w.Button("More", self.more, key="more", hotkey=Action.MORE),
            w.Button("Fight", self.note("fight"), kind="primary"),
            w.Spacer(),
            w.Button(
                "End turn",
                self.ask,
                kind="danger",
                tile=True,
                style=theme.HEADING,
                hotkey=Action.END_TURN,
                width=120,
                height=80,
            ),
        ]
        left = w.Column(
            [w.Panel(w.Column(form), width=420), w.Spacer(), w.Panel(w.Row(bar))],
            padding=16,
            grow=1,
        )
        right = w.Panel(w.ListView(self.rows, self.row, key="list"), width=320, radius=0)
        return w.Row([left, right], align="stretch")
