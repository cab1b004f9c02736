"""An ability in words, made from its data, for the inspector, forecasts and the reference."""

from rules.engine.abilities import Ability, Affects, Shape, Status, Trigger

_WHEN = {
    Trigger.CHOSEN: "",
    Trigger.FIGHT_START: "as the fight starts",
    Trigger.TURN_START: "as its turn starts",
    Trigger.TURN_END: "as its turn ends",
    Trigger.HITS: "when it hits",
    Trigger.IS_HIT: "when it is hit",
    Trigger.FALLS: "when it falls",
    Trigger.ALLY_FALLS: "when an ally falls",
}
_WHOM = {
    Affects.ENEMIES: "enemies",
    Affects.EVERYONE: "friend and foe alike",
    Affects.ALLIES: "allies",
    Affects.SELF: "itself",
}


def in_full(ability: Ability, damage: str) -> str:
    """`damage` is its blow as the ruleset counts it, such as "1d6+2"."""
    when = [_WHEN[ability.trigger], "once down to half" * ability.bloodied]
    when += ["shown a turn ahead" * ability.wind_up]
    limits = [
        {0: "", 1: "once a fight"}.get(ability.uses, f"{ability.uses} times a fight"),
        f"once in {ability.cooldown + 1} rounds" * bool(ability.cooldown),
    ]
    does = [f"{damage} {ability.blow} damage" * bool(ability.blow), *effects(ability)]
    clauses = (", ".join(filter(None, part)) for part in (when, [_where(ability)], does, limits))
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses if clause)


def effects(ability: Ability) -> list[str]:
    """What it does besides damage, such as ["pushes 2", "leaves fire"]."""
    phrases = [
        f"leaves them {_listed(ability.inflicts)}" * bool(ability.inflicts),
        f"ends being {_listed(ability.cures)}" * bool(ability.cures),
        f"heals {ability.heal}" * bool(ability.heal),
        "disarms" * ability.disarm,
        f"pushes {ability.push}" * bool(ability.push),
        f"pulls {ability.pull}" * bool(ability.pull),
        f"leaves {ability.ground}" * bool(ability.ground),
        "leaps there" * ability.leap,
        f"becomes {_listed(ability.gains)}" * bool(ability.gains),
        f"recovers {ability.recovers}" * bool(ability.recovers),
        f"calls {len(ability.summon)} more to the fight" * bool(ability.summon),
    ]
    return [phrase for phrase in phrases if phrase]


def _where(ability: Ability) -> str:
    if ability.shape is Shape.SINGLE:
        if ability.catches is Affects.SELF:
            return ""
        return f"up to {_hexes(ability.reach)} away" if ability.reach > 1 else "at arm's length"
    if ability.around_owner:
        covers = f"{_hexes(ability.radius)} all round"
    elif ability.shape is Shape.BURST:
        covers = f"{_hexes(ability.radius)} round a spot up to {ability.range} away"
    else:
        covers = f"a {ability.shape} {_hexes(ability.reach)} long"
    return f"{covers}, on {_WHOM[ability.catches]}"


def _hexes(count: int) -> str:
    return "1 hex" if count == 1 else f"{count} hexes"


def _listed(statuses: tuple[Status, ...]) -> str:
    return " and ".join(status.replace("-", " ") for status in dict.fromkeys(statuses))
