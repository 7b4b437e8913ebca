"""The screen and keyboard that a learner's code has while it is judged."""

import builtins
import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from hangman_lib.language import N_
from hangman_lib.running.guard import Guard
from hangman_lib.source.problems import ENDLESS, FLOOD, WAITING

MOST_CHARACTERS = 200_000
KEPT_OF_A_FLOOD = 2_000
SECRET_TYPED = N_("[the secret is typed here]")  # translated only when shown, since the judge reads the screen
MOST_ENDS = 3  # of input, after which a program that goes on asking is stopped
MOST_SITES = 5_000
CALLERS = 3  # that tell one use of a helper which prints from another


class Console(io.TextIOBase):
    """Stands in for the three standard streams: it types the given inputs and records a screen before each."""

    encoding = "utf-8"

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._inputs: Sequence[str] = ()
        self._earlier_screens: list[str] = []
        self._screen: list[str] = []
        self._room = MOST_CHARACTERS
        self.muted = self.ends_input = False
        self.prompts: list[int] = []
        self.notes_sites = False
        self.sites: list[int] = []
        self._site_numbers: dict[tuple[int, ...], int] = {}
        # Is told what is about to be typed, and may answer in its place.
        self.second_player: Callable[[str], str | None] | None = None

    def begin(self, inputs: Sequence[str]) -> None:
        self._inputs, self._earlier_screens, self._screen, self._room = inputs, [], [], MOST_CHARACTERS
        self.muted, self.prompts, self.sites = False, [], []

    def turn(self) -> int:
        """Return how many inputs have been taken."""
        return len(self._earlier_screens)

    def printed(self) -> int:
        """Return how many characters have been shown since the last input."""
        return sum(map(len, self._screen))

    def reclaim_streams(self) -> None:
        """Undo a learner's `sys.stdout = ...`, after showing what it still holds."""
        if sys.stdout is not self:
            with suppress(Exception):
                sys.stdout.flush()
        sys.stdin = sys.stdout = sys.stderr = self

    @contextmanager
    def attached(self) -> Iterator[None]:
        """Take over the standard streams and `input`."""
        before = sys.stdin, sys.stdout, sys.stderr, builtins.input
        sys.stdin = sys.stdout = sys.stderr = self
        builtins.input = self.input
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr, builtins.input = before

    @property
    def screens(self) -> tuple[str, ...]:
        """All that was shown, cut at each input."""
        last = "".join(self._screen)
        ran_away = self._room < 0 or (self._guard.problem and self._guard.problem.kind == ENDLESS)
        return (*self._earlier_screens, last[:KEPT_OF_A_FLOOD] if ran_away else last)

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.print(text, end="", file=self)
        return len(text)

    def print(self, *values: object, sep: Any = None, end: Any = None, file: Any = None, flush: object = False) -> None:
        """As the builtin, but in one step and not two a value, since printing is most of what judging a game costs."""
        is_single = len(values) == 1 and sep is None
        text = str(values[0]) if is_single else (" " if sep is None else sep).join(map(str, values))
        text += "\n" if end is None else end
        if (file := sys.stdout if file is None else file) is not self:
            file.write(text)
        elif (room := self._room) >= 0 and not (self._guard.problem or self.muted):
            self._room = room = room - len(text)
            self._screen.append(text if room >= 0 else text[:room])
            if self.notes_sites and "\n" in text and len(self.sites) < MOST_SITES:
                self.sites += [self._site()] * min(text.count("\n"), MOST_SITES)
            if room < 0:
                self._guard.run_away(FLOOD)

    print.__qualname__ = "print"  # as the learner should read it in an error

    def _site(self) -> int:
        """Return a number for the place in the learner's code that is printing, with the calls that led there."""
        frame, places, sources = sys._getframe(2), list[int](), self._guard.sources
        while frame.f_back and len(places) < 2 * CALLERS:
            if frame.f_code.co_filename in sources:
                places += id(frame.f_code), frame.f_lasti
            elif places:
                break
            frame = frame.f_back
        return self._site_numbers.setdefault(tuple(places), len(self._site_numbers) + 1)

    def input(self, prompt: object = "", /) -> str:
        if not sys.stdin is sys.stdout is sys.stderr is self:
            self.reclaim_streams()
        self.muted = False
        self.print(prompt, end="")
        if self._room < 0:
            self._guard.halt(FLOOD)
        usual = self._inputs[(turn := len(self._earlier_screens)) : turn + 1]
        secret = self.second_player("".join(usual)) if self.second_player and not self._guard.problem else None
        if secret is not None:
            self.write(f"{SECRET_TYPED}\n")
            return secret
        if self._guard.problem or turn >= len(self._inputs) + MOST_ENDS * self.ends_input:
            self._guard.halt(WAITING)
        if self.ends_input:
            self.prompts.append(len(self._screen[-1]))
        self._earlier_screens.append("".join(self._screen))
        self._screen = []
        if not usual:
            raise EOFError("EOF when reading a line")
        return usual[0]

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        try:
            return self.input() + "\n"
        except EOFError:
            return ""

    def read(self, size: int | None = -1, /) -> str:
        if self.ends_input and not (size and size > 0):
            return "".join(iter(self.readline, ""))
        return self.readline()[: size if size and size > 0 else None]

    @property
    def buffer(self) -> "_Bytes":
        return _Bytes(self)

    def detach(self) -> Any:
        return self.buffer

    def fileno(self) -> int:
        return 0

    def reconfigure(self, **settings: object) -> None:
        """Accept the call that programs make to print Unicode on Windows."""


class _Bytes(io.RawIOBase):
    """What lies under the screen, for a program that wraps it anew to get UTF-8."""

    def __init__(self, console: Console) -> None:
        self._console = console

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._console.write(bytes(data).decode(errors="replace"))
        return len(data)
