"""The "If you end here" panel: who will attack, and what that costs with each Reaction."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ai.danger import Danger, Defence, Incoming, Takeover
from game.scenes.fight.lookout import Prospect
from game.scenes.fight.words import sum_of
from game.view import wording
from game.view.narration import signed
from game.widgets import Button, Column, Entry, Label, Panel, Row, Tip, Widget, theme
from game.widgets.theme import Colour, colours, mix
from rules.engine.commands import Command
from rules.engine.display import Token
from rules.engine.forecast import Tally, percent

GRAVE = 0.1
"""From this chance of being out, a danger is shown in the colour of a warning."""
_SLIGHT = 0.005
_LEAST_LOSS = 0.05  # any less would be shown as 0.0
_MAX_NAMED = 3
_ROW_HEIGHT = 28
_EXACT = Tip("Exact odds", "Every threat is shown, so every roll has been counted.")
_ESTIMATE = Tip(
    "An estimate",
    "It comes from playing the enemy's turn through many times, with any urge of the Mask's."
    " What you do next can change their plan.",
)
_WORST = Tip("At worst", "It supposes that everyone who can reach this fighter attacks them.")


def danger_colour(danger: Danger) -> Colour:
    return colours.bad if danger.out >= GRAVE else colours.text


def chance_out(danger: Danger) -> str:
    """An estimate never claims that a fighter under attack is certain to stay up."""
    hedged = danger.attacks and not danger.exact
    return f"{percent(min(0.999, max(0.001, danger.out)) if hedged else danger.out)} out"


def is_slight(danger: Danger) -> bool:
    return danger.out < _SLIGHT


def is_safe(danger: Danger) -> bool:
    return not danger.attacks and is_slight(danger)


def danger_tag(danger: Danger) -> str:
    """For a token, such as "2 attackers · 18% out"."""
    count = len({one.who for one in danger.attacks})
    attackers = f"{count} attacker{'s' * (count > 1)} · " if count else ""
    return attackers + chance_out(danger)


def end_turn_words(dangers: Mapping[int, Danger], tokens: Mapping[int, Token]) -> str:
    """For the End turn button: the worst danger on the side. Empty until that is known."""
    if not dangers:
        return ""
    worst = max(dangers, key=lambda who: (dangers[who].out, len(dangers[who].attacks)))
    if is_safe(dangers[worst]):
        return "No danger"
    return f"{tokens[worst].name}: " * (len(dangers) > 1) + chance_out(dangers[worst])


def danger_panel(
    prospect: Prospect,
    tokens: Mapping[int, Token],
    choose: Callable[[Command], object],
    list_all: Callable[[bool], object],
    brief: bool = False,
) -> Widget:
    """`brief` leaves room for a forecast beneath."""
    me, danger = tokens[prospect.who], prospect.danger
    basis = _WORST if prospect.worst and not danger.exact else _EXACT if danger.exact else _ESTIMATE
    title = Label(f"If you end {'there' if prospect.elsewhere else 'here'}", theme.HEADING, grow=1)
    heading = Row([title, Label(basis.title.lower(), theme.SMALL, colours.muted, tip=basis)])
    coming = _who_attacks(danger, me, tokens, could=basis is _WORST)
    parts: list[Widget] = [heading, _small(coming, colours.text, key="danger.who")]
    parts += [_small(note, colours.text) for note in danger.notes]
    if prospect.defences:
        listed = [
            (one, then)
            for one, then in prospect.defences
            if one.basic or one.chosen or prospect.lists_all
        ]
        parts += [_defence(one, then, me, prospect, choose) for one, then in listed]
        if prospect.lists_all or len(listed) < len(prospect.defences):
            parts.append(_more(prospect, list_all))
        if (roll := danger.reaction) and len(roll.modifiers) > 1:
            parts.append(_small(_explained(roll), colours.muted, key="danger.sum"))
    elif not is_safe(danger):
        parts += [_threat(one, tokens) for one in danger.attacks[:_MAX_NAMED] if one.defence]
        ink = colours.muted if prospect.stale else danger_colour(danger)
        parts.append(Entry(_at_stake(danger, me), chance_out(danger), theme.STRONG, ink))
    if danger.takeover:
        parts.append(_takeover(danger.takeover, brief))
    return Column(parts, gap=3, key="danger")


def _takeover(risk: Takeover, brief: bool) -> Widget:
    urges = wording.tables()["urges"]
    deeds = ", or ".join(urges.get(id, "act on its own") for id in risk.impulses)
    cure = f"To avoid it, end over {risk.within} hexes from every enemy."
    if risk.worsened_by:
        cure = f"Raised by {' and '.join(risk.worsened_by)}. {cure}"
    title, told = f"{percent(risk.chance)} the Mask takes over", f"It would {deeds}."
    lines = [Label(title, theme.STRONG, colours.stun)]
    if not brief:
        lines += [
            Label(told, theme.SMALL, wrap=True),
            Label(cure, theme.SMALL, colours.muted, wrap=True),
        ]
    return Panel(
        Column(lines, gap=0),
        key="danger.mask",
        padding=(8, 3),
        radius=6,
        fill=mix(colours.panel, colours.stun, 0.16),
        edge=colours.stun,
        tip=Tip(title, f"{told} {cure} The figures above count it.", "self-control"),
    )


def _small(words: str, colour: Colour, key: str = "") -> Widget:
    return Label(words, theme.SMALL, colour, wrap=True, max_lines=3, key=key)


def _who_attacks(danger: Danger, me: Token, tokens: Mapping[int, Token], *, could: bool) -> str:
    names = [tokens[who].name for who in dict.fromkeys(one.who for one in danger.attacks)]
    if not (names or is_safe(danger)):
        return f"No attack is aimed at {me.name} yet, but there is danger."
    if not names:
        return f"Nobody {'can reach' if could else 'is set to attack'} {me.name}."
    if len(names) > _MAX_NAMED:
        names = [f"{len(names)} enemies"]
    listed = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
    return f"{listed} {'could' if could else 'will'} attack {me.name}."


def _loss(danger: Danger, me: Token) -> str:
    if not me.guard:
        return f"no {me.guard_name}"
    if danger.loss < _LEAST_LOSS:
        return "slight loss" if danger.loss else "no loss"
    return f"−{danger.loss:.1f} {me.guard_name}"


def _at_stake(danger: Danger, me: Token) -> str:
    """With next to nothing left to lose, an average is tiny however grave the danger."""
    if me.guard and (me.guard == 1 or danger.loss < danger.out * me.guard):
        return f"{me.guard} {me.guard_name} left"
    return _loss(danger, me) + " on average" * bool(me.guard and danger.loss >= _LEAST_LOSS)


def _more(prospect: Prospect, list_all: Callable[[bool], object]) -> Widget:
    """It names the best of the Reactions that are not listed, if that beats all that are."""
    others = [one for one, _ in prospect.defences if not (one.basic or one.chosen)]
    known = [(one, then) for one, then in prospect.defences if then]
    best, danger = min(known, key=lambda row: row[1].out, default=(None, prospect.danger))
    words = "Fewer Reactions" if prospect.lists_all else f"{len(others)} more"
    if (
        best
        and best in others
        and not prospect.lists_all
        and danger.out < prospect.danger.out - _SLIGHT
    ):
        words += f" · {best.name}: {chance_out(danger)}"
    return Button(
        on_press=partial(list_all, not prospect.lists_all),
        content=Label(words, theme.SMALL, colours.link),
        kind="flat",
        padding=(8, 0),
        least_height=20,
        key="danger.more",
    )


def _explained(roll: Tally) -> str:
    """Such as "Parry 7: Style 14, Prone -3, Stagger -4"."""
    (base, amount), *others = roll.modifiers
    terms = [f"{base} {amount}", *(f"{name} {signed(amount)}" for name, amount in others)]
    return f"{roll.title} {roll.total}: {', '.join(terms)}."


def _defence(
    defence: Defence,
    danger: Danger | None,
    me: Token,
    prospect: Prospect,
    choose: Callable[[Command], object],
) -> Widget:
    roll = danger.reaction if danger else None
    number = str(roll.total) if roll else "–" if danger else ""
    figures = [Label(number, theme.SMALL_STRONG, colours.reaction, width=20, align="right")]
    loss, out, ink = "", "", colours.muted
    if danger and not is_safe(danger):
        loss, out = _loss(danger, me), chance_out(danger)
        best = min(then.out for _, then in prospect.defences if then)
        worst = max(then.out for _, then in prospect.defences if then)
        if not prospect.stale:
            # The best of a bad lot is still bad.
            stands_out = danger.out == best < min(GRAVE, worst - _SLIGHT)
            ink = colours.good if stands_out else danger_colour(danger)
    figures.append(Label(loss, theme.SMALL, colours.muted, width=78, align="right"))
    figures.append(Label(out, theme.SMALL_STRONG, ink, width=64, align="right"))
    against = "the first attack" if prospect.danger.attacks else "a blow from in front"
    body = f"Against {against}: {sum_of(roll.modifiers)}" if roll else ""
    if danger and not roll:
        body = f"It is not rolled against {against}."
    return Button(
        on_press=partial(choose, defence.command),
        content=Row([Label(defence.name, theme.SMALL_STRONG, grow=1), *figures], gap=2),
        selected=defence.chosen,
        accent=colours.reaction,
        padding=(8, 2),
        least_height=_ROW_HEIGHT,
        key=f"danger.{defence.id}",
        tip=Tip(defence.name, body, defence.id),
    )


def _threat(attack: Incoming, tokens: Mapping[int, Token]) -> Widget:
    roll = attack.defence
    assert roll
    body = f"{tokens[attack.who].name}'s {attack.name}. {sum_of(roll.modifiers)}"
    return Entry(
        attack.name,
        f"avoid on {roll.prefix} {signed(roll.total)}",
        theme.SMALL,
        colours.muted,
        tip=Tip(roll.title, body, roll.entry),
    )
