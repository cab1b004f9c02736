import pytest

from rules.board.hexes import hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import downtime, setup
from rules.brokenworld.basic.aid import Aid
from rules.brokenworld.basic.insight import STUDIED, PrySecrets, QueryTheCosmos
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.effects import Gain
from rules.brokenworld.hero import Bond
from rules.brokenworld.motion import Disarm, Grab, Push
from rules.brokenworld.playsheets.master import school
from rules.brokenworld.playsheets.master import sheet as m
from rules.brokenworld.playsheets.master.presence import Bow, SeeTheFlaw
from rules.brokenworld.stages import SESSION_START
from rules.brokenworld.state import Out
from rules.engine.foes import FoeMove, Tag
from rules.engine.goals import NOBODY
from tests.support.drills import menace
from tests.support.sheets import (
    ahead,
    announce,
    bonuses,
    forward,
    fresh,
    instruct,
    lost,
    pass_time,
    rolling,
    strike,
    struck,
    use,
)
from tests.support.yard import MISS, PARTIAL, SUCCESS


def master(yard, *moves, **fields):
    return yard.hero(*moves, sheet="master", **fields)


@pytest.mark.rule("playsheet.master", "starting-gear.master")
def test_the_sheet():
    fighters, me = fresh("master")
    assert fighters == (2, 5, 3, 1) and "stave" in me.gear and me.hero.wealth == 2


@pytest.mark.rule("move.under-my-tutelage", "move.grand-master")
@pytest.mark.parametrize("grand", [False, True])
def test_advice(yard, grand):
    me = master(yard, m.TUTELAGE, *[m.GRAND_MASTER] * grand, stats={"mind": 2})
    pupil, other, _ = yard.hero(x=-1), yard.hero(x=-2), yard.foe()
    for _ in range(2):
        use(yard, school.Advise(me.id, pupil.id))
        assert forward(pupil) == 1
        pupil.forward = ()
    assert yard.why_not(school.Advise(me.id, pupil.id))
    assert (yard.why_not(school.Advise(me.id, other.id)) is None) == grand


@pytest.mark.rule("move.swat-at-flies", "move.sublime-parry")
@pytest.mark.parametrize(
    ("roll", "taken", "returned"), [((5, 6), 0, 3), (PARTIAL, 2, 1), (MISS, 4, 0)]
)
def test_swatting(yard, roll, taken, returned):
    me, foe = master(yard, m.SWAT_AT_FLIES, m.SUBLIME_PARRY), yard.foe()
    assert (
        strike(yard, foe, me, (2, 2, 2), {"swat_at_flies": roll, "tempt_fate": MISS}),
        9 - foe.wounds,
    ) == (taken, returned)


@pytest.mark.rule("move.deep-rooted-dragon")
def test_swatting_giants(yard):
    giant = yard.foe(tags=(Tag.HUGE,))
    pair = master(yard, m.SWAT_AT_FLIES), master(yard, m.SWAT_AT_FLIES, m.DEEP_ROOTED, y=1)
    assert [strike(yard, giant, me) for me in pair] == [1, 0]


@pytest.mark.rule("move.dragon-pays-homage")
def test_homage(yard):
    me, elder = master(yard, m.PAYS_HOMAGE), yard.foe(threat=3)
    assert rolling(yard, me, "Bend Will").bonus == 1
    elder.conditions["floored"] = 1
    yard.attack(me, elder)
    assert forward(me) == -1


@pytest.mark.rule("race-option.master-angel")
def test_was_there(yard):
    me, friend, foe = master(yard, m.ANGEL), yard.hero(x=-1), yard.foe()
    yard.do(QueryTheCosmos(me.id, foe.id))
    assert rolling(yard, friend, "Split Earth", foe).bonus == 1


@pytest.mark.rule(
    "race-option.master-human",
    "race-option.master-servant",
    "move.great-orator",
    "move.storied-teacher",
)
def test_standing(yard):
    me = master(
        yard,
        m.HUMAN,
        m.SERVANT,
        m.GREAT_ORATOR,
        m.STORIED_TEACHER,
        picks={m.STORIED_TEACHER.id: ("chronicler",)},
    )
    announce(yard, SESSION_START, me)
    assert [rolling(yard, me, name).bonus for name in ("Rest", "Command", "Bend Will")] == [1, 1, 0]
    assert (downtime.wealth(me), downtime.recruits(me)) == (3, [("chronicler", 2, "instruction")])


@pytest.mark.rule("move.wide-reputation", "move.sublime-reputation")
def test_reputation(yard):
    me = master(
        yard,
        m.WIDE_REPUTATION,
        m.SUBLIME_REPUTATION,
        picks={m.SUBLIME_REPUTATION.id: ("martial-artist",)},
    )
    announce(yard, SESSION_START, me)
    pass_time(yard.fight, school.FriendlyContest(me.id))
    assert (
        downtime.wealth(me),
        downtime.recruits(me)[0].kind,
        forward(me),
        me.this_fight["experience"],
    ) == (5, "martial-artist", 1, 1)


@pytest.mark.rule("move.mantra-of-hansa-the-wise", "move.align-meridians")
def test_untouchable(yard):
    me, foe = master(yard, m.MANTRA_OF_HANSA, m.ALIGN_MERIDIANS, gear=["stave"]), yard.foe()
    for effect in (Grab(foe, me), Disarm(me, foe), Gain(me, s.PINNED), Gain(me, s.POISONED)):
        effect.apply(yard.fight)
    me.wounds = 1
    setup.respite(yard.fight)
    assert (yard.fight.holder_of(me), me.gear, me.conditions, me.wounds) == (
        None,
        ("stave",),
        {},
        2,
    )


@pytest.mark.rule("move.long-path-up-the-mountain", "move.strict-master")
def test_lessons(yard):
    me = master(yard, m.LONG_PATH, m.STRICT_MASTER, picks={m.LONG_PATH.id: ("clarity",)})
    pupil, foe = yard.hero(x=2), yard.foe()
    yard.attack(me, foe)
    assert rolling(yard, pupil, "Split Earth").bonus == 1
    use(yard, PrySecrets(pupil.id), pry_secrets=MISS)
    assert rolling(yard, me, "Pry Secrets").bonus == 1
    use(yard, QueryTheCosmos(pupil.id, foe.id))
    assert me.this_fight["experience"] == pupil.this_fight["experience"] == 1


@pytest.mark.rule("move.iron-scale", "move.adamant-scale")
def test_scales(yard):
    iron, adamant = master(yard, m.IRON_SCALE), master(yard, m.IRON_SCALE, m.ADAMANT_SCALE, x=1)
    ahead, behind = yard.foe(x=2), yard.foe(x=-1)
    assert [strike(yard, foe, iron) for foe in (ahead, behind)] == [1, 2]
    assert (
        strike(yard, ahead, adamant, (6, 6, 2)),
        strike(yard, behind, adamant, (6, 6), element="fire"),
    ) == (1, 0)


@pytest.mark.rule("move.dragon-stretches-tail")
def test_the_tail(yard):
    me, friend, foe = master(yard, m.STRETCHES_TAIL), yard.hero(x=1), yard.foe(x=2)
    yard.do(Aid(me.id, friend.id))
    assert (foe.wounds, foe[s.FLOORED]) == (8, 1)


@pytest.mark.rule("move.dragon-scale-technique")
def test_dragon_scale(yard):
    me, friend, foe = master(yard, m.DRAGON_SCALE), yard.hero(x=-1), yard.foe()
    me.orders[m.DRAGON_SCALE.id] = "always"
    assert [strike(yard, foe, who) for who in (friend, me, friend)] == [0, 0, 2]
    me.orders[m.DRAGON_SCALE.id] = "even-a-third-time"
    assert strike(yard, foe, friend, (2, 2, 2), {"defy_fate": MISS}) == 0 and me.out is Out.DEAD


@pytest.mark.rule("move.dragon-snaps-at-mice", "move.mountain-rooting-step")
def test_reprisals(yard):
    me, pupil, foe = (
        master(yard, m.SNAPS_AT_MICE, m.MOUNTAIN_ROOTING),
        yard.hero(y=2),
        yard.foe(armor=2),
    )
    me.stamina, me.power = 0, 1
    strike(yard, foe, me)
    Push(me, foe, 2).apply(yard.fight)
    assert (rolling(yard, pupil, "Split Earth", foe).bonus, me.at, foe.wounds, me.power) == (
        1,
        0,
        6,
        0,
    )


def test_the_student_is_the_best_bond_and_takes_one_piece_of_advice_at_a_time(yard):
    me = master(yard, m.TUTELAGE, stats={"mind": 3}, bonds=(Bond("Hero 2", 1),))
    stranger, pupil, foe = yard.hero(x=-1), yard.hero(x=2), yard.foe(wounds=30)
    advise = school.Advise(me.id, pupil.id)
    assert yard.why_not(school.Advise(me.id, stranger.id)) == "Not your student"
    for reason in ("Your last advice is still unused", "Not again this turn"):
        yard.do(advise)
        assert yard.why_not(advise) == reason
        yard.attack(pupil, foe)


@pytest.mark.parametrize("mind", [-1, 1])
def test_even_a_dull_master_has_one_piece_of_advice(yard, mind):
    me, pupil, _ = master(yard, m.TUTELAGE, stats={"mind": mind}), yard.hero(x=-1), yard.foe()
    yard.do(school.Advise(me.id, pupil.id))
    assert yard.why_not(school.Advise(me.id, pupil.id)) == "No more advice until a rest"


def test_a_bow_needs_eyes_and_a_threat_or_a_rival(yard):
    me, rival, idle = master(yard, m.PAYS_HOMAGE), yard.hero(x=2, side=1), yard.foe()
    blind = menace(yard.foe(x=-1, rules=[s.BLINDED]), me)
    assert [yard.why_not(Bow(me.id, one.id)) for one in (idle, blind)] == [
        "It threatens nobody",
        "It is past courtesy",
    ]
    yard.do(Bow(me.id, rival.id))
    assert forward(rival) == -1


def test_a_flaw_is_seen_before_walking_and_only_in_the_unstudied(yard):
    me, foe, known = master(yard, m.GAZES_IN_MIRROR), yard.foe(x=5), yard.foe(x=6, rules=[STUDIED])
    assert yard.why_not(SeeTheFlaw(me.id, known.id)) == "Already studied"
    yard.do(Walk(me.id, hex_at(1, 0)))
    assert yard.why_not(SeeTheFlaw(me.id, foe.id)) == "Needs stillness: not after moving"


@pytest.mark.parametrize(("x", "threat", "shame"), [(1, 3, 0), (-1, 3, -1), (-1, 2, 0)])
def test_only_striking_an_elder_from_behind_is_disrespect(yard, x, threat, shame):
    me, foe = master(yard, m.PAYS_HOMAGE), yard.foe(x=x, threat=threat)
    yard.do(QueryTheCosmos(me.id, foe.id), query_the_cosmos=PARTIAL)
    assert forward(me) == 1
    me.forward = ()
    yard.attack(me, foe)
    assert forward(me) == shame


@pytest.mark.parametrize(
    ("roll", "harm", "tempted"), [(SUCCESS, 0, False), (PARTIAL, 2, False), (MISS, 3, True)]
)
def test_a_swat_turns_a_blow_spares_tempting_fate_or_exposes(yard, roll, harm, tempted):
    me, foe = master(yard, m.SWAT_AT_FLIES), yard.foe(dice=3)
    assert (struck(yard, foe, me, swat_at_flies=roll), "tempt-fate" in bonuses(yard)) == (
        harm,
        tempted,
    )
    assert lost(foe) == [0]


@pytest.mark.parametrize("why", ["ordered", "holding", "held", "stunned", "friend", "harmless"])
def test_when_there_is_no_swat(yard, why):
    me, friend, foe = (
        master(yard, m.SWAT_AT_FLIES),
        yard.hero(y=1),
        yard.foe(dice=0 if why == "harmless" else 2),
    )
    instruct(yard, me, m.SWAT_AT_FLIES, "never" if why == "ordered" else "always")
    me.holding = yard.foe(x=-1).id if why == "holding" else NOBODY
    foe.holding = me.id if why == "held" else NOBODY
    me.conditions = {"stunned": 3} if why == "stunned" else {}
    struck(yard, foe, friend if why == "friend" else me)
    assert "swat-at-flies" not in bonuses(yard)


@pytest.mark.parametrize(("gear", "harm"), [([], 2), (["light-armor"], 2), (["medium-armor"], 1)])
def test_bare_skin_is_as_good_as_light_armour(yard, gear, harm):
    me, foe = master(yard, m.SWAT_AT_FLIES, gear=gear), yard.foe(dice=3)
    assert struck(yard, foe, me, swat_at_flies=PARTIAL) == harm


@pytest.mark.parametrize(
    ("answer", "power", "roll", "x", "returned", "left"),
    [
        ("it-all-for-a-power-die", 1, PARTIAL, 7, [3, 0], 0),
        ("it-all-for-a-power-die", 0, PARTIAL, 7, [1, 0], 0),
        ("it-all-for-a-power-die", 1, SUCCESS, 7, [3, 0], 1),
        ("one-die", 1, PARTIAL, 7, [1, 0], 1),
        ("one-die", 1, SUCCESS, 8, [0, 3], 1),
    ],
)
def test_a_blow_goes_back_to_its_maker_within_seven_or_else_to_the_nearest(
    yard, answer, power, roll, x, returned, left
):
    me, foe, other = (
        master(yard, m.SWAT_AT_FLIES, m.SUBLIME_PARRY),
        yard.foe(x=x, dice=3),
        yard.foe(x=-1),
    )
    me.power = power
    instruct(yard, me, m.SUBLIME_PARRY, answer)
    struck(yard, foe, me, swat_at_flies=roll)
    assert lost(foe, other) == returned and me.power == left + 1  # the missed dodge earns one


@pytest.mark.parametrize(("x", "harm"), [(1, 2), (-1, 6)])
def test_adamant_scales_need_a_blow_that_is_seen_coming(yard, x, harm):
    me, foe = master(yard, m.IRON_SCALE, m.ADAMANT_SCALE), yard.foe(x=x, dice=5)
    assert struck(yard, foe, me, damage=(6, 3, 3, 2, 2)) == harm


@pytest.mark.parametrize(
    ("x", "roll", "struck_down"), [(3, SUCCESS, 1), (3, PARTIAL, 1), (3, MISS, 0), (4, SUCCESS, 0)]
)
def test_the_tail_sweeps_one_attacker_within_three(yard, x, roll, struck_down):
    me, friend = master(yard, m.STRETCHES_TAIL), yard.hero(x=2)
    foes = [menace(yard.foe(x=at), friend, reach=12) for at in (x, -x)]
    yard.do(PrySecrets(me.id), pry_secrets=PARTIAL)
    me.forward = ()
    use(yard, Aid(me.id, friend.id), aid=roll)
    assert (lost(*foes), foes[0][s.FLOORED]) == ([struck_down, 0], struck_down)


def test_aligned_meridians_breathe_gas(yard):
    me, friend, _ = master(yard, m.ALIGN_MERIDIANS), yard.hero(x=1), yard.foe(x=14)
    yard.fight.clouds = dict.fromkeys((me.at, friend.at), ("gas", 2))
    yard.end_round()
    assert (me[s.SHAKEN], friend[s.SHAKEN]) == (0, 1)


@pytest.mark.parametrize(
    ("x", "wounds", "state", "saved"),
    [(2, 2, {}, True), (3, 2, {}, False), (2, 3, {}, False), (2, 2, {"stunned": 3}, False)],
)
def test_a_dragon_scale_is_kept_for_a_blow_that_could_kill_within_two(
    yard, x, wounds, state, saved
):
    me, friend, foe = master(yard, m.DRAGON_SCALE, x=-x), yard.hero(), yard.foe()
    me.conditions, friend.stamina, friend.wounds = state, 0, wounds
    struck(yard, foe, friend, defy_fate=PARTIAL)
    assert (friend.wounds == wounds, bool(me.used)) == (saved, saved)
    assert not (saved and "defy-fate" in bonuses(yard))


@pytest.mark.parametrize(("dice", "given"), [(4, []), (5, [(1, 2)])])
def test_the_student_snaps_only_when_the_master_is_wounded(yard, dice, given):
    me, pupil, foe = master(yard, m.SNAPS_AT_MICE), yard.hero(x=-1), yard.foe(dice=dice)
    struck(yard, foe, me)
    assert ahead(pupil) == given


@pytest.mark.parametrize(("answer", "power", "harm"), [("yes", 1, 3), ("yes", 0, 0), ("no", 1, 0)])
def test_a_push_is_turned_back_only_by_order_and_for_a_die(yard, answer, power, harm):
    me = master(yard, m.MOUNTAIN_ROOTING)
    foe, me.power = (
        yard.foe(armor=2, moves=(FoeMove(id="shove", name="Shove", tags=(Tag.FORCEFUL,)),)),
        power,
    )
    instruct(yard, me, m.MOUNTAIN_ROOTING, answer)
    struck(yard, foe, me, move="shove")
    assert (me.at, *lost(foe)) == (hex_at(0, 0), harm)


def test_lessons_come_of_a_masters_ten_and_a_students_miss_and_do_not_pile_up(yard):
    me, pupil, other, foe = (
        master(yard, m.STRICT_MASTER),
        yard.hero(x=2),
        yard.hero(x=1, y=1),
        yard.foe(wounds=30, dice=0),
    )
    use(yard, QueryTheCosmos(me.id, foe.id), query_the_cosmos=PARTIAL)
    me.forward = ()
    for who in (me, me, pupil, me, me):
        yard.attack(who, foe)
    use(yard, PrySecrets(other.id), pry_secrets=MISS)
    assert (ahead(pupil), ahead(me)) == ([(1, "split-earth")], [])
    use(yard, Aid(me.id, pupil.id))
    struck(yard, foe, me, SUCCESS)
    struck(yard, foe, pupil, MISS)
    assert (ahead(pupil), ahead(me)) == ([(1, "split-earth"), (1, "aid")], [])


@pytest.mark.parametrize(
    ("goal", "deed", "who", "marked"),
    [
        ("obstacle", "dodges wounded", 1, 1),
        ("obstacle", "dodges", 1, 0),
        ("obstacle", "strikes wounded", 1, 0),
        ("skill", "strikes channelled", 1, 1),
        ("skill", "strikes channelled", 2, 0),
        ("skill", "strikes", 1, 0),
        ("skill", "pries channelled", 1, 0),
        ("clarity", "pries", 1, 1),
        ("clarity", "pries badly", 1, 0),
        ("clarity", "strikes", 1, 0),
    ],
)
def test_the_long_path_is_walked_once_by_the_student_at_the_goal_that_was_set(
    yard, goal, deed, who, marked
):
    me = master(yard, m.LONG_PATH, picks={m.LONG_PATH.id: (goal,)})
    _, _, foe = yard.hero(x=2), yard.hero(x=1, y=1), yard.foe(wounds=30)
    doer, channel = yard.fight[who], int("channelled" in deed)
    doer.wounds, doer.power = doer.wounds - ("wounded" in deed), 2 * channel
    for _ in range(2):
        if "dodges" in deed:
            struck(yard, foe, doer, SUCCESS)
        elif "strikes" in deed:
            yard.attack(doer, foe, channel=channel)
        else:
            doer.this_fight.pop("pry-secrets", None)
            use(
                yard,
                PrySecrets(who, channel=channel),
                pry_secrets=(3, 4) if "badly" in deed else SUCCESS,
            )
    assert me.this_fight.get("experience", 0) == marked


@pytest.mark.parametrize(("roll", "given"), [(SUCCESS, [(1, 2)]), (PARTIAL, [])])
def test_an_angel_was_there_only_on_a_ten(yard, roll, given):
    me, friend, foe = master(yard, m.ANGEL), yard.hero(x=-1), yard.foe()
    yard.attack(me, foe)
    use(yard, QueryTheCosmos(me.id, foe.id), query_the_cosmos=roll)
    assert ahead(friend) == given and ahead(me) == [(1, "avoid-disaster"), *given]


def test_a_swat_at_an_area_spares_only_the_master(yard):
    me, friend = master(yard, m.SWAT_AT_FLIES, x=1, side=1), yard.hero(x=2, side=1)
    bomber = yard.hero(x=-2, gear=["bomb"])
    yard.attack(bomber, me, "bomb", shoot=True)
    assert lost(me, friend) == [0, 3]


@pytest.mark.parametrize(("x", "floored"), [(-1, 1), (2, 1), (-2, 0), (3, 0)])
def test_the_tail_finds_an_idle_enemy_only_beside_one_of_you(yard, x, floored):
    me, friend, foe = master(yard, m.STRETCHES_TAIL), yard.hero(x=1), yard.foe(x=x)
    yard.do(Aid(me.id, friend.id))
    assert foe[s.FLOORED] == floored
