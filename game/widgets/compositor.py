"""Remembers what the widgets last put on the screen, so that only changes are drawn."""

from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest

from pygame import Rect, Surface

from game.widgets.painter import Blit, Painter, difference, merged
from game.widgets.theme import px


class _Overlay:
    """The widgets outside the opaque panels, which are drawn over the scene's own picture."""

    def __init__(self, blits: list[Blit]) -> None:
        self.blits = blits

    @cached_property
    def covered(self) -> list[Rect]:
        spare = px(8)
        return merged(Rect(at, part.size).inflate(spare, spare) for _, at, part in self.blits)


class Compositor:
    def __init__(self) -> None:
        self.panels: Sequence[Rect] = ()
        """Opaque panels. The scene never draws there, so an unchanged one is not drawn again."""
        self.patched: list[Rect] | None = None
        """Where the scene has drawn for this frame, if it was not everywhere."""
        self._drawn: list[list[Blit]] = []  # what each panel last showed
        self._overlay = _Overlay([])
        self._wiped = False

    def invalidate(self) -> None:
        """Call it when something else has drawn on the screen. The next frame draws it all."""
        self._drawn = []

    def stale_areas(self, painter: Painter, sliding: bool) -> list[Rect] | None:
        """Where the scene must draw again, to wipe out old widgets. None means everywhere.

        `sliding` says that the scene scrolled its pixels, and so smeared the widgets on them.
        """
        if not self._drawn:
            return None
        changed = difference(self._overlay.blits, painter.split(self.panels)[-1])
        # With no panels, some of the changes lie where the scene does not draw.
        self._wiped = sliding or bool(changed and not self.panels)
        return self._overlay.covered if self._wiped else merged(r.inflate(8, 8) for r in changed)

    def draw(self, surface: Surface, painter: Painter) -> None:
        *parts, rest = painter.split(self.panels)
        patches = []
        for part, drawn in zip_longest(parts, self._drawn[: len(parts)]):
            if part != drawn:
                changed = difference(drawn, part) if drawn else [surface.get_rect()]
                surface.set_clip(changed[0].unionall(changed))
                surface.blits(part, doreturn=False)
                patches.append(surface.get_clip())
        if rest != self._overlay.blits:
            self._overlay = _Overlay(rest)
        if self._drawn and self.patched is not None and not self._wiped:
            covered = self._overlay.covered
            patches = [one for one in (*patches, *self.patched) if one.collidelist(covered) >= 0]
        else:
            patches = [surface.get_rect()]
        for patch in patches:
            surface.set_clip(patch)
            surface.blits(rest, doreturn=False)
        surface.set_clip(None)
        self._drawn, self.patched = [*parts], None
