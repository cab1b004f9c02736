import pytest

from rules.board.hexes import distance, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import fate
from rules.brokenworld.basic.attacks import ShakeHeaven, SplitEarth
from rules.brokenworld.basic.handling import (
    BreakObject,
    PickUp,
    Reload,
    ThrowGas,
)
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.gear.items import ITEMS, Weapon, item
from rules.engine.foes import Tag
from tests.support.drills import menace
from tests.support.palace import PartyCampaign
from tests.support.sheets import bonuses, lost, struck
from tests.support.yard import PARTIAL, RULES, Yard

AMMUNITION = ["arrows", "bolts", "bullets", "cwellan-disks", "reagents", "shot", "shells"]
FOUR = (4, 2, 2)


def armed(yard, weapon, *more, **fields):
    return yard.hero(gear=[weapon, *AMMUNITION, *more], **fields)


@pytest.mark.parametrize(
    ("weapon", "shoot", "reach", "pierce"),
    [
        pytest.param(
            "empty-hand", False, 1, 0, marks=pytest.mark.rule("weapon.empty-hand", "range.hand")
        ),
        pytest.param("pankration", False, 1, 0, marks=pytest.mark.rule("weapon.pankration")),
        pytest.param("blade", False, 1, 0, marks=pytest.mark.rule("weapon.blade")),
        pytest.param("great-weapon", False, 2, 0, marks=pytest.mark.rule("weapon.great-weapon")),
        pytest.param(
            "knife", True, 4, 1, marks=pytest.mark.rule("weapon.knife", "range.close", "tag.pierce")
        ),
        pytest.param("flying-blade", True, 4, 0, marks=pytest.mark.rule("weapon.flying-blade")),
        pytest.param("chain", False, 4, 0, marks=pytest.mark.rule("weapon.chain-whip")),
        pytest.param("spear", False, 2, 0, marks=pytest.mark.rule("weapon.spear", "tag.large")),
        pytest.param("club", False, 1, 2, marks=pytest.mark.rule("weapon.club")),
        pytest.param("stave", False, 2, 0, marks=pytest.mark.rule("weapon.stave")),
        pytest.param("claw", False, 1, 1, marks=pytest.mark.rule("weapon.claw")),
        pytest.param(
            "implement", True, 7, 0, marks=pytest.mark.rule("weapon.implement", "range.close-far")
        ),
        pytest.param("needle", True, 4, 2, marks=pytest.mark.rule("weapon.needle")),
        pytest.param("shortbow", True, 4, 0, marks=pytest.mark.rule("weapon.shortbow")),
        pytest.param("bow", True, 12, 0, marks=pytest.mark.rule("weapon.bow", "range.far")),
        pytest.param("crossbow", True, 12, 1, marks=pytest.mark.rule("weapon.crossbow")),
        pytest.param("cwellan", True, 12, 3, marks=pytest.mark.rule("weapon.cwellan")),
        pytest.param("great-bow", True, 12, 0, marks=pytest.mark.rule("weapon.great-bow")),
        pytest.param("gun", True, 4, 2, marks=pytest.mark.rule("weapon.gun")),
        pytest.param("revolver", True, 7, 2, marks=pytest.mark.rule("weapon.revolver")),
        pytest.param("rifle", True, 12, 2, marks=pytest.mark.rule("weapon.rifle")),
        pytest.param("great-gun", True, 12, 3, marks=pytest.mark.rule("weapon.great-gun")),
    ],
)
def test_each_weapon_reaches_and_pierces(yard, weapon, shoot, reach, pierce):
    me, foe, far = armed(yard, weapon), yard.foe(x=reach, armor=3), yard.foe(x=-reach - 1)
    kind = ShakeHeaven if shoot else SplitEarth
    assert yard.why_not(kind(me.id, far.id, weapon=weapon)) == "Out of range"
    assert yard.attack(me, foe, weapon, shoot=shoot) == pierce


def has(*conditions):
    return lambda me, foe, beside, near: all(foe[one] for one in conditions)


def pushed(me, foe, beside, near):
    return foe.at == hex_at(3, 0)


def messy(me, foe, beside, near):
    return beside.health == 8


def area(me, foe, beside, near):
    return near.health == 6


@pytest.mark.parametrize(
    ("weapon", "chosen", "shows"),
    [
        pytest.param(
            "empty-hand",
            "forceful",
            pushed,
            marks=pytest.mark.rule("flourish.empty-hand-forceful", "dice.flourish", "tag.forceful"),
        ),
        pytest.param(
            "empty-hand",
            "area",
            area,
            marks=pytest.mark.rule("flourish.empty-hand-area", "tag.area"),
        ),
        pytest.param(
            "empty-hand",
            "disarm",
            has(s.DISARMED),
            marks=pytest.mark.rule("flourish.empty-hand-disarm"),
        ),
        pytest.param(
            "empty-hand",
            "maim",
            has(s.BLINDED),
            marks=pytest.mark.rule("flourish.empty-hand-blind-silence-or-cripple"),
        ),
        pytest.param(
            "empty-hand",
            "disarm maim",
            has(s.DISARMED, s.BLINDED),
            marks=pytest.mark.rule("equipment-rule.empty-hand-flourishes-stack"),
        ),
        pytest.param(
            "blade", "messy", messy, marks=pytest.mark.rule("flourish.blade-messy", "tag.messy")
        ),
        pytest.param(
            "blade", "forceful", pushed, marks=pytest.mark.rule("flourish.blade-forceful")
        ),
        pytest.param(
            "blade", "disarm", has(s.DISARMED), marks=pytest.mark.rule("flourish.blade-disarm")
        ),
        pytest.param(
            "blade",
            "maim",
            has(s.BLINDED),
            marks=pytest.mark.rule("flourish.blade-blind-silence-or-cripple"),
        ),
        pytest.param(
            "blade",
            "disarm maim",
            has(s.DISARMED, s.BLINDED),
            marks=pytest.mark.rule("equipment-rule.blade-flourishes-stack"),
        ),
        pytest.param(
            "pankration", "", has(s.FLOORED), marks=pytest.mark.rule("flourish.pankration")
        ),
        pytest.param("great-weapon", "", area, marks=pytest.mark.rule("flourish.great-weapon")),
        pytest.param("knife", "", has(s.BLINDED), marks=pytest.mark.rule("flourish.knife")),
        pytest.param(
            "flying-blade", "", has(s.DISARMED), marks=pytest.mark.rule("flourish.flying-blade")
        ),
        pytest.param(
            "chain",
            "",
            lambda me, foe, *_: me.holding == foe.id,
            marks=pytest.mark.rule("flourish.chain-whip"),
        ),
        pytest.param("club", "", has(s.DENTED), marks=pytest.mark.rule("flourish.club")),
        pytest.param("stave", "", pushed, marks=pytest.mark.rule("flourish.stave")),
        pytest.param(
            "claw", "", has(s.BLEEDING, s.IN_PAIN), marks=pytest.mark.rule("flourish.claw")
        ),
        pytest.param("implement", "", messy, marks=pytest.mark.rule("flourish.implement")),
        pytest.param("needle", "", has(s.IN_PAIN), marks=pytest.mark.rule("flourish.needle")),
        pytest.param("shortbow", "", has(s.PINNED), marks=pytest.mark.rule("flourish.shortbow")),
        pytest.param("bow", "", has(s.CRIPPLED), marks=pytest.mark.rule("flourish.bow")),
        pytest.param(
            "crossbow",
            "",
            lambda me, foe, *_: foe.health == 6,
            marks=pytest.mark.rule("flourish.crossbow"),
        ),
        pytest.param("cwellan", "", has(s.MAIMED), marks=pytest.mark.rule("flourish.cwellan")),
        pytest.param(
            "great-bow", "", has(s.STUNNED, s.FLOORED), marks=pytest.mark.rule("flourish.great-bow")
        ),
        pytest.param("gun", "", messy, marks=pytest.mark.rule("flourish.gun")),
        pytest.param("revolver", "", has(s.DISARMED), marks=pytest.mark.rule("flourish.revolver")),
        pytest.param("rifle", "", has(s.PINNED), marks=pytest.mark.rule("flourish.rifle")),
        pytest.param(
            "great-gun",
            "",
            lambda me, foe, beside, near: beside[s.DEAFENED],
            marks=pytest.mark.rule("flourish.great-gun"),
        ),
    ],
)
def test_a_flourish_needs_a_four(weapon, chosen, shows):
    for damage in ((2,), FOUR):
        yard = Yard()
        me = armed(yard, weapon, flourishes=tuple(f"{weapon}-{one}" for one in chosen.split()))
        others = yard.foe(armor=2), yard.foe(x=1, y=1), yard.foe(x=-1)
        shoot = item(weapon).style in ("needle", "implement") or not item(weapon).reach
        yard.attack(me, others[0], weapon, damage=damage, shoot=shoot)
        assert bool(shows(me, *others)) == (damage == FOUR)


@pytest.mark.rule("flourish.spear")
def test_a_spear_keeps_the_answer_at_bay(yard):
    me, foe = armed(yard, "spear"), yard.foe()
    yard.attack(me, foe, "spear", PARTIAL, FOUR)
    assert me.health == 4


@pytest.mark.rule("rule.proficiencies", "dice.clumsy-attack", "weapon.improvised", "tag.thrown")
def test_a_brick_is_clumsy_and_stays_where_it_is_thrown(yard):
    me, foe = yard.hero(gear=["brick"], stats={"strength": 2, "skill": 2}), yard.foe()
    assert yard.bonus(ShakeHeaven(me.id, foe.id, weapon="brick")) == 0
    yard.attack(me, foe, "brick", shoot=True)
    assert not me.gear
    yard.do(PickUp(me.id, item="brick"))
    assert me.gear == ("brick",)


@pytest.mark.parametrize(
    ("style", "weapons"),
    [
        pytest.param(
            "bow", {"shortbow", "bow", "crossbow"}, marks=pytest.mark.rule("proficiency.bow")
        ),
        pytest.param(
            "great-bow", {"cwellan", "great-bow"}, marks=pytest.mark.rule("proficiency.great-bow")
        ),
        pytest.param("gun", {"gun", "revolver"}, marks=pytest.mark.rule("proficiency.gun")),
        pytest.param(
            "great-gun", {"rifle", "great-gun"}, marks=pytest.mark.rule("proficiency.great-gun")
        ),
    ],
)
def test_one_proficiency_covers_a_family(yard, style, weapons):
    every = [
        "shortbow",
        "bow",
        "crossbow",
        "cwellan",
        "great-bow",
        "gun",
        "revolver",
        "rifle",
        "great-gun",
    ]
    me, foe = yard.hero(gear=every, stats={"skill": 2}), yard.foe()
    me.styles = (style,)
    assert {id for id in every if yard.bonus(ShakeHeaven(me.id, foe.id, weapon=id))} == weapons


@pytest.mark.rule("tag.finesse", "tag.infinite", "tag.light", "tag.hidden")
def test_small_weapons(yard):
    me, foe = yard.hero(gear=["knife", "blade"], stats={"skill": 2}), yard.foe()
    yard.attack(me, foe, "knife", shoot=True)
    foe.holding = me.id
    assert [yard.bonus(SplitEarth(me.id, foe.id, weapon=id)) for id in me.gear] == [2, -1]
    fate.Disarm(me).apply(yard.fight)
    assert me.gear == ("knife",)


@pytest.mark.rule("range.intimate")
def test_a_needle_stabs_only_in_a_grapple(yard):
    me, foe = armed(yard, "needle"), yard.foe()
    assert yard.why_not(SplitEarth(me.id, foe.id, weapon="needle")) == "Only in a grapple"
    me.holding = foe.id
    assert yard.attack(me, foe, "needle") == 3


@pytest.mark.rule("tag.loading", "equipment-rule.reloading", "tag.focus", "tag.unwieldy")
def test_a_great_gun_is_slow(yard):
    me, foe = armed(yard, "great-gun"), yard.foe(x=5)
    shot = ShakeHeaven(me.id, foe.id, weapon="great-gun")
    assert max(len(one.path) for one in RULES.routes(yard.fight, me.id).values()) == 3
    yard.do(Walk(me.id, hex_at(-1, 0)))
    assert "focus" in yard.why_not(shot)
    yard.attack(me, foe, "great-gun", PARTIAL, shoot=True)
    yard.refresh(me)
    assert yard.why_not(shot) == "Must be reloaded"
    yard.do(Reload(me.id))
    assert me.acted and not me[s.UNLOADED]


@pytest.mark.parametrize(
    ("weapon", "ammunition"),
    [
        pytest.param("bow", "arrows", marks=pytest.mark.rule("ammo.arrows")),
        pytest.param("crossbow", "bolts", marks=pytest.mark.rule("ammo.bolts")),
        pytest.param("rifle", "bullets", marks=pytest.mark.rule("ammo.bullets")),
        pytest.param("cwellan", "cwellan-disks", marks=pytest.mark.rule("ammo.cwellan-disks")),
        pytest.param("implement", "reagents", marks=pytest.mark.rule("ammo.reagents")),
        pytest.param("gun", "shot", marks=pytest.mark.rule("ammo.shot")),
        pytest.param("great-gun", "shells", marks=pytest.mark.rule("ammo.shells")),
    ],
)
def test_a_weapon_needs_its_ammunition(yard, weapon, ammunition):
    me, foe = yard.hero(gear=[weapon]), yard.foe()
    assert yard.why_not(ShakeHeaven(me.id, foe.id, weapon=weapon)).startswith("Needs")
    me.gear += (ammunition,)
    assert yard.attack(me, foe, weapon, shoot=True) == 3


@pytest.mark.parametrize(
    ("kind", "x", "shows"),
    [
        pytest.param(
            "flaming", 3, has(s.BURNING), marks=pytest.mark.rule("ammo.flaming", "ammo.special")
        ),
        pytest.param("knockout", 3, has(s.STUNNED), marks=pytest.mark.rule("ammo.knockout")),
        pytest.param("poisoned", 3, has(s.POISONED), marks=pytest.mark.rule("ammo.poisoned")),
        pytest.param("explosive", 3, area, marks=pytest.mark.rule("ammo.explosive")),
        pytest.param("flechette", 3, messy, marks=pytest.mark.rule("ammo.flechette")),
        pytest.param(
            "balanced",
            7,
            lambda me, foe, *_: foe.health == 6,
            marks=pytest.mark.rule("ammo.balanced"),
        ),
    ],
)
def test_special_rounds(yard, kind, x, shows):
    round = f"{kind}-round"
    me, foe, beside = armed(yard, "gun", round), yard.foe(x=x), yard.foe(x=x + 1)
    yard.attack(me, foe, "gun", shoot=True, load=round)
    assert shows(me, foe, beside, beside) and round not in me.gear


@pytest.mark.rule(
    "ammo.bombs",
    "enemy-rule.friendly-area-attacks",
    "enemy-rule.area-damage-roll",
    "enemy-rule.primary-target",
)
def test_a_bomb_rolls_once_for_friend_and_foe_but_spares_the_supreme(yard):
    me, foe, friend = (
        armed(yard, "bomb", flourishes=("empty-hand-area",)),
        yard.foe(x=3),
        yard.hero(x=2),
    )
    plated, lord = yard.foe(x=3, y=1, armor=1), yard.foe(x=3, y=-1, supreme=1)
    yard.attack(me, foe, "bomb", damage=[(6, 2, 2), (1,)], shoot=True)
    assert [one.health for one in (foe, plated, lord, friend)] == [5, 6, 9, 1]
    friend.at, foe.at = hex_at(-1, 0), hex_at(1, 0)
    yard.attack(me, foe, damage=FOUR)
    assert friend.health == 1 and "bomb" not in me.gear


@pytest.mark.rule("ammo.gas-bomb")
def test_gas_chokes_and_smoke_hides(yard):
    me, foe = armed(yard, "bow", "gas-bomb", "gas-bomb"), yard.foe(x=4)
    yard.do(ThrowGas(me.id, foe.at))
    yard.refresh(me)
    yard.do(ThrowGas(me.id, hex_at(2, 0), gas="smoke"))
    yard.refresh(me)
    assert foe[s.SHAKEN] and foe.health == 9
    assert yard.why_not(ShakeHeaven(me.id, foe.id, weapon="bow")) == "Out of sight"


@pytest.mark.rule(
    "armor.fine",
    "equipment-rule.fine-weapon",
    "equipment-rule.fine-martial-arts-styles",
    "tag.fine",
)
def test_fine_things(yard):
    me, foe = yard.hero(gear=["fine-blade", "fine-empty-hand", "fine-light-armor"]), yard.foe()
    assert yard.attack(me, foe, "fine-blade", PARTIAL, [(2,), (2, 6)]) == 4
    assert (me.health, yard.attack(me, foe, "fine-empty-hand")) == (4, 4)
    assert [item(id).price for id in me.gear] == [6, 6, 6]


@pytest.mark.rule("tag.group", "tag.huge", "tag.supreme", "enemy-rule.solo-or-group")
def test_size_and_supremacy(yard):
    me, horde = yard.hero(), yard.foe(tags=(Tag.GROUP, Tag.HUGE), supreme=1, stamina=5)
    assert (yard.attack(me, horde, roll=(5, 5)), me.health) == (1, 1)


@pytest.mark.parametrize(
    ("prop", "gear", "damage", "broken"),
    [
        pytest.param(
            "crate",
            [],
            (2, 2, 1),
            True,
            marks=pytest.mark.rule("object.easy", "object.objects-and-damage"),
        ),
        pytest.param("chest", [], (2, 2, 1), False, marks=pytest.mark.rule("object.medium")),
        ("chest", [], (2, 2, 2), True),
        pytest.param("statue", [], (6, 2, 2), False, marks=pytest.mark.rule("object.hard")),
        pytest.param(
            "statue",
            ["bow", "anti-material-round"],
            (6, 2, 2),
            True,
            marks=pytest.mark.rule("tag.destructive", "ammo.anti-material"),
        ),
    ],
)
def test_objects_break(yard, prop, gear, damage, broken):
    me, _, at = yard.hero(gear=gear), yard.foe(x=9), hex_at(1, 0)
    yard.fight.props[at] = prop
    yard.do(BreakObject(me.id, at), damage=damage)
    assert (yard.fight.props[at] == "rubble") == broken


@pytest.mark.rule("armor.light", "armor.medium", "armor.heavy", "rule.armor-proficiency")
@pytest.mark.parametrize(("kind", "harm"), [("light", 3), ("medium", 2), ("heavy", 1)])
def test_armour_takes_its_value_off_a_blow_for_one_who_can_wear_it(yard, kind, harm):
    me, novice, foe = (
        yard.hero(gear=[f"{kind}-armor"]),
        yard.hero(y=1, gear=[f"{kind}-armor"]),
        yard.foe(dice=4),
    )
    novice.styles = ()
    assert [struck(yard, foe, who) for who in (me, novice)] == [harm, 4]


@pytest.mark.parametrize(
    ("weapon", "style"),
    [
        pytest.param("crossbow", "bow", marks=pytest.mark.rule("proficiency.bow")),
        pytest.param("cwellan", "great-bow", marks=pytest.mark.rule("proficiency.great-bow")),
        pytest.param("revolver", "gun", marks=pytest.mark.rule("proficiency.gun")),
        pytest.param("rifle", "great-gun", marks=pytest.mark.rule("proficiency.great-gun")),
    ],
)
def test_a_shot_is_clumsy_with_any_other_familys_proficiency(yard, weapon, style):
    me, foe, skilled = armed(yard, weapon, stats={"skill": 2}), yard.foe(x=4, wounds=30), []
    for known in ("bow", "great-bow", "gun", "great-gun"):
        me.styles = (known,)
        yard.attack(me, foe, weapon, shoot=True)
        skilled += [known] * (bonuses(yard) == {"shake-heaven": 2})
    assert skilled == [style]


@pytest.mark.parametrize(
    ("weapon", "reach", "thrown", "pierce"),
    [
        ("bottle", 1, True, 0),
        ("brick", 1, True, 1),
        ("mug", 1, True, 0),
        ("lantern", 1, True, 0),
        ("chair", 1, False, 1),
        ("rope", 1, False, 0),
        ("walking-stick", 2, False, 1),
    ],
)
def test_what_junk_can_do(yard, weapon, reach, thrown, pierce):
    me, foe, far = armed(yard, weapon), yard.foe(x=reach, armor=2), yard.foe(x=-reach - 1)
    assert yard.why_not(SplitEarth(me.id, far.id, weapon=weapon)) == "Out of range"
    assert (not yard.why_not(ShakeHeaven(me.id, foe.id, weapon=weapon))) == thrown
    assert yard.attack(me, foe, weapon) == 1 + pierce


def test_only_the_club_has_no_criticals_and_only_what_is_thrown_or_intimate_has_two_uses():
    dealt, both = {}, set()
    for one in (one for one in ITEMS.values() if isinstance(one, Weapon) and one.price):
        yard = Yard()
        me, foe = armed(yard, one.id), yard.foe()
        me.holding = foe.id
        legal = [
            not yard.why_not(kind(me.id, foe.id, weapon=one.id))
            for kind in (SplitEarth, ShakeHeaven)
        ]
        both |= {one.id} if all(legal) else set()
        dealt[one.id] = yard.attack(me, foe, one.id, damage=(6,), shoot=not legal[0])
    assert {id: points for id, points in dealt.items() if points != 6} == {"club": 3}
    assert both == {"knife", "flying-blade", "needle"}


@pytest.mark.parametrize(
    ("weapon", "harm"), [("great-weapon", [3, 3, 0]), ("empty-hand", [3, 0, 0])]
)
def test_a_melee_area_is_as_wide_as_the_weapon_reaches(yard, weapon, harm):
    me, foe = armed(yard, weapon, flourishes=("empty-hand-area",)), yard.foe()
    behind = [yard.foe(x=-x) for x in (1, 2, 3)]
    yard.attack(me, foe, weapon, damage=FOUR)
    assert lost(*behind) == harm


def test_a_burst_is_one_hex_around_its_target_and_deafens_friends_too(yard):
    me, foe = armed(yard, "great-gun"), yard.foe(x=5)
    friend, clear = yard.hero(x=4), yard.foe(x=7)
    yard.attack(me, foe, "great-gun", damage=FOUR, shoot=True)
    assert lost(friend, clear) == [3, 0] and (friend[s.DEAFENED], clear[s.DEAFENED]) == (1, 0)


@pytest.mark.parametrize(("size", "thrown"), [((), 1), ([s.HUGE], 0), ([s.GROUP], 0)])
def test_pankration_throws_only_one_of_your_own_size_one_hex(yard, size, thrown):
    me, foe = yard.hero(), yard.foe(rules=size)
    yard.attack(me, foe, "pankration", damage=FOUR)
    assert (distance(me.at, foe.at), foe[s.FLOORED]) == (1 + thrown, thrown)


def test_a_club_disarms_one_who_has_no_armour_and_a_revolver_ends_a_threat(yard):
    me, bare = armed(yard, "club", "revolver"), yard.foe()
    archer = menace(yard.foe(x=-5), me, reach=7)
    yard.attack(me, bare, "club", damage=FOUR)
    yard.attack(me, archer, "revolver", damage=FOUR, shoot=True)
    assert bare.conditions == {"disarmed": 1} and not archer.threat


def test_a_chosen_flourish_belongs_to_its_own_style(yard):
    me, foe = armed(yard, "blade", flourishes=("empty-hand-disarm", "blade-maim")), yard.foe()
    yard.attack(me, foe, "blade", damage=FOUR)
    assert foe.conditions == {"blinded": 1}


@pytest.mark.parametrize(("weapon", "reach"), [("gun", 7), ("revolver", 12), ("bow", 16)])
def test_a_balanced_round_flies_one_range_further(yard, weapon, reach):
    me = armed(yard, weapon, "balanced-round", x=-8)
    near, far = yard.foe(x=reach - 8), yard.foe(x=reach - 7)
    shots = [
        ShakeHeaven(me.id, one.id, weapon=weapon, load="balanced-round") for one in (near, far)
    ]
    assert [yard.why_not(one) for one in shots] == [None, "Out of range"]


def test_a_round_must_be_carried_and_fired_from_something_and_a_vial_must_be_carried(yard):
    me, foe = armed(yard, "gun", "knife", "flaming-round"), yard.foe(x=3)
    for weapon, load in (("knife", "flaming-round"), ("gun", "knockout-round")):
        assert yard.why_not(ShakeHeaven(me.id, foe.id, weapon=weapon, load=load))
    options = [
        RULES.options(yard.fight, ShakeHeaven(me.id, foe.id, weapon=id)) for id in ("gun", "knife")
    ]
    assert [[one.key for one in some] for some in options] == [
        ["manner", "load"],
        ["maim", "manner"],
    ]


def test_the_market_asks_the_books_prices():
    common = {
        1: "knife chain club arrows bolts shot shabby-clothing",
        2: "blade spear stave shortbow bow reagents peasants-gear",
        3: "great-weapon crossbow gun light-armor bullets fine-clothing travelers-gear",
        4: "urbanites-gear",
        6: "luxurious-clothing",
        7: "nobles-gear",
        8: "medium-armor",
    }
    rare = {
        1: "needle",
        2: "bomb gas-bomb",
        3: "flying-blade claw cwellan-disks flaming-round balanced-round",
        4: "great-bow shells",
        5: "implement rifle",
        6: "cwellan revolver fine-blade fine-empty-hand fine-light-armor",
        7: "great-gun",
        12: "heavy-armor",
    }
    campaign = PartyCampaign()
    campaign.ann.update(proficiencies=Yard().hero().styles)
    asked = {one.key: one.cost for one in campaign.play.page("market", 0).offers}
    for shelf, mark in ((common, ""), (rare, "Rare · ")):
        wanted = {id: f"{mark}{price} wealth" for price, ids in shelf.items() for id in ids.split()}
        assert {id: asked[id] for id in wanted} == wanted
