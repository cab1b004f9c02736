from itertools import permutations

from rules.engine.hooks import Rulebook, Stage


def test_handlers_run_in_one_order_whichever_file_was_imported_first():
    kick, punch, shove = (type(name, (), {"__module__": name}) for name in ("k", "p", "s"))
    for imported in permutations((kick, punch, shove)):
        stage = Stage(Rulebook())
        for handler in imported:
            stage.always(handler)
        assert stage.all() == [kick, punch, shove]
