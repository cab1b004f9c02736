"""Playing an attack out: rolls the dice, and takes them through the steps in `judge`."""

from rules.engine.effects import because, count, perform
from rules.engine.events import Cue, Modifier
from rules.engine.forecast import Tone
from rules.hexaldry.conditions.kinds import BOLSTERED
from rules.hexaldry.effects import Gain
from rules.hexaldry.odds import Verdict
from rules.hexaldry.sources import shown
from rules.hexaldry.state import Fighter
from rules.hexaldry.strike import judge as stage
from rules.hexaldry.strike.exchange import Defence, Exchange
from rules.hexaldry.strike.judge import Hit, StrikeResult

_VERBS = {Cue.PARRY: "parries", Cue.DODGE: "dodges", Cue.BLOCK: "blocks"}


def resolve(strike: Exchange) -> tuple[StrikeResult, Fighter | None]:
    """Rolls the attack and does its harm. Gives how it ended, and whose Reaction worked."""
    fight, swing = strike.fight, strike.numbers().swing
    rolled, verdict = strike.attack.throw()
    if not verdict.success:
        return StrikeResult(Tone.MISS, verdict.critical), None
    die = stage.first_die(rolled, verdict, swing)
    dice = [
        ("Damage die", rolled),
        ("Critical: counts as 6" if verdict.critical else "Counts as 6", die - rolled),
    ]
    for rule in swing.die_rules:
        spare = fight.dice.d6("spare")
        before, die = die, rule(die, spare)
        dice.append((f"{strike.die_names[rule]}: rolled {spare}", die - before))
    hit = stage.hit_of(die, verdict, swing)

    defence = strike.defence
    reaction = _react(defence, hit) if defence else None
    damage: int | None = hit.damage
    if defence and reaction:
        damage = stage.damage_after(hit, defence.answer, reaction)

    landing = StrikeResult(Tone.AVOIDED)
    if damage is not None:
        sums = _sums(strike, dice, hit, damage)
        guarded, harm = strike.blow.land(damage, hit.kind, sums, sure=hit.critical)
        tone = Tone.GUARDED if guarded else Tone.HIT
        exceptional = hit.margin >= stage.EXCEPTIONAL_MARGIN
        landing = StrikeResult(tone, hit.critical, exceptional, harm, hit.siphoned)

    if defence and reaction and not defence.check.who.out:
        for riposte in defence.ripostes:
            perform(fight, because(defence.reaction_id, riposte(reaction, hit.damage)))
        return landing, defence.check.who
    return landing, None


def _react(defence: Defence, hit: Hit) -> Verdict | None:
    """Rolls the Reaction, if it may be. Gives its verdict only if it worked."""
    check, answer, family = defence.check, defence.answer, defence.family
    fight, who = check.fight, check.who
    if not stage.may_answer(hit, answer):
        if not hit.critical:
            fight.tell(who, "is-overpowered", amount=hit.damage)
        return None
    if defence.lead_in:
        check.add(defence.lead_in.name, stage.lead_in_bonus(defence.lead_in.roll()))
    check.to_match = hit.margin if answer.contest else None
    verdict = check.roll()
    count(who.this_turn, family)
    Gain(who, BOLSTERED, -1).apply(fight)
    if not stage.answered(hit, answer, verdict):
        if verdict.success:
            fight.tell(who, "is-too-slow", amount=hit.margin)
        return None
    fight.tell(who, _VERBS[family], family)
    return verdict


def _sums(strike: Exchange, dice: list[Modifier], hit: Hit, damage: int) -> tuple[Modifier, ...]:
    """How the damage was reached, for the log."""
    sums = [*dice, *shown(strike.damage)]
    sums.append(("Margin", hit.margin * strike.adds_margin))
    rest = hit.damage + hit.siphoned - sum(amount for _, amount in sums)
    sums.append(
        ("Least damage" if strike.multiplier == 1 else f"Times {strike.multiplier:g}", rest)
    )
    sums += [("Cunning", -hit.siphoned), ("Block", damage - hit.damage)]
    return tuple(line for line in sums if line[1])
