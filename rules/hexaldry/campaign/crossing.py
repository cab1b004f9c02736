"""HEXCOM Interceptor: crossing the district to a job, from setting out to deploying."""

from rules.board.hexes import distance
from rules.campaign import jobs
from rules.campaign.state import Mood
from rules.hexaldry.campaign import contacts, interception, reputation
from rules.hexaldry.campaign.district import GANGS, District
from rules.hexaldry.campaign.rolls import skill_roll
from rules.hexaldry.campaign.state import CrewCampaign, Crossing, Patrol, Runner
from rules.hexaldry.sheet import Stat

TURNS = 3
MAX_PATROLS = 6
_CLEAR_OF_HOME, _OFF_THE_WAY = 3, 2


def patrol_kinds(campaign: CrewCampaign) -> list[str]:
    """The patrols that are out: one fewer for a loved crew, and one more for a feared one."""
    crew, standing = campaign.state, reputation.of(campaign.state)
    kinds = [kind for kind in GANGS for _ in range(1 + crew.streets.get(kind, 0))]
    kinds += list(GANGS)[-1:] * (standing <= reputation.FEARED)
    fewer = contacts.half(crew.favours.get(contacts.OUTLANDER.id, 0))
    return kinds[fewer + (standing >= reputation.LOVED) :][-MAX_PATROLS:]


def set_out(campaign: CrewCampaign, district: District) -> None:
    crew = campaign.state
    if not crew.job or (site := jobs.site(campaign, crew.job)) not in district.board.zones:
        return
    home, goal = district.home, district.place(site)
    way = district.ways(home).path(goal)
    spots = [
        at
        for at in district.difficulty
        if distance(at, home) >= _CLEAR_OF_HOME
        and distance(at, goal) > 1
        and any(distance(at, step) <= _OFF_THE_WAY for step in way)
    ]
    patrols = []
    for kind in patrol_kinds(campaign)[: len(spots)]:
        patrols.append(Patrol(kind, campaign.draw(spots), GANGS[kind].guard))
        spots.remove(patrols[-1].at)
    runners = [Runner(home, member.sheet.ap) for member in crew.members]
    crew.crossing = Crossing(site, runners, patrols)
    _next_to_move(campaign, district)


def _next_to_move(campaign: CrewCampaign, district: District) -> None:
    """Gives the turn to the Mask with the best Move roll of those who have not arrived."""
    crossing = campaign.state.crossing
    assert crossing
    goal, members = district.place(crossing.site), campaign.state.members

    def fitness(who: int) -> tuple[bool, int]:
        return crossing.runners[who].at != goal, skill_roll(members[who], Stat.MOVE).odds.target

    crossing.active = max(range(len(members)), key=fitness)


def check_arrival(campaign: CrewCampaign, district: District) -> None:
    crew = campaign.state
    crossing = crew.crossing
    assert crossing
    goal = district.place(crossing.site)
    if crossing.runners[crossing.active].at != goal:
        return
    _next_to_move(campaign, district)
    if all(runner.at == goal for runner in crossing.runners):
        campaign.tell("You are there in good time.", Mood.GOOD)
        if crossing.site not in crew.routes:
            crew.routes[crossing.site] = tuple(crossing.trail)
            campaign.tell("The way is now an Established Route.", Mood.GOOD)
        crew.crossing = None


def end_turn(campaign: CrewCampaign, district: District) -> None:
    crew = campaign.state
    crossing = crew.crossing
    assert crossing
    interception.patrols_turn(campaign, district)
    if crossing.turn >= TURNS:
        campaign.tell(
            "You arrive late and out of breath, and they have had time to get ready.", Mood.BAD
        )
        crew.crossing, crew.surprised = None, 1
        return
    crossing.turn += 1
    for member, runner in zip(crew.members, crossing.runners, strict=True):
        runner.ap, runner.routed = member.sheet.ap, False
    _next_to_move(campaign, district)
