"""The Arts that call on the dead, and on others who know things."""

from rules.brokenworld import conditions as s
from rules.brokenworld.actions import granted_by
from rules.brokenworld.basic.insight import STUDIED
from rules.brokenworld.blows import DEALT, HURT, STRIKING, Blow, Harm
from rules.brokenworld.effects import Do, Gain, GiveForward, RollOnTable, clear
from rules.brokenworld.ground import FOUND_TRAP, TRAP
from rules.brokenworld.labels import Label
from rules.brokenworld.motion import Summon
from rules.brokenworld.playsheets.devices import Leap, heroes_with
from rules.brokenworld.playsheets.hunger import sheet
from rules.brokenworld.playsheets.hunger.sorcery import BACKLASH_BLOW, Sorcery
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLED, ROLLING, Band, Result, Roll
from rules.brokenworld.stages import PACE, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import FAR
from rules.engine.commands import Aim
from rules.engine.effects import Tell
from rules.engine.events import Cue
from rules.engine.foes import Foe

SHADE_STEED = Condition("shade-steed", "Shade Steed", "dash", 0.5, Lasts.REST)
WARRIOR_SHADES = Condition("warrior-shades", "Warrior Shades", "crowd", 0.6, Lasts.REST, most=4)

WARRIOR_SHADE = Foe(
    id="warrior-shade", name="Warrior Shade", face="shade", threat=0, dice=2, wounds=2, armor=1
)

_BIND_SHADE = Label("bind-shade", "Bind Shade")


def _secret_of(me: Fighter, foe: Fighter) -> Effects:
    return [Gain(foe, STUDIED), GiveForward(me, "the-shades-answer", against=foe)]


def lay_bare(fight: Fight, me: Fighter) -> Effects:
    """Shows every trap, and every enemy who is hiding."""
    traps = [at for at, kind in fight.props.items() if kind == TRAP and not fight.occupant(at)]
    yield Do(me, 0, lambda: fight.props.update(dict.fromkeys(traps, FOUND_TRAP)))
    yield from (clear(one, s.HIDDEN) for one in fight.enemies(me))


@granted_by(sheet.DREAD_SORCERY)
class BindShade(Sorcery, frozen=True):
    id = "bind-shade"
    name = _BIND_SHADE.name
    art = _BIND_SHADE
    icon = "understand"
    aim = Aim.FIGHTER
    range = FAR
    first_is_free = True
    summary = "A shade names its weak point: it is Studied, and you have +1 forward against it"

    def bad_target(self, fight: Fight) -> str | None:
        return "Already studied" if fight[self.target][STUDIED] else super().bad_target(fight)

    def cast(self, fight: Fight, result: Result) -> Effects:
        return _secret_of(fight[self.actor], fight[self.target])


@granted_by(sheet.DEVIL)
class AskADevil(BindShade, frozen=True):
    id = "ask-a-devil"
    name = sheet.DEVIL.name
    summary = "As Bind Shade, and a 7-9 costs nothing. One time in three, the devil lies"

    def _pays(self, band: Band) -> bool:
        return band is Band.SUCCESS and super()._pays(band)

    def cast(self, fight: Fight, result: Result) -> Effects:
        me, foe = fight[self.actor], fight[self.target]
        lie = [Tell(me, "is-told-a-lie", Cue.BANE)]
        yield RollOnTable(me, self, lambda face: lie if face <= 2 else _secret_of(me, foe))


@granted_by(sheet.HUMAN)
class Scry(Sorcery, frozen=True):
    id = "scry"
    name = sheet.HUMAN.name
    art = Label(id, name)
    icon = "eye"
    first_is_free = True
    summary = "Shows traps and hidden enemies; every hero takes +2 forward to Avoid Disaster"

    def cast(self, fight: Fight, result: Result) -> Effects:
        me = fight[self.actor]
        yield from lay_bare(fight, me)
        yield from (
            GiveForward(who, self.id, 2, move="avoid-disaster") for who in heroes_with(fight, me)
        )


@granted_by(sheet.SERVANT)
class AskTheSociety(Sorcery, frozen=True):
    id = "sorcerers-society"
    name = sheet.SERVANT.name
    art = Label(id, name)
    icon = "book"
    per_fight = 1
    summary = "Three answers: the three nearest enemies are Studied"

    def _unknown(self, fight: Fight) -> list[Fighter]:
        return [one for one in fight.enemies(fight[self.actor]) if not one[STUDIED]][:3]

    def unable(self, fight: Fight) -> str | None:
        return super().unable(fight) if self._unknown(fight) else "There is nothing left to ask"

    def cast(self, fight: Fight, result: Result) -> Effects:
        return [Gain(one, STUDIED) for one in self._unknown(fight)]


@granted_by(sheet.STRENGTHENED_BINDING)
class BindSteed(Sorcery, frozen=True):
    id = "strengthened-binding"
    name = sheet.STRENGTHENED_BINDING.name
    art = _BIND_SHADE
    icon = "dash"
    summary = "A steed: 3 more steps until you rest, but -1 to sorcery"

    def title(self, fight: Fight) -> str:
        return "Bind a steed"

    def unable(self, fight: Fight) -> str | None:
        return "Already mounted" if fight[self.actor][SHADE_STEED] else super().unable(fight)

    def cast(self, fight: Fight, result: Result) -> Effects:
        yield Gain(fight[self.actor], SHADE_STEED)


@SHADE_STEED.on(PACE)
def tireless(fight: Fight, me: Fighter, steps: int) -> int:
    return steps + 3


@granted_by(SHADE_STEED)
class RideTheWind(Leap, frozen=True):
    id = "shade-steed"
    name = SHADE_STEED.name
    summary = "Flies there in place of walking: over water, heights and heads"

    def title(self, fight: Fight) -> str:
        return "Fly on the steed"


@granted_by(sheet.SUBLIME_BINDER)
class BindWarrior(Sorcery, frozen=True):
    id = "sublime-binder"
    name = sheet.SUBLIME_BINDER.name
    art = _BIND_SHADE
    icon = "crowd"
    summary = "A warrior shade: +1 die while you have any, but -1 to sorcery"

    def title(self, fight: Fight) -> str:
        return "Bind a warrior"

    def unable(self, fight: Fight) -> str | None:
        full = fight[self.actor][WARRIOR_SHADES] == WARRIOR_SHADES.most
        return "You can hold no more" if full else super().unable(fight)

    def cast(self, fight: Fight, result: Result) -> Effects:
        me = fight[self.actor]
        return [Do(me, 1.2 * (not me[WARRIOR_SHADES])), Gain(me, WARRIOR_SHADES)]


@SHADE_STEED.on(ROLLING)
@WARRIOR_SHADES.on(ROLLING)
def divided_will(roll: Roll) -> None:
    roll.add("Bound shades", -(roll.move == sheet.DREAD_SORCERY.id))


@WARRIOR_SHADES.on(STRIKING)
def shades_strike(blow: Blow) -> None:
    blow.add(WARRIOR_SHADES.name, blow.action is not None)


@WARRIOR_SHADES.on(HURT)
def shade_crumbles(harm: Harm) -> Effects:
    # After a backlash they are not lost but loose.
    if harm.points and harm.hit.blow.label is not BACKLASH_BLOW and harm.hit.blow.tempts_fate:
        yield Gain(harm.who, WARRIOR_SHADES, -1)


@WARRIOR_SHADES.on(ROLLED)
def shades_break_free(roll: Roll, result: Result) -> Effects:
    me = roll.who
    if roll.move == sheet.DREAD_SORCERY.id and result.band is Band.MISS:
        yield from [Summon(WARRIOR_SHADE, 1 - me.side, me.at)] * me[WARRIOR_SHADES]
        yield clear(me, WARRIOR_SHADES)


@sheet.SMOTHER_FLAME.on(DEALT)
def smother_flame(harm: Harm) -> Effects:
    me = harm.source
    if me and harm.felled and harm.hit.blow.action and harm.who is harm.hit.blow.target:
        yield Tell(me, "catches-the-departing-soul", Cue.BOON)
        if me.has(sheet.SUBLIME_BINDER) and not me[WARRIOR_SHADES]:
            yield Gain(me, WARRIOR_SHADES)
        elif unknown := [one for one in harm.fight.enemies(me) if not one[STUDIED]]:
            yield from _secret_of(me, unknown[0])
