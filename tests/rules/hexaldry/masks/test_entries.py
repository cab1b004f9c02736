from game.content import reference
from rules.engine.hooks import slug
from rules.hexaldry.actions import ACTIONS
from rules.hexaldry.masks.record import CARVINGS, MARKS, MASKS, SECRETS
from rules.hexaldry.stages import BOOK


def test_everything_that_can_be_worn_or_learned_is_in_the_reference():
    ids = BOOK.expand((*MASKS, *MARKS, *CARVINGS, *SECRETS))
    assert [id for id in ids if not reference.entry(id)] == []


def test_every_action_of_a_mask_is_in_the_reference():
    names = [kind.name for kind in ACTIONS.all() if ".masks." in kind.__module__]
    assert names
    assert [name for name in names if not reference.entry(slug(name))] == []
