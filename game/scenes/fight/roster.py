"""The player's team, as a column of buttons beside the board."""

from collections.abc import Callable
from functools import partial

from game.view import wording
from game.widgets import (
    Bar,
    Button,
    Column,
    Memo,
    Picture,
    Scroll,
    Tip,
    Widget,
)
from game.widgets.theme import colours
from rules.engine.display import Token


def roster(team: list[Token], chosen: int | None, select: Callable[[int], object]) -> Widget:
    """Each button shows a face, over a bar of what is left of the fighter's first pool."""

    def button(token: Token) -> Widget:
        left = [(min(1, pool.now / pool.most), colours.gold) for pool in token.pools if pool.most]
        pools = ", ".join(f"{pool.now} {pool.name}" for pool in token.pools)
        face = Picture(f"faces/{token.face}", height=30, tint=colours.faint if token.out else None)
        return Button(
            token.name,
            partial(select, token.id),
            content=Column([face, Bar([] if token.out else left[:1], height=3)], gap=1),
            selected=token.id == chosen,
            key=f"fighter.{token.id}",
            tip=Tip(token.name, wording.out(token.out) or pools),
            width=40,
            padding=3,
        )

    def kept(token: Token) -> Widget:
        looks = token.name, token.face, token.out, token.pools, token.id == chosen
        return Memo(looks, partial(button, token), key=f"roster.{token.id}")

    return Scroll(Column(list(map(kept, team)), gap=3, padding=(0, 0)), key="roster")
