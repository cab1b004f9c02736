"""What opens over a fight: standing orders, the hand-over, and a fallen side's last choice."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.scenes.fight.words import rule_tip
from game.view.stage import Stage
from game.view.tokens import side_colour
from game.widgets import Button, Column, Dialog, Label, Panel, Picture, Row, Widget, theme
from game.widgets.theme import colours
from rules.engine.commands import Offer

_MAX_FACES = 6


def standing_orders(
    name: str,
    offers: list[Offer],
    ruleset: str,
    choose: Callable[[Offer], object],
    close: Callable[[], object],
) -> Widget:
    """Each question, with its answers side by side."""

    def answer(offer: Offer) -> Widget:
        words = offer.name.removeprefix(f"{offer.question}: ")
        label = Label(words[:1].upper() + words[1:] + " ✓" * offer.active, theme.SMALL, wrap=True)
        press = None if offer.active else partial(choose, offer)
        key = f"order.{offer.id}"
        return Button(words, press, content=label, key=key, selected=offer.active, grow=1)

    parts: list[Widget | None] = [
        Label(
            "These cost nothing, and stay until you change them.", colour=colours.muted, wrap=True
        )
    ]
    for question, group in groupby(offers, key=lambda offer: offer.question):
        if question:
            answers = list(group)
            tip = rule_tip(ruleset, answers[0].entry)
            lines = [
                Label(question, theme.STRONG, wrap=True),
                Label(tip.body, theme.SMALL, colours.muted, wrap=True) if tip else None,
                Row(list(map(answer, answers)), gap=4, align="stretch"),
            ]
            parts.append(Column(lines, gap=2))
    done = Button("Close", close, key="close", autofocus=True)
    return Dialog(f"Standing orders: {name}", parts, [done], width=680)


def last_stand(
    name: str, offer: Offer, ruleset: str, rise: Callable[[], object], give_up: Callable[[], object]
) -> Widget:
    tip = rule_tip(ruleset, offer.entry)
    body = [
        Label("Nobody on your side is standing. Get up now, or the fight is lost.", wrap=True),
        Label(f"{offer.name}: {tip.body}", colour=colours.muted, wrap=True) if tip else None,
    ]
    buttons = [
        Button("Give up", give_up, key="give-up"),
        Button("Get up", rise, kind="primary", key="get-up", autofocus=True),
    ]
    return Dialog(f"{name} is down", body, buttons)


def hand_over(stage: Stage, on_ready: Callable[[], object]) -> Widget:
    """Asks the next player of a hot-seat fight to take the seat."""
    side = stage.snapshot.side
    colour = side_colour(side != stage.home)
    team = [token for token in stage.tokens.values() if token.side == side and not token.gone]
    team = [token for token in team if not token.out] or team
    faces = [Picture(f"faces/{one.face}", width=64, height=64) for one in team[:_MAX_FACES]]
    parts = [
        Row(faces, justify="center"),
        Label(stage.sides[side], theme.TITLE, colour, align="center", wrap=True),
        Label(f"Round {stage.snapshot.round}. Take the seat: it is your turn.", align="center"),
        Button("Ready", on_ready, kind="primary", key="ready", height=44),
    ]
    return Panel(Column(parts, gap=14), width=500, padding=28, edge=colour)
