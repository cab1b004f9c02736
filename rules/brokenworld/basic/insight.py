"""Pry Secrets, Query the Cosmos and Bend Will, in the middle of a fight."""

from rules.board.hexes import distance
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import granted_by
from rules.brokenworld.blows import STRUCK, Defence
from rules.brokenworld.effects import Do, EndThreat, Gain, GiveForward
from rules.brokenworld.feats import Feat
from rules.brokenworld.ground import FOUND_TRAP, TRAP
from rules.brokenworld.hero import Stat
from rules.brokenworld.motion import PutOut
from rules.brokenworld.records import HERO, Condition, Lasts
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter, Out
from rules.brokenworld.tags import CLOSE, CLOSE_FAR, FAR
from rules.engine.commands import Aim, Group
from rules.engine.effects import Tell
from rules.engine.events import Cue

STUDIED = Condition("studied", "Studied", "understand", -1.0, Lasts.FIGHT)
DEFIANT = Condition("defiant", "Defiant", "glory", 0.1, Lasts.FIGHT)


@granted_by(HERO)
class PrySecrets(Feat, frozen=True):
    id = "pry-secrets"
    name = "Pry Secrets"
    group = Group.SKILL
    icon = "sense"
    stats = (Stat.MIND,)
    risky_miss = False
    per_fight = 1
    summary = "+1 forward. A 10+ gives it to two allies as well, and finds traps"

    def success(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Do(me, 0, lambda: _find_traps(fight, me))
        for who in [me, *(one for one in fight.allies(me, CLOSE_FAR) if one.hero)][:3]:
            yield GiveForward(who, self.id)

    def partial(self, fight: Fight) -> Effects:
        yield GiveForward(fight[self.actor], self.id)

    def miss(self, fight: Fight) -> Effects:
        yield GiveForward(fight[self.actor], "misread", -1)


def _find_traps(fight: Fight, me: Fighter) -> None:
    for at, kind in fight.props.items():
        if kind == TRAP and distance(me.at, at) <= FAR and not fight.occupant(at):
            fight.props[at] = FOUND_TRAP
            fight.tell(me, "spots-a-trap", Cue.REVEAL)


@granted_by(HERO)
class QueryTheCosmos(Feat, frozen=True):
    id = "query-the-cosmos"
    name = "Query the Cosmos"
    group = Group.SKILL
    icon = "book"
    aim = Aim.FIGHTER
    range = FAR
    stats = (Stat.MIND,)
    summary = "Recalls its weak point: it has 1 less armour, or takes 1 more if it has none"

    def bad_target(self, fight: Fight) -> str | None:
        return "Already studied" if fight[self.target][STUDIED] else super().bad_target(fight)

    def success(self, fight: Fight) -> Effects:
        yield Gain(fight[self.target], STUDIED)
        yield from self.partial(fight)

    def partial(self, fight: Fight) -> Effects:
        me, target = fight[self.actor], fight[self.target]
        yield GiveForward(me, "forewarned", against=target, move="avoid-disaster")


@STUDIED.on(STRUCK)
def weak_point(defence: Defence) -> None:
    if defence.armor:
        defence.armor -= 1
    elif defence.blow.action:
        defence.extra.append((STUDIED.name, 1))


@granted_by(HERO)
class BendWill(Feat, frozen=True):
    id = "bend-will"
    name = "Bend Will"
    group = Group.SKILL
    icon = "influence"
    aim = Aim.FIGHTER
    range = CLOSE
    stats = (Stat.PRESENCE,)
    spoken = True
    summary = "An enemy of threat 0 or 1 flees; a greater one is Shaken and drops its threat"
    no_target = "Needs leverage: a wounded enemy nearby"

    def bad_target(self, fight: Fight) -> str | None:
        target = fight[self.target]
        if target[DEFIANT] or target[s.DEAFENED]:
            return "It will not listen"
        if target.wounds == target.most_wounds:
            return "No leverage: wound it first"
        return super().bad_target(fight)

    def success(self, fight: Fight) -> Effects:
        target = fight[self.target]
        if target.foe and target.foe.threat <= 1:
            yield Tell(target, "has-had-enough")
            yield PutOut(target, Out.FLED)
        else:
            yield EndThreat(target)
            yield from self.partial(fight)

    def partial(self, fight: Fight) -> Effects:
        yield Gain(fight[self.target], s.SHAKEN, by=fight[self.actor])

    def miss(self, fight: Fight) -> Effects:
        yield Gain(fight[self.target], DEFIANT)
