import pytest

from game.ai.players import player_for
from game.api import Fight
from game.content.loader import stock_library
from rules.engine.abilities import Ability
from rules.hexaldry.abilities.wind_ups import WindUp
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.masks.impulses import VIOLENCE
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.turns import Declare
from tests.support.ring import NE, SE, N, S, sheet

PLAYER = player_for(HEXALDRY, "normal")


def foresee(ring, *fighters, **options):
    return PLAYER.foresee(HEXALDRY, ring.fight.copy(), fighters, **options)


def danger(ring, who, **options):
    return foresee(ring, who, **options).dangers[who]


def guard():
    return stock_library().enemies["night-guard"]


def test_it_names_the_attackers_and_rises_as_guard_falls(ring):
    sal, near, _ = ring.begin((sheet(), 0, 0), (guard(), 1, N), (guard(), 1, 8 * S))
    fresh = danger(ring, sal)
    assert [one.who for one in fresh.attacks] == [near]
    assert fresh.loss > 0
    assert not fresh.exact
    ring[sal].guard = 1
    assert 0 < fresh.out < danger(ring, sal).out < 1


def test_a_fighter_out_of_reach_is_in_no_danger_and_still_has_its_number(ring):
    sal, _ = ring.begin((sheet(style=13), 0, 8 * N), (guard(), 1, 8 * S))
    ring.react(sal, "parry")
    found = danger(ring, sal)
    assert (found.out, found.loss, found.attacks, found.reaction.total) == (0, 0, (), 13)


@pytest.mark.parametrize("kind", ["parry", "dodge", "block"])
def test_the_number_shown_for_a_reaction_is_the_one_rolled_against(ring, kind):
    sal, _ = ring.begin((sheet(style=14), 0, 0), (guard(), 1, N))
    ring.give(sal, c.PRONE)
    ring.give(sal, c.STAGGER, 2)
    ring.react(sal, kind)
    shown = danger(ring, sal).reaction
    ring.end_turn()
    ring.load_dice(attack=(1, 4, 4))
    ring.events = HEXALDRY.carry_out(ring.fight, PLAYER.choose(ring.fight.copy()))[1]
    assert shown.total == ring.against(shown.title) < 14


def test_the_masks_urge_is_told_and_can_carry_its_wearer_into_reach(ring):
    slow = sheet(agility=0, ap=3, rank_and_file=True)
    sal, *_ = ring.begin((sheet(VIOLENCE), 0, 0), (slow, 1, 3 * N), (slow, 1, 2 * N + NE))
    ring[sal].guard = 1
    found = danger(ring, sal)
    assert not found.attacks
    assert (round(found.takeover.chance, 2), found.takeover.impulses) == (0.26, ("violence",))
    assert found.loss > 0


def test_a_blow_that_is_wound_up_counts_only_on_its_hexes(ring):
    slam = Ability(name="Slam", blow="blunt", damage=4, wind_up=True, range=4)
    giant = sheet(abilities=(slam,), ap=0, agility=0)
    sal, pal, foe = ring.begin((sheet(), 0, 0), (sheet(), 0, S), (giant, 1, 4 * N))
    WindUp(ring[foe], slam, (0,)).apply(ring.fight)
    found = foresee(ring, sal, pal).dangers
    assert [one.name for one in found[sal].attacks] == ["Slam"]
    assert found[sal].loss > 0 == found[pal].loss


def mob(ring):
    rat = stock_library().enemies["slicerat"]
    rats = [(rat, 1, at) for at in (3 * N, 2 * N + NE, 3 * N + NE, 4 * N)]
    return ring.begin((sheet(grit=16, health=16), 0, 0), (sheet(grit=16, health=16), 0, SE), *rats)


def test_no_two_enemies_claim_one_hex(ring):
    mob(ring)
    attacks = [one for one in foresee(ring).intents if one.target is not None]
    assert len(attacks) > 2
    assert len({one.to for one in attacks}) == len(attacks)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_enemy_declares_what_it_showed_and_keeps_to_it(ring, level):
    mob(ring)
    intents = player_for(HEXALDRY, level).intents(ring.fight.copy())
    shown = {one.who: one.target for one in intents if one.target is not None}
    ring.end_turn()
    ring.load_dice(attack=[(6, 6, 4)] * 20)
    declare, *done = ring.turn(level, seed=5)
    assert {one.who: one.target for one in declare.attacks} == shown
    aimed = [one for one in reversed(done) if getattr(one, "kind", None) and one.target in (0, 1)]
    first_targets = {one.actor: one.target for one in aimed if one.id != "reaction"}
    assert shown.items() <= first_targets.items()
    assert sum(isinstance(one, Declare) for one in done) == 0


def test_the_worst_case_has_everyone_in_reach_attack_each_fighter(ring):
    sal, pal, *_ = mob(ring)
    planned, worst = (foresee(ring, sal, pal, worst=it).dangers for it in (False, True))
    assert sum(len(one.attacks) for one in worst.values()) > 4
    assert sum(len(one.attacks) for one in planned.values()) <= 4


@pytest.mark.parametrize("name", ["alley", "bw-quay", "bw-duel"])
def test_danger_can_be_asked_of_anyone_at_any_time_and_changes_nothing(name):
    fight, twin = Fight.start(name, seed=2), Fight.start(name, seed=2)
    for step in range(16):
        for one in fight.fighters()[step % 4 :: 4] if step % 5 == 4 else ():
            assert fight.danger(one.id).out == 1 if one.out else 0 <= fight.danger(one.id).out <= 1
        if not fight.over:
            assert fight.do(fight.suggest()) == twin.do(twin.suggest())
    with pytest.raises(ValueError, match="no fighter"):
        fight.danger(-1)
