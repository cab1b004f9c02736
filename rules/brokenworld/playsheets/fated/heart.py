"""How the Fated keeps the party going."""

from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, Answers, granted_by, option_of
from rules.brokenworld.blows import ALLY_STRUCK, HITTING, NEGATE, STRUCK, Defence, Hit
from rules.brokenworld.effects import Gain, GiveForward, Recover, clear, spend_power
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.feats import Feat
from rules.brokenworld.hero import Stat
from rules.brokenworld.numbers import stat
from rules.brokenworld.playsheets.devices import heroes_with, lacking_stamina
from rules.brokenworld.playsheets.fated import sheet
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.stages import FIGHT_START, HEALING, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE, Tag
from rules.engine.commands import Aim, Group

DISHEARTENED = Condition("disheartened", "Disheartened", "weary", -0.6, Lasts.FIGHT)
HEARTENED = Condition("heartened", "Heartened", "motivation", 1.5, Lasts.FIGHT)

RADIATE = sheet.RADIANCE.order(
    "Your style heals", {"whoever-is-weakest": "Whoever is weakest", "only-you": "Only you"}
)
BRIGHT_SPOT = sheet.BRIGHTEST_STAR.order(
    "Spend power on Brightest Star", {"yes": "Yes", "no": "No"}
)

_OFF_BALANCE = (s.FLOORED, s.SHAKEN, s.STUNNED, DISTRACTED)


def fated_style(me: Fighter) -> str:
    chosen = me.hero.proficiencies if me.hero else ()
    bare = "empty-hand" in me.picked(sheet.FATED_STYLE)
    return "empty-hand" if bare or not chosen else chosen[0]


@sheet.FATED_STYLE.on(HITTING)
def renewed(hit: Hit) -> None:
    fight, me, weapon = hit.blow.fight, hit.blow.source, hit.blow.weapon
    if not (me and weapon and weapon.style == fated_style(me)):
        return
    if amount := hit.fall.criticals + hit.fall.fours * me.has(sheet.SUBLIME_RADIANCE):
        shares = me.has(sheet.RADIANCE) and RADIATE.usual(me)
        needy = lacking_stamina(fight, heroes_with(fight, me) if shares else [me], me.at)
        hit.effects += [Recover(who, amount, by=me) for who in needy[:1]]


@granted_by(sheet.INSPIRE)
class Inspire(Feat, frozen=True):
    id = "inspire"
    name = sheet.INSPIRE.name
    group = Group.RECOVER
    icon = "motivation"
    aim = Aim.FIGHTER
    range = CLOSE
    friendly = spoken = quick = free = True
    risky_miss = False
    stats = (Stat.PRESENCE,)
    summary = "Restores your Presence in stamina, and their footing; on a 7-9, 1 stamina"
    no_target = "No ally nearby has need of it"

    def unable(self, fight: Fight) -> str | None:
        return "You have lost heart" if fight[self.actor][DISHEARTENED] else None

    def _mends(self, fight: Fight) -> bool:
        """Whether it is a wound that is healed: by choice, or for want of anything else."""
        me, ally = fight[self.actor], fight[self.target]
        wanted = bool(self.chose(sheet.WORLD_SONG)) or ally.stamina == ally.most_stamina
        return me.has(sheet.WORLD_SONG) and wanted and ally.wounds < ally.most_wounds

    def bad_target(self, fight: Fight) -> str | None:
        ally = fight[self.target]
        needy = ally.stamina < ally.most_stamina or any(ally[one] for one in _OFF_BALANCE)
        return super().bad_target(fight) if needy or self._mends(fight) else "They are unhurt"

    def _heal(self, fight: Fight, stamina: int) -> Recover:
        me, ally = fight[self.actor], fight[self.target]
        return Recover(ally, wounds=1) if self._mends(fight) else Recover(ally, stamina, by=me)

    def success(self, fight: Fight) -> Effects:
        yield self._heal(fight, max(1, stat(fight[self.actor], Stat.PRESENCE)))
        yield from (clear(fight[self.target], one) for one in _OFF_BALANCE)

    def partial(self, fight: Fight) -> Effects:
        yield self._heal(fight, 1)

    def miss(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        if self._mends(fight) or not me.has(sheet.WORLD_SONG):
            yield Gain(me, DISHEARTENED)


@option_of(sheet.WORLD_SONG)
def sing(fight: Fight, action: Action) -> Answers:
    return {"yes": "Heal a wound"} if isinstance(action, Inspire) else {}


@granted_by(sheet.RISING_STAR)
class RisingStar(Feat, frozen=True):
    id = "rising-star"
    name = sheet.RISING_STAR.name
    group = Group.RECOVER
    icon = "glory"
    spoken = True
    risky_miss = False
    per_fight = 1
    stats = (Stat.PRESENCE,)
    summary = "Every hero recovers 3 stamina, or 1 on a 7-9"

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        party = [one for one in fight.fighters if one.hero and one.side == me.side and not one.gone]
        spent = not any(one.stamina for one in party)
        if not (spent or any(one.out or one.wounds == 1 for one in party)):
            return "Only when things are desperate"
        tired = any(one.stamina < one.most_stamina for one in heroes_with(fight, me))
        return None if tired else "Nobody lacks stamina"

    def _rally(self, fight: Fight, stamina: int) -> Effects:
        me = fight[self.actor]
        return [Recover(who, stamina, by=me) for who in heroes_with(fight, me)]

    def success(self, fight: Fight) -> Effects:
        return self._rally(fight, 3)

    def partial(self, fight: Fight) -> Effects:
        return self._rally(fight, 1)

    def miss(self, fight: Fight) -> Effects:
        return [GiveForward(who, self.id, -1) for who in heroes_with(fight, fight[self.actor])]


@sheet.HEAT_OF_THE_VOICE.on(FIGHT_START)
def heat_of_the_voice(fight: Fight, me: Fighter) -> Effects:
    if fight.terms.surprised != me.side:
        yield from (Gain(who, HEARTENED) for who in heroes_with(fight, me)[1:])


@HEARTENED.on(NEGATE)
def shrugs_it_off(defence: Defence, points: int) -> Effects:
    return [clear(defence.who, HEARTENED)]


@sheet.BRIGHTEST_STAR.on(ALLY_STRUCK)
def brightest_star(defence: Defence, me: Fighter) -> None:
    blow, who = defence.blow, defence.who
    costly = Tag.FORCEFUL in blow.tags or blow.then or who.health <= blow.count
    if costly and who.hero and blow.tempts_fate and me.power and BRIGHT_SPOT.usual(me):
        defence.points.append((sheet.BRIGHTEST_STAR.name, 1))
        defence.costs += [*spend_power(blow.fight, me), GiveForward(who, "a-bright-spot")]


@sheet.BRIGHTEST_STAR.on(STRUCK)
def own_bright_spot(defence: Defence) -> None:
    brightest_star(defence, defence.who)


@sheet.MANTRA_OF_PRIM.on(HEALING)
def mantra_of_prim(fight: Fight, me: Fighter, stamina: int) -> int:
    return stamina + 1
