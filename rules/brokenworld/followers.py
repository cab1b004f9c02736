"""Followers: what each kind does for its hero, and sending one into a fight.

One who has not been sent in is folded into its hero, and is hurt only by what it is asked to do.
"""

from collections.abc import Iterable
from typing import Self

from msgspec import structs

from rules.brokenworld.actions import Action, Answers, granted_by, option_of
from rules.brokenworld.basic.attacks import Attack
from rules.brokenworld.blows import INTERCEPT, STRIKING, Blow, DamageRoll
from rules.brokenworld.downtime import between_fights
from rules.brokenworld.effects import Do, GainPower
from rules.brokenworld.feats import Feat
from rules.brokenworld.hero import Follower, Kind, Race
from rules.brokenworld.labels import Label
from rules.brokenworld.motion import Summon
from rules.brokenworld.records import BrokenWorldRule
from rules.brokenworld.rolls import ROLLED, ROLLING, Band, Result, Roll
from rules.brokenworld.stages import SESSION_START, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.engine.commands import Group
from rules.engine.effects import Count, Effect, Tell, count
from rules.engine.events import Cue, Rolled
from rules.engine.foes import Foe, Tag

FOLLOWERS = BrokenWorldRule("followers", "Followers")
RULES = {
    kind: BrokenWorldRule(f"{kind}-follower", f"{kind.words} follower", [FOLLOWERS])
    for kind in Kind
}
"""`fighters` gives a hero the rule for each kind that follows it."""

_ON_THE_BOARD = "follower"
_FIGHTERS = (Kind.GUARD, Kind.MARTIAL_ARTIST, Kind.MILITIA)
_LORE = ("pry-secrets", "query-the-cosmos")

RETRY = RULES[Kind.APPRENTICE].order(
    "The apprentice retries",
    {"any-miss": "Any miss", "defy-fate": "Defy Fate", "nothing": "Nothing"},
)
STEP_IN = RULES[Kind.GUARD].order(
    "The guard steps in",
    {"when-stamina-is-low": "When stamina is low", "always": "Always", "never": "Never"},
    icon="block",
)
CONSULT = RULES[Kind.SAGE].order(
    "Ask the sage", {"always": "Always", "never": "Never"}, icon="book"
)


def expertise(who: Fighter) -> int:
    return who.hero.expertise if who.hero else 0


def most_wounds(expertise: int, kind: Kind) -> int:
    return 3 if expertise > 1 or kind is Kind.MILITIA else 2


def armor(expertise: int, kind: Kind) -> int:
    return (1 + (expertise > 1)) if kind is Kind.GUARD else int(kind is Kind.MILITIA)


def _key(what: str, kind: Kind) -> str:
    return f"{what}:{kind}"


def _wounds_left(who: Fighter, one: Follower) -> int:
    taken = one.wounds + who.this_fight.get(_key("hurt", one.kind), 0)
    return most_wounds(expertise(who), one.kind) - taken


def at_hand(who: Fighter) -> list[Follower]:
    """Those who are on their feet, and have not been sent off to fight."""
    every = who.hero.followers if who.hero else ()
    near = (one for one in every if _key("sent", one.kind) not in who.this_fight)
    return [one for one in near if _wounds_left(who, one) > 0]


def ready(who: Fighter, kind: Kind, limit: int | None = None) -> Follower | None:
    """If it can help again before a rest. The limit is its expertise, unless one is given."""
    if who.used.get(RULES[kind].id, 0) >= (limit or expertise(who)):
        return None
    return next((one for one in at_hand(who) if one.kind is kind), None)


def call_on(who: Fighter, kind: Kind) -> Effect[Fight]:
    return Count(who.used, RULES[kind].id)


def sway(who: Fighter, one: Follower, by: int) -> Effects:
    yield Count(who.this_fight, _key("loyalty", one.kind), by)
    yield Tell(
        None, "follower-loyalty", Cue.BOON if by > 0 else Cue.BANE, amount=by, things=(one.name,)
    )


def suffer(fight: Fight, who: Fighter, one: Follower, dice: int, pierce: int = 0) -> Effect[Fight]:
    def roll() -> None:
        faces, fall = fight.dice.roll(dice, "damage"), DamageRoll()
        for face in faces:
            fall = fall.plus(face, 1, 6)
        taken = max(0, fall.points - max(0, armor(expertise(who), one.kind) - pierce))
        count(who.this_fight, _key("hurt", one.kind), taken)
        verdict = "follower-down" if _wounds_left(who, one) < 1 else "follower-hurt"
        fight.log.append(
            Rolled(
                who.id,
                "Damage",
                faces,
                (),
                verdict,
                True,
                False,
                1.0,
                total=taken,
                things=(one.name,),
            )
        )

    return Do(who, -0.2 * dice, roll if dice else None)


def afterwards(fight: Fight, who: Fighter) -> tuple[Follower, ...]:
    """Its followers, with all that has befallen them here."""
    assert who.hero
    sent = {
        one.name: one.most_wounds if one.out else one.most_wounds - one.wounds
        for one in fight.fighters
        if one.master == who.id and one.foe and one.foe.id == _ON_THE_BOARD
    }

    def changed(one: Follower) -> Follower:
        most = most_wounds(expertise(who), one.kind)
        return structs.replace(
            one.swayed(who.this_fight.get(_key("loyalty", one.kind), 0)),
            wounds=min(most, most - _wounds_left(who, one) + sent.get(one.name, 0)),
            demand=one.demand or _key("demand", one.kind) in who.this_fight,
        )

    return tuple(map(changed, who.hero.followers))


def commanding(fight: Fight, who: Fighter, one: Follower, action: Action | None = None) -> Roll:
    roll = Roll(fight, who, Label(Command.id, Command.name), [], action=action)
    roll.modifiers.append(
        ("Loyalty", one.loyalty + who.this_fight.get(_key("loyalty", one.kind), 0))
    )
    return roll


def commanded(who: Fighter, one: Follower, band: Band) -> Effects:
    """What it makes of the order, apart from carrying it out."""
    if band is Band.MISS:
        yield Tell(None, "follower-refuses", Cue.BANE, things=(one.name,))
        yield from sway(who, one, -1)
    elif band is Band.PARTIAL:
        yield Count(who.this_fight, _key("demand", one.kind))
        yield Tell(None, "follower-demands", things=(one.name,))


@granted_by(FOLLOWERS)
class Command(Feat, frozen=True):
    kind: Kind = Kind.GUARD

    id = "command"
    name = "Command"
    group = Group.SKILL
    icon = "crowd"
    free = True
    spoken = True
    risky_miss = False
    summary = "The follower takes the field as an ally. On a 7-9 it has demands afterwards"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        fit = (one for one in at_hand(me) if one.kind in _FIGHTERS or one.race is not Race.HUMAN)
        asked = (one for one in fit if _key("asked", one.kind) not in me.this_fight)
        return [] if between_fights(fight) else [cls(me.id, kind=one.kind) for one in asked]

    def follower(self, fight: Fight) -> Follower:
        hero = fight[self.actor].hero
        assert hero
        return next(one for one in hero.followers if one.kind is self.kind)

    def title(self, fight: Fight) -> str:
        return f"Command {self.follower(fight).name}"

    def unable(self, fight: Fight) -> str | None:
        kinds = [one.kind for one in self.variants(fight, fight[self.actor])]
        return None if self.kind in kinds else "No such follower is at hand"

    def new_roll(self, fight: Fight) -> Roll:
        roll = commanding(fight, fight[self.actor], self.follower(fight), self)
        roll.channel = bool(self.channel)
        return roll

    def _answer(self, fight: Fight, band: Band) -> Effects:
        me, one = fight[self.actor], self.follower(fight)
        yield Count(me.this_fight, _key("asked", one.kind))
        yield from commanded(me, one, band)
        if band > Band.MISS:
            yield Summon(_block(me, one), me.side, me.at, me)
            yield Count(me.this_fight, _key("sent", one.kind))
        if band < Band.SUCCESS:
            yield Do(me, -1.0)

    def success(self, fight: Fight) -> Effects:
        return self._answer(fight, Band.SUCCESS)

    def partial(self, fight: Fight) -> Effects:
        return self._answer(fight, Band.PARTIAL)

    def miss(self, fight: Fight) -> Effects:
        return self._answer(fight, Band.MISS)


def _block(who: Fighter, one: Follower) -> Foe:
    skill = expertise(who)
    return Foe(
        id=_ON_THE_BOARD,
        name=one.name,
        face=one.face,
        text=f"{who.name}'s {one.kind.words.lower()}.",
        # A group scatters by its threat, and at 0 would not last for its three wounds.
        threat=1 if one.kind is Kind.MILITIA else skill - 1,
        wounds=_wounds_left(who, one),
        armor=armor(skill, one.kind),
        tags=(Tag.GROUP,) * (one.kind is Kind.MILITIA),
    )


@FOLLOWERS.on(SESSION_START)
def devils_favour(fight: Fight, me: Fighter) -> Effects:
    return [GainPower(me) for one in at_hand(me) if one.race is Race.DEVIL]


@RULES[Kind.APPRENTICE].on(ROLLING)
def second_try(roll: Roll) -> None:
    me = roll.who
    wanted = RETRY.usual(me) or RETRY.of(me) == roll.move
    if wanted and (one := ready(me, Kind.APPRENTICE, 1)):
        roll.again = [call_on(me, one.kind), Tell(None, "follower-retries", things=(one.name,))]


@RULES[Kind.APPRENTICE].on(ROLLED)
def shared_failure(roll: Roll, result: Result) -> Effects:
    if roll.again and result.band is Band.MISS:
        apprentices = (one for one in at_hand(roll.who) if one.kind is Kind.APPRENTICE)
        yield from (suffer(roll.fight, roll.who, one, 1) for one in apprentices)


@RULES[Kind.GUARD].on(INTERCEPT)
def intercede(blow: Blow, me: Fighter) -> Effects | None:
    wanted = STEP_IN.of(me) == "always" or (STEP_IN.usual(me) and me.stamina < blow.count)
    if not (wanted and blow.target is me and blow.tempts_fate and (one := ready(me, Kind.GUARD))):
        return None
    hurt = suffer(blow.fight, me, one, blow.count, blow.pierce)
    return [
        call_on(me, one.kind),
        Tell(None, "follower-takes-blow", Cue.BLOCK, things=(one.name,)),
        hurt,
    ]


@RULES[Kind.LOVE_INTEREST].on(ROLLING)
def for_their_sake(roll: Roll) -> None:
    if roll.move == "avoid-disaster" and (one := ready(roll.who, Kind.LOVE_INTEREST, 1)):
        roll.add(f"For {one.name}", 1)
        roll.costs.append(call_on(roll.who, one.kind))


@RULES[Kind.SAGE].on(ROLLING)
def ask_the_sage(roll: Roll) -> None:
    if roll.move in _LORE and CONSULT.usual(roll.who) and (one := ready(roll.who, Kind.SAGE)):
        roll.least = Band.SUCCESS
        roll.costs += [
            call_on(roll.who, one.kind),
            Tell(None, "follower-knows", things=(one.name,)),
        ]


SIDE_BY_SIDE = RULES[Kind.MARTIAL_ARTIST]


@option_of(SIDE_BY_SIDE)
def strike_together(fight: Fight, action: Action) -> Answers:
    able = isinstance(action, Attack) and ready(fight[action.actor], Kind.MARTIAL_ARTIST)
    return {"yes": "Strikes too"} if able else {}


@SIDE_BY_SIDE.on(STRIKING)
def second_blow(blow: Blow) -> None:
    blow.add(Kind.MARTIAL_ARTIST.words, bool(blow.chose(SIDE_BY_SIDE)))


@SIDE_BY_SIDE.on(ROLLED)
def shared_risk(roll: Roll, result: Result) -> Effects:
    if roll.chose(SIDE_BY_SIDE) and (one := ready(roll.who, Kind.MARTIAL_ARTIST)):
        yield call_on(roll.who, one.kind)
        if result.band < Band.SUCCESS:
            yield suffer(roll.fight, roll.who, one, 1)
