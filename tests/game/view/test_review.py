from msgspec import structs

from game.match import Frame
from game.view.review import Record, cause_of_defeat, records_of, turning_point
from rules.engine.display import Snapshot, Token
from rules.engine.events import Acted, Changed, TurnBegan, WentOut

SAL, RAT, BOSS = range(3)


def fight(*steps):
    """Frames in which Guard falls and fighters go out as each step's events say."""
    tokens = [
        Token(id, name, "slicerat", int(id > 0), id, 1, 10, 10)
        for id, name in enumerate(("Sal", "Rat", "Boss"))
    ]
    frames = []
    for round, events in enumerate(((), *steps), 1):
        for event in events:
            if isinstance(event, Changed | WentOut):
                change = {"guard": event.now} if isinstance(event, Changed) else {"out": event.how}
                tokens[event.who] = structs.replace(tokens[event.who], **change)
        frames.append(Frame(tuple(events), Snapshot(round, 0, "", "", tuple(tokens), (), ())))
    return frames


def kick(who, target):
    return Acted(who, "kick", "Kick", target=target)


def loses(who, amount, now):
    return Changed(who, "guard", "Guard", -amount, now, False)


FRAMES = fight(
    [kick(RAT, SAL), loses(SAL, 6, 4), loses(RAT, 2, 8)],
    [TurnBegan(0, 2), loses(SAL, 1, 3)],
    [kick(SAL, RAT), loses(RAT, 8, 0), WentOut(RAT, "knocked-out")],
    [kick(SAL, BOSS), loses(BOSS, 10, 0), WentOut(BOSS, "dead")],
)


def test_a_riposte_is_the_defenders_and_a_burn_is_nobodys():
    records = records_of(FRAMES)
    assert records[SAL] == Record(dealt=20, taken=7, felled=2)
    assert records[RAT] == Record(dealt=6, taken=10)


def test_the_turning_point_is_where_the_lead_changed_and_not_the_last_blow():
    point = turning_point(FRAMES, winner=0)
    assert (point.frame, point.text) == (3, "Rat is knocked out after Sal's Kick")


def test_a_fight_with_no_harm_has_no_turning_point():
    assert turning_point(fight([kick(SAL, RAT)]), winner=None) is None


def test_wounds_count_as_harm_and_healing_them_does_not():
    wounds, healed = (Changed(RAT, "wounds", "Wounds", n, 9, n < 0) for n in (9, -1))
    records = records_of(fight([kick(SAL, RAT), wounds, healed]))
    assert (records[SAL].dealt, records[RAT].taken) == (9, 9)


def test_a_defeat_is_put_down_to_whoever_did_most_harm():
    frames = fight([kick(RAT, SAL), loses(SAL, 3, 7)])
    assert cause_of_defeat(frames, 1) == "Rat hurt you most: 3 of the 3 damage dealt"
    assert cause_of_defeat(frames, 0) == ""
