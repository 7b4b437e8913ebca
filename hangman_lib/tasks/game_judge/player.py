"""The player that the criteria of a Hangman game are handed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random
from typing import NoReturn

from hangman_lib.judging.dialogue import Dialogue, Game, Inputs
from hangman_lib.judging.task import CannotTell, Failure
from hangman_lib.reporting.results import Finding
from hangman_lib.running.evidence import Arguments, Subject
from hangman_lib.tasks.game_judge import words
from hangman_lib.tasks.game_judge.meter import Meter, calibrated
from hangman_lib.tasks.game_judge.screens import Message, messages
from hangman_lib.tasks.game_judge.words import CONSONANTS, VOWELS, letters_of, missing

NEEDS_COSTS = "Not judged until a wrong guess costs something."
MOST_OPTIONS = 4  # more letters than this in quotes or brackets are a list of letters, not a menu


@dataclass(frozen=True)
class Rules:
    """What differs between games of Hangman. `settings` are the arguments after the secret word."""

    name: str
    budget: int
    vowel_cost: int
    settings: Arguments = ()

    def charge_for(self, word: str, guesses: Sequence[str]) -> int:
        """Return what these distinct letters should cost in all."""
        return sum(self.vowel_cost if letter in VOWELS else 1 for letter in guesses if letter not in word)


def fail(game: Game, message: str, marked: int = -1, advice: str = "") -> NoReturn:
    """Fail the criterion, showing `game` up to the screen `marked`."""
    stopped_there = marked == -1 or marked >= len(game.screens) - 1
    problem = game.problem if stopped_there else None
    raise Failure(Finding(message, game.example(marked), problem, "" if problem else advice))


def count(number: int, noun: str = "guess", plural: str = "guesses") -> str:
    return f"{number} {noun if number == 1 else plural}"


class Player:
    """Plays one learner's game. `hits`, `misses` and `missed_vowels` are letters to guess at `word`."""

    def __init__(self, subject: Subject, random: Random, rules: Rules) -> None:
        self.rules, self._subject = rules, subject
        self.word, self.other_word = words.vowel_cover(random)
        self.short_word, self.long_word = random.choice(words.SHORT), random.choice(words.LONG)
        self.hits = letters_of(self.word)
        self.misses, self.missed_vowels = missing(CONSONANTS, self.word), missing(VOWELS, self.word)
        # The same guess hits in `word` and misses in `twin`, and nothing else tells the two games apart.
        self.twin = random.choice([word for word in words.MAIN if self.hits[0] not in word])
        self._games: dict[tuple[str, Inputs], Game] = {}
        self._dialogue = Dialogue(subject, rules.name, _hit_and_miss)
        self.openings = list(islice(self._dialogue.openings(self._arguments(self.word), self._wants_letter), 6))
        hit, miss = self.hits[0], self.misses[0]
        early_moves = [(hit,), (miss,), ("7",), (hit, hit)] if self.openings else []
        self._dialogue.begin(self._arguments(self.word), next(iter(self.openings), ()), early_moves)

    def play(self, word: str, guesses: Sequence[str]) -> Game:
        key = (word, tuple(guesses))
        if key not in self._games:
            self._games[key] = self._dialogue.play(self._arguments(word), key[1])
        return self._games[key]

    def play_after(self, opening: Inputs, word: str, guesses: Sequence[str]) -> Game:
        """Play with other answers to the questions that come before the first guess."""
        usual, self._dialogue.opening = self._dialogue.opening, opening
        game = self._dialogue.play(self._arguments(word), guesses)
        self._dialogue.opening = usual
        return game

    def reply(self, word: str, guesses: Sequence[str], ignoring: str = "") -> set[Message]:
        """Return what the game says to the last of `guesses`, less any echo of them or of `ignoring`."""
        return messages(self.play(word, guesses).screens[-1].replace(word, ""), [*guesses, ignoring])

    def treats_words_differently(self, guesses: Sequence[str], opening: Inputs = ()) -> bool:
        one, other = (
            self._shown(word, (*opening, *guesses), since=len(opening) + 1) for word in (self.word, self.twin)
        )
        return one != other

    @cached_property
    def meter_if_any(self) -> Meter | None:
        return calibrated(self.play, self.word, self.rules.budget, self.rules.vowel_cost)

    @property
    def meter(self) -> Meter:
        if not self.meter_if_any:
            raise CannotTell(NEEDS_COSTS)
        return self.meter_if_any

    def left(self, after: Sequence[str], word: str = "") -> int:
        left = self.meter.left(word or self.word, after)
        if left is None:
            raise CannotTell("Not judged until the game ends when the guesses run out.")
        return left

    def cost(self, of: Sequence[str], after: Sequence[str] = (), word: str = "") -> int:
        return self.left(after, word) - self.left([*after, *of], word)

    def expect_cost(
        self, of: Sequence[str], to_be: int, *, doing: str, rule: str, after: Sequence[str] = (), word: str = ""
    ) -> None:
        """Fail unless the guesses `of` cost `to_be` in all. `doing` and `rule` word the failure."""
        game = self.play(word or self.word, [*after, *of])
        if len(game.moves) <= len(after) and after:
            raise CannotTell("Not judged until the game gets this far.")
        if game.problem:
            fail(game, f"The game broke when you {doing}.")
        if to_be and not self.meter_if_any:
            outcome = "the game ended at once" if game.over else "it made no difference to how long the game goes on"
            fail(game, f"You {doing}, and {outcome}. {rule}")
        before, left = self.left(after, word), self.left([*after, *of], word)
        if before - left != min(to_be, before):
            outcome = "the game ended" if game.over else f"had {left} left"
            fail(game, f"You had {count(before)}, {doing}, and {outcome}. {rule}")

    def _arguments(self, word: str) -> Arguments:
        return (word, *self.rules.settings)

    def _wants_letter(self, opening: Inputs) -> bool:
        hit, miss = self.hits[0], self.misses[0]
        echo = re.compile(rf"\b[{hit}{miss}]\b")
        to_hit, to_miss = (self._shown(self.word, (*opening, letter), len(opening) + 1) for letter in (hit, miss))
        return echo.sub("", to_hit) != echo.sub("", to_miss) and self.treats_words_differently([hit], opening)

    def _shown(self, word: str, inputs: Inputs, since: int) -> str:
        """Return what follows input number `since`, less the word itself: printing a word is not playing it."""
        transcript = self._subject.play(self._arguments(word), inputs)
        if len(transcript.screens) <= since:
            return ""
        text = "\n".join(transcript.screens[since:]).lower()
        return re.sub("|".join(r"\W*".join(each) for each in (self.word, self.twin)), "", text) + str(
            transcript.waiting
        )


def _hit_and_miss(arguments: Arguments, inputs: Inputs, screen: str) -> tuple[str, str]:
    """Return a fresh hit (or else a vowel) and a fresh miss that no question is likely to offer as its answers."""
    word = arguments[0]
    taken = "".join(typed.lower() for typed in inputs if len(typed) == 1)
    marked = "".join(re.findall(r"[(\[/'\"]([a-z])", screen[-120:].lower()))
    offered = "ynsjo" + (marked if len(marked) <= MOST_OPTIONS else "")
    hit = missing(letters_of(word) + VOWELS + "z", taken + offered) or "z"
    return hit[0], (missing(CONSONANTS, word + taken + offered) or "x")[0]
