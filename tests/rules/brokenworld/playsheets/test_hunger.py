import pytest

from rules.board.hexes import distance, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import downtime, numbers
from rules.brokenworld.basic.insight import STUDIED, QueryTheCosmos
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.playsheets.hunger import shades, workings
from rules.brokenworld.playsheets.hunger import sheet as m
from rules.brokenworld.playsheets.hunger.sorcery import HAUNTED, KeepTheWord, Pyromancy, RedWord
from rules.brokenworld.stages import FIGHT_START, SESSION_START
from rules.brokenworld.state import Out
from tests.support.sheets import announce, forward, fresh, rolling, strike, use
from tests.support.yard import MISS, PARTIAL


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
    assert not foes[5].conditions and rolling(yard, me, "Avoid Disaster").bonus == 1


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
