"""Generated fights as scenarios: for a run, and for a skirmish with any party."""

from typing import Literal

from msgspec import structs

from game.content.campaigns import campaign_support
from game.content.library import Library
from game.content.registry import plugin
from game.content.scenarios import Difficulty, GoalBlock, Scenario, Team
from game.tiled import generate
from rules.campaign.run import bouts
from rules.campaign.run.bouts import Bout, Matchmaker, Opponent
from rules.campaign.run.night import Means
from rules.campaign.script import CampaignHeader
from rules.engine.dice import Dice
from rules.engine.goals import GoalKind

_SHARES = {"easy": 1.3, "fair": 2.1, "brutal": 2.8}
"""Of the party's rating, that a skirmish's enemies are worth."""
_ON_THE_BOARD: dict[bouts.Twist | None, Literal["", "fire", "fog", "dark", "traps"]] = {
    bouts.FIRE: "fire", bouts.FOG: "fog", bouts.DARK: "dark", bouts.TRAPS: "traps",
}  # fmt: skip
_SURPRISED: dict[bouts.Twist | None, int] = {bouts.AMBUSH: 1, bouts.UNAWARES: 2}


def runs(library: Library) -> dict[str, CampaignHeader]:
    return {id: one for id, one in library.campaigns.items() if one.run}


def means_for(cover: CampaignHeader, library: Library) -> Means:
    """For a run that has passed `validate_bundle`."""
    make_growth = campaign_support(cover).growth
    assert make_growth
    growth, ruleset = make_growth(library), plugin(cover.ruleset)
    opponents = {
        id: Opponent(card.name, card.face, max(1, card.rating), card.count)
        for id, card in ruleset.cards(library).items()
    }
    return Means(growth, Matchmaker(opponents, growth.twists), ruleset.rules)


def scenario_for(bout: Bout, cover: CampaignHeader, ours: Team) -> Scenario:
    assert cover.run
    errand, twist = bout.errand, bout.twist
    count = max(1, len(ours.fighters) - 1) if errand.kind is GoalKind.ESCAPE else errand.count
    ward = cover.run.ward * (errand.kind is GoalKind.PROTECT)
    told = [bout.text, f"{twist.name}. {twist.text}" if twist else ""]
    told += [f"They are veterans of rank {bout.rank}."] * bool(bout.rank)
    return Scenario(
        ruleset=cover.ruleset,
        title=bout.title,
        blurb=" ".join(filter(None, [*told, f"Bonus goal: {bout.bonus.words}."])),
        map=generate.map_id(bout.theme, bout.map_seed),
        sides=(ours, Team(bout.against, bout.foes, bout.routs, bout.rank)),
        goal=GoalBlock(errand.kind, errand.words, errand.zone, count, ward),
        round_limit=bout.round_limit,
        crowd=twist is bouts.CROWD,
        surprised=_SURPRISED.get(twist),
        twist=_ON_THE_BOARD.get(twist, ""),
        reserves=bout.reserves,
        bonus=structs.replace(bout.bonus, party=len(ours.fighters)),
    )


def difficulty_of(share: float) -> str:
    """That of the generated fights whose enemies are worth about this share of the party."""
    return min(_SHARES, key=lambda name: abs(_SHARES[name] - share))


def can_generate(ruleset_id: str, library: Library) -> bool:
    return any(one.ruleset == ruleset_id for one in runs(library).values())


def generated_skirmish(
    ruleset_id: str, library: Library, ours: Team, seed: int, difficulty: Difficulty = "fair"
) -> Scenario:
    """A fight for this party, against the gangs of the ruleset's run."""
    cover = next(one for one in runs(library).values() if one.ruleset == ruleset_id)
    assert cover.run
    matchmaker = means_for(cover, library).matchmaker
    known = [id for id in ours.fighters if id in matchmaker.opponents]
    budget = matchmaker.worth(known) * _SHARES[difficulty]
    gangs = [gang for district in cover.run.districts for gang in district.gangs]
    bout = matchmaker.bout(gangs, budget, Dice.seeded(seed))
    return structs.replace(scenario_for(bout, cover, ours), difficulty=difficulty)
