import pytest
from msgspec import structs

from game.ai.brokenworld.player import Computer
from game.ai.brokenworld.values import Outlook
from game.ai.play import play
from game.content.loader import stock_library
from game.content.match_setup import stage
from rules.board.hexes import hex_at
from rules.board.terrain import Board, Terrain
from rules.brokenworld.basic.aid import Aid, Encourage
from rules.brokenworld.gm.moves import TEMPTED
from rules.brokenworld.playsheets.hunger import sheet as hunger
from rules.brokenworld.playsheets.hunter import sheet as hunter
from rules.brokenworld.playsheets.hunter.techniques import BRANDED
from rules.brokenworld.playsheets.law import sheet as law
from rules.brokenworld.state import Tracker
from rules.brokenworld.trackers import Dominance
from rules.engine.commands import CommandBatch
from tests.support.drills import menace
from tests.support.yard import Yard


@pytest.mark.parametrize("hero", ["fury", "law", "refined"])
def test_a_lone_hero_settles_it_with_an_enemy_that_is_hard_to_hurt(hero):
    library = stock_library()
    scenario = library.scenarios["bw-gallery"]
    sides = tuple(
        structs.replace(side, fighters=(id,))
        for side, id in zip(scenario.sides, (hero, "pankriss"), strict=True)
    )
    scenario = structs.replace(scenario, sides=sides, encounter="")
    for seed in range(2):
        assert play(stage(scenario, library, seed, ("normal", "normal"))).rounds < 40


def choice(yard):
    command = Computer("normal").choose(yard.fight.copy())
    return command.commands[-1] if isinstance(command, CommandBatch) else command


def test_it_smashes_a_locked_door_that_is_the_only_way():
    yard = Yard()
    yard.hero(law.UNLIMITED_CHARIOT, stats={"strength": 2})
    yard.foe(x=3)
    yard.fight.board = Board({hex_at(x, 0): Terrain() for x in range(4)})
    yard.fight.props[hex_at(1, 0)] = "locked-door"
    assert choice(yard).name == law.UNLIMITED_CHARIOT.name


def test_it_spends_power_to_kill_from_the_shadows():
    yard = Yard()
    me = yard.hero(hunter.CLOSE_EYES, hunter.PANTHER, stats={"skill": 2})
    me.power = 1
    for x in (5, 6, 7):
        menace(yard.foe(x=x, threat=1, wounds=3), me, reach=12)
    assert choice(yard).chose(hunter.PANTHER)


@pytest.mark.parametrize("move", [hunter.WASP, hunter.SENSE_ATUM])
def test_it_uses_a_free_move_against_a_threat_that_it_has_left_standing(move):
    yard = Yard()
    me = yard.hero(move)
    me.power, me.acted = 1, True
    menace(yard.foe(rules=[BRANDED]), me)
    yard.foe(x=2)
    assert choice(yard).name == move.name


def test_a_hint_names_the_options_that_it_has_set():
    yard = Yard()
    me = yard.hero(hunter.TOAD, stats={"strength": 2})
    yard.foe()
    assert "Toad School Technique: +1 die" in Computer("normal").hint(yard.fight.copy(), me.id).text


@pytest.mark.parametrize("threatened", [True, False])
def test_it_spends_a_hold_on_encouragement_only_when_no_blow_is_coming(threatened):
    yard = Yard()
    me, ally, foe = yard.hero(), yard.hero(x=1), yard.foe(x=2)
    yard.do(Aid(me.id, ally.id))
    if threatened:
        menace(foe, ally)
    assert isinstance(choice(yard), Encourage) != threatened


def test_it_scries_when_a_threat_is_coming():
    yard = Yard()
    me = yard.hero(hunger.HUMAN, sheet="hunger", gear=["implement"], stats={"mind": 2})
    yard.hero(x=-5)
    menace(yard.foe(x=5), me, reach=12)
    assert choice(yard).id == "scry"


@pytest.mark.parametrize(("power", "seizes"), [(0, True), (2, False)])
def test_it_pays_a_wound_for_power_only_when_it_has_none(power, seizes):
    yard = Yard()
    me, _ = yard.hero(), yard.foe()
    me.conditions, me.power = {TEMPTED.id: 1}, power
    assert (choice(yard).id == "seize-power") == seizes


@pytest.mark.parametrize("ahead", [True, False])
def test_dominance_is_worth_hurrying_the_end_only_to_one_who_is_ahead(ahead):
    yard = Yard(tracker=Tracker.DUEL)
    me, rival = yard.hero(), yard.hero(x=1, side=1)
    (rival if ahead else me).stamina = 0
    stakes = Dominance(me.id).stakes(yard.fight)
    assert (Outlook(yard.fight, me.side).value(stakes) > 0) == ahead


def test_it_is_bolder_while_a_rival_is_ahead():
    yard = Yard()
    me, rival = yard.hero(), yard.hero(x=1, side=1)
    me.stamina = 0
    assert Outlook(yard.fight, me.side).boldness > Outlook(yard.fight, rival.side).boldness
