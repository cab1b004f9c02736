"""The arts that change how a weapon is used."""

from collections.abc import Iterable
from typing import Self

from msgspec import structs

from rules.board.hexes import Hex, disc, distance
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, Answers, granted_by, option_of
from rules.brokenworld.basic.attacks import Attack
from rules.brokenworld.blows import DEALT, STRIKING, Blow, Harm, Hit
from rules.brokenworld.downtime import earn, wealth
from rules.brokenworld.effects import Do, Gain, Recover, clear
from rules.brokenworld.gear.flourishes import find_the_gap, inflicts
from rules.brokenworld.gear.items import Weapon
from rules.brokenworld.ground import is_free, threats_on
from rules.brokenworld.motion import Push
from rules.brokenworld.numbers import weapons
from rules.brokenworld.playsheets.devices import Leap, escaped_threats, spring_to
from rules.brokenworld.records import Condition, Lasts, Move
from rules.brokenworld.rolls import ROLLING, Roll
from rules.brokenworld.stages import RESIST, REST, WEAPONS, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE_FAR, FAR, HAND, Shield, Tag
from rules.engine.effects import Compound, Count, Tell, perform
from rules.engine.events import Cue

EMPTY_PALMS = Move("48-empty-palms", "48 Empty Palms", art=True, styles=("empty-hand",))
BEARER_OF_LEGEND = Move("bearer-of-legend", "Bearer of Legend", art=True)
DEMON_FLIPS = Move(
    "demon-flips-the-cart",
    "Demon Flips the Cart",
    art=True,
    styles=("pankration", "club", "stave", "great-weapon"),
)
FLYING_SNOW = Move(
    "flying-snow",
    "Flying Snow",
    art=True,
    styles=("needle", "spear", "claw", "flying-blade", "blade", "chain"),
)
MURDEROUS_BLADE = Move(
    "murderous-blade",
    "Murderous Blade",
    art=True,
    styles=("blade", "knife", "flying-blade", "claw", "spear", "great-weapon"),
)
SWORD_HAND = Move("pattram-sword-hand", "Pattram Sword Hand", art=True, styles=("empty-hand",))
VERTIGO_BULLET = Move("vertigo-bullet", "Vertigo Bullet", art=True, styles=("gun", "great-gun"))
SHIVERING_ARROW = Move("shivering-arrow", "Shivering Arrow", art=True, styles=("bow", "great-bow"))

FAMISHED = Condition("famished", "Famished", "weary", -0.3, Lasts.REST)
BLOODED = Condition("blooded", "Blooded", "bleed", 0, Lasts.EVER)
THIRSTING = Condition("thirsting", "Thirsting", "drained", -1, Lasts.REST)

FLIP = DEMON_FLIPS.order("On a 4, hurl them away", {"yes": "Yes", "no": "No"})
DRIFT = FLYING_SNOW.order(
    "On a 4, fly clear", {"if-threatened": "If threatened", "always": "Always", "never": "Never"}
)
DEVOUR = MURDEROUS_BLADE.order(
    "Drink a soul",
    {"when-wounded": "When wounded", "on-your-last-wound": "On your last wound", "never": "Never"},
)

_CHARGES = 2


def _wields(blow: Blow, art: Move) -> bool:
    return blow.weapon is not None and blow.weapon.style in art.styles


@EMPTY_PALMS.on(WEAPONS)
def empty_palms(fight: Fight, me: Fighter, found: list[Weapon]) -> None:
    for hand in [one for one in found if one.style in EMPTY_PALMS.styles and one.reach][:1]:
        tags = (*hand.tags, Tag.THROWN, Tag.FORCEFUL)
        thrown = structs.replace(hand, tags=tags, reach=0, shot=CLOSE_FAR)
        found.append(structs.replace(thrown, id="empty-palms", name="Empty Palms"))


@option_of(BEARER_OF_LEGEND)
def unleash(fight: Fight, action: Action) -> Answers:
    left = _CHARGES - fight[action.actor].used.get(BEARER_OF_LEGEND.id, 0)
    return {"yes": "Unleash it"} if isinstance(action, Attack) and left > 0 else {}


@BEARER_OF_LEGEND.on(STRIKING)
def bearer_of_legend(blow: Blow) -> None:
    if blow.source and blow.chose(BEARER_OF_LEGEND):
        blow.tags |= {Tag.DESTRUCTIVE, Tag.FORCEFUL, Tag.AREA}
        blow.ignores |= {Shield.GROUP, Shield.HUGE}
        blow.costs += [Count(blow.source.used, BEARER_OF_LEGEND.id), Do(blow.source, -0.3)]


@DEMON_FLIPS.on(STRIKING)
def demon_flips(blow: Blow) -> None:
    me = blow.source
    if me and _wields(blow, DEMON_FLIPS) and FLIP.usual(me) and not (me[FAMISHED] or blow.grapples):

        def hurl(who: Fighter) -> Effects:
            return [Push(who, me, FAR, smashes=True)]

        blow.flourishes.append(lambda hit: hit.splash.append(hurl))


@DEMON_FLIPS.on(REST)
def eats_for_three(fight: Fight, me: Fighter) -> Effects:
    return earn(me, -1) if wealth(me) else [Gain(me, FAMISHED)]


@granted_by(FLYING_SNOW)
class Fly(Leap, frozen=True):
    id = "flying-snow"
    name = FLYING_SNOW.name
    summary = "Flies there in place of walking: over anything, and out of any reach"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        armed = any(one.style in FLYING_SNOW.styles for one in weapons(fight, me))
        return [cls(me.id)] if armed else []

    def unable(self, fight: Fight) -> str | None:
        armed = self.variants(fight, fight[self.actor])
        return super().unable(fight) if armed else "Needs one of the art's weapons"


class _Drift(Compound[Fight]):
    """To the nearest hex that is under the fewest threats, and beside no enemy."""

    me: Fighter

    def parts(self, fight: Fight) -> Effects:
        me, foes = self.me, fight.enemies(self.me)

        def merit(at: Hex) -> tuple[int, bool]:
            return escaped_threats(fight, me, at), all(distance(at, f.at) > HAND for f in foes)

        def fly() -> None:
            room = (me.at + one for one in disc(CLOSE_FAR) if is_free(fight, me.at + one))
            perform(fight, spring_to(fight, me, max(room, key=merit, default=me.at)))

        yield Do(me, 0.5 * len(threats_on(fight, me)), fly)


@FLYING_SNOW.on(STRIKING)
def weightless(blow: Blow) -> None:
    me = blow.source
    if not (me and blow.action and _wields(blow, FLYING_SNOW)) or blow.grapples or s.rooted(me):
        return
    if DRIFT.of(me) == "always" or (DRIFT.usual(me) and threats_on(blow.fight, me)):
        blow.flourishes.append(lambda hit: hit.effects.append(_Drift(me)))


@FLYING_SNOW.on(RESIST)
def floats_down(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return () if what == "fall" else None


@MURDEROUS_BLADE.on(DEALT)
def murderous_blade(harm: Harm) -> Effects:
    me = harm.source
    if not (me and harm.points and _wields(harm.hit.blow, MURDEROUS_BLADE)):
        return
    yield from (Gain(me, BLOODED), clear(me, THIRSTING))
    wounded = me.wounds < me.most_wounds if DEVOUR.usual(me) else me.wounds == 1
    first = harm.felled and harm.who is harm.hit.blow.target and not me.used.get(MURDEROUS_BLADE.id)
    if first and wounded and DEVOUR.of(me) != "never":
        yield from (Count(me.used, MURDEROUS_BLADE.id), Tell(me, "drinks-a-soul", Cue.BOON))
        yield Recover(me, me.most_stamina, me.most_wounds)


@MURDEROUS_BLADE.on(REST)
def must_be_fed(fight: Fight, me: Fighter) -> Effects:
    yield clear(me, BLOODED) if me[BLOODED] else Gain(me, THIRSTING)


@THIRSTING.on(ROLLING)
def feeds_on_you(roll: Roll) -> None:
    roll.add(THIRSTING.name, -1)


def _cut_deep(hit: Hit) -> None:
    find_the_gap(hit)
    inflicts(s.BLEEDING)(hit)


@SWORD_HAND.on(STRIKING)
def sword_hand(blow: Blow) -> None:
    if _wields(blow, SWORD_HAND):
        blow.tags.add(Tag.DESTRUCTIVE)
        blow.flourishes.append(_cut_deep)


def _at_close_quarters(art: Move) -> None:
    @art.on(WEAPONS)
    def point_blank(fight: Fight, me: Fighter, found: list[Weapon]) -> None:
        for place, one in [*enumerate(found)]:
            if one.style in art.styles and one.ammunition and one.shot:
                tags = tuple(tag for tag in one.tags if tag is not Tag.LOADING)
                found[place] = structs.replace(one, tags=tags)
                tags = (*(tag for tag in tags if tag is not Tag.FOCUS), Tag.FINESSE)
                id, name = f"{one.id}-point-blank", f"{one.name}, point blank"
                found.append(structs.replace(one, id=id, name=name, tags=tags, reach=HAND, shot=0))


_at_close_quarters(VERTIGO_BULLET)
_at_close_quarters(SHIVERING_ARROW)
