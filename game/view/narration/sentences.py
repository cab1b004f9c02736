"""One plain sentence for a passage, which names the rule that decided it."""

import re
from collections.abc import Iterable, Sequence

from game.view import wording
from game.view.narration.cast import Cast
from game.view.narration.line import Line, Weight, Working, signed
from game.view.narration.passages import ANSWER, WINDS_UP, Passage, is_threat, who_of
from game.view.narration.results import with_results
from game.view.narration.workings import steps
from game.view.wording import phrase
from rules.engine.display import Token
from rules.engine.events import Acted, Changed, Cue, Event, Motion, Rolled, Told, WentOut

_LAST_HARMS = 4
_COMES_TO = "comes-to"
_QUIET = (Cue.NONE, Cue.BOON, Cue.DOOR)
_ILL = (Cue.BANE, Cue.FALL, Cue.CRASH, Cue.SPLASH, Cue.FIRE)


def line_of(passage: Passage, cast: Cast, earlier: Iterable[Line]) -> Line:
    lead = passage.events[0]
    if isinstance(lead, WentOut):
        return _fall(lead, [line for line in earlier if lead.who in line.hurt], cast)
    if urge := next((told for told in passage.all(Told) if told.cue is Cue.URGE), None):
        return _urge(urge, passage, cast)
    if passage.only_walks:
        words = f"{cast.name(who_of(lead))} {steps(len(passage.events))}."
        who = cast.token(who_of(lead))
        return Line(words, Weight.ROUTINE, lead, who, together=phrase("moves-many"))
    line = _blow(passage, cast) if passage.settled else _deed(passage, cast)
    if isinstance(lead, Told) and lead.what == ANSWER and passage.action:
        line.text = phrase("reply", sentence=line.text)
    line.is_reply = isinstance(lead, Told) and lead.what == ANSWER
    if isinstance(lead, Told) and lead.what == ANSWER and not passage.settled:
        line.good_for = cast.favoured(lead.other, False)
    line.hurt = frozenset(one.who for one in passage.all(Changed) if _is_harm(one, passage, cast))
    line.text = re.sub(r"(?<!s)s's\b", "s'", line.text).replace(" -", " −")
    return line


def _is_harm(change: Changed, passage: Passage, cast: Cast) -> bool:
    """Whether it was done to the fighter, rather than paid for what it chose to do."""
    token, action = cast.token(change.who), passage.action
    if change.good or not (change.amount > 0 or (token and change.what == token.guard_id)):
        return False
    mishap = passage.damage or any(not roll.success for roll in passage.all(Rolled))
    return bool(mishap or not action or action.who != change.who)


def _fall(event: WentOut, harms: Sequence[Line], cast: Cast) -> Line:
    """Beneath it are the last few `harms`, the lines in which that fighter was hurt."""
    who, how = cast.name(event.who), wording.went_out(event)
    by = event.other
    if by is None and harms and harms[-1].who:
        by = harms[-1].who.id
    words = f"{who} {how}"
    if by not in (None, event.who) and event.how in ("knocked-out", "beaten", "broken"):
        words = phrase("falls-to", who=who, how=how, other=cast.name(by))
    good_for = cast.favoured(event.who, event.how == "escaped")
    token = cast.token(event.who)
    led_to_it = () if event.how == "escaped" else harms[-_LAST_HARMS:]
    story = tuple(Working(line.text) for line in led_to_it)
    return Line(f"{words}.", Weight.MOMENT, event, token, good_for, wording.because(event), story)


def _urge(event: Told, passage: Passage, cast: Cast) -> Line:
    words = cast.told(event)
    if failed := next((roll for roll in passage.all(Rolled) if not roll.success), None):
        told = wording.told(event, cast.name)
        words = phrase("after-failing", who=cast.name(event.who), action=failed.name, told=told)
    token, good_for = cast.token(event.who), cast.favoured(event.who, event.what == WINDS_UP)
    return Line(f"{words}.", Weight.MOMENT, event, token, good_for, wording.because(event))


# Blows


def _blow(passage: Passage, cast: Cast) -> Line:
    damage, action = passage.damage, passage.action
    outcome = damage or passage.failure
    assert outcome
    attack = next((roll for roll in passage.all(Rolled) if roll.damage_die), None)
    direct = attack or (action if action in passage.events else None)
    attacker = direct.who if direct else outcome.other
    target = outcome.who
    if outcome.cue is Cue.MISS:
        attacker, target = outcome.who, action.target if action else None
    name = direct.name if direct else cast.rule(outcome.cause)
    names = {"who": cast.name(attacker), "action": name, "other": cast.name(target)}
    place = passage.events.index(outcome)
    before, victim = passage.events[:place], cast.token(target)
    harm = [event for event in passage.events[place + 1 :] if _is_worth_saying(event, victim)]
    felt = damage and damage.cue is not Cue.BLOCK and any(who_of(e) == target for e in harm)
    guard = (_guard(damage, before) if felt else _harmless(damage)) if damage else ""

    if not damage:
        head = _failure(outcome, attack, cast, names)
        if action and action.motion is Motion.SHOVE and outcome.cue is Cue.PARRY:
            head += phrase("still-shoved")
    elif direct and attacker == target:
        head = phrase("backfires", **names)
    elif direct:
        head = _landing(attack, [e for e in before if who_of(e) == target], names)
    elif mishap := next((e for e in before if isinstance(e, Told)), None):
        head = cast.told(mishap)
    else:
        names["action"] = name = name or (action.name if action else "")
        if felt:
            head = phrase("hurt" if not name else "hits" if names["who"] else "hurt-by", **names)
        else:
            head, guard = phrase("unhurt-by" if name else "unhurt", **names), ""
    head += (phrase("partly") if _is_partial(passage, attacker) else "") + guard

    words = with_results(head, target if damage else None, harm, cast)
    weight = Weight.DEED if damage or words != f"{head}." else Weight.MISS
    words += _withstood(passage, target, cast)
    good_for = cast.favoured(target, not damage) if target is not None else None
    who = cast.token(attacker if attacker is not None else target)
    together = phrase("misses-many") if outcome.cue is Cue.MISS else ""
    return Line(words, weight, direct or outcome, who, good_for, together=together)


def _withstood(passage: Passage, target: int | None, cast: Cast) -> str:
    """Why one who has just been Wounded is still on its feet."""
    wounded = any(one.who == target and one.what == "wounds" for one in passage.all(Changed))
    rolls = [one for one in passage.all(Rolled) if one.who == target and one.kind == "consequence"]
    if wounded and rolls and all(one.success for one in rolls):
        return phrase("stays-up", who=cast.name(target), action=rolls[0].name)
    return ""


def _is_worth_saying(event: Event, victim: Token | None) -> bool:
    """The sentence is for the harm. What is gained or spent along the way is in the workings."""
    if not isinstance(event, Changed):
        return True
    if victim and event.who == victim.id:
        return not event.good or event.what == victim.guard_id
    return not event.good and event.amount > 0


def _is_partial(passage: Passage, who: int | None) -> bool:
    first = next(passage.all(Rolled), None)
    return bool(first and first.who == who and first.verdict == "move-partial")


def _failure(outcome: Told, attack: Rolled | None, cast: Cast, names: dict[str, str]) -> str:
    if not (names["who"] and names["action"]):
        return cast.told(outcome)
    if outcome.cue is Cue.MISS:
        return phrase("fumbles" if attack and attack.critical else "misses", **names).strip()
    verb = wording.told(outcome, cast.name)
    if outcome.cause:
        verb += f" ({cast.rule(outcome.cause)})"
    return phrase("stopped" if " " in verb else "avoided", verb=verb, **names)


def _landing(attack: Rolled | None, defended: Sequence[Event], names: dict[str, str]) -> str:
    """How it got as far as the target's Guard, from what the target rolled first."""
    if attack and attack.critical:
        return phrase("critical", **names)
    told = {event.what for event in defended if isinstance(event, Told)}
    if "is-overpowered" in told:
        return phrase("overpowers", **names)
    rolls = [e for e in defended if isinstance(e, Rolled) and e.kind not in ("guard", "damage")]
    # Replays of version 1 do not say which roll is the Reaction and which is Guard.
    rolls = [roll for roll in rolls if roll.verdict != "quoted"]
    if not rolls:
        return phrase("hits", **names)
    roll = next((roll for roll in rolls if roll.kind == "reaction"), rolls[0])
    if roll.verdict == "loses-contest":
        return phrase("wins-contest", defence=roll.name, **names)
    if roll.success:
        id = "softened" if roll.kind == "reaction" else "half-avoided"
        return phrase(id, defence=roll.name, **names)
    term = _deciding_term(roll)
    return phrase("gets-past", defence=roll.name, **names) + (f" ({term})" if term else "")


def _deciding_term(roll: Rolled) -> str:
    """The penalty without which a failed roll would have been made, if there is one."""
    name, amount = min(roll.modifiers[1:], key=lambda term: term[1], default=("", 0))
    decided = not (roll.success or roll.critical) and 0 < roll.margin <= -amount
    return f"{name} {signed(amount)}" if decided else ""


def _harmless(damage: Told) -> str:
    """Why a blow that landed did nothing."""
    if damage.what == "takes-no-damage" and damage.modifiers and not damage.modifiers[0][1]:
        return phrase("glances")
    terms = ", ".join(f"{name} {signed(amount)}" for name, amount in damage.modifiers if amount < 0)
    return phrase("all-stopped", terms=terms) if terms else phrase("no-damage")


def _guard(damage: Told, before: Sequence[Event]) -> str:
    if damage.cue is Cue.GUARD:
        return phrase("guard-holds")
    if damage.what == "takes-blowing-through":
        return phrase("guard-blown")
    if damage.what.endswith("unguarded"):
        return phrase("no-guard")
    rolls = (event for event in before if isinstance(event, Rolled) and event.kind == "guard")
    term = next(map(_deciding_term, rolls), "")
    return phrase("guard-fails", term=term) if term else ""


# Everything else


def _ends_a_state(event: Event, who: int | None) -> bool:
    ends = isinstance(event, Changed) and event.good and not event.counted and event.amount < 0
    return ends and who_of(event) == who


def _deed(passage: Passage, cast: Cast) -> Line:
    leads = (event for kind in (Acted, Told, Rolled, Changed) for event in passage.all(kind))
    lead: Event = next(leads, passage.events[0])
    who = lead.other if isinstance(lead, Told) and lead.who is None else who_of(lead)
    roll = next((roll for roll in passage.all(Rolled) if roll.who == who), None)
    resisted = any(told.what == "resists" for told in passage.all(Told))
    failed = resisted or bool(roll and not roll.success)
    rises = any(told.what == _COMES_TO for told in passage.all(Told))
    aimed = isinstance(lead, Acted) and lead.target not in (None, who)
    head, together, verb, subject = cast.name(who), "", "", who_of(lead)
    match lead:
        case Acted() if failed and rises:
            head, failed = phrase("does-barely", who=head, action=lead.name), False
        case Acted() if aimed:
            id = "resisted" if resisted else "fails-on" if failed else "uses-on"
            head = phrase(id, who=head, action=lead.name, other=cast.name(lead.target))
            subject = None if failed else lead.target
        case Acted():
            verb = wording.deed(lead.name)
            head = phrase("fails" if failed else "does", who=head, action=lead.name)
            head = f"{cast.name(who)} {verb}" if verb and not failed else head
            together = "" if roll else phrase("does-many", action=lead.name)
        case Rolled():
            head = phrase(
                "makes-roll" if lead.success else "fails-roll", who=head, action=lead.name
            )
            together = phrase("makes-roll-many", action=lead.name) if lead.success else ""
        case Told():
            head = cast.told(lead)
            if len(passage.events) == 1:
                together = wording.tables()["told-many"].get(lead.what, "")
        case Changed() if all(one.good and one.amount > 0 for one in passage.all(Changed)):
            together = phrase("gains-many", what=lead.name)
    head += phrase("partly") if _is_partial(passage, who) else ""
    rest = [event for event in passage.events if not (event is lead and isinstance(lead, Told))]
    if verb and not failed:  # nobody says that one who stands up is no longer Prone
        rest = [event for event in rest if not _ends_a_state(event, who)]
    joined = isinstance(lead, Acted | Rolled) and subject == who
    words = with_results(head, subject, rest, cast, joined=joined)

    harm = next((one for one in passage.all(Changed) if _is_harm(one, passage, cast)), None)
    eventful = any(told.cue not in _QUIET or told.what == ANSWER for told in passage.all(Told))
    if rises:
        weight, good_for = Weight.DEED, cast.favoured(who, True)
    elif harm:
        weight, good_for = Weight.DEED, cast.favoured(harm.who, False)
    elif is_threat(lead):
        weight, good_for = Weight.DEED, cast.favoured(who, True)
    elif failed or eventful:
        weight, good_for = Weight.DEED if eventful else Weight.MISS, cast.favoured(who, False)
        if not (failed or (isinstance(lead, Told) and lead.cue in _ILL)):
            good_for = cast.favoured(who, True) if isinstance(lead, Acted) else None
    else:
        notable = aimed or (isinstance(lead, Acted) and roll)
        weight, good_for = Weight.DEED if notable else Weight.ROUTINE, cast.favoured(who, True)
    return Line(words, weight, lead, cast.token(who), good_for, together=together)
