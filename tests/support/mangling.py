"""Spoiling files at random, for the property tests."""

import re

from game.disk.errors import FileError

NUMBERS = (0, 1, 2, 3, 7, -1, -2, 50, 999, -999, 10**9, 10**30)
VALUES = (*NUMBERS, 0.5, None, True, "", "nonsense", [], [0], {}, {"0": 0})
TYPED = ('""', '"x"', "-1", "0", "1", "20", "1e99", "nan", "true", "[]", "{}", '["x"]', "07:32:00")


def mangle_tree(tree, dice):
    """Walks down at random, so that a large board does not draw all the fire."""
    key = dice.choice(list(tree) if isinstance(tree, dict) else range(len(tree)))
    value = tree[key]
    if value and isinstance(value, dict | list) and dice.random() < 0.93:
        mangle_tree(value, dice)
    elif dice.random() < 0.15:
        del tree[key]
    elif isinstance(value, bool):
        tree[key] = not value
    else:
        tree[key] = dice.choice(NUMBERS if isinstance(value, int) else VALUES)


def mangle_text(text, dice):
    lines = text.splitlines()
    at = dice.randrange(len(lines))
    key, equals, value = lines[at].partition("=")
    words = re.findall(r'"[^"\n]*"|\d+', text)
    cut = dice.randrange(len(lines[at]) + 1)
    lines[at] = dice.choice(
        (
            "",
            dice.choice(lines),
            f"{key}{equals} {dice.choice(TYPED)}",
            key + equals + re.sub(r'"[^"]*"|\d+', lambda _: dice.choice(words), value, count=1),
            lines[at][:cut] + dice.choice("\"'[]{}=,.#\\\0é9-") + lines[at][cut + 1 :],
        )
    )
    return "\n".join(lines)


def attempt(open_and_play, *args):
    try:
        open_and_play(*args)
    except FileError as error:
        assert error.file and error.cause and "\n" not in str(error)
        return "refused"
    return "played"
