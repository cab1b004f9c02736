"""An attack's forecast, as a player reads it."""

from rules.board.facing import Arc
from rules.engine.clauses import span
from rules.engine.events import Cue
from rules.engine.forecast import Chance, Forecast, Tally, Tone
from rules.hexaldry.damage import Harm, rolls_guard
from rules.hexaldry.sources import shown
from rules.hexaldry.stages import ABOUT_TO_ATTACK
from rules.hexaldry.strike import outcomes
from rules.hexaldry.strike.exchange import Exchange

_AVOIDED = {Cue.PARRY: "parried", Cue.DODGE: "dodged"}
_FROM = {Arc.FRONT: "from the front", Arc.FLANK: "from the flank", Arc.BACK: "from behind"}


def shares(strike: Exchange) -> dict[Tone, float]:
    return dict(outcomes.tones(strike.numbers()))


def chances(strike: Exchange) -> tuple[Chance, ...]:
    defence = strike.defence
    labels = {
        Tone.MISS: "miss",
        Tone.AVOIDED: _AVOIDED.get(defence.family, "") if defence else "",
        Tone.GUARDED: "guarded",
        Tone.HIT: "clean hit",
    }
    return tuple(Chance(labels[tone], p, tone) for tone, p in shares(strike).items() if p)


def forecast(strike: Exchange) -> Forecast:
    numbers, defence, blow = strike.numbers(), strike.defence, strike.blow
    tallies = [strike.attack.tally("Your roll")]
    if defence:
        whose = "Their" if defence.check.who is strike.target else f"{defence.check.who.name}'s"
        if defence.lead_in:
            tallies.append(
                defence.lead_in.tally(f"{whose} {defence.lead_in.name}", defence.lead_in.stat)
            )
        reaction = defence.check.rolled_for
        entry = defence.family if isinstance(reaction, str) else reaction.id
        tallies.append(defence.check.tally(f"{whose} {defence.check.name}", entry))
    if blow.guard and rolls_guard(blow.kind, numbers.body):
        tallies.append(blow.guard.tally("Their Guard", "guard"))
    tallies.append(_damage_tally(strike))
    harms = [
        landing.harm
        for landing, _ in outcomes.landings(numbers)
        if landing.harm and landing.tone is Tone.HIT
    ]
    gist = _summary(harms) if harms else ""
    return Forecast(
        subtitle=_subtitle(strike),
        chances=chances(strike),
        summary=gist and f"A clean hit: {gist}",
        gist=gist,
        tallies=tuple(tallies),
    )


def _subtitle(strike: Exchange) -> str:
    fight, attacker, target = strike.fight, strike.attacker, strike.target
    waiting = any(list(hook(fight, attacker, target)) for hook in ABOUT_TO_ATTACK.of(attacker))
    return f"{target.name}, {_FROM[strike.arc]}" + ("; may act first" if waiting else "")


def _damage_tally(strike: Exchange) -> Tally:
    notes = [f"at least {strike.min_damage}"] if strike.min_damage > 1 else []
    if (armor := strike.blow.body().armor) and strike.hurts and not strike.blow.kind.mental:
        notes.append(f"armour {armor}")
    kind = strike.blow.kind
    return Tally(kind.name, shown(strike.damage), _dice(strike), ", ".join(notes), kind.id)


def _dice(strike: Exchange) -> str:
    dice = "6" if strike.top_die else "1d6"
    dice += "+margin" if strike.adds_margin else ""
    return dice if strike.multiplier == 1 else f"×{strike.multiplier:g} of {dice}"


def _summary(harms: list[Harm]) -> str:
    if not harms[0].kind.hurts:
        return f"{span([harm.effect for harm in harms])} {harms[0].kind.name}"
    losses = [harm.guard_loss for harm in harms]
    parts = [f"{span(losses)} Guard"] if any(losses) else []
    for condition in dict.fromkeys(held for harm in harms for held, _ in harm.conditions):
        parts.append(f"{span([harm.stacks(condition) for harm in harms])} {condition.name}")
    return ", ".join(parts) or "no harm gets through"
