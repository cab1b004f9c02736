import pytest
from msgspec import structs

from rules.board.hexes import distance, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import numbers, setup
from rules.brokenworld.basic.aid import AIDING, Aid
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.insight import PrySecrets, QueryTheCosmos
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.downtime import wealth
from rules.brokenworld.effects import Gain
from rules.brokenworld.hero import Bond, Race
from rules.brokenworld.motion import Push
from rules.brokenworld.playsheets.common import MARKED
from rules.brokenworld.playsheets.law import sheet as m
from rules.brokenworld.playsheets.law.bulwark import (
    BASALT,
    BATTERED,
    FORTRESS,
    ON_THE_ANVIL,
    PillarOfBasalt,
    UnlimitedChariot,
)
from rules.brokenworld.playsheets.law.judgement import (
    BEGONE,
    DROP,
    GUILTY,
    HALT,
    BurningEmblem,
    BurningFinger,
    RelentlessWatchman,
    WieldTheOldLaw,
    guilty,
)
from rules.brokenworld.state import Out
from rules.engine.effects import perform
from tests.support.drills import added, camp, land, menace, wound
from tests.support.sheets import bonuses, forward, instruct, struck, use
from tests.support.yard import MISS, PARTIAL, RULES, SUCCESS, Yard

PLATE = ["medium-armor"]


def order(yard, me, foe, roll=SUCCESS, word=""):
    yard.refresh(me)
    command = WieldTheOldLaw(me.id, foe.id).choose(m.BRANDING_WORDS.id, word)
    yard.do(command, wield_the_old_law=roll)


def aid(yard, me, ally, roll=SUCCESS):
    yard.refresh(me)
    yard.do(Aid(me.id, ally.id), aid=roll)
    return me[AIDING]


@pytest.mark.rule("playsheet.law", "starting-gear.law")
def test_the_sheet():
    party, me = camp("law", race=Race.HUMAN)
    assert (numbers.damage_dice(party, me), me.stamina, me.wounds) == (2, 4, 3)
    assert numbers.armor(party, me) == 2 and {"stave", "gun"} <= set(me.gear)
    assert "heavy-armor" in me.styles and wealth(me) == 2


@pytest.mark.rule("race-option.law-angel")
def test_an_angel_has_two_armour_that_cannot_be_spent(yard):
    me = yard.hero(m.ANGEL, m.BODY_FORTRESS, sheet="law")
    me.orders[FORTRESS.id] = "on-any-wound"
    before = me.health
    wound(yard, me, 6)
    assert before - me.health == 4 and not me[BATTERED]
    assert numbers.armor(yard.fight, me) == 2


@pytest.mark.rule("race-option.law-human")
def test_a_human_knows_the_ringleader(yard):
    yard.hero(m.HUMAN)
    thug, chief = yard.foe(threat=0), yard.foe(x=5, threat=3)
    RULES.start(yard.fight)
    assert guilty(chief) and not guilty(thug)


@pytest.mark.rule("move.wield-the-old-law")
def test_the_ordered_obey_flee_or_attack(yard):
    me, ally = yard.hero(m.WIELD_THE_OLD_LAW), yard.hero(x=2)
    thug, hurt = menace(yard.foe(x=-1, threat=1), me), yard.foe(x=-2, threat=0, wounds=1)
    brute = menace(yard.foe(x=1), ally)
    order(yard, me, thug, PARTIAL)
    order(yard, me, hurt, PARTIAL)
    assert not thug.threat and thug[s.STUNNED] and hurt.out is Out.FLED and not me.forward
    order(yard, me, brute)
    assert brute.threat.target == me.id and me.forward[0].amount == 1
    order(yard, me, brute, MISS)
    assert [(one.amount, one.against) for one in me.forward] == [(-1, brute.id)]


@pytest.mark.rule("move.branding-words")
def test_one_word_binds_even_the_great(yard):
    me, foe = yard.hero(m.WIELD_THE_OLD_LAW, m.BRANDING_WORDS), yard.foe(threat=3)
    me.power = 3
    order(yard, me, foe, PARTIAL, DROP)
    order(yard, me, foe, PARTIAL, HALT)
    assert foe[s.DISARMED] and foe[s.STUNNED] and me.power == 1
    foe.conditions.clear()
    order(yard, me, foe, PARTIAL, BEGONE)
    assert distance(me.at, foe.at) == 5


@pytest.mark.rule("move.iron-words")
def test_iron_words_hurt_only_one_who_comes_nearer(yard):
    me, foe = yard.hero(m.WIELD_THE_OLD_LAW, m.IRON_WORDS), yard.foe(x=4, armor=3)
    order(yard, me, foe)
    yard.end_round()
    assert foe.health == 8
    yard.end_round()
    assert foe.health == 8


@pytest.mark.rule("move.burning-finger")
def test_burning_finger_needs_a_witnessed_crime(yard):
    me, ally, foe = yard.hero(m.BURNING_FINGER), yard.hero(x=2), yard.foe()
    assert yard.why_not(BurningFinger(me.id, foe.id)) == "Not known to be guilty"
    land(yard, foe, ally, SUCCESS)
    yard.do(BurningFinger(me.id, foe.id, still_can="move"), burning_finger=PARTIAL)
    assert foe[s.SILENCED] and foe[s.IN_PAIN] and not foe[s.STUNNED]
    yard.refresh(me)
    yard.do(BurningFinger(me.id, foe.id))
    assert foe[s.STUNNED] == 2


@pytest.mark.rule("move.watchmans-eye", "move.burning-law")
def test_the_watchman_finds_guilt_and_the_law_burns_it(yard):
    me, foe, far = yard.hero(m.WATCHMANS_EYE, m.BURNING_LAW), yard.foe(), yard.foe(x=8)
    assert yard.attack(me, foe) == 3
    yard.refresh(me)
    yard.do(PrySecrets(me.id))
    assert guilty(far) and yard.attack(me, foe) == 4


@pytest.mark.rule("move.suspicious")
def test_bonds_start_at_one(yard):
    me, stranger, rival = yard.hero(m.SUSPICIOUS), yard.hero(x=1), yard.hero(x=2)
    me.hero = structs.replace(me.hero, bonds=(Bond(rival.name, -1),))
    assert [yard.bonus(Aid(me.id, one.id)) for one in (stranger, rival)] == [1, -1]


@pytest.mark.parametrize(
    ("move", "holds"),
    [
        pytest.param(
            m.MANTRA_OF_HET, (4, 2, 0), marks=pytest.mark.rule("move.mantra-of-het-the-watchful")
        ),
        pytest.param(
            m.WALLS_SURROUND,
            (4, 1, 1),
            marks=pytest.mark.rule("move.walls-surround-het-plants-her-staff-in-the-hall"),
        ),
    ],
)
def test_more_hold(move, holds):
    for roll, hold in zip((SUCCESS, PARTIAL, MISS), holds, strict=True):
        yard = Yard()
        assert aid(yard, yard.hero(move), yard.hero(x=1), roll) == hold


@pytest.mark.rule(
    "move.fortress-stands-on-solid-rock", "move.het-smashes-the-skull-of-the-rakshasa"
)
def test_aiding_steadies_and_strengthens(yard):
    me, ally, foe = yard.hero(m.SOLID_ROCK, m.HET_SMASHES), yard.hero(x=-1), yard.foe(armor=1)
    assert yard.attack(me, foe) == 2
    aid(yard, me, ally)
    assert yard.bonus(SplitEarth(me.id, foe.id, weapon="empty-hand")) == 1
    assert yard.attack(me, foe) == 3 and distance(me.at, foe.at) == 3


@pytest.mark.rule("move.unlimited-chariot")
@pytest.mark.parametrize(
    ("roll", "left", "acted"),
    [(SUCCESS, "rubble", False), (PARTIAL, "rubble", True), (MISS, "statue", True)],
)
def test_the_chariot_smashes_through(yard, roll, left, acted):
    me, at = yard.hero(m.UNLIMITED_CHARIOT), hex_at(1, 0)
    yard.foe(x=9)
    yard.fight.props[at] = "statue"
    yard.do(UnlimitedChariot(me.id, at), unlimited_chariot=roll)
    assert (yard.fight.props[at], me.acted) == (left, acted)


@pytest.mark.rule("move.body-fortress")
def test_armour_takes_fatal_blows_until_it_is_destroyed(yard):
    me = yard.hero(m.BODY_FORTRESS, sheet="law", gear=PLATE)
    wound(yard, me, 3)
    wound(yard, me, 9)
    assert me.health == 5 and numbers.armor(yard.fight, me) == 1
    wound(yard, me, 9)
    assert me.health == 5 and not me.gear and not me[BATTERED]


@pytest.mark.rule("move.body-hammer")
def test_armour_is_spent_on_blows_and_repaired_for_wealth(yard):
    me, foe = yard.hero(m.BODY_HAMMER, gear=PLATE, wealth=1), yard.foe()
    assert [yard.attack(me, foe, body_hammer="yes") for _ in range(2)] == [4, 4]
    assert numbers.armor(yard.fight, me) == 0 and "medium-armor" in me.gear
    setup.recharge(yard.fight)
    assert numbers.armor(yard.fight, me) == 1 and wealth(me) == 0


@pytest.mark.rule("move.burning-emblem")
def test_the_emblem_halts_everyone_once(yard):
    me = yard.hero(m.BURNING_EMBLEM)
    thug, brute = menace(yard.foe(threat=1), me), menace(yard.foe(x=-1), me)
    yard.do(BurningEmblem(me.id))
    assert not (thug.threat or brute.threat or brute[s.STUNNED]) and thug[s.STUNNED]
    yard.refresh(me)
    assert yard.why_not(BurningEmblem(me.id)) == "Not again until a rest"


@pytest.mark.rule("move.het-transforms-into-a-pillar-of-basalt")
def test_the_pillar_stands_through_aid_but_not_an_attack(yard):
    me, ally, foe = yard.hero(m.PILLAR_OF_BASALT), yard.hero(y=1), yard.foe()
    me.power = 1
    yard.do(PillarOfBasalt(me.id))
    aid(yard, me, ally)
    Push(me, foe, 2).apply(yard.fight)
    assert me.at == hex_at(0, 0) and not me.power
    yard.attack(me, foe)
    assert not me[BASALT]


@pytest.mark.rule("move.we-shall-make-an-anvil-of-their-skulls")
def test_the_next_ally_hits_harder(yard):
    me, ally, foe = yard.hero(m.ANVIL), yard.hero(x=2), yard.foe(wounds=20)
    assert [yard.attack(who, foe) for who in (me, me, ally, ally)] == [3, 3, 4, 3]


@pytest.mark.rule("move.relentless-watchman")
def test_nothing_halts_the_pursuit_while_the_quarry_stands(yard):
    me, foe = yard.hero(m.RELENTLESS_WATCHMAN), yard.foe(rules=[GUILTY])
    yard.do(RelentlessWatchman(me.id, foe.id))
    Gain(me, s.PINNED).apply(yard.fight)
    assert not me[s.PINNED] and added(yard.fight, me, "Avoid Disaster", foe) == 1
    foe.out = Out.BEATEN
    Gain(me, s.PINNED).apply(yard.fight)
    assert me[s.PINNED]


@pytest.mark.rule("move.famous-iron-soul")
def test_famous_armour(yard):
    me, near, far = (
        yard.hero(m.IRON_SOUL, gear=["light-armor"], wealth=0),
        yard.hero(x=4),
        yard.hero(x=5),
    )
    perform(yard.fight, [Gain(near, s.SHAKEN), Gain(far, s.SHAKEN), Gain(me, BATTERED)])
    assert (near[s.SHAKEN], far[s.SHAKEN], numbers.armor(yard.fight, me)) == (0, 1, 2)
    setup.recharge(yard.fight)
    assert numbers.armor(yard.fight, me) == 3


@pytest.mark.parametrize(
    ("threat", "wounds", "word", "left", "forward_given"),
    [
        (1, 2, "", {"stunned": 2}, 1),
        (1, 1, "", {}, 0),
        (2, 1, "", {"guilty": 1}, 1),
        (1, 1, HALT, {"stunned": 2}, 1),
        (1, 2, DROP, {"disarmed": 1}, 1),
    ],
)
def test_what_an_order_does_by_the_threat_and_health_of_its_hearer(
    yard, threat, wounds, word, left, forward_given
):
    me = yard.hero(m.WIELD_THE_OLD_LAW, m.BRANDING_WORDS)
    foe, me.power = menace(yard.foe(threat=threat, wounds=wounds), me), 1
    order(yard, me, foe, word=word)
    assert (foe.conditions, forward(me), bool(foe.threat)) == (left, forward_given, threat == 2)


def test_heroes_the_deaf_and_the_stunned_take_no_orders_but_a_giant_goes(yard):
    me = yard.hero(m.WIELD_THE_OLD_LAW, m.BRANDING_WORDS)
    others = (
        yard.hero(x=2, side=1),
        yard.foe(x=3, rules=[s.DEAFENED]),
        yard.foe(x=4, rules=[s.STUNNED]),
    )
    assert all(yard.why_not(WieldTheOldLaw(me.id, one.id)) for one in others)
    giant, me.power = yard.foe(x=-1, rules=[s.HUGE]), 1
    order(yard, me, giant, word=BEGONE)
    assert giant.at == hex_at(-5, 0)


@pytest.mark.parametrize(
    ("who", "roll", "screen", "known"),
    [
        (0, SUCCESS, "hay", 1),
        (0, MISS, "hay", 1),
        (1, PARTIAL, "hay", 1),
        (1, SUCCESS, "statue", 0),
        (1, MISS, "statue", 0),
    ],
)
def test_any_attack_in_the_laws_sight_is_proof_of_guilt(yard, who, roll, screen, known):
    me, _, foe = yard.hero(m.BURNING_FINGER), yard.hero(x=5), yard.foe(x=4)
    yard.fight.props[hex_at(2, 0)] = "hay"
    yard.do(QueryTheCosmos(me.id, foe.id))
    assert not foe[GUILTY]
    yard.fight.props[hex_at(2, 0)] = screen
    struck(yard, foe, yard.fight[who], roll)
    assert foe[GUILTY] == known


@pytest.mark.parametrize(
    ("rival", "roll", "left", "tired"),
    [
        (False, SUCCESS, {"in-pain": 2, "stunned": 2}, 0),
        (True, SUCCESS, {"in-pain": 1, "stunned": 1}, 0),
        (False, PARTIAL, {"in-pain": 2, "pinned": 2}, 0),
        (False, MISS, {}, -1),
    ],
)
def test_the_finger_burns_the_marked_for_two_rounds_and_a_rival_for_one(
    yard, rival, roll, left, tired
):
    me, foe = yard.hero(m.BURNING_FINGER), yard.hero(x=1, side=1) if rival else yard.foe()
    foe.conditions[MARKED.id] = 1
    yard.gm_prefers("exploit-their-weaknesses" if roll == MISS else "portend-doom")
    yard.do(BurningFinger(me.id, foe.id), burning_finger=roll)
    assert foe.conditions == {MARKED.id: 1} | left
    assert bonuses(yard).get("avoid-disaster", 0) == tired


@pytest.mark.parametrize(
    ("roll", "found"), [(SUCCESS, [1, 1, 0]), (PARTIAL, [1, 0, 0]), (MISS, [0, 0, 0])]
)
def test_the_watchman_sees_twelve_hexes_and_on_a_seven_one_new_culprit(yard, roll, found):
    me, _ = yard.hero(m.WATCHMANS_EYE), yard.foe(rules=[GUILTY])
    foes = [yard.foe(x=x) for x in (2, 12, 13)]
    yard.do(PrySecrets(me.id), pry_secrets=roll)
    assert [one[GUILTY] for one in foes] == found


@pytest.mark.parametrize(("roll", "stunned"), [(SUCCESS, 2), (PARTIAL, 0)])
def test_the_emblem_is_seen_from_seven_hexes(yard, roll, stunned):
    me = yard.hero(m.BURNING_EMBLEM)
    far = menace(yard.foe(x=8, threat=1), me, reach=12)
    assert yard.why_not(BurningEmblem(me.id)) == "No enemy is in view"
    near = menace(yard.foe(x=7, threat=1), me, reach=12)
    yard.do(BurningEmblem(me.id), burning_emblem=roll)
    assert (near[s.STUNNED], near.threat, bool(far.threat)) == (stunned, None, True)


def test_only_the_guilty_are_pursued_and_only_their_blows_foreseen(yard):
    me, quarry, other = yard.hero(m.RELENTLESS_WATCHMAN), yard.foe(rules=[GUILTY]), yard.foe(x=-1)
    assert yard.why_not(RelentlessWatchman(me.id, other.id)) == "Not known to be guilty"
    yard.do(RelentlessWatchman(me.id, quarry.id))
    yard.attack(me, quarry)
    assert bonuses(yard) == {"split-earth": 0}
    for foe, bonus in ((quarry, 1), (other, 0)):
        struck(yard, foe, me, SUCCESS)
        assert bonuses(yard) == {"avoid-disaster": bonus}


@pytest.mark.parametrize(
    ("answer", "dice", "harm"),
    [
        ("on-a-last-wound", 7, 5),
        ("on-a-last-wound", 8, 0),
        ("on-any-wound", 5, 3),
        ("on-any-wound", 6, 0),
    ],
)
def test_armour_is_spent_on_just_the_blow_that_was_ordered(yard, answer, dice, harm):
    me, foe = yard.hero(m.BODY_FORTRESS, sheet="law", gear=PLATE), yard.foe(dice=dice)
    instruct(yard, me, m.BODY_FORTRESS, answer)
    assert (struck(yard, foe, me), me[BATTERED]) == (harm, not harm)


def test_hammered_out_armour_takes_no_blow_and_is_spent_only_by_choice(yard):
    me, foe = yard.hero(m.BODY_FORTRESS, m.BODY_HAMMER, gear=["light-armor"]), yard.foe()
    instruct(yard, me, m.BODY_FORTRESS, "on-any-wound")
    assert [yard.attack(me, foe, body_hammer=answer) for answer in ("", "yes")] == [3, 4]
    assert (struck(yard, foe, me), me.gear) == (2, ("light-armor",))


@pytest.mark.parametrize(
    ("moves", "gear", "harm"),
    [((m.ANGEL,), [], 2), ((m.ANGEL,), ["heavy-armor"], 1), ((m.IRON_SOUL,), [], 4)],
)
def test_stone_skin_is_a_floor_and_fame_needs_a_suit(yard, moves, gear, harm):
    me, foe = yard.hero(*moves, gear=gear), yard.foe(dice=4)
    assert struck(yard, foe, me) == harm


def test_a_juggernaut_runs_in_heavy_armour_and_a_chariot_needs_its_move_in_hand(yard):
    me, _ = yard.hero(m.JUGGERNAUT, m.UNLIMITED_CHARIOT, gear=["heavy-armor"]), yard.foe(x=-9)
    yard.fight.props[hex_at(9, 0)] = "statue"
    yard.do(Walk(me.id, hex_at(8, 0)))
    assert yard.why_not(UnlimitedChariot(me.id, hex_at(9, 0))) == "One move a turn"
    use(yard, UnlimitedChariot(me.id, hex_at(9, 0)))
    assert bonuses(yard) == {"unlimited-chariot": 1}


def test_the_pillar_stands_through_what_is_free_and_falls_to_a_step(yard):
    me, foe = yard.hero(m.PILLAR_OF_BASALT, m.RELENTLESS_WATCHMAN), yard.foe(x=5, rules=[GUILTY])
    me.power = 2
    yard.do(PillarOfBasalt(me.id))
    use(yard, RelentlessWatchman(me.id, foe.id))
    assert yard.why_not(PillarOfBasalt(me.id)) == "Already planted"
    yard.do(Walk(me.id, hex_at(1, 0)))
    assert not me[BASALT]


def test_the_moves_of_aid_do_nothing_for_other_rolls_or_a_miss(yard):
    me, ally = yard.hero(m.MANTRA_OF_HET, m.SOLID_ROCK, m.HET_SMASHES), yard.hero(x=-1)
    foe = yard.foe(armor=2)
    yard.attack(me, foe)
    yard.gm_prefers("exploit-their-weaknesses")
    assert (aid(yard, me, ally, MISS), bonuses(yard), forward(me)) == (
        0,
        {"aid": 0, "avoid-disaster": 0},
        0,
    )
    aid(yard, me, ally)
    assert yard.attack(me, foe) == 2


def test_a_blow_that_does_no_harm_lays_nobody_on_the_anvil(yard):
    me, foe = yard.hero(m.ANVIL), yard.foe(armor=3)
    yard.attack(me, foe)
    assert not foe[ON_THE_ANVIL]
