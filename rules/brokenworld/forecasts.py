"""An action's forecast: its roll, the GM's replies, and all that its effects put at stake."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from rules.board.hexes import disc
from rules.brokenworld.actions import Action
from rules.brokenworld.basic.attacks import Attack
from rules.brokenworld.blows import DamageRoll, defence_against
from rules.brokenworld.damage import Deal, weakness
from rules.brokenworld.effects import HEALTH, Stake
from rules.brokenworld.feats import Feat
from rules.brokenworld.gm.answers import Answer
from rules.brokenworld.gm.tactics import Strike
from rules.brokenworld.records import CONDITIONS
from rules.brokenworld.rolls import Band, Result, Roll
from rules.brokenworld.state import Fight
from rules.brokenworld.tags import Tag
from rules.engine.clauses import span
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
    Stake.OUT: Quantity("out", -4.0, False, "be taken out", "be back in the fight", decisive=True),
    Stake.POWER: Quantity("Power", _POWER_WORTH),
    Stake.FORWARD: Quantity(
        "forward", 0.2, True, "get +{} to the next roll", "get −{} to the next roll"
    ),
    Stake.THREAT: Quantity("threat", 0.6, False, "make a new threat", "drop its threat"),
    Stake.HELD: Quantity("grapple", -0.7, False, "be grappled", "be free of the grapple"),
    Stake.OBJECT: Quantity("object", 0.1, False, "break the object"),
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
    replied = stakes.replied = DetailedStakes()
    action.stakes(fight, stakes)
    if roll := action.roll(fight):
        _add_roll(found, action, roll)
    if isinstance(action, Attack):
        _add_blow(found, fight, action, stakes)
    view = _viewpoint(fight, action)
    _take_in_our_part(stakes, replied, view)
    unnamed = sum(
        amount * view.sign(who) for (who, what), amount in stakes.items() if what == Stake.ADVANTAGE
    )
    # The power that it costs is no risk, and the die that a miss earns is not what it is for.
    spent = action.power_cost() + bool(action.channel)
    routine = (roll.chance(Band.MISS) if roll else 0) - spent
    stakes[action.actor, Stake.POWER] = stakes.get((action.actor, Stake.POWER), 0) - routine
    direct = tuple(_outcomes(stakes, view))
    found.outcomes = (*direct, *map(_after_the_reply, _outcomes(replied, view)))
    if isinstance(action, Attack):
        found.purpose = _harm_done(direct, view)
    else:
        found.purpose = purpose_of(_meant(action, direct, view), unnamed)
    unsaid = (one for one in direct if not _is_of_a_reply(one, found, view))
    found.risks = risks_of(one for one in unsaid if not _is_a_rivals_miss(one, view))
    found.worth = unnamed + sum(one.worth for one in found.outcomes) + _POWER_WORTH * routine
    found.displacements, found.area = stakes.displacements(NOTICEABLE), tuple(sorted(stakes.area))
    return found


def _take_in_our_part(stakes: DetailedStakes, replied: DetailedStakes, view: Viewpoint) -> None:
    """Leaves in `replied` only what befalls the enemy, as when its own blow is turned back.

    That can follow a miss, so a headline that counted it would not agree with the roll's odds.
    """
    for key in [key for key in replied if key[0] in view.allies or key[1] == Stake.ADVANTAGE]:
        stakes[key] = stakes.get(key, 0) + replied.pop(key)
    for change, chance in replied.chances.items():
        stakes.chances[change] += chance * (change[0] in view.allies)
    for end, chance in replied.driven.items():
        stakes.driven[end] += chance * (end[0] in view.allies)
    stakes.area |= replied.area


def _after_the_reply(outcome: Outcome) -> Outcome:
    what, text = f"{outcome.what}-after-reply", f"{outcome.text} after the reply"
    return structs.replace(outcome, what=what, text=text)


def _is_of_a_reply(outcome: Outcome, found: Forecast, view: Viewpoint) -> bool:
    """Whether the replies have warned of it already. A real chance of falling is said anyway."""
    if outcome.decisive:
        return bool(found.replies) and (outcome.chance or 0) < _GRAVE
    return bool(found.replies) and outcome.who == view.actor and (outcome.chance or 0) < _CERTAIN


def _is_a_rivals_miss(outcome: Outcome, view: Viewpoint) -> bool:
    """A rival hero earns a power die by any roll that it misses, which is not worth a warning."""
    return outcome.what == Stake.POWER and outcome.who not in view.allies


def _harm_done(outcomes: Iterable[Outcome], view: Viewpoint) -> Outcome:
    """An attack is for what it does to the enemy, even when its side effects are worth more."""
    theirs = [one for one in outcomes if one.who not in view.allies and one.what != Stake.THREAT]
    direct = [one for one in theirs if one.what in (Stake.WOUNDS, Stake.OUT, Stake.HELD)]
    nothing = Outcome(view.subject, Stake.WOUNDS, "it takes next to no damage", 1, 0)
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
            Reply(_BANDS[band][0], roll.chance(band), _reply_words(answer))
            for band in reversed(Band)
            if roll.chance(band) and (answer := action.answer(roll, band))
        )


def _reply_words(answer: Answer) -> str:
    """With the Health that its blow may cost in place of the blow's dice."""
    words = answer.text
    for blow in (one.blow for one in answer.effects if isinstance(one, Strike | Deal)):
        words = words.replace(f"{blow.count}d6", Deal(blow).in_health())
    return words


def _add_blow(found: Forecast, fight: Fight, action: Attack, stakes: DetailedStakes) -> None:
    blow = action.blow(fight, Result(Band.SUCCESS))
    deal, defence = Deal(blow), defence_against(blow, blow.target)
    taken = defence.reductions(deal.hit(DamageRoll()))
    words = [deal.in_health(), *(tag for tag in _SHOWN_TAGS if tag in blow.tags)]
    found.summary = "A hit: " + ", ".join(words + [f"pierce {blow.pierce}"] * (blow.pierce > 0))
    if blow.target.hero and blow.tempts_fate and defence.tempts_fate:
        # It is a blow of its own, so a limit on one blow does not keep it out.
        more = max(weakness(fight, blow.target).health_costs())
        found.summary += f". Tempt Fate may add {'up to ' * (more > 1)}{more}" * bool(more)
    worths = {DamageRoll().plus(face, *deal.faces(defence)).points for face in range(1, 7)}
    found.tallies += (Tally("Damage dice", tuple(blow.dice), note=f"each deals {span(worths)}"),)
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
        if outcome := outcome_of(stakes, who, what, quantity, view):
            yield outcome
