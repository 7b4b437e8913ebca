"""Finds, by trying, how to reach an interactive program's first move and where to put its secret."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hangman_lib.judging.answer import Way
from hangman_lib.judging.playing.dialogue import Dialogue, UnlikeMoves, question_in
from hangman_lib.running.cases import Arguments, Case, Inputs, Outcome, Plant, Planted, Sighting, Subject
from hangman_lib.running.world.scratch import WORD_LIST
from hangman_lib.source.instruments import DRAWN

MOST_SITES = 16  # that are tried in a program which may draw again


class Probe(NamedTuple):
    """How to know a task's game in code of any shape. The secret, such as a "word", is the first of `arguments`.

    `heeds(subject, opening)` is true if, after those inputs, the subject plays the secret that it is given.
    `unlike_moves` and `answers` are a Dialogue's. A program that may draw after a move, too, has a `first_move`.
    """

    secret: str
    arguments: Arguments
    unlike_moves: UnlikeMoves
    heeds: Callable[[Subject, Inputs], bool]
    answers: Sequence[str] = ()
    first_move: Inputs = ()


class Steering:
    """The ways to play one subject. Unless it `takes_secret` as an argument, ours is planted where it gets its own."""

    def __init__(self, subject: Subject, probe: Probe, takes_secret: bool) -> None:
        self._subject, self._probe, self._takes_secret = subject, probe, takes_secret
        self._goes_on = bool(probe.first_move)
        self._surveyed = Planted(subject, None if takes_secret else Plant(goes_on=self._goes_on))
        self._dialogue = Dialogue(self._surveyed, "", probe.unlike_moves, probe.answers)
        self.sightings: dict[Plant | None, Sighting] = {}  # what was first seen at each plant's place

    def ways(self, most_an_opening: int) -> Iterator[Way]:
        """Yield the ways in which the program heeds its secret, after each of its shortest openings."""
        found: dict[Inputs, list[Way]] = {}

        def is_heeded(opening: Inputs) -> bool:
            # A menu may lead to several places that draw the secret, but most of its ways lead to one.
            known = {way.plant for ways in found.values() for way in ways}
            candidates = sorted(self._candidates(opening), key=lambda way: way.plant not in known)
            heeded = (way for way in candidates if self._probe.heeds(Planted(self._subject, way.plant), way.opening))
            found[opening] = list(islice(heeded, most_an_opening))
            return bool(found[opening])

        for opening in self._dialogue.openings(self._probe.arguments, is_heeded):
            yield from found[opening]

    def blind_ways(self) -> Iterator[Way]:
        """Yield a way in which the program at least draws its secret and keeps asking, if there is one."""

        def keeps_asking(opening: Inputs) -> bool:
            one, two = (self._survey((*opening, *self._probe.first_move * moves)) for moves in (1, 2))
            is_same_question = question_in(one.screens[-1]) == question_in(two.screens[-1])
            return len(one.screens) > len(opening) + 1 and (not one.waiting or is_same_question)

        for opening in islice(self._dialogue.openings(self._probe.arguments, keeps_asking), 1):
            drawn = (way for way in self._candidates(opening) if not way.plant or DRAWN in min(way.plant.sites))
            yield from (way._replace(heeded=False) for way in islice(drawn, 1))

    def _survey(self, inputs: Inputs) -> Outcome:
        return self._surveyed.run(Case.game(self._probe.arguments, inputs))

    def _candidates(self, opening: Inputs) -> Iterator[Way]:
        """Yield each plant to try, with what is left to type: a planted answer is typed by the subject."""
        if self._takes_secret:
            yield Way(None, opening)
            return
        for seen, capitals in self._places(opening):
            typed = opening[: seen.turn] + opening[seen.turn + 1 :] if seen.typed else opening
            plant = Plant(frozenset([seen.site]), capitals, len(typed), self._goes_on)
            self.sightings.setdefault(plant, seen)
            yield Way(plant, typed)

    def _places(self, opening: Inputs) -> list[tuple[Sighting, bool]]:
        """Return where the secret may be, and whether to put it there in capitals."""
        game = self._survey((*opening, *self._probe.first_move))
        if not self._goes_on:
            return [(seen, capitals) for seen in game.sightings for capitals in _letter_cases(seen)]
        # A crash may have come before the draw, from taking the move for the end of a range.
        seen = [each for each in game.sightings if DRAWN in each.site or not game.problem]
        return [(each, False) for each in seen if not each.typed or each.turn < len(opening)][:MOST_SITES]


def _letter_cases(seen: Sighting) -> Sequence[bool]:
    letters = list(seen.value.lower().replace(" ", ""))
    if len(letters) > 4 and (letters == sorted(letters) or len(set(letters)) > 17):
        return ()  # the alphabet or the vowels, on which a game's replies depend too
    is_ours = seen.value.strip() in WORD_LIST  # the list that it stands in for may have been in capitals
    return (True, False) if seen.value.isupper() else (False, True)[: 1 + is_ours]
