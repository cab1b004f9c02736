"""`hexaldry list`: the names that the other commands take, and the values that files' keys take."""

import textwrap
from argparse import Namespace

from game.cli.arguments import UsageError
from game.cli.output import complain, say, say_json, say_table
from game.content import formats
from game.content.loader import Library, load_library
from game.disk.errors import did_you_mean
from game.rulesets.brokenworld.content import fighters
from game.rulesets.brokenworld.heroes import list_heroes
from rules.brokenworld.hero import Hero

_WIDTH = 100


def run(args: Namespace) -> None:
    library = load_library()
    tables, values = _tables(library), formats.choices() | formats.names(library)
    if args.keys:
        _require_known(args.keys, [*tables, *values])
        tables = {name: table for name, table in tables.items() if _wanted(name, args.keys)}
        values = {place: words for place, words in values.items() if _wanted(place, args.keys)}
    problems = [*library.problems, *list_heroes()[1]]
    for problem in problems:
        complain(f"skipped {problem}")
    if args.json:
        names = {heading: sorted(table) for heading, table in tables.items()}
        say_json({**names, "values": values, "problems": [str(problem) for problem in problems]})
        return
    for heading, table in tables.items():
        if table:
            say("Heroes of Broken World" if heading == "heroes" else heading.title())
            say_table(sorted(table.items()))
    _say_values(values)


def _tables(library: Library) -> dict[str, dict[str, str]]:
    return {
        "scenarios": {id: one.title for id, one in library.scenarios.items()},
        "campaigns": {id: one.title for id, one in library.campaigns.items()},
        "fighters": {id: one.name for id, one in library.fighters.items()},
        "heroes": {id: one.name for id, one in fighters(library).items() if isinstance(one, Hero)},
        "enemies": {id: one.name for id, one in library.enemies.items()},
        "maps": dict.fromkeys(library.maps, ""),
    }


def _wanted(place: str, keys: list[str]) -> bool:
    """A place is asked for by its kind or by its last key, in the singular or the plural."""
    parts = place.split(".")
    names = {name.removesuffix("s") for name in (parts[0], parts[-1], place)}
    return any(key.removesuffix("s") in names for key in keys)


def _require_known(keys: list[str], places: list[str]) -> None:
    for key in keys:
        if not any(_wanted(place, [key]) for place in places):
            known = {place.rpartition(".")[2] for place in places}
            raise UsageError(f'there is no list of "{key[:60]}"{did_you_mean(key[:60], known)}')


def _say_values(values: dict[str, list[str]]) -> None:
    """Places that take the same values are shown together."""
    places: dict[tuple[str, ...], list[str]] = {}
    for place, words in sorted(values.items()):
        places.setdefault(tuple(words), []).append(place)
    for shared, names in places.items():
        for text, indent in ((", ".join(names), ""), (", ".join(shared), "  ")):
            for line in textwrap.wrap(text, _WIDTH - len(indent), break_on_hyphens=False):
                say(indent + line)
