"""Experience, levels, bonds, Flaws and what comes of them."""

import pytest
from msgspec import structs

from rules.brokenworld.basic.aid import Aid
from rules.brokenworld.campaign import futures, sessions
from rules.brokenworld.campaign.gathering import preview
from rules.brokenworld.campaign.state import Deed
from rules.brokenworld.conditions import STRAINED
from rules.brokenworld.creation import default_hero, problems
from rules.brokenworld.fighters import most_stamina
from rules.brokenworld.hero import FLAW_BOXES, Bond, Race, Stat
from rules.brokenworld.records import PLAYSHEETS
from rules.brokenworld.state import Out
from rules.campaign import endings
from tests.support.campaigns import begun, reloaded
from tests.support.palace import PALACE, PartyCampaign
from tests.support.yard import MISS, PARTIAL


def veteran(campaign, level, experience):
    hero = default_hero("fury", moves=("boiling-blood", "coat-of-scars")[: level - 1])
    campaign.ann.hero = structs.replace(hero, name="Ann", experience=experience)
    campaign.bo.update(stats=hero.stats)


@pytest.mark.rule("move.train", "advancement.experience", "power.train")
def test_training_spends_level_plus_seven_for_a_move_and_a_power_die(campaign):
    veteran(campaign, 1, 7)
    assert campaign.offer("train:0", "camp").reason == "Has 7 of 8"
    campaign.ann.update(experience=10)
    campaign.do("train:0", "camp")
    campaign.do("impatience")
    hero = campaign.ann.hero
    assert (hero.level, hero.experience, hero.moves, hero.wear.power) == (2, 2, ("impatience",), 2)
    campaign.do("Bo has a breakthrough")
    assert campaign.bo.hero.experience == 1


def test_every_third_level_brings_a_stat_and_a_proficiency_and_can_be_saved_half_way(campaign):
    veteran(campaign, 2, 9)
    before = most_stamina(campaign.ann.hero)
    campaign.do("train:0", "camp")
    campaign.do("impatience")
    assert reloaded(campaign.run).play.state.questions == campaign.party.questions
    campaign.do("medium-armor")
    campaign.do("endurance")
    hero = campaign.ann.hero
    assert (most_stamina(hero), hero.proficiencies[-1]) == (before + 1, "medium-armor")
    assert not list(problems(hero))


@pytest.mark.rule("move.end-of-session", "power.session-loss")
@pytest.mark.parametrize(
    ("deeds", "experience"), [([], 1), ([Deed.DANGER], 2), ([Deed.DANGER, Deed.FAILURE], 3)]
)
def test_a_session_ends_with_experience_for_each_yes_and_no_power(campaign, deeds, experience):
    campaign.party.did(*deeds)
    campaign.ann.wear(power=3)
    campaign.end_session()
    assert [(m.hero.experience, m.hero.wear.power) for m in campaign.party.members] == [
        (experience, 0)
    ] * 2


@pytest.mark.rule("rule.bond-resolution")
@pytest.mark.parametrize(
    ("value", "key", "after", "experience"),
    [(1, "deepen:0", 2, 0), (3, "deepen:0", 0, 1), (2, "resolve:0", 0, 1)],
)
def test_a_bond_deepens_until_it_is_resolved(campaign, value, key, after, experience):
    campaign.ann.update(bonds=(Bond("Bo", value, "Old words"),))
    sessions.end(campaign.play)
    assert bool(campaign.offer("resolve:0")) == (value >= 2)
    campaign.do(key)
    (bond,) = campaign.ann.hero.bonds
    assert (bond.value, campaign.ann.hero.experience) == (after, experience)
    assert (bond.text == "Old words") == (not experience)


@pytest.mark.parametrize(
    ("sheet", "values"),
    [
        pytest.param("fated", [-1, 0, 1], marks=pytest.mark.rule("bonds.fated")),
        pytest.param("master", [-1, 0, 1], marks=pytest.mark.rule("bonds.master")),
        pytest.param("beggar", [-1, 0, 1], marks=pytest.mark.rule("bonds.beggar")),
        pytest.param("fury", [-1, 0, 1], marks=pytest.mark.rule("bonds.fury")),
        pytest.param("law", [1, 1, 1], marks=pytest.mark.rule("bonds.law")),
        pytest.param("boss", [-1, 0, 1], marks=pytest.mark.rule("bonds.boss")),
        pytest.param("refined", [-1, 0, 1], marks=pytest.mark.rule("bonds.refined")),
        pytest.param("hunter", [-1, 0, 1], marks=pytest.mark.rule("bonds.hunter")),
        pytest.param("hunger", [-1, 0, 1], marks=pytest.mark.rule("bonds.hunger")),
    ],
)
def test_a_hero_takes_its_playsheets_bonds_and_adds_them_to_aid(sheet, values):
    others = [one for one in sorted(PLAYSHEETS) if one != sheet][:3]
    party = preview(begun(PALACE, party=[sheet, *others]).play)
    rolls = [Aid(0).at(ally).new_roll(party) for ally in (1, 2, 3)]
    assert sorted(dict(roll.modifiers)["Bond"] for roll in rolls) == values
    assert all(bond.name in bond.text for bond in party[0].hero.bonds)


@pytest.mark.rule("rule.flaw", "rule.simple-flaws")
def test_a_flaw_decides_a_roll_once_a_scene_for_experience_and_a_box():
    campaign = PartyCampaign("quarters")
    before = campaign.bo.hero.experience
    campaign.do("flaw")
    campaign.do("flaw:1")
    campaign.do("Ask what is behind", pry_secrets=MISS)
    assert "They tell you three things" in campaign.party.journal[-1].text
    assert (campaign.bo.hero.experience - before, campaign.bo.hero.flaw_uses, campaign.trouble) == (
        1,
        1,
        1,
    )
    campaign.do("flaw")
    assert campaign.offer("flaw:0")
    assert not campaign.offer("flaw:1")
    campaign.end_session()
    assert campaign.bo.hero.experience == campaign.ann.hero.experience + 2


@pytest.mark.rule("rule.complex-flaws")
def test_a_complex_flaw_costs_the_others_and_boxes_run_out():
    campaign = PartyCampaign("front-door")
    campaign.ann.update(flaw="Pride", flaw_uses=FLAW_BOXES)
    campaign.do("flaw")
    campaign.do("flaw:0")
    campaign.do("Be astonished", bend_will=(6, 6))
    assert [(one.source, one.amount) for one in campaign.bo.forward] == [("flaw", -1)]
    assert (campaign.trouble, campaign.ann.hero.flaw_uses) == (0, FLAW_BOXES)


def test_flame_can_be_channelled_into_a_scene():
    campaign = PartyCampaign("front-door")
    plain = campaign.offer("Be astonished").odds.chances[-1].chance
    campaign.do("channel")
    assert campaign.offer("Be astonished").odds.chances[-1].chance > plain
    campaign.do("Be astonished", bend_will=(1, 6, 6))
    assert (campaign.scene, campaign.ann.hero.wear.power, campaign.party.channel) == (
        "halls",
        0,
        False,
    )


@pytest.mark.parametrize(
    ("results", "words"),
    [
        pytest.param((-3, 1), "makes peace", marks=pytest.mark.rule("dark-future.1-or-lower")),
        pytest.param((2, 3), "on a chain", marks=pytest.mark.rule("dark-future.2-3")),
        pytest.param((4, 6), "a hand in everything", marks=pytest.mark.rule("dark-future.4-6")),
        pytest.param((7, 9), "only anger could love", marks=pytest.mark.rule("dark-future.7-9")),
        pytest.param((10, 11), "only anger now", marks=pytest.mark.rule("dark-future.10-or-above")),
    ],
)
def test_a_dark_future_is_flaw_uses_less_a_die(results, words):
    told = set()
    for result in results:
        for sheet in PLAYSHEETS:
            die = max(1, -result)
            hero = structs.replace(
                default_hero(sheet), name="A", flaw="Anger", flaw_uses=result + die
            )
            text = futures.future(hero, die)
            assert words in text
            told.add(text.partition("(")[0])
    assert len(told) == len(PLAYSHEETS) == 9


@pytest.mark.rule("rule.dark-future", "rule.burning-will")
def test_an_ending_tells_what_became_of_each_burning_will(campaign):
    campaign.ann.update(burning_will="To see the sea.", flaw_uses=0)
    campaign.bo.update(burning_will="To be king", flaw_uses=12)
    campaign.go("paid")
    ann, bo = (line.text for line in endings.epilogues(campaign.play))
    assert "To see the sea" in ann and "Ann achieves it, and makes peace" in ann
    assert "To be king" in bo
    assert "peace" not in bo


@pytest.mark.parametrize(
    ("race", "scene", "choice"),
    [
        pytest.param(
            Race.HUMAN, "back-door", "Stand in line", marks=pytest.mark.rule("race.human")
        ),
        pytest.param(
            Race.SERVANT, "canal", "Bend the bars", marks=pytest.mark.rule("race.servant")
        ),
        pytest.param(Race.ANGEL, "front-door", "Old Law", marks=pytest.mark.rule("race.angel")),
        pytest.param(Race.DEVIL, "halls", "devil to devil", marks=pytest.mark.rule("race.devil")),
    ],
)
def test_a_race_opens_a_door_and_changes_no_stat(race, scene, choice):
    campaign, worth = PartyCampaign(scene), {}
    for each in Race:
        for member in campaign.party.members:
            member.update(race=each)
        worth[each] = offer.worth if (offer := campaign.offer(choice)) else 0
        assert default_hero("fury", each).stats == default_hero("fury").stats
    assert all(worth[race] > worth[other] for other in Race if other is not race)


@pytest.mark.rule("move-option.meditation")
@pytest.mark.parametrize(
    ("faces", "plans", "doubts", "strain"), [((5, 6), 1, 1, 0), (PARTIAL, 0, 1, 0), (MISS, 0, 0, 1)]
)
def test_meditation_tells_hints_or_harms(campaign, faces, plans, doubts, strain):
    campaign.go("long-stair")
    campaign.do("Meditate", query_the_cosmos=faces)
    assert (campaign.play.amount("plans"), campaign.play.amount("doubts")) == (plans, doubts)
    assert campaign.ann.hero.wear.conditions.get(STRAINED[Stat.MIND].id, 0) == strain


def test_what_is_pried_out_is_carried_forward_into_a_fight():
    campaign = PartyCampaign("garden")
    campaign.do("Work out the safe path")
    assert [one.source for one in campaign.fight("garden-fight")[0].forward] == ["pry-secrets"]


def test_a_respite_keeps_wounds_and_dropped_weapons(campaign):
    fight = campaign.fight("gate-fight")
    ann, had = fight[0], fight[0].gear
    ann.stamina, ann.wounds, ann.gear = 0, 2, ("brick", *(id for id in had if id != "blade"))
    fight.floor[ann.at] = ("blade",)
    campaign.settle()
    again = preview(campaign.play)[0]
    assert (again.stamina, again.wounds, sorted(again.gear)) == (ann.most_stamina, 2, sorted(had))


@pytest.mark.parametrize(("unforgiving", "lives"), [(False, 2), (True, 1)])
def test_death_is_final_the_second_time(unforgiving, lives):
    campaign = PartyCampaign(unforgiving=unforgiving)
    for _ in range(lives):
        assert campaign.ann in campaign.party.members
        ann = campaign.fight("gate-fight")[0]
        ann.wounds, ann.out = 0, Out.DEAD
        campaign.settle()
    assert (campaign.party.members, [one.name for one in campaign.party.fallen]) == (
        [campaign.bo],
        ["Ann"],
    )


def test_one_answer_can_deepen_every_heros_bond(campaign):
    before = [one.hero.bonds[0].value for one in (campaign.ann, campaign.bo)]
    campaign.play.change("end-of-session", 1)
    campaign.do("Leave it to them")
    assert [one.hero.bonds[0].value - 1 for one in (campaign.ann, campaign.bo)] == before
    assert not campaign.party.questions
