"""Firing off a contact in the middle of a fight."""

from collections.abc import Iterable
from typing import Self

from rules.engine.commands import Group
from rules.engine.effects import Count, Effect, count, perform, weigh
from rules.engine.events import Cue, Motion
from rules.engine.forecast import Forecast, Stakes
from rules.hexaldry.actions import Action
from rules.hexaldry.campaign import contacts
from rules.hexaldry.campaign.contacts import CONTACTS, Answer, Contact
from rules.hexaldry.campaign.rolls import BASE_REACTION
from rules.hexaldry.checks import Check
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import RollKind
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Gain
from rules.hexaldry.masks.marks import DISGRACED
from rules.hexaldry.masks.record import MARKS
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects, Trait
from rules.hexaldry.state import Fight, Fighter

CONNECTED = Trait("connected", "Connected")


def answered(me: Fighter, contact: Contact) -> Answer | None:
    """How a contact took this fighter's call, if there was one."""
    return next((one for one in Answer if me.this_fight.get(_key(contact, one))), None)


def _key(contact: Contact, answer: Answer) -> str:
    return f"{contact.id}-{answer.id}"


def never_snubbed(traits: Iterable[str]) -> bool:
    return any(id in MARKS and MARKS[id].least_reaction for id in traits)


class Reply(Effect[Fight]):
    """The Reaction roll, the skill roll, and the help that comes of them."""

    me: Fighter
    contact: Contact

    def _check(self, fight: Fight, name: str, *modifiers: tuple[str, int]) -> Check:
        # The contact rolls, not the caller, so none of the caller's conditions count.
        check = Check(fight, self.me, name, RollKind.CONSEQUENCE, Stat.INFLUENCE, [], 0)
        for source, amount in modifiers:
            check.add(source, amount)
        return check

    def _reaction(self, fight: Fight) -> Check:
        standing = ("Reputation, goodwill and plans", self.me.sheet.ratings.get(self.contact.id, 0))
        return self._check(fight, "Contact's Reaction", ("Reaction roll", BASE_REACTION), standing)

    def _skill(self, fight: Fight) -> Check:
        return self._check(fight, "Contact's skill", (self.contact.name, self.contact.skill))

    @property
    def _floor(self) -> bool:
        return never_snubbed(self.me.sheet.traits) and not self.me[DISGRACED]

    def _outcome(self, fight: Fight, strength: int) -> Effects:
        if strength:
            return self.contact.help(fight, self.me, strength)
        return [Gain(self.me, c.OFF_BALANCE)]

    def apply(self, fight: Fight) -> None:
        margin = self._reaction(fight).roll("reaction").margin
        answer = contacts.answer(margin, at_least_neutral=self._floor)
        count(self.me.this_fight, _key(self.contact, answer))
        strength = answer.strength
        if strength:
            strength += contacts.SKILL_ADDS * self._skill(fight).roll("skill").success
            fight.tell(
                None,
                "contact-comes-through",
                amount=strength,
                things=(self.contact.name,),
                cause=self.contact.id,
            )
        else:
            fight.tell(self.me, "calls-and-nobody-comes", Cue.BANE)
        perform(fight, self._outcome(fight, strength))

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        odds = self._reaction(fight).odds
        for strength, share in contacts.strengths(odds, self._floor, self.contact.skill):
            weigh(fight, self._outcome(fight, strength), chance * share, stakes)

    def forecast(self, fight: Fight) -> Forecast:
        reaction = self._reaction(fight)
        return Forecast(
            chances=contacts.chances(reaction.odds, self._floor),
            summary=self.contact.call,
            tallies=(
                reaction.tally("Their Reaction", "reaction"),
                self._skill(fight).tally("Their skill"),
            ),
        )


@CONNECTED.grants
class Call(Action, frozen=True):
    contact: str = ""

    id = "call-a-contact"
    name = "Call a contact"
    group = Group.SKILL
    icon = "influence"
    motion = Motion.GESTURE
    price = MAJOR
    per_fight = 1

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id, contact=id) for id in me.sheet.traits if id in CONTACTS]

    def title(self, fight: Fight) -> str:
        return f"Call {CONTACTS[self.contact].name}" if self.contact in CONTACTS else self.name

    def unable(self, fight: Fight) -> str | None:
        if self.contact not in CONTACTS or self.contact not in fight[self.actor].sheet.traits:
            return "The crew has no such contact"
        called = any(one.this_fight.get(self.contact) for one in fight.fighters)
        return "They have been called once already" if called else None

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Reply(me, CONTACTS[self.contact])
        yield Count(me.this_fight, self.contact)
