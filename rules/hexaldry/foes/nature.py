"""What a stat block's tags and numbers become, and what several of its moves share."""

from rules.board.hexes import direction_to
from rules.engine.effects import Tell
from rules.engine.events import Cue, Motion
from rules.engine.forecast import Tone
from rules.hexaldry.blows import Inflict
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.damage import FORCE, GRAB
from rules.hexaldry.effects import Advantage, Gain
from rules.hexaldry.force import Push, hexes_moved
from rules.hexaldry.grips import free_hands
from rules.hexaldry.stages import TURN_START, Effects, Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, STRUCK, Strike
from rules.hexaldry.strike.judge import StrikeResult
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.throw import Throw

HUGE_PENALTY = 4
SUPREME_PENALTY = 2
CHOKE_STUN = 2
WINDPIPE = "windpipe"

HUGE = Trait("huge", "Huge")
SUPREME = Trait("supreme", "Supreme")
PIERCE = Trait("pierce", "Pierce")
STRANGLER = Trait("strangler", "Strangler")
AUTHORITY = Trait("authority", "Authority")
CIVILIAN = Trait("civilian", "Civilian")


@HUGE.on(STRUCK)
def too_big_to_shift(strike: Strike) -> None:
    shifts = strike.blow.kind in (FORCE, GRAB) or isinstance(strike.action, Throw)
    if shifts and not HUGE.held_by(strike.attacker):
        strike.attack.add(HUGE, -HUGE_PENALTY)


@SUPREME.on(STRUCK)
def above_it_all(strike: Strike) -> None:
    level = strike.target.sheet.ratings.get(SUPREME.id, 1)
    strike.attack.add(SUPREME, -SUPREME_PENALTY * level)


@PIERCE.on(STRIKING)
def find_the_gaps(strike: Strike) -> None:
    strike.blow.pierce += strike.attacker.sheet.ratings.get(PIERCE.id, 1)


def make_forceful(strike: Strike) -> None:
    """A blow that gets past Guard drives its target back as well."""

    def drive(landing: StrikeResult) -> Effects:
        me, target = strike.attacker, strike.target
        if landing.tone is Tone.HIT and landing.harm:
            hexes = hexes_moved(landing.harm.effect, target)
            yield Push(target, direction_to(me.at, target.at), hexes, me, Motion.SHOVE)

    strike.then(drive)


class Throttle(Grapple, frozen=True):
    """A one-handed hold on the throat, which does its work at the start of each turn."""

    quick = True

    def hands(self) -> int:
        return 1

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        return None if me.holds or free_hands(me) else "Needs a free hand"

    def shape(self, strike: Strike) -> None:
        strike.grabbed_part = WINDPIPE
        super().shape(strike)
        if strike.target.id not in strike.attacker.holds:
            first_squeeze = Advantage(strike.target, c.STAGGER.worth + CHOKE_STUN * c.STUN.worth)
            strike.on_hit(lambda: [first_squeeze])


@STRANGLER.on(TURN_START)
def squeeze(fight: Fight, me: Fighter) -> Effects:
    for id, hold in list(me.holds.items()):
        if hold.part == WINDPIPE:
            yield Tell(fight[id], "cannot-breathe", Cue.BANE)
            yield Gain(fight[id], c.STUN, CHOKE_STUN)
            yield Inflict(fight[id], c.STAGGER, 1, me)
