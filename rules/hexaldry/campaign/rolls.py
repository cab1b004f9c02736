"""3d6 between fights, and who in the crew is best placed to roll it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.campaign.state import Mood
from rules.engine.events import Modifier
from rules.engine.forecast import Chance, Forecast, Tally, Tone
from rules.hexaldry.campaign import reputation
from rules.hexaldry.campaign.state import CrewCampaign, PartyMember
from rules.hexaldry.conditions.record import CONDITIONS, RollKind
from rules.hexaldry.items.tools import IMPROVISED, NEEDS_A_TOOL, Task
from rules.hexaldry.masks.carvings import ACROBATIC
from rules.hexaldry.masks.record import SECRETS
from rules.hexaldry.odds import Odds, Verdict, chance_of, judge
from rules.hexaldry.sheet import Stat

RECEPTION, THREAT = "reception", "threat"
"""Besides the stats: the reaction roll of a stranger, and Style used to frighten."""
BASE_REACTION = 10
RESTLESS = 3
"""From this Urge on, a Mask distracts its wearer between fights."""
_BODILY = {Stat.MOVE: RollKind.FEAT, Stat.STYLE: RollKind.FEAT, Stat.GRIT: RollKind.FEAT}


class Roll(NamedTuple):
    title: str
    modifiers: tuple[Modifier, ...]

    @property
    def odds(self) -> Odds:
        return Odds(sum(amount for _, amount in self.modifiers))

    @property
    def chance(self) -> float:
        return chance_of(self.odds)

    def plus(self, *modifiers: Modifier) -> "Roll":
        return Roll(self.title, (*self.modifiers, *(one for one in modifiers if one[1])))

    def forecast(self, summary: str = "") -> Forecast:
        chance = self.chance
        return Forecast(
            title=self.title,
            subtitle=f"3d6, {self.odds.target} or less",
            chances=(Chance("fails", 1 - chance, Tone.MISS), Chance("success", chance, Tone.HIT)),
            summary=summary,
            tallies=(Tally(self.title, self.modifiers),),
        )

    def throw(self, campaign: CrewCampaign, *, ours: bool = True) -> tuple[int, Verdict]:
        """Rolls and tells it. Gives the first die too, which is an attack's damage."""
        dice, odds = campaign.state.dice.roll(3, self.title), self.odds
        verdict = judge(sum(dice), odds)
        how = f"made by {verdict.margin}" if verdict.success else f"failed by {-verdict.margin}"
        text = (
            f"{self.title}: {sum(dice)} vs {odds.target}, {how if verdict.margin else 'just made'}"
        )
        campaign.tell(text, Mood.GOOD if verdict.success == ours else Mood.BAD, dice)
        return dice[0], verdict

    def roll(self, campaign: CrewCampaign, *, ours: bool = True) -> Verdict:
        return self.throw(campaign, ours=ours)[1]


def can_roll(what: str) -> bool:
    """Such as "move", "understand+locks" (with a tool) or "sense+tactics" (with a Secret)."""
    stat, _, aid = what.partition("+")
    return stat in (RECEPTION, THREAT, *Stat) and aid in ("", *Task, *SECRETS)


def reception(campaign: CrewCampaign, title: str = "Reaction roll") -> Roll:
    base = Roll(title, (("Reaction roll", BASE_REACTION),))
    return base.plus(("Reputation", reputation.of(campaign.state)))


def skill_roll(member: PartyMember, stat: Stat, aid: str = "") -> Roll:
    sheet, kind = member.sheet, _BODILY.get(stat, RollKind.SKILL)
    hurts = [(CONDITIONS[id], stacks) for id, stacks in member.hurts.items()]
    modifiers = [(one.name, -one.penalty * n) for one, n in hurts if kind in one.hinders]
    modifiers.append(("A restless Mask", -(member.urge >= RESTLESS)))
    if stat is Stat.MOVE:
        modifiers.append((ACROBATIC.name, sheet.ratings.get(ACROBATIC.id, 0)))
    if aid in SECRETS:
        modifiers.append((SECRETS[aid].name, sheet.ratings.get(aid, 0)))
    elif aid:
        tools = [(one.item.name, one.item.grade) for one in sheet.items if one.item.tool == aid]
        without = ("Improvised tool", IMPROVISED * (aid in NEEDS_A_TOOL))
        modifiers.append(max([without, *tools], key=lambda tool: tool[1]))
    name = stat.capitalize()
    return Roll(f"{member.name}'s {name}", ((name, sheet.stat(stat)),)).plus(*modifiers)


def crew_roll(
    campaign: CrewCampaign, what: str, modifiers: Sequence[Modifier] = (), who: int | None = None
) -> Roll:
    """Without `who`, it is made by whoever has the best chance."""
    name, _, aid = what.partition("+")
    if name == RECEPTION:
        return reception(campaign).plus(*modifiers)
    stat = Stat.STYLE if name == THREAT else Stat(name)
    rolls = (
        skill_roll(member, stat, aid)
        for n, member in enumerate(campaign.state.members)
        if who in (None, n)
    )
    best = max(rolls, key=lambda roll: roll.odds.target)
    standing = reputation.of(campaign.state)
    sway = {Stat.INFLUENCE.value: reputation.trust(standing), THREAT: reputation.fear(standing)}
    return best.plus(("Reputation", sway.get(name, 0)), *modifiers)
