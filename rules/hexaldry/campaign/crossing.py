"""HEXCOM Interceptor: crossing the district to a job, from setting out to deploying."""

from msgspec import structs

from rules.board.hexes import Hex, distance
from rules.campaign import jobs
from rules.campaign.script import FAILED
from rules.campaign.state import Mood
from rules.hexaldry.campaign import contacts, interception, reputation
from rules.hexaldry.campaign.district import GANGS, District
from rules.hexaldry.campaign.finds import FINDS
from rules.hexaldry.campaign.rolls import skill_roll
from rules.hexaldry.campaign.state import CrewCampaign, Crossing, Patrol, Runner
from rules.hexaldry.sheet import Stat

TURNS, LAST_TURN = 3, 5
"""After the first the crew is late, and after the second the job is lost."""
FINDS_A_CROSSING = 3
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
    crew.crossing = Crossing(site, runners, patrols, finds=_scatter(campaign, district, way))
    _next_to_move(campaign, district)


def _scatter(campaign: CrewCampaign, district: District, way: tuple[Hex, ...]) -> dict[Hex, str]:
    """Each is of a different kind, and they lie apart, so that one trip seldom gathers two."""
    spots = [
        at
        for at in district.difficulty
        if at != district.home
        and min((distance(at, step) for step in way), default=0) in (1, _OFF_THE_WAY)
    ]
    found: dict[Hex, str] = {}
    hurt = campaign.amount("injury")
    while spots and len(found) < FINDS_A_CROSSING:
        kinds = [id for id in FINDS if id not in found.values() and (hurt or id != "bonesetter")]
        at = campaign.draw(spots)
        found[at] = campaign.draw(kinds)
        spots = [one for one in spots if distance(one, at) > _OFF_THE_WAY]
    return found


def price_of_waiting(crossing: Crossing) -> str:
    """What ending this turn would cost."""
    if crossing.turn >= LAST_TURN:
        return "The job fails."
    return "You will be late: a quarter off the pay, and caught off guard." * (
        crossing.turn >= TURNS
    )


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
        if crossing.turn > TURNS:
            campaign.tell("You arrive late, and they have had time to get ready.", Mood.BAD)
            crew.surprised = 1
        else:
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
    if crossing.turn >= LAST_TURN:
        crew.crossing = None
        campaign.tell("The night is over, and you never got there.", Mood.STORY)
        campaign.go(FAILED)
        return
    if crossing.turn >= TURNS and crew.job:
        docked = (crew.job.pay + 3) // 4
        crew.job = structs.replace(crew.job, pay=crew.job.pay - docked)
        campaign.tell("You are late." + f" The pay falls by {docked}." * bool(docked), Mood.BAD)
    crossing.turn += 1
    for member, runner in zip(crew.members, crossing.runners, strict=True):
        runner.ap, runner.routed = member.sheet.ap, False
    _next_to_move(campaign, district)
