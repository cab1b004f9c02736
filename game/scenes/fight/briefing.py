"""The card that opens a fight: how it is won, how it is lost, and what each enemy is for."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.content import reference
from game.content.bestiary import answer_to
from game.match import Match
from game.view import wording
from game.widgets import Button, Column, Dialog, Divider, Label, Picture, Row, Widget, theme
from game.widgets.theme import Colour, colours
from rules.engine.briefing import Briefing, Job
from rules.engine.display import Snapshot, Token
from rules.engine.goals import HEROES, Goal, GoalKind
from rules.engine.hooks import slug

_FRAIL = ("rank-and-file", 0)
"""A note that most enemies have, so it is given once."""


class Enemy(NamedTuple):
    """All of one kind."""

    name: str
    face: str
    job: str
    frail: bool


class Brief(NamedTuple):
    win: str
    lose: str
    enemies: list[Enemy]
    also: str
    """Whatever else holds for the whole fight, or for many of its enemies."""


def brief(match: Match, shot: Snapshot, side: int) -> Brief:
    facts = match.rules.briefing(match.opening)
    goal = facts.goal or Goal()
    ward = next((token.name for token in shot.tokens if token.id == goal.ward), "")

    def words(table: str, id: str) -> str:
        return wording.counted(table, id, goal.count, name=ward)

    win = words("to-win", goal.kind)
    lose = words("to-lose", goal.kind if ward else "any")
    if goal.kind is not GoalKind.DEFEAT and side == HEROES:
        win += " " + words("briefing-notes", "or-beat-them")
    elif goal.kind is not GoalKind.DEFEAT:
        win, lose = words("to-win", GoalKind.DEFEAT), f"They meet their goal: {goal.text}."
    countdown = (("climax-lost", goal.deadline),) if goal.deadline and side == HEROES else ()
    lose = " ".join([lose, *_notes(countdown)])
    seen = [
        token for token in shot.tokens if token.side != side and not (token.hidden or token.gone)
    ]
    frail = any(_FRAIL in facts.jobs.get(token.id, Job("")).notes for token in seen)
    also = " ".join(_notes((*facts.notes, *[_FRAIL] * frail)))
    return Brief(win, lose, list(_enemies(seen, facts, match.rules.id)), also)


def _notes(notes: tuple[tuple[str, int], ...]) -> Iterator[str]:
    return (wording.counted("briefing-notes", id, amount) for id, amount in notes)


def _kind(token: Token) -> str:
    """Its name, less the number that tells it from its fellows."""
    return re.sub(r" \d+$", "", token.name)


def job_of(token: Token, facts: Briefing, ruleset: str) -> str:
    """What it is there to do, and what to do about it."""
    job, kind = facts.jobs.get(token.id, Job("")), _kind(token)
    about = job.about or reference.summary(slug(kind), ruleset)
    return f"{about or wording.tables()['jobs'].get(job.role, '')} {answer_to(kind)}".strip()


def _enemies(tokens: list[Token], facts: Briefing, ruleset: str) -> Iterator[Enemy]:
    kinds: dict[str, list[Token]] = {}
    for token in tokens:
        kinds.setdefault(_kind(token), []).append(token)
    for name, (first, *others) in kinds.items():
        notes = facts.jobs.get(first.id, Job("")).notes
        own = _notes(tuple(note for note in notes if note != _FRAIL))
        words = " ".join(filter(None, (job_of(first, facts, ruleset), *own)))
        label = f"{name} ×{len(others) + 1}" if others else name
        yield Enemy(label, first.face, words, _FRAIL in notes)


def briefing_card(match: Match, said: Brief, on_close: Callable[[], object]) -> Widget:
    def term(title: str, words: str, colour: Colour) -> Widget:
        parts = [Label(title, theme.STRONG, colour, width=64), Label(words, wrap=True, grow=1)]
        return Row(parts, align="start")

    def enemy(one: Enemy) -> Widget:
        job = Label(one.job, theme.SMALL, colours.muted, wrap=True)
        rank = Label("rank and file", theme.SMALL, colours.faint) if one.frail else None
        words = Column([Row([Label(one.name, theme.STRONG), rank]), job], gap=0, grow=1)
        return Row([Picture(f"faces/{one.face}", width=40, height=40), words], gap=12)

    body = [
        Label(match.blurb, colour=colours.muted, wrap=True) if match.blurb else None,
        term("Win", said.win, colours.good),
        term("Lose", said.lose, colours.bad),
        term("Also", said.also, colours.muted) if said.also else None,
        Divider() if said.enemies else None,
        *map(enemy, said.enemies),
    ]
    begin = Button("Begin", on_close, kind="primary", key="briefing", autofocus=True)
    return Dialog(match.title, body, [begin], width=760)
