"""Enemies: their stat blocks, and their own moves and turns."""

import pytest

from game.content.loader import stock_library
from game.rulesets.brokenworld.content import foes
from rules.board.hexes import distance, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld.gm import threats
from rules.brokenworld.gm.bestiary import GUILD_BLADES
from rules.brokenworld.gm.making import make_enemy
from rules.brokenworld.state import Out
from rules.brokenworld.turns import EndTurn
from rules.engine.foes import Tag
from tests.support.yard import MISS, RULES


def block(id):
    return foes(stock_library())[id]


@pytest.mark.parametrize(
    ("id", "dice", "health", "stopped"),
    [
        pytest.param("pankriss", 3, 4, 3, marks=pytest.mark.rule("enemy.pankriss")),
        pytest.param("guild-blades", 3, 3, 2, marks=pytest.mark.rule("enemy.guild-blades")),
        pytest.param("palace-guards", 3, 4, 2, marks=pytest.mark.rule("enemy.palace-guards")),
        pytest.param("elemvy", 3, 4, 1, marks=pytest.mark.rule("enemy.elemvy-guile")),
        pytest.param(
            "night-guard-group", 3, 3, 2, marks=pytest.mark.rule("enemy.night-guard-group")
        ),
        pytest.param(
            "night-guard", 2, 2, 1, marks=pytest.mark.rule("enemy.night-guard-individual")
        ),
        pytest.param(
            "night-guard-captain", 2, 3, 1, marks=pytest.mark.rule("enemy.night-guard-captain")
        ),
        pytest.param(
            "night-guard-elites", 3, 5, 2, marks=pytest.mark.rule("enemy.night-guard-elites")
        ),
        pytest.param("parkhassian", 3, 4, 1, marks=pytest.mark.rule("enemy.parkhassian")),
        pytest.param("ras-supharna", 2, 3, 0, marks=pytest.mark.rule("enemy.ras-supharna")),
        pytest.param("bodyguard", 2, 4, 2, marks=pytest.mark.rule("enemy.supharnas-bodyguard")),
        pytest.param(
            "torturer",
            2,
            3,
            0,
            marks=pytest.mark.rule("enemy.torturer", "enemy-rule.mixing-and-matching"),
        ),
        pytest.param(
            0,
            2,
            2,
            0,
            marks=pytest.mark.rule(
                "enemy-rule.threat-0", "enemy-rule.making-enemies", "rule.threat"
            ),
        ),
        pytest.param(
            1,
            2,
            3,
            1,
            marks=pytest.mark.rule("enemy-rule.threat-1", "enemy-rule.determine-threat-level"),
        ),
        pytest.param(
            2, 3, 4, 1, marks=pytest.mark.rule("enemy-rule.threat-2", "enemy-rule.damage-and-moves")
        ),
        pytest.param(
            3,
            3,
            6,
            2,
            marks=pytest.mark.rule("enemy-rule.threat-3", "enemy-rule.stamina-and-armor"),
        ),
    ],
)
def test_stat_blocks_on_the_board(yard, id, dice, health, stopped):
    me, foe = yard.hero(), yard.foe(make_enemy(id) if isinstance(id, int) else block(id))
    assert foe.health == health
    assert yard.attack(me, foe, roll=(4, 4)) == min(health, 3 - stopped)
    assert 5 - me.health == dice


def held(me, foe):
    return foe.holding == me.id


@pytest.mark.parametrize(
    ("id", "move", "x", "taken", "shows"),
    [
        pytest.param(
            "pankriss",
            "club-smash",
            1,
            3,
            lambda me, foe: me.at == hex_at(-2, 0),
            marks=pytest.mark.rule("enemy-move.pankriss-smash", "enemy-rule.moves"),
        ),
        pytest.param(
            "pankriss", "choke", 1, 2, held, marks=pytest.mark.rule("enemy-move.pankriss-choke")
        ),
        pytest.param(
            "pankriss",
            "hurl",
            1,
            2,
            lambda me, foe: me[s.FLOORED],
            marks=pytest.mark.rule("enemy-move.pankriss-throw"),
        ),
        pytest.param(
            "palace-guards",
            "formation",
            2,
            4,
            None,
            marks=pytest.mark.rule("enemy-move.palace-guards-formation"),
        ),
        pytest.param(
            "palace-guards",
            "shield-bash",
            1,
            3,
            lambda me, foe: me[s.SHAKEN],
            marks=pytest.mark.rule("enemy-move.palace-guards-shield-bash"),
        ),
        pytest.param(
            "palace-guards",
            "pin-down",
            1,
            3,
            lambda me, foe: me[s.PINNED],
            marks=pytest.mark.rule("enemy-move.palace-guards-pin"),
        ),
        pytest.param(
            "palace-guards",
            "muskets",
            7,
            3,
            None,
            marks=pytest.mark.rule("enemy-move.palace-guards-volley"),
        ),
        pytest.param(
            "elemvy",
            "poison-blades",
            4,
            2,
            lambda me, foe: me[s.POISONED],
            marks=pytest.mark.rule("enemy-move.elemvy-poisonous-blades"),
        ),
        pytest.param(
            "elemvy",
            "hanging-wire",
            1,
            2,
            held,
            marks=pytest.mark.rule("enemy-move.elemvy-throttle"),
        ),
        pytest.param(
            "parkhassian",
            "freezing-needles",
            4,
            2,
            lambda me, foe: me[s.CRIPPLED],
            marks=pytest.mark.rule("enemy-move.parkhassian-freezing-needles"),
        ),
        pytest.param(
            "parkhassian",
            "pressure-points",
            1,
            1,
            lambda me, foe: me[s.STUNNED],
            marks=pytest.mark.rule("enemy-move.parkhassian-paralyze"),
        ),
        pytest.param(
            "ras-supharna",
            "concealed-pistol",
            7,
            2,
            None,
            marks=pytest.mark.rule("enemy-move.supharna-pistol"),
        ),
        pytest.param(
            "bodyguard",
            "disarming-hold",
            1,
            1,
            lambda me, foe: held(me, foe) and not me.gear,
            marks=pytest.mark.rule("enemy-move.bodyguard-grapple-or-disarm"),
        ),
        pytest.param(
            "bodyguard",
            "hip-throw",
            1,
            2,
            lambda me, foe: me.at == hex_at(-2, 0),
            marks=pytest.mark.rule("enemy-move.bodyguard-throw"),
        ),
        pytest.param(
            "torturer",
            "hook-and-pull",
            4,
            2,
            lambda me, foe: me.at == hex_at(3, 0),
            marks=pytest.mark.rule("enemy-move.torturer-hook-and-pull"),
        ),
        pytest.param(
            "torturer",
            "shadow-choke",
            1,
            2,
            held,
            marks=pytest.mark.rule("enemy-move.torturer-grab-and-choke"),
        ),
    ],
)
def test_listed_moves_land(yard, id, move, x, taken, shows):
    me, foe = yard.hero(gear=["blade"]), yard.foe(block(id), x=x)
    foe.this_fight = {one: 9 for one in ("attack", *(m.id for m in foe.foe.moves)) if one != move}
    foe.this_fight["attack"] = 9 * (x > 1 or not foe.foe.move(move).uses)
    foe.threat = threats.threat_against(yard.fight, foe, me)
    assert foe.threat.move == move
    yard.do(EndTurn())
    yard.do(EndTurn(), avoid_disaster=MISS)
    assert 5 - me.health == taken and (not shows or shows(me, foe))


@pytest.mark.rule("enemy-move.pankriss-berserk", "enemy-rule.turns")
def test_pankriss_turns_on_everyone_at_his_last_wound(yard):
    me, devil, ally = yard.hero(), yard.foe(block("pankriss")), yard.foe(x=2, rules=[s.HARMLESS])
    assert threats.threat_against(yard.fight, devil, me).move != "berserk"
    devil.stamina, devil.wounds = 0, 1
    yard.end_round()
    yard.end_round(avoid_disaster=MISS)
    assert (me.health, ally.health) == (2, 6)


@pytest.mark.rule("enemy-move.night-guard-elites-volley")
def test_a_volley_needs_a_captain_and_a_reload(yard):
    me, elites = yard.hero(), yard.foe(block("night-guard-elites"), x=9)
    assert threats.threat_against(yard.fight, elites, me).move == "attack"
    yard.foe(block("night-guard-captain"), x=14, rules=[s.HARMLESS])
    shown = []
    for _ in range(3):
        yard.end_round()
        shown.append(elites.threat.move)
    assert shown == ["volley", "attack", "volley"]


@pytest.mark.parametrize(
    "id",
    [
        pytest.param("parkhassian", marks=pytest.mark.rule("enemy-move.parkhassian-acrobatics")),
        pytest.param("elemvy", marks=pytest.mark.rule("enemy-move.elemvy-skitter")),
    ],
)
def test_leaps_outdo_a_walk(yard, id):
    me, foe = yard.hero(), yard.foe(block(id), x=8)
    yard.end_round()
    assert distance(me.at, foe.at) == 1


@pytest.mark.rule("enemy-move.guild-blades-surround")
def test_guild_blades_cut_off_retreat(yard):
    me, _ = yard.hero(), yard.foe(GUILD_BLADES)
    yard.end_round()
    assert yard.fight[1].threat.move == "surround" and RULES.routes(yard.fight, me.id)
    yard.end_round(avoid_disaster=MISS)
    assert not RULES.routes(yard.fight, me.id)


@pytest.mark.rule("enemy-move.supharna-flee", "enemy-move.bodyguard-intercede")
def test_supharna_hides_behind_a_bodyguard_and_flees(yard):
    me, lord, guard = (
        yard.hero(),
        yard.foe(block("ras-supharna")),
        yard.foe(block("bodyguard"), x=2),
    )
    assert (yard.attack(me, lord), guard.health) == (0, 3)
    assert yard.attack(me, lord, damage=(2, 2, 1)) == 2
    yard.end_round()
    assert not lord.out
    yard.end_round()
    assert lord.out is Out.FLED


@pytest.mark.rule(
    "enemy-rule.groups-and-taking-damage", "enemy-rule.npc-damage-track", "rule.npcs-and-injury"
)
def test_a_weak_group_breaks_at_two_wounds(yard):
    me, mob, thug = (
        yard.hero(),
        yard.foe(threat=0, tags=(Tag.GROUP,)),
        yard.foe(make_enemy(0), x=-1),
    )
    yard.attack(me, mob)
    yard.attack(me, thug, damage=(2, 2, 1))
    assert (mob.out, thug.out) == (Out.BROKEN, Out.BEATEN)


@pytest.mark.rule("enemy-rule.npcs-dealing-damage-to-npcs")
def test_the_gms_figures_trade_blows(yard):
    _, foe, ally = yard.hero(x=-9), yard.foe(), yard.foe(x=0, side=0, wounds=2)
    yard.end_round()
    yard.end_round()
    assert ally.out and foe.health == 7
