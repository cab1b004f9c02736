"""The line under the board that says what a click will do."""

from collections.abc import Callable

from game.scenes.fight.orders import Orders
from game.scenes.fight.words import risks
from game.view import wording
from game.view.stage import Stage
from game.widgets import Action, Button, Label, Panel, Row, Widget, theme
from game.widgets.host import Host
from game.widgets.theme import CLEAR, Colour, Style, colours
from rules.board.hexes import Hex
from rules.board.terrain import Board
from rules.engine.commands import Aim
from rules.engine.display import Snapshot

_STYLE = Style(theme.SANS, 13, 1.2)


def hint_line(words: str, follow: Callable[[], object]) -> Widget:
    """A hint, as a button that does what it says."""
    label = Label(words, _STYLE, colours.gold, wrap=True, max_lines=2, key="prompt", grow=1)
    content = Row([label, Label("Do it", theme.SMALL_STRONG)])
    return Button(
        "Do it",
        follow,
        content=content,
        key="follow-hint",
        selected=True,
        padding=(10, 0),
        least_height=0,
        grow=1,
    )


def prompt_line(words: str, ink: Colour) -> Widget:
    label = Label(words, _STYLE, ink, wrap=True, max_lines=2, key="prompt")
    note = Panel(label, padding=(10, 0), fill=colours.night, edge=CLEAR, radius=7)
    return Row([note if words else None], grow=1, align="stretch")


def prompt_text(
    orders: Orders, stage: Stage, cursor: Hex | None, host: Host, mouse_leads: bool
) -> str:
    """`mouse_leads` says that the cursor follows the mouse, and not the keys."""
    plan = orders.plan
    click = "Click" if host.device == "mouse" else f"Press {host.key_name(Action.CONFIRM)}"
    back = "Right-click" if host.device == "mouse" else host.key_name(Action.BACK)
    if plan and plan.offer:
        name = plan.name + (f", spending {plan.top_up}" if plan.top_up else "")
        if orders.preview:
            return f"{click} to {'walk up and ' * bool(plan.route)}use {name}. {back} backs out."
        if plan.problem:
            return f"{plan.problem}."
        if plan.route and len(plan.approaches) > 1:
            if not orders.pinned:
                return f"{click} to choose where to stand for {name}."
            return f"{click} on a lit hex, or on the target again, to walk up and use {name}."
        if not orders.armed:
            return f"{click} to {'walk up and ' * bool(plan.route)}use {name}."
        if plan.offer.aim is Aim.NOTHING:
            return f"{name}: choose Do it, or press {host.key_name(Action.CONFIRM)}."
        return f"{name}: {click[0].lower()}{click[1:]} on a lit hex. {back} backs out."
    features = _features(orders.state.board, stage.snapshot, cursor)
    if plan and plan.route:
        forecast = orders.rules.forecast(orders.state, plan.command)
        walk = f"{click} to walk here for {plan.route.cost}"
        return " · ".join(filter(None, (walk, *features, risks(forecast))))
    if orders.me.out:
        other = host.key_name(Action.NEXT_FIGHTER)
        fate = wording.out(orders.me.out)
        switch = f", or switch with {other}" * (len(orders.rules.actors(orders.state)) > 1)
        return f"{orders.me.name} is {fate}. Find a way back{switch}."
    if pointed := stage.token_at(cursor):
        if pointed.id == orders.me.id and not mouse_leads:
            target = host.key_name(Action.NEXT_TARGET)
            return f"Move the cursor to walk or strike; {target} finds the next enemy."
        if pointed.id == orders.me.id:
            return f"{click} to turn on the spot." if orders.face_offer else pointed.name
        if pointed.id in orders.rules.actors(orders.state):
            return f"{click} to command this fighter."
        if not pointed.out and pointed.side != orders.me.side:
            if orders.aimed_at(pointed.at):
                return f"{click} to choose what to do to {pointed.name}."
            return f"{pointed.name} threatens the hexes within the red line."
    if features:
        usable = cursor in orders.things
        return " · ".join(features) + (f". {click} to see what can be done." if usable else "")
    if not orders.routes:
        return (
            f"Choose a command, another fighter ({host.key_name(Action.NEXT_FIGHTER)}) or End turn."
        )
    if not any(orders.plain_attacks(foe.at) for foe in orders.foes()):
        return f"{click} on a lit hex to walk, or point at anyone to see what can be done."
    return f"{click} on a lit hex to walk, or on an enemy to strike."


def _features(board: Board, shot: Snapshot, at: Hex | None) -> list[str]:
    """What there is to know about the hex under the cursor."""
    if at is None or (ground := board.cells[at]).wall:
        return []
    kinds = {
        "Goal": at in shot.marked,
        "Cover": ground.cover,
        "Rough ground": ground.rough,
        "Water": ground.water,
        f"Height {ground.elevation}": bool(ground.elevation),
    }
    things = [thing.name for thing in shot.things if thing.at == at]
    return [*things, *(name for name, applies in kinds.items() if applies)]
