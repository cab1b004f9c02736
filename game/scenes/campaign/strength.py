"""How hard a fight looks, written on the cards of the choices that lead to it."""

from functools import cached_property

from msgspec import structs

from game.content.cards import Card
from game.content.match_setup import fighter_cards
from game.session.campaign import CampaignSession
from rules.campaign.run.bouts import might
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page, Stake

_VERDICTS = (
    (0.8, "weaker than you", Mood.PLAIN),
    (1.2, "about as strong as you", Mood.PLAIN),
    (1.7, "stronger than you", Mood.BAD),
    (float("inf"), "far stronger than you", Mood.BAD),
)
"""By the enemy's ratings over the party's, which leave out wounds, ground and goal."""


class Scales:
    def __init__(self, session: CampaignSession) -> None:
        self.session, self.play = session, session.play

    @cached_property
    def _cards(self) -> dict[str, Card]:
        return fighter_cards(self.play.script.cover.ruleset, self.session.library)

    def weigh(self, scene: str) -> float:
        """The strength of the enemy in a scene's fight, over the party's."""
        play, battle, cards = self.play, self.play.battle(scene), self._cards
        foes = [cards[id] for id in battle.foes if id in cards]
        ours = [self.session.support.member_card(play, who) for who in range(play.amount("party"))]
        ours += [cards[id] for id in battle.allies if id in cards]
        theirs = might(battle.veterans) * sum(one.rating for one in foes)
        return theirs / max(1, sum(one.rating for one in ours))

    def verdict(self, scene: str) -> Stake:
        ratio = self.weigh(scene)
        words, mood = next((words, mood) for most, words, mood in _VERDICTS if ratio < most)
        return Stake(f"A fight, with enemies {words}", mood)

    def marked(self, page: Page) -> Page:
        """The page, with a verdict in the place of each bare mention of a fight."""
        verdicts: dict[str, Stake] = {}

        def stake(one: Stake) -> Stake:
            if one.fight and one.fight not in verdicts:
                verdicts[one.fight] = self.verdict(one.fight)
            return verdicts.get(one.fight, one)

        def offer(one: Offer) -> Offer:
            ways = (structs.replace(p, stakes=tuple(map(stake, p.stakes))) for p in one.prospects)
            rollers = tuple(map(offer, one.rollers))
            return structs.replace(one, prospects=tuple(ways), rollers=rollers)

        return structs.replace(page, offers=tuple(map(offer, page.offers)))
