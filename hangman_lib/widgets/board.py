"""What every board shares: the browser sends moves, and Python answers with all that is to be drawn."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from hangman_lib.games import Refusal
from hangman_lib.games.alphabet import A_TO_Z, Alphabet, not_in_alphabet
from hangman_lib.language import N_, spoken, tr

View = dict[str, Any]
Actions = dict[str, Callable[[], None] | None]

# Translators: a button.
NEW_GAME = N_("New game")
# Translators: a button that suggests a guess.
HINT = N_("Hint")
LEVEL_WAITS = N_("This game goes on. The new level starts with the next game.")


def script(*names: str) -> str:
    return static("elements.js", "link.js", "focus.js", "pointer.js", "board.js", *names)


def static(*names: str) -> str:
    """Return these files as one text. A widget's module has no address, so it cannot import its neighbours."""
    return "\n".join((files(__package__) / "static" / name).read_text(encoding="utf-8") for name in names)


class Board(anywidget.AnyWidget):
    """Only `setup` and `view` reach the browser, so a secret is safe for as long as `draw` leaves it out."""

    setup = traitlets.Dict().tag(sync=True)
    view = traitlets.Dict().tag(sync=True)
    address = traitlets.Unicode().tag(sync=True)

    def __init__(self, alphabet: Alphabet = A_TO_Z) -> None:
        address = uuid4().hex
        setup = {
            "language": spoken().code,
            "texts": self.texts(),
            "keyboard": alphabet.keyboard,
            "is_a_to_z": alphabet == A_TO_Z,
            "capitals": {letter: alphabet.upper(letter) for letter in "ißΐΰ"},  # a browser gets these wrong
        }
        super().__init__(model_id=address, address=address, setup=setup)
        self.alphabet = alphabet
        self._heard = ""  # the browser's name for the last move, by which it knows that Python is there
        self._words_said: View = {"text": "", "tone": "", "spoken": "", "number": 0}
        # Moves come as messages. A synced value would be throttled, and fast typing would lose keys.
        self.on_msg(lambda _board, move, _buffers: self.receive(move))

    def texts(self) -> View:
        """Return the words that the browser draws by itself. It fills in any blanks."""
        return {
            # Translators: a button that shows the keys, and their name for a screen reader.
            "keyboard": tr("Keyboard"),
            "disconnected": tr(
                "The game has lost its connection. Reload this page. "
                "If that fails, open the link that you came by again."
            ),
            "silent": tr(
                "Python is not answering. If a cell is running, wait for it or stop it. Otherwise run this board’s "
                "cell again. If Binder has stopped, download your notebook and open Binder’s link again."
            ),
        }

    def draw(self) -> View:
        raise NotImplementedError

    def actions(self) -> Actions:
        """Return the buttons by English label. An idle one is disabled, so that no other slides under a click."""
        return {}

    def press_letter(self, letter: str) -> None:
        """Take a small letter of the alphabet, from either keyboard."""

    def press_foreign_letter(self, letter: str) -> None:
        """Take a letter that the alphabet lacks."""
        if self.alphabet == A_TO_Z:
            raise Refusal(tr("This board takes only the letters a to z, so it cannot take {letter}.", letter=letter))
        raise Refusal(not_in_alphabet(letter))

    def press_key(self, key: str) -> None:
        """Take any other key, named as the browser names it."""

    def submit(self, text: str) -> None:
        """Take what was typed in the board's field."""

    def meet(self, browser: dict[str, Any]) -> None:
        """Take what the browser tells of itself with a move."""

    def receive(self, move: object) -> None:
        self.perform(lambda: self._dispatch(move))

    def perform(self, change: Callable[[], None]) -> None:
        """Make a change and redraw. A ValueError is a refusal, which the player reads on the board."""
        try:
            change()
        except ValueError as refusal:
            self.say(str(refusal), "refused")
        buttons = [
            {"name": name, "label": tr(name), "enabled": bool(action)} for name, action in self.actions().items()
        ]
        self.view = {**self.draw(), "actions": buttons, "message": self._words_said, "heard": self._heard}

    def say(self, text: str, tone: str = "", spoken: str = "") -> None:
        """Show `text`. A screen reader hears `spoken` too, which stands for what others see drawn."""
        # The number lets the browser tell the same refusal twice from no news.
        text, spoken, number = text.replace("`", ""), spoken.replace("`", ""), self._words_said["number"] + 1
        self._words_said = {"text": text, "tone": tone, "spoken": spoken, "number": number}

    def _dispatch(self, move: object) -> None:
        match move:
            case {"name": str(name), "browser": dict(browser)}:
                self._heard = name
                self.meet(browser)
        match move:
            case {"key": str(key)} if len(key) == 1 and key.isalpha():
                letter = self.alphabet.fold(key)
                # The Kelvin sign's small letter is k.
                if self.alphabet.spells(letter) and (key.isascii() or self.alphabet != A_TO_Z):
                    self.press_letter(letter)
                else:
                    self.press_foreign_letter(key)
            case {"key": str(key)}:
                self.press_key(key)
            case {"text": str(text)}:
                self.submit(text)
            case {"action": str(name)} if action := self.actions().get(name):
                action()
