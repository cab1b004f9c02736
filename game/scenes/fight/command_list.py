"""Every command, beside the board: in a fixed order, with its odds, and searchable."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.scenes.fight.action_card import plan_lines
from game.scenes.fight.orders import Orders
from game.scenes.fight.words import headline, rule_tip
from game.view import wording
from game.widgets import Action, Button, Column, Icon, Label, Row, Scroll, TextField, Widget, theme
from game.widgets.theme import Style, colours
from rules.board.hexes import Hex
from rules.engine.commands import Aim, Offer

_DETAIL = Style(theme.SANS, 12, 1.25)
_NAME = Style(theme.SANS_BOLD, 13, 1.25)


def row_key(offer: Offer) -> str:
    return f"list.{offer.id}"


def matching(orders: Orders, subject: Hex | None, search: str) -> list[Offer]:
    """The offers whose name, group, rule or outcome holds every word of the search."""

    def words_of(offer: Offer) -> str:
        tip = rule_tip(orders.rules.id, offer.entry)
        forecast = None if offer.reason else orders.plan_at(offer, subject).forecast
        known = tip.body if tip else "", headline(forecast) if forecast else ""
        return " ".join((offer.name, offer.group, *known)).casefold()

    wanted = search.casefold().split()
    moves = (one for one in orders.offers if not one.question)
    return [one for one in moves if not wanted or all(word in words_of(one) for word in wanted)]


def command_list(
    orders: Orders,
    subject: Hex | None,
    search: str,
    on_search: Callable[[str], object],
    choose: Callable[[Offer], object],
    close: Callable[[], object],
) -> Widget:
    """The odds are against what is on `subject`, or else against each command's nearest target."""
    found = matching(orders, subject, search)
    rows: list[Widget] = []
    for group, offers in groupby(found, key=lambda offer: offer.group):
        title = Label(wording.heading(group), theme.SMALL_STRONG, colours.link)
        rows.append(Row([title], padding=(6, 4)))
        rows += [_row(offer, orders, subject, choose) for offer in offers]
    usable = [one for one in found if not one.reason]
    named = (one for one in usable if search.strip().casefold() in one.name.casefold())
    first = next(named, usable[0] if usable else None) if search.strip() else None
    field = TextField(
        search,
        on_search,
        key="search",
        placeholder="Search: shove, prone, heal…",
        on_submit=partial(choose, first) if first else None,
    )
    done = Button("Close", close, key="close", hotkey=Action.BACK, kind="flat", padding=(6, 0))
    nothing = Label("No command matches.", theme.SMALL, colours.muted)
    body = Scroll(Column(rows or [nothing], gap=0), key=f"commands.{search}", grow=1)
    return Column([Row([Label("All commands", theme.HEADING, grow=1), done]), field, body], gap=4)


def _row(
    offer: Offer, orders: Orders, subject: Hex | None, choose: Callable[[Offer], object]
) -> Widget:
    if offer.reason:
        name = Label(offer.name, _NAME, colours.faint, wrap=True, grow=1)
        why = Label(offer.reason, _DETAIL, colours.muted, wrap=True)
        words = Column([Row([name, Label(offer.cost, _DETAIL, colours.faint)]), why], gap=0, grow=1)
        content: Widget = Row([Icon(offer.icon, 18, colours.faint), words], align="start")
    else:
        plan = orders.plan_at(offer, subject)
        aimed = offer.aim is Aim.FIGHTER
        content = plan_lines(plan, orders.tokens[plan.command.target].name if aimed else "")
    return Button(
        offer.name,
        partial(choose, offer),
        content=content,
        kind="flat",
        key=row_key(offer),
        selected=offer.active,
        disabled=offer.reason or "",
        tip=rule_tip(orders.rules.id, offer.entry, title=offer.name),
        padding=(6, 3),
        least_height=24,
    )
