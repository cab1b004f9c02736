"""`hexaldry list`: the names that the other commands take."""

from argparse import Namespace

from game.cli.output import complain, say, say_json, say_table
from game.content.loader import load_library
from game.rulesets.brokenworld.content import fighters
from game.rulesets.brokenworld.heroes import list_heroes
from rules.brokenworld.hero import Hero


def run(args: Namespace) -> None:
    library = load_library()
    tables = {
        "scenarios": {id: one.title for id, one in library.scenarios.items()},
        "campaigns": {id: one.title for id, one in library.campaigns.items()},
        "fighters": {id: one.name for id, one in library.fighters.items()},
        "heroes": {id: one.name for id, one in fighters(library).items() if isinstance(one, Hero)},
        "enemies": {id: one.name for id, one in library.enemies.items()},
        "maps": dict.fromkeys(library.maps, ""),
    }
    problems = [*library.problems, *list_heroes()[1]]
    for problem in problems:
        complain(f"skipped {problem}")
    if args.json:
        names = {heading: sorted(table) for heading, table in tables.items()}
        say_json(names | {"problems": [str(problem) for problem in problems]})
        return
    for heading, table in tables.items():
        if table:
            say("Heroes of Broken World" if heading == "heroes" else heading.title())
            say_table(sorted(table.items()))
