"""The Master's students, standing and wisdom."""

from collections.abc import Iterable
from typing import Self

from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, granted_by
from rules.brokenworld.blows import HURT, Harm
from rules.brokenworld.downtime import (
    LOYALTY,
    TRAINED,
    DowntimeAction,
    DowntimeFeat,
    between_fights,
    earn,
    learn,
    recruit,
)
from rules.brokenworld.effects import Gain, GiveForward, spend_power
from rules.brokenworld.ground import aware
from rules.brokenworld.hero import Stat
from rules.brokenworld.numbers import stat
from rules.brokenworld.playsheets.devices import heroes_with, mighty, omen
from rules.brokenworld.playsheets.master import sheet
from rules.brokenworld.records import Condition, Lasts, Move
from rules.brokenworld.rolls import ALLY_ROLLED, ROLLED, ROLLING, Band, Result, Roll, attempt
from rules.brokenworld.stages import SESSION_START, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE_FAR
from rules.engine.commands import Aim, Group
from rules.engine.effects import Count
from rules.engine.hooks import LATE

ENLIGHTENED = Condition("enlightened", "Enlightened", "foresight", 0.5, Lasts.REST, most=3)

_LORE = ("pry-secrets", "query-the-cosmos")
_BLACK_FLAME, _PROPHECY = "black-flame", "prophecy"
_SUBJECTS = {_BLACK_FLAME: "the Black Flame", _PROPHECY: "a prophecy"}


def students(fight: Fight, me: Fighter) -> list[Fighter]:
    """The heroes with whom it has the best bonds; the party's order breaks a tie."""
    hero = me.hero
    assert hero
    party = [one for one in fight.fighters if one.hero and one.side == me.side and one is not me]
    party.sort(key=lambda one: -hero.bond_with(one.name))
    return party[: 1 + me.has(sheet.GRAND_MASTER)]


def _is_student(fight: Fight, me: Fighter, who: Fighter) -> bool:
    return any(one is who for one in students(fight, me))


@granted_by(sheet.TUTELAGE)
class Advise(Action, frozen=True):
    id = "under-my-tutelage"
    name = sheet.TUTELAGE.name
    group = Group.SKILL
    icon = "book"
    aim = Aim.FIGHTER
    range = CLOSE_FAR
    friendly = free = spoken = quick = True
    per_turn = 2
    summary = "Your student takes +1 forward"
    no_target = "No student who can hear has advice left to take"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id)] if students(fight, me) else []

    def _key(self, fight: Fight) -> str:
        return f"advised:{fight[self.target].name}"

    def bad_target(self, fight: Fight) -> str | None:
        me, pupil = fight[self.actor], fight[self.target]
        if not _is_student(fight, me, pupil):
            return "Not your student"
        if me.used.get(self._key(fight), 0) >= max(1, stat(me, Stat.MIND)):
            return "No more advice until a rest"
        if any(one.source == self.id for one in pupil.forward):
            return "Your last advice is still unused"
        return super().bad_target(fight)

    def effects(self, fight: Fight) -> Effects:
        yield Count(fight[self.actor].used, self._key(fight))
        yield GiveForward(fight[self.target], self.id)


def _lesson(who: Fighter, move: Move, about: str = "", against: Fighter | None = None) -> Effects:
    """Forward that does not pile up."""
    if not any(one.source == move.id and one.move == about for one in who.forward):
        yield GiveForward(who, move.id, against=against, move=about)


@sheet.STRICT_MASTER.on(ROLLED)
def sets_an_example(roll: Roll, result: Result) -> Effects:
    if roll.action and result.band is Band.SUCCESS:
        for pupil in students(roll.fight, roll.who):
            yield from _lesson(pupil, sheet.STRICT_MASTER, roll.move)


@sheet.STRICT_MASTER.on(ALLY_ROLLED)
def shows_how(roll: Roll, result: Result, me: Fighter) -> Effects:
    if roll.action and result.band is Band.MISS and _is_student(roll.fight, me, roll.who):
        yield from _lesson(me, sheet.STRICT_MASTER, roll.move)


@sheet.SNAPS_AT_MICE.on(HURT)
def snaps_at_mice(harm: Harm) -> Effects:
    if harm.wounds and harm.source:
        for who in (harm.who, *students(harm.fight, harm.who)):
            yield GiveForward(who, sheet.SNAPS_AT_MICE.id, against=harm.source)


@sheet.LONG_PATH.on(ALLY_ROLLED)
def long_path(roll: Roll, result: Result, me: Fighter) -> Effects:
    pupil, key = roll.who, sheet.LONG_PATH.id
    if result.band is not Band.SUCCESS or me.used.get(key):
        return
    goals = {
        "obstacle": roll.move == "avoid-disaster" and pupil.wounds < pupil.most_wounds,
        "clarity": roll.move in _LORE,
        "skill": roll.channel and roll.weapon is not None,
    }
    if any(map(goals.get, me.picked(sheet.LONG_PATH))) and _is_student(roll.fight, me, pupil):
        yield Count(me.used, key)
        yield from (*learn(me), *learn(pupil))


@sheet.PAYS_HOMAGE.on(ROLLING)
def respected(roll: Roll) -> None:
    roll.add(sheet.PAYS_HOMAGE.name, int(roll.move == "bend-will"))
    elder = roll.against
    if roll.weapon and elder and mighty(elder):
        dishonourable = elder[s.FLOORED] or not aware(roll.fight, elder, roll.who)
        roll.costs += [GiveForward(roll.who, "disrespect", -1)] if dishonourable else []


@sheet.ANGEL.on(ROLLED)
def was_there(roll: Roll, result: Result) -> Effects:
    if roll.move == "query-the-cosmos" and result.band is Band.SUCCESS:
        if between_fights(roll.fight):
            yield omen(roll.who)
        for who in heroes_with(roll.fight, roll.who) if roll.against else ():
            yield GiveForward(who, sheet.ANGEL.id, against=roll.against)


@sheet.HUMAN.on(ROLLING)
def honoured_guest(roll: Roll) -> None:
    roll.add(sheet.HUMAN.name, int(roll.move == "rest"))


@sheet.SERVANT.on(SESSION_START)
def stipend(fight: Fight, me: Fighter) -> Effects:
    return earn(me, 1)


@granted_by(sheet.GAZES_IN_MIRROR)
class Meditate(DowntimeAction, frozen=True):
    upon: str = ""

    id = "dragon-gazes-in-mirror"
    name = sheet.GAZES_IN_MIRROR.name
    icon = "foresight"
    summary = "Your next Pry Secrets or Query the Cosmos cannot fail"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        ways = ["", *[_BLACK_FLAME] * me.has(sheet.DEVIL), *[_PROPHECY] * me.has(sheet.ILLUMINATED)]
        return [cls(me.id, upon=way) for way in ways if between_fights(fight)]

    def title(self, fight: Fight) -> str:
        return f"Meditate on {_SUBJECTS[self.upon]}" if self.upon else "Meditate"

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if all(one.upon != self.upon for one in self.variants(fight, me)):
            return "Not here"
        return "Needs a power die" if self.upon == _PROPHECY and not me.power else None

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Gain(me, ENLIGHTENED, 3 if self.upon == _BLACK_FLAME else 1)
        if self.upon == _BLACK_FLAME:
            yield omen(me, -1)
        if self.upon == _PROPHECY:
            yield from spend_power(fight, me)
            yield from map(omen, heroes_with(fight, me)[1:])
        if me.has(sheet.ILLUMINATED):
            yield omen(me)


@ENLIGHTENED.on(ROLLING)
def knows_the_answer(roll: Roll) -> None:
    if roll.move in _LORE:
        roll.least = Band.SUCCESS
        roll.costs.append(Gain(roll.who, ENLIGHTENED, -1))


@granted_by(sheet.WIDE_REPUTATION)
class FriendlyContest(DowntimeFeat, frozen=True):
    id = "wide-reputation"
    name = sheet.WIDE_REPUTATION.name
    icon = "glory"
    stats = (Stat.MIND,)
    summary = "A match at your other art: +1 forward, and experience too on a 10+"

    def success(self, fight: Fight) -> Effects:
        return [*self.partial(fight), *learn(fight[self.actor])]

    def partial(self, fight: Fight) -> Effects:
        yield omen(fight[self.actor])


def _follower(me: Fighter, move: Move, loyalty: int) -> Effects:
    cost = "instruction" * me.has(sheet.GREAT_ORATOR)
    loyalty += me.has(sheet.GREAT_ORATOR)
    return [recruit(me, kind, loyalty, cost) for kind in me.picked(move)]


@sheet.STORIED_TEACHER.on(SESSION_START)
@sheet.STORIED_TEACHER.on(TRAINED)
def wisdom_seeker(fight: Fight, me: Fighter) -> Effects:
    return _follower(me, sheet.STORIED_TEACHER, 1)


@sheet.GREAT_ORATOR.on(ROLLING)
def great_orator(roll: Roll) -> None:
    roll.add(sheet.GREAT_ORATOR.name, int(roll.move == "command"))


@sheet.GREAT_ORATOR.on(LOYALTY, LATE)
def stirred(fight: Fight, me: Fighter, loyalty: int) -> int:
    return loyalty + 1


@sheet.SUBLIME_REPUTATION.on(SESSION_START)
def own_school(fight: Fight, me: Fighter) -> Effects:
    move = sheet.SUBLIME_REPUTATION
    flourishing = [*earn(me, 3), *_follower(me, move, 0)]
    roll = Roll(fight, me, move, [Stat.PRESENCE])
    yield attempt(roll, flourishing, earn(me, 2), [omen(me, -1)])
