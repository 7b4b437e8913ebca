"""Gives our secret to a program that finds its own, by changing the value at the place where it first appears.

How the value got there, by chance, from a file or from a second player, then makes no difference.
"""

import re
import sys
from collections.abc import Callable, Container, Mapping
from types import FrameType, ModuleType
from typing import Any

from hangman_lib.running.cases import Arguments, Plant, Sighting
from hangman_lib.running.guard import Guard
from hangman_lib.running.world.blanks import Blank
from hangman_lib.running.world.scratch import WORD_LIST
from hangman_lib.source.instruments import DRAWN, FIXED, WHOLE
from hangman_lib.source.problems import EXITED
from hangman_lib.values import any_number_of_digits

WORD = re.compile(r"\s*[^\W\d_](?:[^\W\d_]|[ '-]){1,40}\s*")
MOST_SIGHTINGS = 40
MOST_REFUSALS = 100


class Planter:
    """One run's planting. `turn` tells how many inputs have been taken so far, and `modules` names the learner's."""

    def __init__(
        self, guard: Guard, turn: Callable[[], int], modules: Container[str], plant: Plant, arguments: Arguments
    ) -> None:
        self._guard, self._turn, self._modules, self._plant = guard, turn, modules, plant
        self._secrets = arguments if plant.goes_on else arguments[:1]
        self._is_number = isinstance(arguments[0], int)
        self._replaced: dict[str, str] = {}
        self._times_planted = 0
        self._seen: dict[str, tuple[Sighting, set[str]]] = {}
        self.draws: dict[int, None] = {}  # by turn: drawing twice for one round is one draw

    @property
    def sightings(self) -> tuple[Sighting, ...]:
        """The places where a secret may have appeared: the likeliest first, and of equals the earliest."""
        seen = [sighting for sighting, _ in self._seen.values()]
        draws = [each for each in seen if each.site.endswith(DRAWN)]
        if self._is_number:
            # What comes before a draw, such as the ends of its range, is not the secret.
            del seen[: seen.index(draws[0]) if draws else 0]
            seen.sort(key=lambda each: (each not in draws, FIXED in each.site, WHOLE not in each.site))
        else:
            drawn = {each.value for each in draws}
            varied = {site for site, (_, values) in self._seen.items() if len(values) > 2}
            seen.sort(key=lambda each: (not WORD.fullmatch(each.value), each.value not in drawn, each.site in varied))
        return tuple(seen[:MOST_SIGHTINGS])

    def see(self, site: str, value: Any) -> Any:
        """Return what the program should get in place of `value`."""
        if site in self._plant.sites:
            return self._planted(value, site.endswith(DRAWN))
        if self._plant.sites:  # the program may read its secret again, as with `words[index]`
            return self._replaced.get(value, value) if type(value) is str and WHOLE not in site else value
        if self._is_number and (WHOLE in site or site.endswith(DRAWN)):
            self._note(site, _digits_of(value), typed=False)
        elif not self._is_number and WHOLE not in site:
            self._note(site, WORD_LIST[0] if isinstance(value, Blank) and not value else _text_of(value), typed=False)
        return value

    def answer(self, usual: str) -> str | None:
        """Return the secret if this call of `input` asks a second player for it. `usual` would be typed if not."""
        frame: FrameType | None = sys._getframe()
        site = "input"
        while frame:
            if frame.f_code.co_filename in self._guard.sources:
                site += f" {frame.f_lineno}"
            frame = frame.f_back
        if site in self._plant.sites:
            return self._spelt(self._draw(is_new=True), like="")
        if not self._plant.sites:
            self._note(site, usual, typed=True)
        return None

    def _note(self, site: str, text: str, typed: bool) -> None:
        if site in self._seen:
            sighting, values = self._seen[site]
            if len(values) < 3:
                values.add(text)
            if typed:  # the first answer was refused
                self._seen[site] = sighting._replace(value=text, turn=self._turn()), values
        elif text.lstrip("-").isdigit() if self._is_number else len(text) <= 200 and any(map(str.isalpha, text)):
            place = self._guard.locate("", "", sys._getframe())
            self._seen[site] = Sighting(site, text, self._turn(), typed, place.line, place.code), {text}

    def _planted(self, value: Any, is_drawn: bool) -> Any:
        own = _text_of(value)
        if not (own or isinstance(value, Blank) or self._plant.goes_on):
            return value
        is_new = own != self._spelt(self._secrets[0], like=own) and own not in self._replaced
        secret = self._draw(is_new or is_drawn)
        if self._is_number and type(value) is not str:
            return secret
        ours = self._spelt(secret, like=own)
        if is_new and len(own) > 2 and not self._plant.goes_on:  # a later round needs the lists as they are
            self._replaced[own] = ours
            frame: FrameType | None = sys._getframe()
            while frame:
                if frame.f_code.co_filename in self._guard.sources:
                    self._rename(_values_in({**frame.f_globals, **frame.f_locals}), own, ours)
                frame = frame.f_back
        return list(ours) if type(value) is list else ours

    def _spelt(self, secret: object, like: str) -> str:
        """Return `secret` as the program has its own. A word that is read from a file keeps its newline."""
        text, follows = str(secret), self._plant.goes_on
        if self._plant.capitals or (follows and like.isupper()):
            text = text.upper()
        elif follows and like.istitle():
            text = text.title()
        return like.replace(like.strip(), text, 1) if like.strip() else like + text

    def _rename(self, held: Any, own: str, ours: str, depth: int = 5) -> None:
        """Put our secret into the program's lists and tables, where it may yet look up a hint or remove the word."""
        parts: Any = ()
        if type(held) is list:
            if own in held:
                held[held.index(own)] = ours
            parts = held if held and not isinstance(held[0], str) else ()
        elif type(held) is set and own in held:
            held.remove(own)
            held.add(ours)
        elif type(held) is dict:
            if own in held:
                held[ours] = held.pop(own)
            parts = held.values()
        elif type(held) is tuple:
            parts = held
        elif getattr(held, "__name__" if type(held) is ModuleType else "__module__", "") in self._modules:
            parts = (*_values_in(getattr(held, "__dict__", {})), type(held))
        if depth:
            for part in parts:
                if type(part) is not str:
                    self._rename(part, own, ours, depth - 1)

    def _draw(self, is_new: bool) -> Any:
        """Return this round's secret. The run ends when a second game begins, or ours is turned down too often."""
        is_playing = self._turn() > self._plant.turns
        is_over = is_new and self._times_planted if is_playing else self._times_planted > MOST_REFUSALS
        if is_over and not self._plant.goes_on:
            self._guard.halt(EXITED)
        self._times_planted += 1
        self.draws[max(self._turn(), self._plant.turns)] = None
        return self._secrets[min(len(self.draws), len(self._secrets)) - 1]


def _digits_of(value: object) -> str:
    """Return what may be a whole number as text. Anything else gives nothing."""
    if isinstance(value, Blank):
        return "0"
    is_number = type(value) in (int, float, str) or type(value).__module__ == "numpy"
    with any_number_of_digits():
        return str(value).removesuffix(".0") if is_number else ""


def _text_of(value: object) -> str:
    """Return a string, or a list of letters, as text. Anything else gives nothing."""
    if isinstance(value, str):
        return str(value)
    is_letters = type(value) is list and len(value) < 40 and all(type(each) is str and len(each) == 1 for each in value)
    return "".join(value) if is_letters else ""  # type: ignore[arg-type]


def _values_in(names: Mapping[str, object]) -> tuple[object, ...]:
    return tuple(value for name, value in names.items() if not name.startswith("__"))
