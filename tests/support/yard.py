"""An open yard for Broken World's tests, with dice that can be loaded."""

from msgspec import structs

from rules.board.hexes import disc, hex_at
from rules.board.terrain import Board, Terrain
from rules.brokenworld.basic.attacks import ShakeHeaven, SplitEarth
from rules.brokenworld.creation import default_hero
from rules.brokenworld.fighters import hero_fighter, npc
from rules.brokenworld.gear.items import ARMOR_STYLES, WEAPON_STYLES
from rules.brokenworld.gm.answers import GM_MOVES
from rules.brokenworld.hero import Stat
from rules.brokenworld.records import HERO
from rules.brokenworld.ruleset import BROKEN_WORLD as RULES
from rules.brokenworld.state import Fight, Terms
from rules.brokenworld.trackers import GRANTS
from rules.brokenworld.turns import EndTurn
from rules.engine.dice import Dice
from rules.engine.foes import Foe
from rules.engine.hooks import slug

SUCCESS, PARTIAL, MISS = (5, 6), (4, 4), (1, 2)
"""For a roll at +0."""
EAST, WEST = 3, 6
DUMMY = Foe(id="dummy", name="Dummy", threat=2, wounds=9, weapons=("knife",))
BOARD = Board(dict.fromkeys(disc(14), Terrain()))


class LoadedDice(Dice, dict=True):
    """Unless told otherwise, a move is a success and every damage die shows 2."""

    def roll(self, count, purpose):
        self.rolls += 1
        queue = self.loads.get(purpose)
        faces = queue.pop(0) if queue else (2,) if purpose == "damage" else (5, 6, 1)
        return (*faces, *faces[-1:] * count)[:count]


class Yard:
    """Fighters stand on one row, `x` hexes east of the middle. The fight is under way."""

    def __init__(self, **terms):
        dice = LoadedDice(0)
        dice.loads = {}
        self.fight = Fight(board=BOARD, dice=dice, fighters=[], terms=Terms(**terms))
        self.events = []

    def hero(self, *moves, x=0, y=0, side=0, sheet="fury", gear=(), stats=None, **fields):
        """It has stats of 0, every proficiency, no power, and only the moves that are given."""
        stats = dict.fromkeys(Stat, 0) | {Stat(key): n for key, n in (stats or {}).items()}
        id = len(self.fight.fighters)
        blank = {"name": f"Hero {id}", "flourishes": (), "stats": stats, "gear": tuple(gear)}
        hero = structs.replace(default_hero(sheet), **blank | fields)
        who = hero_fighter(hero, id, side, hex_at(x, y), WEST if side else EAST)
        tracker = GRANTS.get(self.fight.terms.tracker)
        who.base = tuple(rule.id for rule in (HERO, *moves, *filter(None, [tracker])))
        who.styles, who.power = (*WEAPON_STYLES, *ARMOR_STYLES), 0
        self.fight.fighters.append(who)
        return who

    def foe(self, block=DUMMY, *, x=1, y=0, side=1, rules=(), **fields):
        block = structs.replace(block, **fields)
        who = npc(
            block, len(self.fight.fighters), side, hex_at(x, y), WEST if side else EAST, rules
        )
        self.fight.fighters.append(who)
        return who

    def load(self, **rolls):
        """Such as `split_earth=PARTIAL, damage=[(4, 2, 2), (6, 6)]`; a list is used in turn."""
        for purpose, faces in rolls.items():
            self.fight.dice.loads[slug(purpose)] = list(faces) if type(faces) is list else [faces]

    def gm_prefers(self, id):
        assert id in GM_MOVES
        self.fight.made = dict.fromkeys(GM_MOVES.keys() - {id}, 999)

    def do(self, command, **rolls):
        self.load(**rolls)
        self.events = RULES.do(self.fight, command)
        return self.events

    def attack(self, hero, target, weapon="empty-hand", roll=SUCCESS, damage=(2,), **options):
        """Split Earth, or with `shoot=True` Shake Heaven. Gives the damage that the target took."""
        kind = ShakeHeaven if options.pop("shoot", False) else SplitEarth
        command, before = kind(hero.id, target.id, weapon=weapon), target.health
        for key, value in options.items():
            command = command.choose(slug(key), value)
        self.refresh(hero)
        self.do(command, **{kind.name: roll, "damage": damage})
        return before - target.health

    def refresh(self, hero):
        hero.acted, hero.steps = False, 0
        hero.this_turn.clear()

    def end_round(self, **rolls):
        """Lands every threat, and foreshadows the next round."""
        self.load(**rolls)
        round, events = self.fight.round, []
        while self.fight.round == round and not self.fight.result:
            events += self.do(EndTurn())
        self.events = events

    def why_not(self, command):
        return RULES.why_not(self.fight, command)

    def bonus(self, command):
        return command.at(command.target).roll(self.fight).bonus
