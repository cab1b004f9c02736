import pytest

from rules.board.hexes import distance, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import downtime, numbers
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.insight import STUDIED, PrySecrets, QueryTheCosmos
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.playsheets.hunger import shades, workings
from rules.brokenworld.playsheets.hunger import sheet as m
from rules.brokenworld.playsheets.hunger.sorcery import (
    CURSED,
    HAUNTED,
    SHADOWBOUND,
    WANING,
    KeepTheWord,
    Pyromancy,
    RedWord,
)
from rules.brokenworld.stages import FIGHT_START, SESSION_START
from rules.brokenworld.state import Out
from tests.support.sheets import (
    ahead,
    announce,
    begin,
    bonuses,
    forward,
    fresh,
    instruct,
    lost,
    rolling,
    strike,
    struck,
    use,
)
from tests.support.yard import MISS, PARTIAL, RULES, SUCCESS


def hunger(yard, *moves, **fields):
    return yard.hero(m.DREAD_SORCERY, *moves, sheet="hunger", gear=["implement"], **fields)


@pytest.mark.rule("playsheet.hunger", "starting-gear.hunger")
def test_the_sheet():
    fighters, me = fresh("hunger")
    assert fighters == (2, 2, 3, 0) and {"implement", "reagents", "knife"} <= {*me.gear}


@pytest.mark.rule("move.dread-sorcery", "art.pyromancy")
def test_pyromancy_and_its_prices(yard):
    me, foe = hunger(yard), yard.foe(x=7, armor=3)
    fire = Pyromancy(me.id, foe.id)
    use(yard, fire.choose("price", "wanes"), dread_sorcery=PARTIAL)
    assert (foe.wounds, yard.bonus(fire)) == (7, -1)
    use(yard, fire, dread_sorcery=MISS)
    assert (foe.wounds, me.health) == (7, 3)
    use(yard, fire.choose("price", "sealed"), dread_sorcery=PARTIAL)
    yard.refresh(me)
    assert yard.why_not(fire) == "Lost until a rest" and not yard.why_not(RedWord(me.id, foe.id))


@pytest.mark.rule("move.phoenix-blade", "move.sublime-phoenix", "move.devouring-flame")
def test_greater_fire(yard):
    me, foe = hunger(yard, m.PHOENIX_BLADE, m.SUBLIME_PHOENIX, m.DEVOURING_FLAME), yard.foe(x=3)
    use(yard, Pyromancy(me.id, foe.id, price="wanes"), dread_sorcery=PARTIAL, damage=(5, 2))
    assert (foe.wounds, me.stamina) == (4, 0)
    use(yard, Pyromancy(me.id, foe.id))
    assert foe.out and me.stamina == 1


@pytest.mark.rule("move.feed-flame", "move.mantra-of-kaon-the-greedy")
def test_fed_and_doubled(yard):
    me, foe, other = (
        hunger(yard, m.FEED_FLAME, m.MANTRA_OF_KAON),
        yard.foe(x=10, armor=3),
        yard.foe(x=12),
    )
    me.power = 1
    fire = Pyromancy(me.id, foe.id, price="wanes").choose(m.FEED_FLAME.id, "yes")
    use(yard, fire.choose(m.MANTRA_OF_KAON.id, "yes"))
    assert (foe.wounds, other.wounds, me.conditions, me.power) == (
        6,
        6,
        {"waning": 1},
        0,
    ) and foe.at in yard.fight.clouds


@pytest.mark.rule("art.red-word", "move.kaons-greedy-word")
def test_red_word(yard):
    me, foe = hunger(yard, m.GREEDY_WORD), yard.foe()
    use(yard, RedWord(me.id, foe.id))
    assert (yard.attack(me, foe), strike(yard, None, foe, (2,))) == (3, 2) and s.rooted(foe)
    use(yard, Walk(me.id, hex_at(0, 1)))
    assert not s.rooted(foe)


@pytest.mark.rule("move.bloody-word")
def test_bloody_word(yard):
    me, foe = hunger(yard, m.BLOODY_WORD), yard.foe()
    use(yard, RedWord(me.id, foe.id).choose(m.BLOODY_WORD.id, "yes"))
    yard.end_round()
    yard.do(KeepTheWord(me.id))
    yard.end_round()
    assert foe[HAUNTED] and not foe.threat
    yard.end_round()
    assert foe.threat


@pytest.mark.rule(
    "art.bind-shade",
    "race-option.hunger-devil",
    "race-option.hunger-servant",
    "race-option.hunger-human",
)
def test_answers(yard):
    me, foes = hunger(yard, m.DEVIL, m.SERVANT, m.HUMAN), [yard.foe(x=x) for x in range(1, 7)]
    use(yard, shades.BindShade(me.id, foes[0].id))
    use(yard, shades.AskADevil(me.id, foes[1].id, price="wanes"), dread_sorcery=PARTIAL)
    assert forward(me) == 2 and not me.conditions
    use(yard, shades.AskTheSociety(me.id))
    assert [foe[STUDIED] for foe in foes] == [1, 1, 1, 1, 1, 0]
    foes[5].conditions["hidden"] = 1
    use(yard, shades.Scry(me.id))
    assert not foes[5].conditions and rolling(yard, me, "Avoid Disaster").bonus == 2


@pytest.mark.rule("move.strengthened-binding")
def test_a_steed(yard):
    me, foe = hunger(yard, m.STRENGTHENED_BINDING), yard.foe()
    use(yard, shades.BindSteed(me.id))
    assert (numbers.pace(yard.fight, me), yard.bonus(Pyromancy(me.id, foe.id))) == (7, -1)


@pytest.mark.rule("move.sublime-binder", "enemy.warrior-shade")
def test_warriors(yard):
    me, foe = hunger(yard, m.SUBLIME_BINDER), yard.foe()
    for _ in range(3):
        use(yard, shades.BindWarrior(me.id))
    assert yard.attack(me, foe) == 3
    strike(yard, foe, me, (2,))
    use(yard, Pyromancy(me.id, foe.id), dread_sorcery=MISS)
    loose = [(one.side, one.wounds, one.foe.armor, one.foe.dice) for one in yard.fight.fighters[2:]]
    assert loose == [(1, 2, 1, 2)] * 2 and not me[shades.WARRIOR_SHADES]


@pytest.mark.rule("move.smother-flame")
def test_smother_flame(yard):
    me, foe, other = hunger(yard, m.SMOTHER_FLAME), yard.foe(wounds=1), yard.foe(x=3)
    yard.attack(me, foe)
    assert other[STUDIED]


@pytest.mark.rule("move.pact", "move.aspirant")
def test_the_patron(yard):
    me = hunger(yard, m.PACT, m.ASPIRANT, picks={"pact": ("a-ruler",), "aspirant": ("courtier",)})
    foe = yard.foe()
    for _ in range(3):
        announce(yard, SESSION_START, me)
    assert downtime.wealth(me) == 1 and yard.why_not(Pyromancy(me.id, foe.id))
    announce(yard, downtime.JOB_DONE, me)
    assert not yard.why_not(Pyromancy(me.id, foe.id)) and downtime.recruits(me) == [
        ("courtier", 1, "")
    ]


@pytest.mark.rule("move.geomancy", "move.artificier")
def test_rituals(yard):
    me = hunger(yard, m.GEOMANCY, m.ARTIFICIER, wealth=2)
    for ritual in downtime.pastimes(yard.fight):
        ritual.run(yard.fight)
    assert (downtime.wealth(me), me.wounds) == (0, 2)
    foe = yard.foe(x=5)
    announce(yard, FIGHT_START, me)
    yard.do(workings.TurnTheRing(me.id))
    assert foe[STUDIED] and yard.fight[2].master == me.id and me.conditions == {"hidden": 1}


@pytest.mark.rule("move.studious-hunger", "move.erudite", "move.a-house-removed")
def test_learning(yard):
    me = hunger(yard, m.STUDIOUS_HUNGER, m.ERUDITE, m.HOUSE_REMOVED)
    me.wounds = 1
    for action in downtime.pastimes(yard.fight):
        action.run(yard.fight)
    assert (downtime.wealth(me), me.wounds) == (2, 2)
    foes = [yard.foe(x=x) for x in range(5, 9)]
    for foe in foes:
        use(yard, QueryTheCosmos(me.id, foe.id), query_the_cosmos=MISS)
    assert [bool(foe[STUDIED] and foe[s.SHAKEN]) for foe in foes] == [True, True, True, False]


@pytest.mark.rule("move.cut-the-universe")
@pytest.mark.parametrize(("roll", "near"), [((5, 6), -9), (PARTIAL, 1), (MISS, 0)])
def test_division(yard, roll, near):
    me, friend, _ = hunger(yard, m.CUT_THE_UNIVERSE), yard.hero(x=-1), yard.foe()
    me.power = 1
    use(yard, workings.CutTheUniverse(me.id, hex_at(-9, 0)), cut_the_universe=roll)
    assert all(distance(who.at, hex_at(near, 0)) <= 1 for who in (me, friend)) and (
        friend.health < 5
    ) == (roll == MISS)


@pytest.mark.rule("move.spin-wheel-and-laugh-at-god")
def test_undoing_death(yard):
    me, friend, foe = hunger(yard, m.SPIN_WHEEL), yard.hero(x=-1), yard.foe()
    me.power = 2
    for caster in (None, Out.DEAD):
        strike(yard, foe, friend, (6, 6, 2), {"defy_fate": MISS})
        assert friend.out is Out.DEAD
        use(yard, workings.SpinTheWheel(me.id, friend.id))
        assert (friend.out, friend.health, me.out) == (None, 5, caster)


@pytest.mark.parametrize("price", ["exposed", "sealed", "wanes"])
@pytest.mark.parametrize("roll", [SUCCESS, PARTIAL])
def test_only_the_chosen_price_is_paid_and_only_on_a_seven(yard, price, roll):
    me, foe = hunger(yard), yard.foe(x=7)
    yard.gm_prefers("portend-doom")
    yard.do(Pyromancy(me.id, foe.id, price=price), dread_sorcery=roll)
    paid = {"exposed": yard.fight.doom, "sealed": me.used, "wanes": me[WANING]}
    assert [name for name, it in paid.items() if it] == [price] * (roll == PARTIAL)
    assert lost(me, foe) == [0, 3]


def test_sorcery_needs_an_implement_and_waning_adds_up(yard):
    me, foe = hunger(yard), yard.foe(x=7, wounds=30)
    for penalty in (0, -1, -2):
        use(yard, Pyromancy(me.id, foe.id, price="wanes"), dread_sorcery=(4, 5))
        assert bonuses(yard) == {"dread-sorcery": penalty}
    yard.refresh(me)
    me.gear = ("knife",)
    assert yard.why_not(Pyromancy(me.id, foe.id)) == "Needs an implement"


@pytest.mark.parametrize(
    ("answer", "xs", "harm"),
    [
        ("you", (1,), [1, 0]),
        ("the-nearest-ally", (3, 4), [0, 1, 0]),
        ("the-nearest-ally", (4,), [0, 1]),
        ("the-nearest-ally", (5,), [1, 0]),
    ],
)
def test_the_backlash_is_one_die_through_armour_to_you_or_an_ally_within_four(
    yard, answer, xs, harm
):
    me, foe = hunger(yard), yard.foe(x=7)
    friends = [yard.hero(x=-x, gear=["heavy-armor"]) for x in xs]
    instruct(yard, me, m.DREAD_SORCERY, answer)
    yard.do(Pyromancy(me.id, foe.id), dread_sorcery=MISS)
    assert lost(me, *friends) == harm


@pytest.mark.parametrize(("moves", "dealt"), [((), 4), ((m.PHOENIX_BLADE,), 5)])
def test_a_phoenix_blade_crits_on_five_but_not_four(yard, moves, dealt):
    me, foe, beside = hunger(yard, *moves), yard.foe(x=7), yard.foe(x=8)
    yard.fight.props[hex_at(6, 0)] = "crate"
    yard.do(Pyromancy(me.id, foe.id), damage=(4, 5, 6))
    assert lost(foe, beside) == [dealt, 0] and [*yard.fight.props.values()] == ["crate"]


@pytest.mark.parametrize(
    ("price", "roll", "harm"),
    [("exposed", PARTIAL, 2), ("wanes", PARTIAL, 1), ("exposed", SUCCESS, 0)],
)
def test_a_sublime_phoenix_is_exposed_to_its_own_fire(yard, price, roll, harm):
    me, foe = hunger(yard, m.SUBLIME_PHOENIX), yard.foe()
    yard.do(Pyromancy(me.id, foe.id, price=price), dread_sorcery=roll)
    assert lost(me, foe) == [harm, 4] and not yard.fight.made


def test_fed_flame_pierces_three_wrecks_what_is_beside_and_lights_one_hex(yard):
    me, foe = hunger(yard, m.FEED_FLAME), yard.foe(x=12, armor=4)
    me.power, yard.fight.props = 1, {hex_at(13, 0): "statue", hex_at(14, 0): "crate"}
    yard.do(Pyromancy(me.id, foe.id).choose(m.FEED_FLAME.id, "yes"))
    assert (lost(foe), [*yard.fight.props.values()], [*yard.fight.clouds]) == (
        [2],
        ["rubble", "crate"],
        [foe.at],
    )


@pytest.mark.parametrize(
    ("answer", "roll", "harm", "waning"),
    [("yes", SUCCESS, [3, 3, 0], 1), ("yes", PARTIAL, [3, 0, 0], 1), ("", SUCCESS, [3, 0, 0], 0)],
)
def test_greed_doubles_only_a_ten_and_onto_the_nearest_in_range(yard, answer, roll, harm, waning):
    me, foes = hunger(yard, m.MANTRA_OF_KAON), [yard.foe(x=x) for x in (7, 5, 8)]
    yard.do(
        Pyromancy(me.id, foes[0].id, price="wanes").choose(m.MANTRA_OF_KAON.id, answer),
        dread_sorcery=roll,
    )
    assert (lost(*foes), me[WANING]) == (harm, waning)
    assert [one.key for one in RULES.options(yard.fight, shades.Scry(me.id))] == ["price"]


@pytest.mark.parametrize(("fire", "stamina"), [(True, 1), (False, 0)])
def test_only_a_death_by_fire_is_devoured(yard, fire, stamina):
    me, foe = hunger(yard, m.DEVOURING_FLAME, stats={"endurance": 2}), yard.foe(wounds=1)
    me.stamina = 0
    yard.do(Pyromancy(me.id, foe.id) if fire else SplitEarth(me.id, foe.id, weapon="empty-hand"))
    assert me.stamina == stamina


@pytest.mark.parametrize(
    ("moves", "x", "bound"), [((m.GREEDY_WORD,), 2, 1), ((m.GREEDY_WORD,), 3, 0), ((), 1, 0)]
)
def test_a_shadow_is_stood_on_from_within_two_until_the_caster_is_gone(yard, moves, x, bound):
    me, foe, _ = hunger(yard, *moves), yard.foe(x=x, dice=0), yard.hero(x=-12)
    yard.do(RedWord(me.id, foe.id))
    assert (foe[CURSED], foe[SHADOWBOUND]) == (1, bound)
    yard.end_round()
    assert foe[SHADOWBOUND] == bound and yard.why_not(RedWord(me.id, foe.id)) == "Already cursed"
    me.out, foe.threat = Out.UNCONSCIOUS, None
    yard.end_round()
    assert not foe[SHADOWBOUND]


def test_a_curse_adds_no_die_against_the_victims_friends(yard):
    me, cursed, other = hunger(yard), yard.foe(x=2), yard.foe()
    yard.do(RedWord(me.id, cursed.id))
    assert yard.attack(me, other) == 2


def test_the_word_is_kept_only_on_the_haunted_and_without_walking(yard):
    me, foe = hunger(yard, m.BLOODY_WORD), yard.foe(x=5)
    assert yard.why_not(KeepTheWord(me.id)) == "Nobody is haunted"
    yard.do(RedWord(me.id, foe.id).choose(m.BLOODY_WORD.id, "yes"))
    yard.end_round()
    assert KeepTheWord.variants(yard.fight, me)
    yard.do(Walk(me.id, hex_at(-1, 0)))
    assert yard.why_not(KeepTheWord(me.id)) == "Needs focus: not after moving"


@pytest.mark.parametrize(("face", "true"), [(2, 0), (3, 1)])
def test_a_devil_lies_on_a_one_or_a_two(yard, face, true):
    me, foe = hunger(yard, m.DEVIL), yard.foe(x=5)
    yard.do(shades.AskADevil(me.id, foe.id), ask_a_devil=(face,))
    assert (foe[STUDIED], forward(me)) == (true, true)
    yard.refresh(me)
    assert bool(yard.why_not(shades.BindShade(me.id, foe.id))) == true


def test_scrying_shows_traps_and_warns_every_hero(yard):
    me, friend, foe = hunger(yard, m.HUMAN, m.SERVANT), yard.hero(x=-13), yard.foe(rules=[STUDIED])
    yard.fight.props = {hex_at(14, 0): "trap", foe.at: "trap", hex_at(-1, 0): "hay"}
    assert yard.why_not(shades.AskTheSociety(me.id)) == "There is nothing left to ask"
    yard.do(shades.Scry(me.id))
    assert [*yard.fight.props.values()] == ["trap-found", "trap", "hay"]
    assert ahead(me) == ahead(friend) == [(2, "avoid-disaster")]


def test_one_steed_and_four_warriors_can_be_bound_and_only_a_blow_costs_one(yard):
    me, foe = hunger(yard, m.SUBLIME_BINDER, m.STRENGTHENED_BINDING), yard.foe(dice=1)
    for kind, most in ((shades.BindWarrior, 4), (shades.BindSteed, 1)):
        for _ in range(most):
            use(yard, kind(me.id), dread_sorcery=(6, 6))
        yard.refresh(me)
        assert yard.why_not(kind(me.id))
    use(yard, PrySecrets(me.id), pry_secrets=MISS)
    me.conditions["poisoned"] = 1
    struck(yard, foe, me, damage=(1,))
    assert me[shades.WARRIOR_SHADES] == 4
    struck(yard, foe, me)
    assert me[shades.WARRIOR_SHADES] == 3


@pytest.mark.parametrize(
    ("moves", "warriors", "wounds", "after"),
    [
        ((), 0, 9, (0, [0, 0, 0])),
        ((), 0, 1, (0, [1, 1, 0])),
        ((m.SUBLIME_BINDER,), 0, 1, (1, [0, 0, 0])),
        ((m.SUBLIME_BINDER,), 1, 1, (1, [1, 1, 0])),
    ],
)
def test_a_smothered_soul_names_the_nearest_stranger_or_becomes_a_first_warrior(
    yard, moves, warriors, wounds, after
):
    me, foe = hunger(yard, m.SMOTHER_FLAME, *moves), yard.foe(wounds=wounds)
    _, near, far = yard.foe(x=2, rules=[STUDIED]), yard.foe(x=3), yard.foe(x=4)
    me.conditions = {shades.WARRIOR_SHADES.id: 1} if warriors else {}
    yard.attack(me, foe)
    assert (me[shades.WARRIOR_SHADES], [forward(me), near[STUDIED], far[STUDIED]]) == after


@pytest.mark.parametrize(("mind", "books"), [(-1, 2), (1, 4)])
def test_there_are_three_books_and_one_for_each_point_of_mind(yard, mind, books):
    me, foes = (
        hunger(yard, m.STUDIOUS_HUNGER, stats={"mind": mind}),
        [yard.foe(x=x) for x in range(8, 13)],
    )
    for foe in foes:
        use(yard, QueryTheCosmos(me.id, foe.id), query_the_cosmos=MISS)
    assert sum(one[STUDIED] for one in foes) == books


@pytest.mark.parametrize(("roll", "shaken"), [(SUCCESS, 2), (PARTIAL, 0)])
def test_only_a_full_answer_is_a_breakthrough(yard, roll, shaken):
    me, foe = hunger(yard, m.ERUDITE), yard.foe()
    yard.attack(me, foe)
    use(yard, QueryTheCosmos(me.id, foe.id), query_the_cosmos=roll)
    assert foe[s.SHAKEN] == shaken


@pytest.mark.parametrize(("screen", "bonus"), [("hay", 2), ("statue", 0)])
def test_the_cut_takes_heroes_within_two_and_is_clumsy_unseen(yard, screen, bonus):
    me = hunger(yard, m.CUT_THE_UNIVERSE, stats={"mind": 2})
    near, far, foe, there = yard.hero(x=2), yard.hero(x=3), yard.foe(x=5), hex_at(-9, 0)
    me.power, yard.fight.props[hex_at(-4, 0)] = 1, screen
    assert yard.why_not(workings.CutTheUniverse(me.id, foe.at)) == "There is no room there"
    yard.do(workings.CutTheUniverse(me.id, there))
    assert [distance(one.at, there) for one in (me, near, far)] == [0, 1, 12]
    assert bonuses(yard) == {"cut-the-universe": bonus}


@pytest.mark.parametrize(
    ("roll", "health", "shaken"), [(SUCCESS, 4, 0), (PARTIAL, 4, 2), (MISS, 2, 0)]
)
def test_the_wheel_undoes_every_blow_of_the_latest_round_and_no_more(yard, roll, health, shaken):
    me, friend, foe = hunger(yard, m.SPIN_WHEEL, x=-9), yard.hero(), yard.foe(dice=1)
    spin, me.power = workings.SpinTheWheel(me.id, friend.id), 1
    assert yard.why_not(spin) == "Nothing has just befallen them"
    for blows in (1, 2):
        for _ in range(blows):
            struck(yard, foe, friend)
        yard.end_round()
    yard.gm_prefers("turn-their-move-back")
    yard.do(spin, spin_wheel_and_laugh_at_god=roll)
    assert (friend.health, friend[s.SHAKEN], yard.fight.doom) == (health, shaken, 1)


def test_the_wheel_cannot_reach_back_two_rounds_or_touch_an_enemy(yard):
    me, foe = hunger(yard, m.SPIN_WHEEL), yard.foe(dice=1)
    struck(yard, foe, me)
    yard.end_round()
    assert not yard.why_not(workings.SpinTheWheel(me.id, me.id))
    assert yard.why_not(workings.SpinTheWheel(me.id, foe.id))
    yard.end_round()
    assert yard.why_not(workings.SpinTheWheel(me.id, me.id)) == "Nothing has just befallen them"


def test_far_sight_studies_the_two_toughest_and_a_hound_comes_once(yard):
    me, foes = (
        hunger(yard),
        [yard.foe(x=9 + n, wounds=wounds) for n, wounds in enumerate((2, 5, 9))],
    )
    me.conditions = {workings.FAR_SIGHT.id: 1, workings.DARK_SUMMONS.id: 1}
    begin(yard)
    hound = yard.fight[-1]
    assert [one[STUDIED] for one in foes] == [0, 1, 1] and not me.conditions
    assert (hound.master, hound.wounds, hound.foe.dice) == (me.id, 2, 2) and not hound.foe.threat
