"""The rules reference: pages, search and links."""

from functools import partial

from game.content import reference
from game.content.reference import Entry
from game.content.registry import ruleset_names
from game.scenes.page import Item, Listing, Page, caption, in_brief, prose, spans
from game.widgets import (
    Action,
    Button,
    Column,
    Divider,
    Label,
    Panel,
    Paragraph,
    Row,
    Scroll,
    Spacer,
    Span,
    Tabs,
    TextField,
    Widget,
    theme,
)
from game.widgets.theme import colours

_READING = theme.Style(theme.SANS, 16, 1.55)


class ReferenceScene(Page):
    """Opens at an entry, looking first in the given ruleset, or else at the start."""

    def __init__(self, id: str = "", ruleset_id: str = "hexaldry") -> None:
        found = (reference.entry(id, each) for each in (ruleset_id, *ruleset_names()))
        wanted = next(filter(None, found), None)
        self.history = [wanted or (reference.entries(ruleset_id) or reference.entries())[0]]
        self.place = 0
        self.query = "" if wanted else id.replace("-", " ")
        self._search(self.query)
        self._browsing = not wanted

    @property
    def entry(self) -> Entry:
        return self.history[self.place]

    def on_enter(self) -> None:
        self._reveal()
        self.ui.top.focus_first()

    def on_action(self, action: Action) -> bool:
        if action is Action.REFERENCE:
            self.back()
            return True
        return super().on_action(action)

    def _show(self, entry: Entry) -> None:
        if entry != self.entry:
            self.history[self.place + 1 :] = [entry]
            self.place += 1

    def _follow_link(self, id: str) -> None:
        if entry := reference.entry(id, self.entry.ruleset):
            self._show(entry)
            self._step_history(0)

    def _step_history(self, step: int) -> None:
        self.place += step
        self.query = ""
        self._reveal()

    def _reveal(self) -> None:
        self.refresh()
        self.show_selected("pages")
        self.show_selected(self._entries_key)

    def _search(self, query: str) -> None:
        """The best match shows as the player types, without filling the history."""
        refining, self.query = bool(self.query), query
        if query.strip() and (hits := self._listed()):
            if refining:
                self.history[self.place] = hits[0]
            else:
                self._show(hits[0])

    def _turn_to(self, first: Entry) -> None:
        self.query = ""
        self._show(first)

    def _change_ruleset(self, ruleset_id: str) -> None:
        hits = reference.search(self.query, ruleset_id)
        self._show((hits or reference.entries(ruleset_id))[0])

    def _listed(self) -> list[Entry]:
        if self.query.strip():
            return reference.search(self.query, self.entry.ruleset)
        return list(self._page.entries)

    @property
    def _page(self) -> reference.Page:
        pages = reference.pages(self.entry.ruleset)
        return next(page for page in pages if page.id == self.entry.page)

    @property
    def _entries_key(self) -> str:
        """A key for each list of entries, so that each remembers how far it is scrolled."""
        return f"entries:{self.entry.ruleset}:{self.query or self.entry.page}"

    def build(self) -> Widget:
        rulesets = {id: name for id, name in ruleset_names().items() if reference.pages(id)}
        search = TextField(
            self.query,
            self._search,
            placeholder="Search the rules",
            key="search",
            width=300,
            autofocus=self._browsing,
        )
        tabs = Tabs(rulesets, self.entry.ruleset, self._change_ruleset, key="ruleset")
        previous = Button(
            "← Previous",
            partial(self._step_history, -1),
            key="previous",
            disabled="" if self.place else "You have read nothing before this.",
        )
        onward = Button(
            "Next →",
            partial(self._step_history, 1),
            key="next",
            disabled="" if self.history[self.place + 1 :] else "This is the last that you read.",
        )
        lead = Row([search, Spacer(), tabs if len(rulesets) > 1 else None])
        body = [self._pages(), self._entries(), self._article()]
        return self.frame("Reference", lead, body, [previous, onward])

    def _pages(self) -> Widget:
        def item(page: reference.Page) -> Item:
            turn = partial(self._turn_to, page.entries[0])
            title = Label(page.title, theme.STRONG, wrap=True, max_lines=2)
            return Item(page.title, content=title, padding=(10, 0), on_select=turn)

        pages = reference.pages(self.entry.ruleset)
        return Listing(
            [partial(item, page) for page in pages],
            selected=-1 if self.query.strip() else pages.index(self._page),
            row_height=44,
            takes_focus=False,
            key="pages",
            width=260,
        )

    def _entries(self) -> Widget:
        def item(entry: Entry) -> Item:
            name = Label(entry.name, wrap=True, max_lines=2)
            show = partial(self._show, entry)
            return Item(entry.name, content=name, padding=(10, 0), on_select=show)

        listed = self._listed()
        if not listed:
            return Panel(Column([prose("No rule has all of those words. Try fewer.")]), width=280)
        return Listing(
            [partial(item, entry) for entry in listed],
            selected=listed.index(self.entry) if self.entry in listed else -1,
            row_height=44,
            takes_focus=not self._browsing,
            key=self._entries_key,
            width=280,
        )

    def _article(self) -> Widget:
        entry = self.entry
        text: list[Widget | None] = [
            Paragraph(spans(pieces), _READING, on_link=self._follow_link)
            for pieces in entry.paragraphs
        ]
        text.append(in_brief(reference.links(entry)))
        if others := reference.mentions(entry):
            links = [part for each in others for part in (", ", Span(each.name, link=each.id))]
            related = Paragraph(links[1:], theme.SMALL, colours.muted, on_link=self._follow_link)
            text.append(Column([Divider(), caption("Mentioned in"), related], padding=(0, 8)))
        parts = [
            caption(self._page.title, colours.gold),
            Label(entry.name, theme.TITLE, wrap=True),
            Scroll(Column(text, gap=14), key=f"article:{entry.id}", grow=1),
        ]
        return Panel(Column(parts, gap=8), padding=28, grow=1)
