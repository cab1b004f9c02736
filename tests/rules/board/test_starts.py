from rules.board.hexes import disc, distance, hex_at
from rules.board.starts import GAP, face_to_face, fill_starts, sides_can_meet, with_starts
from rules.board.terrain import Board, Placed, Start, Terrain


def ground(hexes):
    return dict.fromkeys(hexes, Terrain())


def lane(length):
    return ground(hex_at(0, r) for r in range(length))


def test_open_ground_gets_two_sides_of_six_a_walk_apart():
    starts = with_starts(Board(ground(disc(20)))).starts
    ours, theirs = ([start.at for start in starts if start.side == side] for side in (0, 1))
    assert (len(ours), len(theirs), len({*ours, *theirs})) == (6, 6, 12)
    assert distance(ours[0], theirs[0]) == GAP


def test_starts_are_picked_in_the_largest_region():
    island = ground(hex_at(-30, 0) + offset for offset in disc(1))
    board = with_starts(Board(island | ground(disc(3))))
    assert {start.at for start in board.starts} <= set(disc(3))
    assert sides_can_meet(board)


def test_a_side_with_starts_keeps_just_those():
    own = Start(0, 1, facing=2)
    starts = with_starts(Board(ground(disc(9)), (own,))).starts
    assert [start for start in starts if start.side == 1] == [own]
    assert len(starts) == 7


def test_the_least_room_for_a_fight():
    assert with_starts(Board(lane(3))).starts == ()
    first, second = with_starts(Board(lane(4))).starts
    assert distance(first.at, second.at) == 3


def test_filling_gives_own_starts_first_and_avoids_props_and_taken_hexes():
    own = (Start(hex_at(0, 1), 0, name="leader"), Start(hex_at(0, 0), 0))
    board = Board(lane(9), (*own, Start(hex_at(0, 4), 1)), (Placed("crate", hex_at(0, 2)),))
    filled = fill_starts(board, 0, 3, taken={hex_at(0, 0)})
    assert filled == (own[0], Start(hex_at(0, 3), 0), Start(hex_at(0, 5), 0))


def test_filling_stops_at_a_wall():
    cells = lane(9) | {hex_at(0, 3): Terrain(wall=True)}
    board = Board(cells, (Start(0, 0), Start(hex_at(0, 8), 1)))
    assert len(fill_starts(board, 0, 6)) == 3
    assert not sides_can_meet(board)


def test_a_third_side_is_placed_away_from_the_others():
    board = with_starts(Board(ground(disc(15))))
    (third,) = fill_starts(board, 2, 1)
    assert min(distance(third.at, start.at) for start in board.starts) == GAP


def test_duellists_who_start_far_apart_meet_in_the_middle():
    board, first = Board(lane(21)), Start(hex_at(0, 0), 0)
    near = Start(hex_at(0, 3), 1)
    assert face_to_face(board, first, near) == (first, near)
    met = face_to_face(board, first, Start(hex_at(0, 20), 1))
    assert met == (Start(hex_at(0, 8), 0), Start(hex_at(0, 12), 1))
