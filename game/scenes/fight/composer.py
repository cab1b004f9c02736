"""The panel that changes the target and options of the chosen command, and sends it."""

from collections.abc import Callable, Mapping
from functools import partial

from game.scenes.fight.forecast_panel import FINE, FINE_STRONG
from game.scenes.fight.orders import Orders, Plan
from game.scenes.fight.riders import rider_rows
from game.scenes.fight.words import approach_words, rule_tip
from game.widgets import (
    Button,
    Column,
    Label,
    Row,
    Scroll,
    Tip,
    Widget,
    theme,
)
from game.widgets.theme import colours
from rules.engine.commands import Aim, Option, Value

_ROW = 26
_ROWS = 7.5  # half a row shows that there are more


def composer(
    orders: Orders, plan: Plan, go: Callable[[], object], cancel: Callable[[], object]
) -> Widget:
    """The armed offer's target and options, and the button that sends it.

    Its height is fixed, so that no button moves from under the mouse. Unfolded, it fills its room.
    """
    offer = plan.offer
    assert offer
    rows: list[Widget] = []
    heading = next((one.heading for one in orders.options if one.heading), "")
    for option in sorted(orders.options, key=_is_long_list):
        choose = partial(orders.choose, option.key)
        if option.rider:
            # A folded rider that has been taken stays in view.
            taken = option.value != option.choices[0][0]
            shown = taken or orders.unfolded or not option.heading
            rows += rider_rows(orders, option, choose) if shown else []
            continue
        tip = rule_tip(orders.rules.id, option.name) or rule_tip(orders.rules.id, option.key)
        key = f"option.{option.key}"
        rows.append(
            _chooser(
                key, option.name, dict(option.choices), option.value, choose, tip, mark_changes=True
            )
        )
    if offer.aim is Aim.FIGHTER:
        names = {who: orders.tokens[who].name for who in orders.nearest_first(offer)}
        ways = {
            way.at: " · ".join(filter(None, approach_words(way))) for way in plan.approaches
        } or {orders.me.at: "nowhere"}
        now = plan.route.path[-1] if plan.route else orders.me.at
        rows[:0] = [
            _chooser("target", "Target", names, plan.command.target, orders.aim),
            _chooser("approach", "From", ways, now, orders.stand),
        ]
    if orders.unfolded:
        attacks = {one.id: one for one in orders.attacks_to_improvise()}
        titles = {id: one.name for id, one in attacks.items()}

        def change(id: Value) -> None:
            attack = attacks[str(id)]
            orders.arm(attack, orders.target_at(attack, orders.hex_of(offer, plan.command.target)))

        rows[:0] = [_chooser("attack", "Attack", titles, offer.id, change)] * (offer.id in attacks)
    unfold = partial(setattr, orders, "unfolded", True)
    more = Button(f"{heading}…", unfold, key="unfold", height=32, padding=(8, 0))
    buttons = [
        Button("Cancel", cancel, key="cancel", height=32, padding=(8, 0)),
        more if heading and not orders.unfolded else None,
        Button(
            "Do it",
            go,
            kind="primary",
            key="go",
            disabled=plan.problem,
            grow=1,
            height=32,
            padding=0,
            autofocus=not rows,
        ),
    ]
    choices = Scroll(Column(rows, gap=2), key=f"options.{offer.id}", grow=1)
    title = Label(heading, theme.HEADING, colours.gold) if orders.unfolded else None
    height = None if orders.unfolded else (_ROW + 2) * _ROWS + 38
    return Column([title, choices, Row(buttons, gap=4)], gap=6, key="composer", height=height)


def _is_long_list(option: Option) -> bool:
    """A rider with a row for each of many choices goes last, or it would bury the others."""
    return option.rider and len(option.choices) > 2 and not (option.amounts or option.heading)


def _chooser(
    key: str,
    name: str,
    choices: Mapping[Value, str] | Mapping[int, str] | Mapping[str, str],
    value: Value,
    choose: Callable[[Value], object],
    tip: Tip | None = None,
    *,
    mark_changes: bool = False,
) -> Widget:
    """A value between two arrows. With `mark_changes`, any but the first is shown in gold."""
    values, labels = list[Value](choices), list(choices.values())
    place = values.index(value) if value in values else 0

    def arrow(sign: str, step: int, suffix: str) -> Widget:
        press = partial(choose, values[(place + step) % len(values)])
        return Button(
            sign,
            press,
            key=f"{key}.{suffix}",
            disabled="There is no other." * (len(values) < 2),
            width=_ROW,
            height=_ROW,
            padding=0,
            autofocus=True,
        )

    ink = colours.gold if place and mark_changes else colours.text
    shown = Label(labels[place], FINE_STRONG, ink, align="center", wrap=True, max_lines=3, grow=5)
    label = Label(name, FINE, wrap=True, grow=4)
    return Row([label, arrow("←", -1, "less"), shown, arrow("→", 1, "more")], gap=3, tip=tip)
