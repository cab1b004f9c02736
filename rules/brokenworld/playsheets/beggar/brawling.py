"""The Beggar in a fight."""

from rules.board.hexes import neighbours
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, Answers, granted_by, option_of
from rules.brokenworld.basic.attacks import GRAPPLE, SplitEarth
from rules.brokenworld.blows import HURT, STRIKING, Blow, Harm, Hit, plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Do, EndThreat, Gain, Recover, spend_power
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.feats import Feat
from rules.brokenworld.gear.items import IMPROVISED, Weapon, item
from rules.brokenworld.hero import Stat
from rules.brokenworld.motion import Disarm, Discard, Push
from rules.brokenworld.numbers import armor, stat
from rules.brokenworld.playsheets.beggar import sheet
from rules.brokenworld.playsheets.devices import ignores_size, lacking_stamina, spare_power
from rules.brokenworld.rolls import ROLLED, ROLLING, Band, Result, Roll
from rules.brokenworld.stages import ARMOR, RESIST, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE, HAND, Tag
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Tell
from rules.engine.events import Cue
from rules.engine.hooks import LATE

SWEEP = sheet.DRIVE_DOGS.order(
    "Your sweep is", {"forceful": "Forceful", "messy": "Messy", "destructive": "Destructive"}
)

_FURNITURE = ("table", "crate", "barrel", "chest", "rubble")
_JIBES = (
    ("hurt-disarm", "Hurt and disarm"),
    ("hurt-cheer", "Hurt, and cheer another ally"),
    ("disarm-cheer", "Disarm, and cheer another ally"),
)
_SKYWARD = 6

ignores_size(sheet.MANTRA_OF_PEADAM, s.GROUP, armor=True)
ignores_size(sheet.PECKS_OX, s.HUGE, armor=True)


def _junk(me: Fighter, *, bulky: bool = False) -> list[Weapon]:
    """Its improvised weapons; if `bulky`, only those that it could block with."""
    found = (one for one in map(item, me.gear) if isinstance(one, Weapon))
    junk = [one for one in found if one.style == IMPROVISED]
    return [one for one in junk if not (bulky and Tag.THROWN in one.tags)]


@granted_by(sheet.IMPOSSIBLE_WEAPONS)
class Scavenge(Action, frozen=True):
    id = "impossible-weapons"
    name = sheet.IMPOSSIBLE_WEAPONS.name
    group = Group.ITEM
    icon = "item"
    free = True
    summary = "Snatches up a chair if there is furniture beside you, or else a brick"

    def _find(self, fight: Fight) -> str:
        around = map(fight.props.get, neighbours(fight[self.actor].at))
        return "chair" if any(kind in _FURNITURE for kind in around) else "brick"

    def title(self, fight: Fight) -> str:
        return f"Find a {self._find(fight)}"

    def unable(self, fight: Fight) -> str | None:
        me, find = fight[self.actor], self._find(fight)
        armed = find == "brick" and any(one.shot for one in _junk(me))
        return "You have something as good" if armed or find in me.gear else None

    def effects(self, fight: Fight) -> Effects:
        me, find = fight[self.actor], self._find(fight)
        yield Do(me, 0.4, lambda: setattr(me, "gear", (*me.gear, find)))


@sheet.IMPOSSIBLE_WEAPONS.on(STRIKING)
def unanswerable(blow: Blow) -> None:
    """No school teaches a reply to a chair, so a rival hero has none."""
    if blow.target.hero and blow.weapon and blow.weapon.style == IMPROVISED:
        blow.exposes = False


@sheet.LADDER_FIGHTER.on(ARMOR)
def ladder_fighter(fight: Fight, me: Fighter, value: int) -> int:
    return value + bool(_junk(me, bulky=True))


@sheet.LADDER_FIGHTER.on(HURT)
def splinters(harm: Harm) -> Effects:
    me = harm.who
    held = _junk(me, bulky=True) or (_junk(me) if me.has(sheet.DOG_DESTROYER) else [])
    if held and harm.source:
        cheapest = min(held, key=lambda one: one.fine)
        yield Discard(me, cheapest.id, "sees-item-fly-to-pieces")


@sheet.DOG_DESTROYER.on(STRIKING)
def dog_destroyer(blow: Blow) -> None:
    blow.add(sheet.DOG_DESTROYER.name, bool(blow.weapon and blow.weapon.style == IMPROVISED))


@granted_by(sheet.MOCKS_DOGS)
class Mock(Feat, frozen=True):
    jibe: str = _JIBES[0][0]

    id = "sparrow-mocks-dogs"
    name = sheet.MOCKS_DOGS.name
    group = Group.ATTACK
    icon = "trick"
    aim = Aim.FIGHTER
    range = CLOSE
    spoken = quick = free = True
    risky_miss = False
    stats = (Stat.PRESENCE,)
    summary = "Even a 7-9 gives an ally 1 stamina, or you if you are alone"

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("jibe", "On a 10+", _JIBES, self.jibe)]

    def _cheer(self, fight: Fight, allies: int) -> Effects:
        me = fight[self.actor]
        audience = fight.allies(me) or [me]
        needy = lacking_stamina(fight, audience, fight[self.target].at)
        return [Recover(who, 1, by=me) for who in needy[:allies]]

    def partial(self, fight: Fight) -> Effects:
        idle = Tell(fight[self.actor], "raises-a-laugh-but-no-ally-has-need-of-one")
        return self._cheer(fight, 1) or [idle]

    def success(self, fight: Fight) -> Effects:
        me, butt = fight[self.actor], fight[self.target]
        yield from self._cheer(fight, 1 + ("cheer" in self.jibe))
        if "hurt" in self.jibe:
            dice = max(1, stat(me, Stat.PRESENCE) * me.has(sheet.SUBLIME_MOCKERY))
            yield Deal(plain_blow(fight, me, butt, self, dice))
        plucks = me.has(sheet.PLUCKS_HAIR)
        if plucks or "disarm" in self.jibe:
            yield Disarm(butt, me)
        if plucks:
            yield Gain(butt, s.DENTED, armor(fight, butt), by=me)

    def miss(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        return [Tell(me, "is-the-one-who-looks-a-fool", Cue.BANE), Gain(me, s.SHAKEN)]


def drunk(who: Fighter | None) -> bool:
    return bool(who and (who[sheet.DRUNK] or who[sheet.ADDLED]))


@granted_by(sheet.DRUNKEN_BRAWLER)
class Drink(Action, frozen=True):
    id = "drunken-brawler"
    name = sheet.DRUNKEN_BRAWLER.name
    icon = "disorient"
    free = quick = True
    summary = "For this fight: -1 to attack, but +1 die, +1 armour, and messy blows"

    def in_force(self, fight: Fight) -> bool:
        return drunk(fight[self.actor])

    def unable(self, fight: Fight) -> str | None:
        return "Drunk already" if self.in_force(fight) else None

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], sheet.DRUNK)


@sheet.DRUNKEN_BRAWLER.on(ROLLING)
def reeling(roll: Roll) -> None:
    roll.add(sheet.DRUNK.name, -bool(roll.weapon and drunk(roll.who)))


@sheet.DRUNKEN_BRAWLER.on(ARMOR)
def feels_nothing(fight: Fight, me: Fighter, value: int) -> int:
    return value + drunk(me)


@sheet.DRUNKEN_BRAWLER.on(STRIKING)
def drunken_brawler(blow: Blow) -> None:
    me = blow.source
    if me and blow.weapon and drunk(me):
        blow.add(sheet.DRUNK.name)
        blow.tags.add(Tag.MESSY)
        blow.flourishes += [_raining_wine] * me.has(sheet.RAINING_WINE)


def _raining_wine(hit: Hit) -> None:
    fight, me = hit.blow.fight, hit.blow.source
    assert me
    needy = lacking_stamina(fight, fight.allies(me), me.at, CLOSE)
    hit.effects += [Recover(who, hit.fall.fours, by=me) for who in needy[:1]]


def _grappling(action: Action | None) -> bool:
    return isinstance(action, SplitEarth) and action.manner == GRAPPLE


@sheet.DRIVE_DOGS.on(STRIKING)
def drive_dogs(blow: Blow) -> None:
    me = blow.source
    if not (me and blow.centred_on_source and blow.full_success) or _grappling(blow.action):
        return
    blow.tags |= {Tag.AREA, Tag(SWEEP.of(me))}
    blow.radius = max(blow.radius, HAND)
    if blow.chose(sheet.NO_DOGS):
        blow.add(sheet.NO_DOGS.name)
        blow.tags |= {Tag.MESSY, Tag.FORCEFUL, Tag.DESTRUCTIVE}
        blow.radius = CLOSE
        blow.costs += spend_power(blow.fight, me)


@option_of(sheet.NO_DOGS)
def widen(fight: Fight, action: Action) -> Answers:
    able = isinstance(action, SplitEarth) and not _grappling(action) and spare_power(fight, action)
    return {"yes": "On a 10+, for a power die"} if able else {}


@sheet.SQUASH.on(STRIKING)
def squash(blow: Blow) -> None:
    if _grappling(blow.action):
        blow.grapples, blow.exposes = True, not blow.full_success
        blow.tags.add(Tag.MESSY)


@sheet.SQUASH.on(RESIST)
def no_escape(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return () if what == "escape" and by and by.foe and not by.foe.supreme else None


@option_of(sheet.HURL_DOGS)
def heave(fight: Fight, action: Action) -> Answers:
    able = _grappling(action) and spare_power(fight, action)
    return {"yes": "On a grapple, for a power die"} if able else {}


@sheet.HURL_DOGS.on(STRIKING, LATE)
def hurl_dogs(blow: Blow) -> None:
    me = blow.source
    blow.grapples_any = True
    if me and blow.grapples and blow.chose(sheet.HURL_DOGS):
        blow.grapples = False
        blow.add(sheet.HURL_DOGS.name)
        blow.costs += spend_power(blow.fight, me)
        blow.then.append(lambda harm: [Push(harm.who, me, _SKYWARD, any_size=True)])


@sheet.PECKS_OX.on(ROLLED)
def pecks_ox(roll: Roll, result: Result) -> Effects:
    ox = roll.against
    if ox and ox[s.HUGE] and roll.action and result.band is Band.SUCCESS:
        yield from (EndThreat(ox), Gain(ox, DISTRACTED, by=roll.who))
