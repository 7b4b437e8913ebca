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
from hangman_lib.running.world.memory_disk import WORD_LIST
from hangman_lib.source.instruments import DRAWN, FIXED, WHOLE
from hangman_lib.source.problems import EXITED

WORD = re.compile(r"\s*[^\W\d_](?:[^\W\d_]|[ '-]){1,40}\s*")
MOST_SIGHTINGS = 40
MOST_REFUSALS = 100


class Planter:
    """One run's planting. `turn` tells how many inputs have been taken so far, and `modules` names the learner's."""

    def __init__(
        self, guard: Guard, turn: Callable[[], int], modules: Container[str], plant: Plant, secret: str
    ) -> None:
        self._guard, self._turn, self._modules, self._plant = guard, turn, modules, plant
        self._secret = secret.upper() if plant.capitals else secret
        self._replaced: dict[str, str] = {}
        self._times_planted = 0
        self._seen: dict[str, tuple[Sighting, set[str]]] = {}

    @property
    def sightings(self) -> tuple[Sighting, ...]:
        """The places where text appeared: the likeliest to hold the secret first, and of equals the earliest."""
        drawn = {sighting.value for sighting, _ in self._seen.values() if sighting.site.endswith(DRAWN)}
        ranked = sorted(
            self._seen.values(),
            key=lambda each: (not WORD.fullmatch(each[0].value), each[0].value not in drawn, len(each[1]) > 2),
        )
        return tuple(sighting for sighting, _ in ranked[:MOST_SIGHTINGS])

    def see(self, site: str, value: Any) -> Any:
        """Return what the program should get in place of `value`."""
        if WHOLE in site:
            return value
        if site in self._plant.sites:
            return self._planted(value, site.endswith(DRAWN))
        if not self._plant.sites:
            self._note(site, WORD_LIST[0] if isinstance(value, Blank) and not value else _text_of(value), typed=False)
        elif type(value) is str:  # the program may read its secret again, as with `words[index]`
            return self._replaced.get(value, value)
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
            self._count(is_new=True)
            return self._secret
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
        elif self._may_be_the_secret(text):
            place = self._guard.locate("", "", sys._getframe())
            self._seen[site] = Sighting(site, text, self._turn(), typed, place.line, place.code), {text}

    def _may_be_the_secret(self, text: str) -> bool:
        return 0 < len(text) <= 200 and any(map(str.isalpha, text))

    def _planted(self, value: Any, is_drawn: bool) -> Any:
        if not (own := _text_of(value)) and not isinstance(value, Blank):
            return value
        margins = re.fullmatch(r"(\s*).*?(\s*)", own, re.DOTALL)  # a word read from a file keeps its newline
        assert margins
        ours = margins[1] + self._secret + margins[2]
        is_new = own != ours and own not in self._replaced
        self._count(is_new or is_drawn)
        if is_new and len(own) > 2:
            self._replaced[own] = ours
            frame: FrameType | None = sys._getframe()
            while frame:
                if frame.f_code.co_filename in self._guard.sources:
                    self._rename(_values_in({**frame.f_globals, **frame.f_locals}), own, ours)
                frame = frame.f_back
        return list(ours) if type(value) is list else ours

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

    def _count(self, is_new: bool) -> None:
        """End the run when a second game begins, or when the program keeps turning our secret down."""
        is_playing = self._turn() > self._plant.turns
        if (is_playing and is_new and self._times_planted) or (not is_playing and self._times_planted > MOST_REFUSALS):
            self._guard.halt(EXITED)
        self._times_planted += 1


class RoundsPlanter(Planter):
    """For a program that may play on, drawing a number or a word for each round. Its lists are left as they are."""

    def __init__(
        self, guard: Guard, turn: Callable[[], int], modules: Container[str], plant: Plant, secrets: Arguments
    ) -> None:
        super().__init__(guard, turn, modules, plant, str(secrets[0]))
        self._secrets, self._is_number = secrets, isinstance(secrets[0], int)
        self._draws: dict[int, Sighting] = {}  # by turn: drawing twice for one round is one draw

    @property
    def sightings(self) -> tuple[Sighting, ...]:
        if self._plant.sites or not self._is_number:
            return tuple(self._draws.values())[:MOST_SIGHTINGS] or super().sightings
        seen = [sighting for sighting, _ in self._seen.values()]
        # What comes before a draw, such as the ends of its range, is not the secret.
        del seen[: next((place for place, each in enumerate(seen) if each.site.endswith(DRAWN)), 0)]
        seen.sort(key=lambda each: (not each.site.endswith(DRAWN), FIXED in each.site, WHOLE not in each.site))
        return tuple(seen[:MOST_SIGHTINGS])

    def see(self, site: str, value: Any) -> Any:
        if site in self._plant.sites:
            return self._planted(value, is_drawn=True)
        if not self._plant.sites and self._is_number and (WHOLE in site or site.endswith(DRAWN)):
            is_whole = (
                type(value) in (int, str, Blank)
                or (type(value) is float and value.is_integer())
                or type(value).__module__ == "numpy"
            )
            self._note(site, "0" if isinstance(value, Blank) else str(value).removesuffix(".0") * is_whole, typed=False)
        elif not self._plant.sites and not self._is_number:
            super().see(site, value)
        return value

    def _may_be_the_secret(self, text: str) -> bool:
        return text.lstrip("-").isdigit() if self._is_number else super()._may_be_the_secret(text)

    def _planted(self, value: Any, is_drawn: bool) -> Any:
        self._count(is_new=True)
        secret = self._secrets[min(len(self._draws), len(self._secrets)) - 1]
        if type(value) is not str:
            return secret
        return str(secret).upper() if value.isupper() else str(secret).title() if value.istitle() else str(secret)

    def _count(self, is_new: bool) -> None:
        turn = max(self._turn(), self._plant.turns)
        self._draws.setdefault(turn, Sighting("", "", turn, False, 0, ""))


def planter_for(
    guard: Guard, turn: Callable[[], int], modules: Container[str], plant: Plant, arguments: Arguments
) -> Planter:
    if plant.goes_on:
        return RoundsPlanter(guard, turn, modules, plant, arguments)
    return Planter(guard, turn, modules, plant, arguments[0])


def _text_of(value: object) -> str:
    """Return a string, or a list of letters, as text. Anything else gives nothing."""
    if isinstance(value, str):
        return str(value)
    is_letters = type(value) is list and len(value) < 40 and all(type(each) is str and len(each) == 1 for each in value)
    return "".join(value) if is_letters else ""  # type: ignore[arg-type]


def _values_in(names: Mapping[str, object]) -> tuple[object, ...]:
    return tuple(value for name, value in names.items() if not name.startswith("__"))
