"""All that can be told about a fighter: in brief beside the board, or in full over it."""

from collections.abc import Callable, Sequence

from game.ai.players import Intent
from game.scenes.fight.words import rule_tip
from game.view import wording
from game.view.stage import Stage
from game.view.tokens import side_colour, sign_colour
from game.widgets import (
    Button,
    Column,
    Grid,
    Icon,
    Label,
    Panel,
    Paragraph,
    Picture,
    Row,
    Scroll,
    Span,
    Widget,
    theme,
)
from game.widgets.theme import Colour, Style, colours
from rules.engine.display import Fact, Section, Token

_COLUMNS = 3
_EXPLANATION = Style(theme.SANS, 12, 1.25)


def guard_of(token: Token) -> str:
    name = token.guard_name
    return f"No {name}" if token.guard is None else f"{name} {token.guard}/{token.most_guard}"


def brief_of(token: Token) -> str:
    """Such as "Guard 4/8 · Block"."""
    return wording.out(token.out) or " · ".join(filter(None, (guard_of(token), token.reaction)))


def intent_text(intent: Intent, stage: Stage) -> str:
    target = stage.tokens.get(intent.target) if intent.target is not None else None
    gist = f"{intent.gist} → {target.name}" if target else intent.gist
    detail = intent.detail if stage.tokens[intent.who].read else ""
    return f"{gist}: {detail}" if detail else gist


def _heading(token: Token, stage: Stage) -> Widget:
    standing = [stage.sides[token.side], "leader" * token.leader, wording.out(token.out)]
    colour = side_colour(token.side != stage.home)
    words = [
        Label(token.name, theme.HEADING, wrap=True, max_lines=3),
        Label(" · ".join(filter(None, standing)), theme.SMALL, colour, wrap=True),
    ]
    face = Picture(f"faces/{token.face}", width=48, height=48)
    return Row([face, Column(words, gap=0, grow=1)], gap=10)


def _job(words: str) -> Widget | None:
    return Label(words, theme.SMALL, wrap=True, key="job") if words else None


def summary_panel(
    token: Token, stage: Stage, ruleset: str, intent: Intent | None = None, job: str = ""
) -> Widget:
    def line(icon: str, words: str, rule: str, colour: Colour = colours.text) -> Widget:
        label = Label(words, theme.SMALL, wrap=True, grow=1)
        return Row([Icon(icon, 16, colour), label], tip=rule_tip(ruleset, rule))

    pools = "  ".join(f"{pool.name} {pool.now}/{pool.most}" for pool in token.pools)
    facts = [
        line("guard-up", guard_of(token), token.guard_id),
        line("punch", f"Reach {token.reach}", "reach"),
        line("parry", token.reaction, token.reaction_id) if token.reaction else None,
    ]
    for badge in token.badges:
        words = f"{badge.name} {badge.count}" if badge.count else badge.name
        facts.append(line(badge.icon, words, badge.id, sign_colour(badge.icon, badge.good)))
    plan = f"Looks set to: {intent_text(intent, stage)}" if intent else ""
    parts = [
        _heading(token, stage),
        None if token.out else _job(job),
        None if token.out else Label(pools, theme.SMALL, colours.muted, wrap=True),
        None if token.out else Grid(facts, gap=3),
        line(intent.icon, plan, "understand", colours.gold) if intent else None,
    ]
    return Scroll(Column(parts, gap=6), key="brief")


def _explains(section: Section) -> bool:
    """Whether it names rules, which mean nothing until explained, rather than giving figures."""
    return any(fact.entry and not fact.value for fact in section.facts)


def _fact(fact: Fact, ruleset: str, explained: bool) -> Widget:
    tip = rule_tip(ruleset, fact.entry)
    name = Span(fact.name, link=tip.reference if tip else "")
    value = Span(f"  {fact.value}" if fact.value else "", bold=True)
    line = Paragraph([name, value], theme.SMALL, tip=tip)
    if not (tip and explained):
        return line
    return Column([line, Label(tip.body, _EXPLANATION, colours.muted, wrap=True)], gap=0)


def details_dialog(
    token: Token,
    stage: Stage,
    ruleset: str,
    sections: Sequence[Section],
    intent: Intent | None,
    job: str,
    close: Callable[[], object],
) -> Widget:
    if intent:
        sections = [Section("Looks set to", (Fact(intent_text(intent, stage)),)), *sections]
    figures = [one for one in sections if not _explains(one)]
    columns: list[list[Section]] = [[] for _ in range(_COLUMNS)]
    for section in figures:
        min(columns, key=lambda some: sum(len(one.facts) + 2 for one in some)).append(section)

    def block(section: Section) -> Widget:
        title, explained = Label(section.title, theme.STRONG, colours.gold), _explains(section)
        facts = [_fact(fact, ruleset, explained) for fact in section.facts]
        return Column(
            [title, *([Grid(facts, columns=_COLUMNS, gap=10)] if explained else facts)], gap=3
        )

    top = Grid(
        [Column(list(map(block, some)), gap=14) for some in columns], columns=_COLUMNS, gap=10
    )
    body = Column([_job(job), top, *(block(one) for one in sections if _explains(one))], gap=14)
    done = Row([Button("Close", close, key="close", autofocus=True)], justify="end")
    return Panel(
        Column([_heading(token, stage), Scroll(body), done], gap=14), width=980, padding=22
    )
