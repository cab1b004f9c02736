import pytest
from msgspec import structs

from rules.board.hexes import hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import creation, numbers, setup
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.insight import PrySecrets, QueryTheCosmos
from rules.brokenworld.blows import plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Gain
from rules.brokenworld.fighters import aftermath
from rules.brokenworld.ground import aware
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.playsheets.fury import scars, trance
from rules.brokenworld.playsheets.fury import sheet as fury
from rules.brokenworld.state import Out
from rules.engine.dice import Dice
from rules.engine.foes import Tag
from tests.support.drills import menace
from tests.support.sheets import ahead, begin, bonuses, forward, lost, struck, use
from tests.support.yard import MISS, PARTIAL, RULES, SUCCESS, Yard


def raging(yard, *moves):
    me = yard.hero(fury.BATTLE_TRANCE, *moves)
    foe = yard.foe()
    yard.do(trance.BattleTrance(me.id))
    return me, foe


def fell(yard, me, **rolls):
    yard.load(damage=(6,), **rolls)
    Deal(plain_blow(yard.fight, None, me, Label("test", "Test"), 5)).apply(yard.fight)


@pytest.mark.rule("playsheet.fury", "starting-gear.fury")
def test_the_sheet():
    fight = setup.gathering([creation.default_hero("fury")], Dice.seeded(0))
    me = fight[0]
    assert (numbers.damage_dice(fight, me), me.stamina, me.wounds) == (3, 2, 4)
    assert numbers.armor(fight, me) == 1 and "blade" in me.gear and me.has(fury.SCARRED)


@pytest.mark.rule("move.battle-trance")
def test_rage_crits_on_fives_and_hurts_more(yard):
    me, foe = raging(yard)
    assert (yard.attack(me, foe, roll=PARTIAL, damage=[(5, 2, 2), (2,)]), me.health) == (4, 2)


@pytest.mark.rule("move.limitless", "move.smash-gates")
def test_more_rages(yard):
    heroes = [yard.hero(), yard.hero(fury.LIMITLESS), yard.hero(fury.LIMITLESS, fury.SMASH_GATES)]
    assert [trance.BattleTrance(me.id).rest_limit(yard.fight) for me in heroes] == [1, 2, 3]
    yard = Yard()
    me, foe = raging(yard, fury.LIMITLESS, fury.SMASH_GATES)
    me.used["battle-trance"], foe.wounds = 3, 1
    yard.attack(me, foe)
    assert "senseless" in aftermath(me).wear.conditions


@pytest.mark.rule("race-option.fury-angel", "race-option.fury-devil")
def test_raging_races(yard):
    me, foe = raging(yard, fury.ANGEL, fury.DEVIL)
    foe.wounds -= 1
    assert numbers.pace(yard.fight, me) == 6
    assert yard.bonus(SplitEarth(me.id, foe.id, weapon="empty-hand")) == 1


@pytest.mark.rule("move.tigers-blood", "move.tiger-bares-his-fangs")
def test_tigers_blood_gets_harder(yard):
    me = yard.hero(fury.TIGERS_BLOOD)
    fell(yard, me, tigers_blood=(5, 5))
    assert (me.wounds, me.out) == (1, None)
    fell(yard, me, tigers_blood=(5, 5))
    assert me.out is Out.UNCONSCIOUS
    other = yard.hero(fury.TIGERS_BLOOD, fury.BARES_HIS_FANGS, x=2)
    other.conditions["pinned"] = 1
    fell(yard, other)
    assert other.forward and not other.conditions


@pytest.mark.rule("move.bloody-path-to-heaven")
def test_bloody_path(yard):
    me, _ = yard.hero(fury.BLOODY_PATH), yard.foe()
    fell(yard, me, defy_fate=(3, 3))
    assert me.wounds == 1


@pytest.mark.rule("move.scarred")
def test_a_scar_helps_now_and_costs_later(yard):
    me, foe = yard.hero(fury.SCARRED), yard.foe()
    assert yard.attack(me, foe, roll=(3, 3), scarred="mind") == 3
    assert numbers.stat(me, Stat.MIND) == -1


@pytest.mark.rule("move.boiling-blood", "move.mantra-of-meti-the-bloody")
def test_boiling_blood_and_the_mantra(yard):
    me, foe = yard.hero(fury.BOILING_BLOOD, fury.MANTRA_OF_METI), yard.foe()
    assert (yard.attack(me, foe, manner="smash", boiling_blood="yes"), me.health) == (5, 2)
    me.wounds = 1
    assert yard.attack(me, foe) == 4


@pytest.mark.rule("move.ghost-making-tiger", "move.tiger-feasts-on-peasant-flesh")
def test_outright_kills(yard):
    me, foe = raging(yard, fury.GHOST_MAKING_TIGER, fury.TIGER_FEASTS)
    weak, lord = yard.foe(x=-1, threat=0), yard.foe(x=0, y=1, supreme=1)
    assert [yard.attack(me, one) for one in (foe, weak)] == [3, 9]
    assert [yard.attack(me, one, roll=(6, 6)) for one in (foe, lord)] == [6, 3]


@pytest.mark.rule("move.tigers-roar", "move.prey-on-weakness")
def test_roar_and_prey(yard):
    me, foe, weak = (
        yard.hero(fury.TIGERS_ROAR, fury.PREY_ON_WEAKNESS),
        yard.foe(),
        yard.foe(x=-1, threat=0),
    )
    yard.end_round()
    yard.do(scars.TigersRoar(me.id))
    assert not foe.threat and not weak.threat
    yard.refresh(me)
    assert yard.why_not(scars.PreyOnWeakness(me.id, foe.id))
    yard.do(scars.PreyOnWeakness(me.id, weak.id))
    assert weak.out


@pytest.mark.rule("move.tiger-eye-technique", "move.tiger-suns-himself")
def test_senses(yard):
    me, foe = yard.hero(fury.TIGER_EYE, fury.TIGER_SUNS_HIMSELF), yard.foe(x=3)
    Gain(me, s.BLINDED).apply(yard.fight)
    yard.do(QueryTheCosmos(me.id, foe.id), query_the_cosmos=MISS)
    assert not me[s.BLINDED] and "studied" in foe.conditions


@pytest.mark.rule("move.metis-technique")
def test_metis_technique_is_for_one_blow(yard):
    me, foe = yard.hero(fury.METIS_TECHNIQUE), yard.foe(armor=2)
    yard.do(scars.MetisTechnique(me.id))
    assert [yard.attack(me, foe), yard.attack(me, foe)] == [5, 1]


@pytest.mark.rule("move.sivrans-claw", "move.iron-wrenching-grip")
def test_frenzy_through_armour(yard):
    me, foe = raging(yard, fury.SIVRANS_CLAW, fury.IRON_GRIP)
    me.power, foe.wounds, foe.foe = 1, 4, structs.replace(foe.foe, armor=3)
    yard.do(trance.SivransClaw(me.id))
    assert (yard.attack(me, foe), me.power, me[s.DEBILITATED]) == (4, 0, 1)


@pytest.mark.rule("move.a-million-fists")
def test_fours_breed(yard):
    me, foe = yard.hero(fury.MILLION_FISTS), yard.foe()
    me.power = 1
    assert yard.attack(me, foe, damage=[(4, 2, 2), (4,), (6,)], a_million_fists="yes") == 6
    assert me.power == 0


@pytest.mark.rule("race-option.fury-human")
@pytest.mark.parametrize(
    ("wounds", "measured"), [((5,), [1]), ((5, 2), [2, 1]), ((5, 9, 2, 6), [3, 2])]
)
def test_the_weakest_and_the_strongest_are_measured(yard, wounds, measured):
    me = yard.hero(fury.HUMAN)
    for x, health in enumerate(wounds):
        yard.foe(x=3 + x, wounds=health)
    begin(yard)
    assert ahead(me) == [(1, id) for id in measured]


def test_rage_does_not_crit_on_fours_nor_worsen_poison(yard):
    me, foe = raging(yard, fury.LIMITLESS)
    yard.refresh(me)
    assert yard.why_not(trance.BattleTrance(me.id)) == "Already raging"
    me.conditions["poisoned"] = 1
    assert (yard.attack(me, foe, damage=(4, 5, 6)), struck(yard, foe, me, SUCCESS)) == (5, 1)


def test_a_rampage_takes_a_known_weapon_and_is_no_smash_and_no_use_when_held(yard):
    me, foe = yard.hero(fury.BATTLE_TRANCE, gear=["needle", "bow", "chair", "spear"]), yard.foe()
    yard.do(trance.BattleTrance(me.id))
    (rampage,) = (one.at(foe.id) for one in trance.Rampage.variants(yard.fight, me))
    assert rampage.weapon == "spear" and not yard.why_not(rampage)
    assert yard.why_not(rampage.choose("manner", "smash"))
    foe.holding = me.id
    assert yard.why_not(rampage) == "Not in a grapple"


@pytest.mark.rule("move.tigers-blood")
def test_each_fall_makes_tigers_blood_one_harder_and_fangs_need_a_seven(yard):
    me, foe, added = yard.hero(fury.TIGERS_BLOOD, fury.BARES_HIS_FANGS), yard.foe(dice=9), []
    for roll in ((6, 6), (6, 6), MISS):
        struck(yard, foe, me, tigers_blood=roll)
        added.append((bonuses(yard)["tigers-blood"], forward(me)))
    assert added == [(0, 1), (-1, 1), (-2, 0)]


def test_a_scar_cannot_strain_a_stat_below_minus_three(yard):
    me, _ = yard.hero(fury.SCARRED, stats={"skill": -2}), yard.foe()
    yard.do(PrySecrets(me.id).choose("scarred", "skill"))
    assert bonuses(yard) == {"pry-secrets": 1}
    (option,) = RULES.options(yard.fight, PrySecrets(me.id))
    assert {id for id, _ in option.choices} == {"", "strength", "endurance", "mind", "presence"}


@pytest.mark.parametrize(
    ("answer", "roll", "dealt", "taken"), [("", SUCCESS, 4, 2), ("yes", PARTIAL, 3, 3)]
)
def test_boiling_blood_pays_only_on_a_ten(yard, answer, roll, dealt, taken):
    me, foe = yard.hero(fury.BOILING_BLOOD), yard.foe()
    yard.gm_prefers("trade-damage")
    assert (yard.attack(me, foe, roll=roll, manner="smash", boiling_blood=answer), *lost(me)) == (
        dealt,
        taken,
    )


def test_a_roar_carries_seven_hexes_to_those_who_can_hear(yard):
    me = yard.hero(fury.TIGERS_ROAR)
    far, deaf = (
        menace(yard.foe(x=x, rules=state), me, reach=12)
        for x, state in ((8, ()), (2, [s.DEAFENED]))
    )
    near = yard.foe(x=7)
    assert yard.why_not(scars.TigersRoar(me.id)) == "No enemy in earshot has a threat"
    menace(near, me, reach=12)
    yard.do(scars.TigersRoar(me.id))
    assert [bool(one.threat) for one in (near, far, deaf)] == [False, True, True]


@pytest.mark.parametrize(
    ("prey", "others", "allowed"),
    [
        ({"threat": 1}, [1], True),
        ({"threat": 1}, [], False),
        ({"threat": 1}, [0], False),
        ({"threat": 2}, [3], False),
        ({"threat": 0, "supreme": 1}, [2], False),
        ({"threat": 0, "tags": (Tag.GROUP,)}, [2], False),
    ],
)
def test_the_prey_is_the_lone_and_lesser_weakest_of_several(yard, prey, others, allowed):
    me, foe, _ = (
        yard.hero(fury.PREY_ON_WEAKNESS),
        yard.foe(**prey),
        yard.foe(x=-1, side=0, threat=0),
    )
    for threat in others:
        yard.foe(x=5, threat=threat)
    assert (not yard.why_not(scars.PreyOnWeakness(me.id, foe.id))) == allowed


@pytest.mark.parametrize(("x", "noticed"), [(4, True), (5, False)])
def test_the_tigers_eye_finds_traps_and_the_hidden_within_four(yard, x, noticed):
    me, foe = yard.hero(fury.TIGER_EYE), yard.foe(x=x, rules=[s.HIDDEN])
    yard.fight.props = {hex_at(-13, 0): "trap", foe.at: "trap", hex_at(-1, 0): "hay"}
    begin(yard)
    assert [*yard.fight.props.values()] == ["trap-found", "trap", "hay"]
    assert aware(yard.fight, me, foe) == noticed


def test_alignment_waits_through_other_moves_and_is_not_taken_twice(yard):
    me, foe = yard.hero(fury.METIS_TECHNIQUE), yard.foe()
    yard.do(scars.MetisTechnique(me.id))
    use(yard, PrySecrets(me.id))
    yard.refresh(me)
    assert (
        yard.why_not(scars.MetisTechnique(me.id)) == "Already aligned" and yard.attack(me, foe) == 5
    )


@pytest.mark.parametrize(
    ("block", "dealt"),
    [({"threat": 0, "armor": 2}, 9), ({"threat": 0, "armor": 3}, 0), ({"threat": 1}, 3)],
)
def test_a_ghost_is_made_only_of_the_least_and_only_through_armour(yard, block, dealt):
    me, _ = raging(yard, fury.GHOST_MAKING_TIGER)
    assert yard.attack(me, yard.foe(x=-1, **block)) == dealt


@pytest.mark.parametrize(("roll", "dealt"), [((6, 6), 9), ((5, 5), 0)])
def test_only_double_six_feasts_and_no_armour_stops_it(yard, roll, dealt):
    me, foe = yard.hero(fury.TIGER_FEASTS), yard.foe(armor=3)
    assert yard.attack(me, foe, roll=roll) == dealt


def test_the_late_moves_wait_for_their_moment(yard):
    me = yard.hero(fury.SIVRANS_CLAW, fury.MILLION_FISTS, fury.MANTRA_OF_METI)
    foe, me.power, me.wounds = yard.foe(), 1, 1
    assert yard.why_not(trance.SivransClaw(me.id)) == "Only in a Battle Trance"
    assert yard.attack(me, foe, damage=(4,)) == 3


@pytest.mark.parametrize(
    ("earlier", "rages", "senseless"), [(0, True, 0), (1, True, 1), (2, False, 0)]
)
def test_only_the_end_of_the_last_rage_smashes_the_gates(yard, earlier, rages, senseless):
    me, foe = yard.hero(fury.BATTLE_TRANCE, fury.SMASH_GATES), yard.foe(wounds=1)
    me.used["battle-trance"] = earlier
    if rages:
        yard.do(trance.BattleTrance(me.id))
    yard.attack(me, foe)
    assert me[s.SENSELESS] == senseless
