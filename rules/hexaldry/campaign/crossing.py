"""HEXCOM Interceptor: crossing the district to a job, from setting out to deploying."""

from rules.board.hexes import distance
from rules.campaign import jobs
from rules.campaign.state import Mood
from rules.hexaldry.campaign import contacts, interception, reputation
from rules.hexaldry.campaign.district import GANGS, District
from rules.hexaldry.campaign.rolls import skill_roll
from rules.hexaldry.campaign.state import Crossing, Patrol, Runner, Tale
from rules.hexaldry.sheet import Stat

TURNS = 3
MOST_PATROLS = 6
_CLEAR_OF_HOME, _OFF_THE_WAY = 3, 2


def patrol_kinds(tale: Tale) -> list[str]:
    """A good name keeps one patrol at home, and a bad one brings another out."""
    crew, standing = tale.state, reputation.of(tale.state)
    kinds = [kind for kind in GANGS for _ in range(1 + crew.streets.get(kind, 0))]
    kinds += list(GANGS)[-1:] * (standing <= reputation.FEARED)
    fewer = contacts.half(crew.favours.get(contacts.OUTLANDER.id, 0))
    return kinds[fewer + (standing >= reputation.LOVED) :][-MOST_PATROLS:]


def set_out(tale: Tale, district: District) -> None:
    crew = tale.state
    if not crew.job or (site := jobs.site(tale, crew.job)) not in district.board.zones:
        return
    home, goal = district.home, district.place(site)
    way = district.ways(home).path(goal)
    haunts = [
        at
        for at in district.difficulty
        if distance(at, home) >= _CLEAR_OF_HOME
        and distance(at, goal) > 1
        and any(distance(at, step) <= _OFF_THE_WAY for step in way)
    ]
    patrols = []
    for kind in patrol_kinds(tale)[: len(haunts)]:
        patrols.append(Patrol(kind, tale.draw(haunts), GANGS[kind].guard))
        haunts.remove(patrols[-1].at)
    runners = [Runner(home, mate.sheet.ap) for mate in crew.mates]
    crew.crossing = Crossing(site, runners, patrols)
    _next_to_move(tale, district)


def _next_to_move(tale: Tale, district: District) -> None:
    """The best navigator who is still on the way."""
    crossing = tale.state.crossing
    assert crossing
    goal, mates = district.place(crossing.site), tale.state.mates

    def fitness(who: int) -> tuple[bool, int]:
        return crossing.runners[who].at != goal, skill_roll(mates[who], Stat.MOVE).odds.target

    crossing.active = max(range(len(mates)), key=fitness)


def check_arrival(tale: Tale, district: District) -> None:
    crew = tale.state
    crossing = crew.crossing
    assert crossing
    goal = district.place(crossing.site)
    if crossing.runners[crossing.active].at != goal:
        return
    _next_to_move(tale, district)
    if all(runner.at == goal for runner in crossing.runners):
        tale.tell("You are there in good time.", Mood.GOOD)
        if crossing.site not in crew.routes:
            crew.routes[crossing.site] = tuple(crossing.trail)
            tale.tell("The way is now an Established Route.", Mood.GOOD)
        crew.crossing = None


def end_turn(tale: Tale, district: District) -> None:
    crew = tale.state
    crossing = crew.crossing
    assert crossing
    interception.patrols_turn(tale, district)
    if crossing.turn >= TURNS:
        tale.tell(
            "You arrive late and out of breath, and they have had time to get ready.", Mood.BAD
        )
        crew.crossing, crew.surprised = None, 1
        return
    crossing.turn += 1
    for mate, runner in zip(crew.mates, crossing.runners, strict=True):
        runner.ap, runner.routed = mate.sheet.ap, False
    _next_to_move(tale, district)
