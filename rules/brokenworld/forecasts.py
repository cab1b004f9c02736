"""An action's forecast: its roll, the GM's replies, and all that its effects put at stake."""

from collections.abc import Iterable, Iterator

from rules.board.hexes import disc
from rules.brokenworld.actions import Action
from rules.brokenworld.basic.attacks import Attack
from rules.brokenworld.blows import DamageRoll, defence_against
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import HEALTH, Stake
from rules.brokenworld.feats import Feat
from rules.brokenworld.records import CONDITIONS
from rules.brokenworld.rolls import Band, Result, Roll
from rules.brokenworld.state import Fight
from rules.brokenworld.tags import Tag
from rules.engine.commands import Aim
from rules.engine.forecast import Chance, DetailedStakes, Forecast, Outcome, Reply, Tally, Tone
from rules.engine.outcomes import NOTICEABLE, Quantity, Viewpoint, outcome_of, purpose_of, risks_of

_BANDS = (("Miss", Tone.MISS), ("7-9", Tone.GUARDED), ("10+", Tone.HIT))
_SHOWN_TAGS = (Tag.AREA, Tag.DESTRUCTIVE, Tag.FORCEFUL, Tag.MESSY)
_POWER_WORTH = 0.45
_GRAVE, _CERTAIN = 0.02, 0.999
# Worths are in points of damage, as a condition's are. They only put outcomes in order.
_QUANTITIES: dict[str, Quantity] = {
    Stake.WOUNDS: Quantity(HEALTH, 1.0),
    Stake.OUT: Quantity("out", -4.0, False, "out", "back in the fight", decisive=True),
    Stake.POWER: Quantity("Power", _POWER_WORTH),
    Stake.FORWARD: Quantity("to the next roll", 0.2),
    Stake.THREAT: Quantity("threat", 0.6, False, "a new threat", "ends its threat"),
    Stake.HELD: Quantity("grapple", -0.7, False, "grappled", "free of the grapple"),
    Stake.OBJECT: Quantity("object", 0.1, False, "breaks it"),
}


def cost_of(fight: Fight, action: Action) -> str:
    power = action.power_cost() + bool(action.channel)
    parts = ("Action" * action.uses_move(fight), f"{power} power" * bool(power), action.toll)
    return ", ".join(filter(None, parts)) or "Free"


def chances_of(roll: Roll) -> tuple[Chance, ...]:
    return tuple(
        Chance(label, roll.chance(band), tone, works=band is Band.PARTIAL)
        for band, (label, tone) in zip(Band, _BANDS, strict=True)
    )


def forecast(fight: Fight, action: Action) -> Forecast:
    fight = fight.copy()
    action = action.at(action.target)
    found = Forecast(action.title(fight), cost_of(fight, action), summary=action.summary)
    stakes = DetailedStakes()
    action.stakes(fight, stakes)
    if roll := action.roll(fight):
        _add_roll(found, action, roll)
    if isinstance(action, Attack):
        _add_blow(found, fight, action, stakes)
    view = _viewpoint(fight, action)
    unnamed = sum(
        amount * view.sign(who) for (who, what), amount in stakes.items() if what == Stake.ADVANTAGE
    )
    # The power that it costs is no risk, and the die that a miss earns is not what it is for.
    spent = action.power_cost() + bool(action.channel)
    routine = (roll.chance(Band.MISS) if roll else 0) - spent
    stakes[action.actor, Stake.POWER] = stakes.get((action.actor, Stake.POWER), 0) - routine
    found.outcomes = tuple(_outcomes(stakes, view))
    if isinstance(action, Attack):
        found.purpose = _harm_done(found.outcomes, view)
    else:
        found.purpose = purpose_of(_meant(action, found.outcomes, view), unnamed)
    found.risks = risks_of(one for one in found.outcomes if not _is_of_a_reply(one, found, view))
    found.worth = unnamed + sum(one.worth for one in found.outcomes) + _POWER_WORTH * routine
    found.displacements, found.area = stakes.displacements(NOTICEABLE), tuple(sorted(stakes.area))
    return found


def _is_of_a_reply(outcome: Outcome, found: Forecast, view: Viewpoint) -> bool:
    """Whether the replies have warned of it already. A real chance of falling is said anyway."""
    if outcome.decisive:
        return bool(found.replies) and (outcome.chance or 0) < _GRAVE
    return bool(found.replies) and outcome.who == view.actor and (outcome.chance or 0) < _CERTAIN


def _harm_done(outcomes: Iterable[Outcome], view: Viewpoint) -> Outcome:
    """An attack is for what it does to the enemy, even when its side effects are worth more."""
    theirs = [one for one in outcomes if one.who not in view.allies and one.what != Stake.THREAT]
    direct = [one for one in theirs if one.what in (Stake.WOUNDS, Stake.OUT, Stake.HELD)]
    nothing = Outcome(view.subject, Stake.WOUNDS, "does next to no damage", 1, 0)
    return purpose_of(direct, 0) or purpose_of(theirs, 0) or nothing


def _meant(action: Action, outcomes: Iterable[Outcome], view: Viewpoint) -> list[Outcome]:
    """The outcomes that it could be for. A threat that ends because it was carried out is none."""
    aimed = action.aim is Aim.FIGHTER
    return [
        one
        for one in outcomes
        if one.what not in (Stake.THREAT, Stake.FORWARD) or not action.summary
        if one.who == view.subject or not aimed
    ]


def _add_roll(found: Forecast, action: Action, roll: Roll) -> None:
    move = f"{roll.name}, clumsy" if roll.clumsy else roll.name
    found.subtitle = "" if move == found.title else move
    found.chances = chances_of(roll)
    found.tallies = (
        Tally("Roll", tuple(roll.modifiers), "best 2 of 3d6" if roll.channel else "2d6"),
    )
    if isinstance(action, Feat):
        found.replies = tuple(
            Reply(_BANDS[band][0], roll.chance(band), answer.text)
            for band in reversed(Band)
            if roll.chance(band) and (answer := action.answer(roll, band))
        )


def _add_blow(found: Forecast, fight: Fight, action: Attack, stakes: DetailedStakes) -> None:
    blow = action.blow(fight, Result(Band.SUCCESS))
    taken = defence_against(blow, blow.target).reductions(Deal(blow).hit(DamageRoll()))
    words = [f"{blow.count}d6 damage", *(tag for tag in _SHOWN_TAGS if tag in blow.tags)]
    found.summary = ", ".join(words + [f"pierce {blow.pierce}"] * (blow.pierce > 0))
    found.tallies += (Tally("Damage dice", tuple(blow.dice)),)
    found.tallies += (Tally("Stopped", tuple(taken)),) if taken else ()
    if Tag.AREA in blow.tags:
        centre = fight[action.actor].at if blow.centred_on_source else blow.target.at
        around = (centre + step for step in disc(blow.radius))
        stakes.area.update(at for at in around if at in fight.board.exits)


def _viewpoint(fight: Fight, action: Action) -> Viewpoint:
    side = fight[action.actor].side
    return Viewpoint(
        action.actor,
        action.target if action.aim is Aim.FIGHTER else action.actor,
        frozenset(one.id for one in fight.fighters if one.side == side),
        {one.id: one.name for one in fight.fighters},
    )


def _outcomes(stakes: DetailedStakes, view: Viewpoint) -> Iterator[Outcome]:
    # A token shows stamina and wounds as one number, so they are read as one.
    for who in {who for who, what in stakes if what == Stake.STAMINA}:
        stamina = stakes.pop((who, Stake.STAMINA))
        stakes[who, Stake.WOUNDS] = stakes.get((who, Stake.WOUNDS), 0) + stamina
    for who, what in stakes:
        if what == Stake.ADVANTAGE:
            continue
        if condition := CONDITIONS.get(what):
            quantity = Quantity(condition.name, condition.worth, counted=False)
        else:
            quantity = _QUANTITIES[what]
        if what == Stake.OUT and who not in view.allies:
            quantity = quantity._replace(gained="takes out")
        if outcome := outcome_of(stakes, who, what, quantity, view):
            yield outcome
