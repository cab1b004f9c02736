"""Fighting on the district map, where damage comes off the Guard stat itself."""

from rules.board.hexes import Hex, distance
from rules.campaign.state import Mood
from rules.hexaldry.campaign import finds
from rules.hexaldry.campaign.district import GANGS, District
from rules.hexaldry.campaign.purse import earn
from rules.hexaldry.campaign.rolls import Roll, skill_roll
from rules.hexaldry.campaign.state import (
    MIN_GUARD,
    CrewCampaign,
    Crossing,
    PartyMember,
    Patrol,
    Stance,
)
from rules.hexaldry.sheet import Stat

ATTACK_AP = 3
RISK = 3
"""Taken off the roll. It buys as much damage and a Wound; a miss costs 1 Guard."""
IN_A_CROWD = -3
WOUNDS_TO_DISABLE = 2
BITS_A_PATROL = 1
PATROL_AP, NOTICES_WITHIN = 4, 4


def lose_guard(campaign: CrewCampaign, member: PartyMember, amount: int) -> None:
    """A negative amount gives back what the job has taken, and no more."""
    if amount := max(-member.worn, min(amount, member.sheet.guard - MIN_GUARD)):
        member.worn += amount
        mood = Mood.BAD if amount > 0 else Mood.GOOD
        campaign.tell(f"{member.name}: Guard {-amount:+} for this job", mood)


def _cover(crossing: Crossing, at: Hex) -> tuple[str, int]:
    return "A crowd", IN_A_CROWD * (at in crossing.crowds)


def attack_roll(campaign: CrewCampaign, who: int, patrol: Patrol, *, risky: bool = False) -> Roll:
    crossing = campaign.state.crossing
    assert crossing
    roll = skill_roll(campaign.state.members[who], Stat.STYLE)
    return roll.plus(("Risk", -RISK * risky), _cover(crossing, patrol.at))


def _patrol_roll(patrol: Patrol, stat: str, value: int) -> Roll:
    roll = Roll(f"{GANGS[patrol.kind].name}'s {stat}", ((stat, value),))
    return roll.plus(("Wounds", -patrol.wounds))


def notice_roll(patrol: Patrol) -> Roll:
    return _patrol_roll(patrol, "Sense", GANGS[patrol.kind].sense)


def mask_attacks(
    campaign: CrewCampaign, who: int, patrol: Patrol, *, risky: bool = False, answer: bool = False
) -> None:
    """An `answer` is a counter-attack, which the patrol cannot react to."""
    crossing = campaign.state.crossing
    assert crossing
    gang = GANGS[patrol.kind]
    damage, verdict = attack_roll(campaign, who, patrol, risky=risky).throw(campaign)
    if verdict.success:
        damage += RISK * risky
        avoids = gang.stance is Stance.AVOID and not answer
        if (
            avoids
            and _patrol_roll(patrol, "Reaction", gang.reaction).roll(campaign, ours=False).success
        ):
            damage = max(1, damage // 2)
        patrol.guard = max(0, patrol.guard - damage)
        patrol.wounds += risky
        campaign.tell(f"{gang.name}: Guard -{damage}" + ", and a Wound" * risky, Mood.GOOD)
    elif risky:
        lose_guard(campaign, campaign.state.members[who], 1)
    if not patrol.guard or patrol.wounds >= WOUNDS_TO_DISABLE:
        crossing.patrols = [one for one in crossing.patrols if one is not patrol]
        campaign.tell(
            f"The {gang.name} {'is disabled' if patrol.guard else 'breaks apart'}.", Mood.GOOD
        )
        earn(campaign, BITS_A_PATROL)
    elif gang.stance is Stance.INTERCEPT and not answer:
        patrol_attacks(campaign, patrol, who, answer=True)


def patrol_attacks(
    campaign: CrewCampaign, patrol: Patrol, who: int, *, answer: bool = False
) -> None:
    crossing = campaign.state.crossing
    assert crossing
    member, runner = campaign.state.members[who], crossing.runners[who]
    roll = _patrol_roll(patrol, "Style", GANGS[patrol.kind].style).plus(_cover(crossing, runner.at))
    damage, verdict = roll.throw(campaign, ours=False)
    if verdict.success:
        if (
            runner.stance is Stance.AVOID
            and skill_roll(member, Stat.REACTION).roll(campaign).success
        ):
            damage //= 2
        lose_guard(campaign, member, damage)
    if runner.stance is Stance.INTERCEPT and not answer:
        mask_attacks(campaign, who, patrol, answer=True)


def still_there(crossing: Crossing, patrol: Patrol) -> bool:
    return any(one is patrol for one in crossing.patrols)


def travel(
    campaign: CrewCampaign, party: list[int], path: tuple[Hex, ...], unseen: Patrol | None = None
) -> None:
    """Goes tile by tile. Each patrol that is met on the way strikes once."""
    crossing = campaign.state.crossing
    assert crossing
    met = [unseen]
    for at in path:
        for who in party:
            crossing.runners[who].at = at
        crossing.trail += [at] * (0 in party)
        finds.pick_up(campaign, at)
        for patrol in list(crossing.patrols):
            reach = int(GANGS[patrol.kind].stance is Stance.INTERCEPT)
            if distance(at, patrol.at) > 1 or any(patrol is one for one in met):
                continue
            for who in party:
                runner = crossing.runners[who]
                keen = runner.stance is Stance.INTERCEPT and runner.ap >= ATTACK_AP
                if keen and still_there(crossing, patrol):
                    runner.ap -= ATTACK_AP
                    campaign.tell(f"{campaign.state.members[who].name} strikes in passing.")
                    mask_attacks(campaign, who, patrol, answer=True)
            if distance(at, patrol.at) <= reach and still_there(crossing, patrol):
                met.append(patrol)
                patrol_attacks(campaign, patrol, campaign.draw(party))


def patrols_turn(campaign: CrewCampaign, district: District) -> None:
    """Each closes on the nearest Mask that it has noticed, or else on the job's site."""
    crossing = campaign.state.crossing
    assert crossing
    site = district.place(crossing.site)
    out = [who for who, runner in enumerate(crossing.runners) if runner.at != site]
    for patrol in list(crossing.patrols):
        apart = {who: distance(crossing.runners[who].at, patrol.at) for who in out}
        nearest = min(apart.values())
        prey = campaign.draw([who for who in out if apart[who] == nearest])
        runner, ap = crossing.runners[prey], PATROL_AP
        goal = runner.at if nearest <= NOTICES_WITHIN else site
        for at in district.ways(patrol.at).path(goal)[:-1]:
            taken = [one.at for one in crossing.patrols] + [one.at for one in crossing.runners]
            if (ap := ap - district.difficulty[at]) < 0 or at in taken:
                break
            patrol.at = at
        if nearest > 1 >= distance(patrol.at, runner.at) and runner.stance is Stance.INTERCEPT:
            campaign.tell(f"{campaign.state.members[prey].name} was waiting for them.")
            mask_attacks(campaign, prey, patrol, answer=True)
        if still_there(crossing, patrol) and distance(patrol.at, runner.at) <= 1:
            patrol_attacks(campaign, patrol, prey)
