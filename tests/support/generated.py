"""What is wrong with a generated map, judged by the rules' own paths and not the generator's."""

from rules.board.paths import routes
from rules.hexaldry.props import PROPS

FAR = 1000


def faults(loaded):
    board = loaded.board
    solid = {kind for kind, prop in PROPS.items() if prop.blocks} - {"door"}
    blocked = {prop.at for prop in board.props if prop.kind in solid}
    ours, theirs = ([one.at for one in board.starts if one.side == side] for side in (0, 1))
    prizes = [prop.at for prop in board.props if prop.kind == "prize"]
    wanted = [*ours, *theirs, *prizes, *board.zones["goal"], *board.zones["exit"]]
    found = list(loaded.notices)
    if (len(ours), len(theirs), len(prizes)) != (6, 10, 1):
        found.append("starts or the prize are missing")
    if not routes(board, ours[:1], FAR, blocked).cost.keys() >= set(wanted):
        found.append("something cannot be walked to")
    for choke in board.exits.keys() - {*ours, *theirs}:
        if routes(board, ours, FAR, blocked | {choke}).cost.keys().isdisjoint(theirs):
            found.append("one hex closes the way")
    return found if loaded.lights else [*found, "it has no light"]
