from msgspec.structs import replace

from game.scenes.fight.hotkeys import hotkeys
from game.widgets import Action
from tests.support.fights import bout


def test_keys_and_ids_do_not_depend_on_what_offers_are_called():
    match = bout()
    offers = match.rules.offers(match.state, 0)
    keys = hotkeys([replace(offer, name="Reworded") for offer in reversed(offers)])
    assert keys == hotkeys(offers)
    assert (keys["kick"], keys["reaction:block"]) == (Action.KICK, Action.BLOCK)
