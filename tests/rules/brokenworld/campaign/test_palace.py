"""The Palace of Night: its fronts, its ways in, and its endings."""

import pytest
from msgspec import structs

from rules.brokenworld.ground import TRAP
from rules.campaign import jobs
from rules.engine.goals import GoalKind
from tests.support.campaigns import begun
from tests.support.palace import PALACE, PartyCampaign
from tests.support.yard import MISS, PARTIAL


def follow(campaign, *choices):
    for choice in choices:
        campaign.party.questions.clear()
        campaign.do(choice)
    campaign.party.questions.clear()


@pytest.mark.rule("front.break", "front.portents-clock", "front.portents")
def test_the_break_moves_with_each_rest_and_has_a_portent_every_two(campaign):
    come = []
    for _ in range(4):
        campaign.do("rest:0", "camp")
        clock = campaign.play.clocks()[0]
        come.append((clock.now, len(clock.portents)))
    assert (clock.length, come) == (8, [(1, 0), (2, 1), (3, 1), (4, 2)])
    assert campaign.play.amount("alarm") == 1


@pytest.mark.rule("front.break-happens")
@pytest.mark.parametrize("scene", ["river-district", "quarters"])
def test_when_the_break_fills_the_story_is_lost(scene):
    campaign = PartyCampaign(scene)
    campaign.play.change("break", 7)
    campaign.do("rest:0", "camp")
    if scene == "quarters":
        campaign.do("Go down")
    assert (campaign.play.ending, campaign.play.scene.ending) == ("long-night", "lost")


@pytest.mark.rule("front.playing-without-a-break")
def test_a_story_with_no_break_does_not_run_out_of_time(campaign):
    script = campaign.play.script
    cover = structs.replace(script.cover, on_rest=())
    campaign.play.script = structs.replace(script, cover=cover, fronts={})
    for _ in range(9):
        campaign.do("rest:0", "camp", rest=MISS)
        campaign.do("gain")
    assert (campaign.party.day, campaign.play.clocks(), campaign.play.ending) == (10, [], "")


@pytest.mark.rule("front.fronts", "front.front-clock")
def test_a_front_that_runs_out_drives_the_break_on(campaign):
    campaign.play.change("trade", 3)
    assert campaign.play.amount("break") == 0
    campaign.play.change("trade", 3)
    assert (campaign.play.amount("trade"), campaign.play.amount("break")) == (4, 2)


@pytest.mark.rule("front.home-front")
def test_the_home_front_costs_the_party_its_good_name(campaign):
    campaign.party.reputation = 1
    campaign.play.change("river", 2)
    assert campaign.bonus("gather:0", "gather") == 0


@pytest.mark.rule("front.threats", "palace.supharnas-master")
def test_supharnas_master_sends_a_threat_once_angered(campaign):
    campaign.go("last-fight")
    assert "elemvy" not in campaign.foes
    campaign.play.change("creditor", 4)
    assert "elemvy" in campaign.foes
    assert any(campaign.play.fill("{master}") in line.text for line in campaign.party.journal)


@pytest.mark.rule("front.resolving-a-front", "palace.dark-level")
def test_freeing_the_third_floor_settles_its_front_and_turns_the_break_back(campaign):
    campaign.go("dark-level", "trade +3", "break +3")
    campaign.do("Put a stop")
    assert "torturer" in campaign.foes
    campaign.fight()
    campaign.settle()
    assert [campaign.play.amount(id) for id in ("freed", "trade", "break")] == [1, 0, 1]


@pytest.mark.rule("front.resolving-a-break")
@pytest.mark.parametrize(
    ("marks", "ending", "left"), [(["freed"], "morning", 0), ([], "unfinished", 3)]
)
def test_the_break_is_resolved_only_when_both_houses_fall(campaign, marks, ending, left):
    campaign.go("last-fight", "break +3", *marks)
    campaign.fight()
    campaign.settle()
    assert (campaign.play.ending, campaign.play.amount("break")) == (ending, left)


@pytest.mark.rule("palace.opening", "palace.house-of-the-blade-lotus", "palace.how-did-we-get-here")
def test_one_answer_is_given_in_the_cafe_and_it_matters_later():
    play = begun(PALACE).play
    assert (play.page().title, len(play.page().offers)) == ("The House of the Blade Lotus", 5)
    campaign = PartyCampaign("blade-lotus")
    campaign.do("A cousin")
    assert campaign.scene == "request"
    campaign.go("back-door")
    assert campaign.offer("Ask for your cousin")
    assert not PartyCampaign("back-door").offer("Ask for your cousin")


@pytest.mark.rule("palace.treasure", "palace.side-business", "palace.request")
def test_the_treasure_and_the_secret_vary_and_only_one_is_mentioned():
    drawn = set()
    for seed in range(40):
        campaign = PartyCampaign("request", seed)
        fill = campaign.play.fill
        assert fill("of {treasure}") in campaign.text
        assert fill("for {secret}")[4:] not in campaign.text
        campaign.go("parkhassian")
        assert fill("for {secret}") in campaign.text
        drawn.add((campaign.party.facts["treasure"], campaign.party.facts["secret"]))
    assert [len(set(each)) for each in zip(*drawn, strict=True)] == [4, 3]


@pytest.mark.rule("palace.payment")
@pytest.mark.parametrize(("faces", "each"), [(MISS, 3), (PARTIAL, 5)])
def test_the_fee_is_three_to_five_each(faces, each):
    campaign = PartyCampaign("request")
    campaign.do("Observe", bend_will=faces)
    campaign.go("reckoning")
    campaign.do("Hand it over")
    assert (campaign.play.ending, campaign.wealth) == ("paid", 20 + 2 * each)


@pytest.mark.rule("palace.ras-supharna")
def test_supharna_can_be_seen_through_and_is_never_without_two_guards():
    campaign = PartyCampaign("request")
    campaign.do("Look for what is false")
    assert campaign.play.amount("doubts")
    names = [one.foe.id for one in campaign.fight("last-fight").fighters if one.foe]
    assert (names.count("ras-supharna"), names.count("bodyguard")) == (1, 2)


@pytest.mark.rule("palace.day-to-prepare", "palace.night-of-song")
@pytest.mark.parametrize(("days", "song"), [(0, 1), (1, 1), (2, 0), (7, 1), (8, 0)])
def test_there_is_one_day_before_the_night_of_song_and_six_until_the_next(campaign, days, song):
    campaign.play.change("day", days)
    if days < 7:
        campaign.do("Look at the Palace")
    campaign.do("Go up")
    campaign.go("halls")
    assert (campaign.play.amount("song"), bool(campaign.offer("Enter the contest"))) == (song, song)


@pytest.mark.rule("palace.river-district")
def test_the_district_sells_ways_into_the_palace(campaign):
    jobs.take(campaign.play, jobs.posting(campaign.play, "calligrapher"))
    follow(campaign, "Explain whom", "A letter", "Look at the Palace", "Go up")
    follow(campaign, "the front door", "Present your invitation")
    assert campaign.scene == "halls"


@pytest.mark.rule("palace.guard-alertness")
def test_off_the_night_of_song_the_guards_are_more_and_sharper():
    busy, idle = PartyCampaign(), PartyCampaign("garden")
    busy.go("garden", "song")
    assert busy.bonus("Cross it") == idle.bonus("Cross it") + 1
    for campaign in (busy, idle):
        campaign.go("gate-fight")
    assert len(idle.foes) == len(busy.foes) + 1


@pytest.mark.parametrize(
    ("choices", "scene"),
    [
        pytest.param(
            ("front door", "Be astonished"),
            "halls",
            marks=pytest.mark.rule("palace.social-infiltration"),
        ),
        pytest.param(
            ("servants' entrance", "Stand in line"),
            "quarters",
            marks=pytest.mark.rule("palace.servants-entrance"),
        ),
        pytest.param(
            ("black garden", "Cross it"),
            "halls",
            marks=pytest.mark.rule("palace.through-the-gardens", "palace.skillful-infiltration"),
        ),
        pytest.param(
            ("canal", "Bend the bars"), "quarters", marks=pytest.mark.rule("palace.canal")
        ),
    ],
)
def test_each_quiet_way_gets_the_party_in_with_no_alarm(choices, scene):
    campaign = PartyCampaign("square")
    follow(campaign, *choices)
    assert (campaign.scene, campaign.trouble) == (scene, 0)


@pytest.mark.rule("palace.direct-assault")
def test_the_gate_can_be_stormed_loudly():
    campaign = PartyCampaign("square")
    campaign.do("Fight: the gate")
    assert campaign.fight().terms.encounter.reinforcements
    campaign.settle()
    assert (campaign.scene, campaign.play.amount("alarm")) == ("halls", 1)


@pytest.mark.rule("palace.gardens", "palace.statue-traps")
def test_the_gardens_statues_hide_traps():
    campaign = PartyCampaign("garden")
    campaign.do("Cross it", avoid_disaster=PARTIAL)
    assert campaign.ann.hero.wear.wounds == 1
    assert {TRAP, "statue"} <= set(campaign.fight("garden-fight").props.values())


@pytest.mark.rule("palace.halls", "encounter.palace-guards")
def test_pankriss_keeps_the_halls_against_those_who_are_seen():
    campaign = PartyCampaign("halls")
    campaign.do("Slip past", avoid_disaster=MISS)
    fight = campaign.fight()
    assert "interior" in fight.terms.encounter.types
    assert {"pankriss", "palace-guards"} <= {one.foe.id for one in fight.fighters if one.foe}
    assert [one.id for one in fight.terms.encounter.reinforcements] == ["night-guard"] * 2


@pytest.mark.rule("palace.contest")
def test_the_contests_winner_may_ask_one_thing_and_its_loser_is_bound():
    campaign = PartyCampaign("contest")
    campaign.do("Sing", bend_will=MISS)
    assert campaign.scene == "bound"
    campaign.go("contest")
    follow(campaign, "Sing", "Go down", "Pay at the door", "Claim the winner's boon")
    assert campaign.scene == "escape"


@pytest.mark.rule("palace.servants-quarters")
def test_the_quarters_hide_a_party_that_rests_and_know_the_floor_below():
    campaign = PartyCampaign("quarters")
    campaign.ann.wear(wounds=1)
    campaign.do("rest:1", "camp")
    campaign.do("Ask what is behind")
    assert (campaign.ann.hero.wear.wounds, campaign.play.amount("plans")) == (0, 1)


@pytest.mark.rule("palace.vault", "palace.parkhassian")
def test_parkhassian_defends_a_treasure_that_must_be_carried_out():
    campaign = PartyCampaign("parkhassian")
    campaign.do("Take it by force")
    fight = campaign.fight()
    assert (fight.terms.goal.kind, fight[2].foe.id) == (GoalKind.FETCH, "parkhassian")
    assert any("prize" in pile for pile in fight.floor.values())


@pytest.mark.rule("palace.parkhassians-offer")
def test_parkhassian_hires_the_party_against_supharna():
    campaign = PartyCampaign("parkhassian")
    follow(campaign, "Take Parkhassian's offer", "Call at")
    campaign.fight()
    campaign.settle()
    assert (campaign.play.ending, campaign.wealth) == ("monopoly", 30)


@pytest.mark.rule("palace.escape")
def test_having_the_treasure_is_not_getting_away():
    campaign = PartyCampaign("escape")
    campaign.do("Over the roofs", avoid_disaster=MISS)
    campaign.fight()
    campaign.settle(won=False)
    assert campaign.play.scene.ending == "lost"


@pytest.mark.rule("palace.palace-of-night")
def test_the_whole_story_can_be_won_without_a_blow():
    campaign = PartyCampaign("blade-lotus")
    campaign.load(avoid_disaster=[(6, 6)] * 9, bend_will=[(6, 6)] * 9)
    follow(campaign, "It is Supharna", "Take the work", "Look at the Palace", "Go up")
    follow(campaign, "front door", "Be astonished", "Slip past")
    follow(
        campaign, "Go down", "Steal the keys", "Go down", "Keep the master", "Over the", "Say aloud"
    )
    assert campaign.play.ending == "morning"


def test_the_one_to_be_protected_is_on_the_board_by_name(campaign):
    fight = campaign.fight("deserter-fight")
    assert fight[fight.terms.goal.ward].name == "Corvane"
    assert [one.name for one in fight.fighters if not one.side] == ["Ann", "Bo", "Corvane"]


def test_a_party_with_a_name_meets_veterans_in_the_vault():
    unknown, famous = PartyCampaign(), PartyCampaign()
    famous.play.change("jobs-done", 3)
    plain, veteran = (one.fight("vault-fight")[2].foe for one in (unknown, famous))
    assert (veteran.wounds, veteran.dice) == (plain.wounds + 1, plain.dice + 1)
