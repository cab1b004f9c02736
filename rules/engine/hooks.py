"""Rules that plug into typed stages, so that the core never names one."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import ClassVar, Generic, Protocol, TypeVar

Handler = TypeVar("Handler")

EARLY, USUAL, LATE = -1, 0, 1
_EVERYONE = ""
_REMEMBERED = 4096


@cache
def slug(name: str) -> str:
    """A name as an id would be spelled. Only for names that players type: ours have literal ids."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower().replace("'", "")).strip("-")


class Holder(Protocol):
    @property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules that apply to it now."""


class Rulebook:
    """Every named rule of one ruleset."""

    def __init__(self) -> None:
        self.rules: dict[str, Rule] = {}
        self.expand = lru_cache(maxsize=_REMEMBERED)(self._expand)

    def _expand(self, ids: tuple[str, ...]) -> frozenset[str]:
        """These rules, and all that they include."""
        included = (self.expand(self.rules[id].includes) for id in ids)
        return frozenset(ids).union(*included)


class Stage(Generic[Handler]):
    """A moment at which rules may speak. `of(holder)` gives the handlers that do, in order."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._handlers: list[tuple[int, str, Handler]] = []
        self._speakers: frozenset[str] = frozenset()
        self._granted_by: dict[Handler, set[str]] = {}
        self._lookup = lru_cache(maxsize=_REMEMBERED)(self._select)
        self._by_rules: dict[tuple[str, ...], tuple[Handler, ...]] = {}

    def of(self, holder: Holder) -> tuple[Handler, ...]:
        # This is asked a hundred times for each command, and a dict is quicker than `lru_cache`.
        rules = holder.rules
        found = self._by_rules.get(rules)
        if found is None:
            if len(self._by_rules) >= _REMEMBERED:
                self._by_rules.clear()
            found = self._by_rules[rules] = self.under(self._book.expand(rules))
        return found

    def has(self, holder: Holder, handler: Handler) -> bool:
        """Whether a handler is among those of `of`, without going through them."""
        rules = self._granted_by.get(handler, ())
        return _EVERYONE in rules or not self._book.expand(holder.rules).isdisjoint(rules)

    def under(self, held: frozenset[str]) -> tuple[Handler, ...]:
        # Few rules speak at any one stage, so most holders share an answer.
        return self._lookup(held & self._speakers)

    def all(self) -> list[Handler]:
        return list(dict.fromkeys(handler for _, _, handler in self._handlers))

    def always(self, handler: Handler) -> Handler:
        """Adds a handler that applies to everyone."""
        return self.add(_EVERYONE, handler)

    def add(self, rule: str, handler: Handler, order: int = USUAL) -> Handler:
        self._handlers.append((order, rule, handler))
        # By rule id and then by file, so that the order of imports cannot change a fight.
        self._handlers.sort(key=lambda entry: (*entry[:2], getattr(entry[2], "__module__", "")))
        self._speakers |= {rule}
        self._granted_by.setdefault(handler, set()).add(rule)
        self._lookup.cache_clear()
        self._by_rules.clear()
        return handler

    def _select(self, held: frozenset[str]) -> tuple[Handler, ...]:
        held |= {_EVERYONE}
        granted: dict[Handler, str] = {}
        for _, rule, handler in self._handlers:
            if rule in held:
                granted.setdefault(handler, rule)
        return tuple(self._speaking_for(rule, handler) for handler, rule in granted.items())

    def _speaking_for(self, rule: str, handler: Handler) -> Handler:
        """The handler as `of` gives it out. `EffectStage` marks its effects with the rule."""
        return handler


class Rule:
    """A named record, such as a trait or a condition, that adds handlers to stages.

    Saves, mods and the reference use its id, which never changes. Its name is only ever shown.
    """

    book: ClassVar[Rulebook]

    def __init__(self, id: str, name: str, includes: Iterable["Rule"] = ()) -> None:
        self.id = id
        self.name = name
        self.includes = tuple(rule.id for rule in includes)
        if self.book.rules.setdefault(self.id, self) is not self:
            raise ValueError(f"two rules have the id {id}")

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def on(self, stage: Stage[Handler], order: int = USUAL) -> Callable[[Handler], Handler]:
        return lambda handler: stage.add(self.id, handler, order)

    def held_by(self, holder: Holder) -> bool:
        return self.id in self.book.expand(holder.rules)
