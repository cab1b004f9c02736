"""Plays the game without a display, through the events that a real player would cause."""

import pygame

from game.scenes.app import App
from game.scenes.routes import Routes
from game.widgets import theme
from game.widgets.devices import PAD_BUTTONS
from tests.support.audit import text_faults

SIZES = [(1280, 720), (1920, 1080), (3840, 2160)]
_MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT}


class Driver:
    """Use as `with Driver(scene) as ui:`. A target is a key, a label or a point in pixels."""

    def __init__(self, scene=None, size=SIZES[0], app=None):
        self.app = app or App(Routes, size)
        pygame.event.clear()
        if scene:
            self.app.push(scene)
        self.app.step()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.app.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def focus(self):
        """The focused widget's label, or else its key."""
        widget = self.scene.ui.focused
        return widget and (getattr(widget, "label", "") or widget.id)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.app.step()

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.app.step(0.05)

    def find(self, target):
        widgets = list(self.scene.ui.top.root.walk())
        for name in ("id", "label", "text"):
            for widget in widgets:
                if getattr(widget, name, None) == target:
                    return widget
        raise LookupError(f"no widget {target!r} among {self.texts()}")

    def texts(self):
        """Every line of text in view, pop-ups included."""
        return [line.whole for layer in self.scene.ui.layers for line in layer.painter.written]

    def shows(self, words):
        return words in " ".join(self.texts())

    def faults(self, **options):
        return text_faults(self.scene, **options)

    def hover(self, target):
        at = target
        if isinstance(target, str):
            for outer in list(self.find(target).with_ancestors())[1:]:
                if hasattr(outer, "reveal"):
                    outer.reveal(self.find(target).rect)
            at = self.find(target).rect.center
        self.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))
        return at

    def click(self, target, button=pygame.BUTTON_LEFT):
        at = self.hover(target)
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button)

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        at = self.hover(start)
        held = tuple(button == each for each in (1, 2, 3))
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.post(pygame.MOUSEMOTION, pos=end, rel=(end[0] - at[0], end[1] - at[1]), buttons=held)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def wheel(self, target, notches):
        """Positive notches scroll up."""
        self.hover(target)
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=float(notches))

    def press(self, *chords):
        """Keys such as "k", "return" and "shift+tab"."""
        for chord in chords:
            *held, name = chord.split("+")
            details = {"key": pygame.key.key_code(name), "mod": sum(_MODIFIERS[m] for m in held)}
            self.post(pygame.KEYDOWN, **details)
            self.post(pygame.KEYUP, **details)

    def pad(self, *names):
        """Gamepad buttons such as "A" and "D-pad down"."""
        buttons = {name: button for button, name in PAD_BUTTONS.items()}
        for name in names:
            self.post(pygame.CONTROLLERBUTTONDOWN, button=buttons[name], instance_id=0)
            self.post(pygame.CONTROLLERBUTTONUP, button=buttons[name], instance_id=0)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def resize(self, size):
        self.app.window.size = size
        self.app.step()

    def lay_out(self, size):
        """Lay the screen out for a window size without drawing it, which is slow at 4K."""
        self.app.host.screen = pygame.Rect((0, 0), size)
        theme.fit_to(size, self.app.settings.interface_scale)
        self.scene.on_resize()
        self.scene.refresh()

    def screenshot(self, path):
        pygame.image.save(self.app.surface, path)

    def fumble(self, rng):
        """Do one random thing."""
        width, height = self.app.surface.size
        point = (rng.randrange(width), rng.randrange(height))
        controls = [shown for w, shown in self.scene.ui.top.painter.painted if w.focusable]
        at = rng.choice(controls).center if controls else point
        moves = [
            (8, lambda: self.click(at)),
            (4, lambda: self.click(point, rng.choice((1, 1, 1, 2, 3)))),
            (8, lambda: self.press(rng.choice(list(self.app.host.keys.values())))),
            (6, lambda: self.press(rng.choice(("tab", "up", "down", "left", "right", "return")))),
            (4, lambda: self.pad(rng.choice(list(PAD_BUTTONS.values())))),
            (2, lambda: self.drag(at, point)),
            (2, lambda: self.wheel(at, rng.randint(-5, 5))),
            (2, lambda: self.type(rng.choice(("é", "Ωμέγα ", "Жук", "<b>", "W" * 20)))),
            (1, lambda: self.wait(0.5)),
            (0.5, lambda: self.resize((rng.randint(640, 1600), rng.randint(360, 1000)))),
        ]
        rng.choices([move for _, move in moves], [weight for weight, _ in moves])[0]()
