import pytest
from msgspec import structs

from game.ai.brokenworld.player import Computer
from rules.board.hexes import distance, hex_at
from rules.board.terrain import Board, Terrain
from rules.brokenworld import conditions as s
from rules.brokenworld import creation, fate, numbers, setup
from rules.brokenworld.basic.aid import AIDING, Aid, Encourage
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.handling import (
    BreakFree,
    GiveOrder,
)
from rules.brokenworld.basic.insight import BendWill, PrySecrets, QueryTheCosmos
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.blows import plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Gain, GiveForward
from rules.brokenworld.fighters import aftermath
from rules.brokenworld.gm.making import BYSTANDER
from rules.brokenworld.ground import threat_holds
from rules.brokenworld.hero import Bond, Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.motion import Push
from rules.brokenworld.state import Out
from rules.engine.dice import Dice
from rules.engine.foes import Tag
from rules.engine.goals import NOBODY, Goal, GoalKind
from tests.support.yard import MISS, PARTIAL, RULES, SUCCESS, Yard


def hurt(yard, hero, faces, **rolls):
    yard.load(damage=[faces, (2,)], **rolls)
    Deal(plain_blow(yard.fight, yard.fight[1], hero, Label("test", "Test"), len(faces))).apply(
        yard.fight
    )


@pytest.mark.rule("dice.2d6", "dice.success", "dice.partial-success", "dice.miss")
@pytest.mark.parametrize(
    ("roll", "dealt", "taken"), [((4, 6), 3, 0), ((4, 5), 3, 2), ((3, 4), 3, 2), ((3, 3), 0, 2)]
)
def test_the_three_results(yard, roll, dealt, taken):
    me, foe = yard.hero(), yard.foe()
    assert (yard.attack(me, foe, roll=roll), 5 - me.health) == (dealt, taken)


@pytest.mark.rule("dice.modifiers", "dice.forward", "dice.ongoing", "dice.bonuses-stack")
def test_forward_is_used_once_and_ongoing_stays(yard):
    me, foe = yard.hero(stats={"strength": 2}), yard.foe()
    for effect in (GiveForward(me, "a"), GiveForward(me, "b"), Gain(me, s.DEBILITATED)):
        effect.apply(yard.fight)
    blow = SplitEarth(me.id, foe.id, weapon="empty-hand")
    assert yard.bonus(blow) == 3
    yard.do(blow)
    assert yard.bonus(blow) == 1


@pytest.mark.rule("dice.damage-dice", "dice.glance", "dice.critical-hit", "stat.damage")
def test_damage_dice(yard):
    me, foe = yard.hero(), yard.foe()
    assert [yard.attack(me, foe, damage=d) for d in ((1, 1, 1), (1, 2, 5), (6, 6, 3))] == [0, 2, 5]


@pytest.mark.rule("move.split-earth", "move-option.smash", "dice.bonus-damage", "stat.strength")
def test_a_smash_adds_a_die_and_exposes(yard):
    me, foe = yard.hero(stats={"strength": 2}), yard.foe()
    assert (yard.attack(me, foe, roll=(4, 4), manner="smash"), me.health) == (4, 3)


@pytest.mark.rule("move-option.grapple")
def test_a_grappled_enemy_stays_and_can_only_go_for_its_holder(yard):
    me, foe, _ = yard.hero(), yard.foe(), yard.hero(x=2)
    yard.attack(me, foe, manner="grapple")
    yard.end_round()
    assert (me.holding, foe.at, foe.threat.target) == (foe.id, hex_at(1, 0), me.id)
    giant = yard.foe(x=0, y=1, tags=(Tag.HUGE,))
    assert yard.why_not(SplitEarth(me.id, giant.id, weapon="empty-hand", manner="grapple"))


@pytest.mark.rule("move.shake-heaven", "move-option.focus-shot", "stat.skill", "rule.focus")
def test_a_focus_shot_picks_its_spot_and_roots_the_archer(yard):
    me, foe = yard.hero(gear=["bow", "arrows"], stats={"skill": 2}), yard.foe(x=5)
    assert yard.attack(me, foe, "bow", (4, 4), shoot=True, manner="eyes") == 3
    yard.refresh(me)
    assert foe[s.BLINDED] and yard.why_not(Walk(me.id, hex_at(1, 0))) == "Focused"


@pytest.mark.rule("move.channel-flame", "power.power-die", "power.failing-a-move", "power.limit")
def test_misses_earn_up_to_three_power_dice_and_one_buys_a_third_die(yard):
    me, foe = yard.hero(), yard.foe(dice=0)
    for _ in range(4):
        yard.gm_prefers("trade-damage")
        yard.attack(me, foe, roll=MISS)
    assert me.power == 3
    assert (yard.attack(me, foe, roll=(1, 5, 6), channel=1), me.power) == (3, 2)


@pytest.mark.rule("stat.stamina", "stat.wounds", "stat.armor", "rule.damage-reduction")
def test_armour_then_stamina_then_wounds(yard):
    me, _ = yard.hero(gear=["light-armor"], stats={"endurance": 1}), yard.foe()
    hurt(yard, me, (6, 6))
    assert (me.stamina, me.wounds) == (0, 3)


@pytest.mark.parametrize(
    ("whim", "shows"),
    [
        pytest.param(
            0,
            lambda me: me.forward[0].amount == -1,
            marks=pytest.mark.rule("move.tempt-fate", "move-option.tempt-fate-pain"),
        ),
        pytest.param(
            1,
            lambda me: me[s.FLOORED] and me.at == hex_at(-1, 0),
            marks=pytest.mark.rule("move-option.tempt-fate-knocked-aside"),
        ),
        pytest.param(
            2, lambda me: not me.gear, marks=pytest.mark.rule("move-option.tempt-fate-item-thrown")
        ),
        pytest.param(
            3,
            lambda me: me[fate.DISTRACTED],
            marks=pytest.mark.rule("move-option.tempt-fate-fail-to-notice"),
        ),
    ],
)
def test_tempt_fate_on_a_partial(yard, whim, shows):
    me, _ = yard.hero(gear=["blade"]), yard.foe()
    yard.fight.whim = whim
    hurt(yard, me, (2,), tempt_fate=PARTIAL)
    assert shows(me)


@pytest.mark.rule(
    "move-option.tempt-fate-hidden-weakness",
    "move-option.tempt-fate-out-of-the-fight",
    "stat.endurance",
)
def test_tempt_fate_on_a_miss(yard):
    me, _ = yard.hero(gear=["light-armor"], stats={"endurance": 1}), yard.foe()
    hurt(yard, me, (6,), tempt_fate=(3, 3))
    assert me.health == 5
    hurt(yard, me, (6,), tempt_fate=MISS)
    assert me.health == 3
    yard.do(GiveOrder(me.id, order="tempt-fate", answer="drop-out-if-near-death"))
    hurt(yard, me, (6,), tempt_fate=MISS)
    assert (me.out, me.wounds) == (Out.UNCONSCIOUS, 2)


@pytest.mark.rule("move.defy-fate")
@pytest.mark.parametrize(
    ("roll", "wounds", "injured"), [((6, 6), 4, 0), (SUCCESS, 2, 0), (PARTIAL, 1, 1), (MISS, 0, 0)]
)
def test_defy_fate(yard, roll, wounds, injured):
    me, _ = yard.hero(), yard.foe()
    hurt(yard, me, (6, 6, 6, 6), defy_fate=roll)
    after = aftermath(me)
    assert (me.wounds, len(after.wear.conditions)) == (wounds, injured)
    assert (after.wear.dead, after.experience) == (not wounds, roll == (6, 6))


@pytest.mark.rule(
    "move.avoid-disaster",
    "rule.no-initiative",
    "gm-move.foreshadow-threats",
    "enemy-rule.dealing-damage-to-players",
)
@pytest.mark.parametrize(("roll", "taken"), [(SUCCESS, 0), (PARTIAL, 1), (MISS, 2)])
def test_a_threat_is_shown_and_lands_if_ignored(yard, roll, taken):
    me, foe = yard.hero(), yard.foe(x=4)
    yard.end_round()
    assert (foe.threat.target, me.health, distance(me.at, foe.at)) == (me.id, 5, 1)
    yard.end_round(avoid_disaster=roll)
    assert 5 - me.health == taken


def test_breaking_away_from_a_threat_is_the_move(yard):
    me, foe = yard.hero(), yard.foe()
    yard.end_round()
    routes = RULES.routes(yard.fight, me.id)
    assert routes[hex_at(-1, 0)].uses_action_points and not routes[hex_at(0, 1)].uses_action_points
    yard.do(routes[hex_at(-1, 0)].command)
    assert me.acted and not threat_holds(yard.fight, foe)


def test_an_enemy_cannot_trade_with_one_at_its_back(yard):
    me, foe = yard.hero(x=2), yard.foe()
    yard.attack(me, foe, roll=PARTIAL)
    assert me.health == 5


def test_a_held_hero_breaks_free(yard):
    me, foe = yard.hero(), yard.foe()
    foe.holding = me.id
    assert yard.why_not(Walk(me.id, hex_at(-1, 0)))
    yard.do(BreakFree(me.id))
    assert foe.holding == NOBODY


@pytest.mark.rule(
    "move.aid", "dice.hold", "move-option.aid-forward", "move-option.aid-reduce-damage"
)
@pytest.mark.rule("rule.bonds")
def test_aid_holds_three_to_spend(yard):
    friend, _, me = yard.hero(), yard.foe(), yard.hero(x=-1, bonds=(Bond("Hero 0", 2),))
    yard.do(Aid(me.id, friend.id), aid=(4, 4))
    yard.do(Encourage(me.id))
    assert (me[AIDING], friend.forward[0].amount) == (2, 1)
    hurt(yard, friend, (2, 2))
    assert (me[AIDING], friend.health) == (1, 4)


@pytest.mark.rule("move-option.aid-take-the-damage")
def test_aid_takes_the_blow(yard):
    friend, _, me = yard.hero(), yard.foe(), yard.hero(x=-1)
    yard.do(Aid(me.id, friend.id))
    yard.do(GiveOrder(me.id, order="aiding", answer="take-blows"))
    hurt(yard, friend, (2, 2))
    assert (me[AIDING], me.health, friend.health) == (2, 3, 5)


@pytest.mark.rule("move.pry-secrets", "stat.mind")
def test_pry_secrets_finds_traps(yard):
    me, _, friend = yard.hero(stats={"mind": 2}), yard.foe(), yard.hero(x=-1)
    yard.fight.props[hex_at(3, 3)] = "trap"
    assert not RULES.snapshot(yard.fight).things
    yard.do(PrySecrets(me.id), pry_secrets=PARTIAL)
    assert RULES.snapshot(yard.fight).things and me.forward and friend.forward


@pytest.mark.rule("move.query-the-cosmos", "move-option.knowledge")
def test_knowledge_finds_a_weak_point(yard):
    me, foe = yard.hero(), yard.foe(armor=2)
    yard.do(QueryTheCosmos(me.id, foe.id))
    assert yard.attack(me, foe) == 2


@pytest.mark.rule("move.bend-will", "stat.presence", "enemy-rule.defeat-without-death")
def test_bend_will_needs_leverage(yard):
    me, foe = yard.hero(stats={"presence": 2}), yard.foe(threat=1)
    assert "leverage" in yard.why_not(BendWill(me.id, foe.id))
    foe.wounds -= 1
    assert yard.bonus(BendWill(me.id, foe.id)) == 2
    yard.do(BendWill(me.id, foe.id), bend_will=PARTIAL)
    assert (foe.out, yard.fight.result.winner) == (Out.FLED, 0)


def test_a_rival_hero_resists_and_strikes_back(yard):
    me, rival = yard.hero(), yard.hero(x=1, side=1, stats={"endurance": 1})
    assert (yard.attack(me, rival, roll=(5, 5)), me.health) == (3, 3)
    yard.do(RULES.end_turn(yard.fight))
    assert RULES.actors(yard.fight) == [rival.id]


@pytest.mark.rule("rule.respite", "rule.rest-recharge")
def test_a_respite_restores_stamina_and_a_rest_restores_moves():
    party = setup.gathering([creation.default_hero("fury")], Dice.seeded(0))
    me = party[0]
    me.stamina, me.wounds, me.used = 0, 2, {"battle-trance": 1}
    setup.respite(party)
    assert (me.stamina, me.wounds, me.used) == (2, 2, {"battle-trance": 1})
    setup.recharge(party)
    assert not me.used


@pytest.mark.parametrize(
    ("change", "field"),
    [
        pytest.param(
            {"stats": dict.fromkeys(Stat, 1)},
            "stats",
            marks=pytest.mark.rule("creation.statistic-array"),
        ),
        pytest.param({"level": 11}, "level", marks=pytest.mark.rule("advancement.level")),
        pytest.param(
            {"level": 2, "moves": ("smash-gates",)},
            "moves",
            marks=pytest.mark.rule("advancement.advanced-move"),
        ),
        pytest.param(
            {"level": 3, "moves": ("limitless", "impatience")},
            "stats",
            marks=pytest.mark.rule("advancement.statistic-increase"),
        ),
        pytest.param(
            {"level": 3, "moves": ("limitless", "impatience")},
            "proficiencies",
            marks=pytest.mark.rule("advancement.new-proficiency"),
        ),
        pytest.param(
            {"proficiencies": ("gun", "bow")},
            "proficiencies",
            marks=pytest.mark.rule("creation.character-creation"),
        ),
        ({"gear": ("spoon",)}, "gear"),
    ],
)
def test_creation_refuses(change, field):
    hero = creation.default_hero("fury")
    assert not list(creation.problems(hero))
    assert field in {one.field for one in creation.problems(structs.replace(hero, **change))}


@pytest.mark.rule("creation.statistic-range", "creation.one-of-each-playsheet")
def test_limits_on_stats_and_parties(yard):
    me = yard.hero()
    me.conditions[s.STRAINED[Stat.MIND].id] = 5
    assert numbers.stat(me, Stat.MIND) == -3
    assert "only one" in creation.party_problem([me.hero, me.hero])


@pytest.mark.rule("rule.default-damage-scale")
@pytest.mark.parametrize(("height", "taken"), [(1, 0), (2, 1), (3, 2), (5, 4)])
def test_a_longer_fall_is_more_dice(yard, height, taken):
    me, foe = yard.hero(), yard.foe()
    ledge = dict.fromkeys((me.at, foe.at), Terrain(elevation=height))
    yard.fight.board = Board(yard.fight.board.cells | ledge)
    Push(foe, me, 2).apply(yard.fight)
    assert 9 - foe.health == taken


@pytest.mark.parametrize("kind", [GoalKind.HOLD, GoalKind.ESCAPE, GoalKind.FETCH, GoalKind.PROTECT])
def test_the_computer_meets_each_goal(kind):
    yard = Yard(goal=Goal(kind, zone="there", ward=2, item="prize"), round_limit=6)
    yard.fight.board = Board(yard.fight.board.cells, zones={"there": (hex_at(-6, 0),)})
    yard.fight.floor[hex_at(-2, 3)] = ("prize",)
    _, foe = yard.hero(), yard.foe(x=14, dice=0, armor=9)
    yard.foe(BYSTANDER, x=-1, side=0, rules=[s.HARMLESS])
    while not yard.fight.result:
        RULES.carry_out(yard.fight, Computer("normal").move(RULES, yard.fight, Dice.seeded(0)))
    assert yard.fight.result.winner == 0 and not foe.out


def test_a_fight_from_a_file_is_checked(yard):
    me, foe = yard.hero(), yard.foe()
    me.hero = creation.default_hero("fury")
    assert RULES.validate(yard.fight) is None
    for field, value in {"at": foe.at, "holding": 7, "gear": ("spoon",), "wounds": 0}.items():
        broken = yard.fight.copy()
        setattr(broken[0], field, value)
        assert RULES.validate(broken), field


def test_the_last_two_who_fell_each_other_end_the_fight_in_a_draw(yard):
    me, foe = yard.hero(), yard.foe(wounds=1)
    me.stamina, me.wounds = 0, 1
    yard.load(defy_fate=MISS)
    yard.attack(me, foe, roll=PARTIAL)
    assert me.out and foe.out and yard.fight.result.winner is None
