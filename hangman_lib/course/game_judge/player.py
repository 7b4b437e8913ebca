"""The player that the criteria of a Hangman game are handed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from random import Random
from typing import Any, NoReturn

from hangman_lib.authoring import (
    CannotTell,
    Case,
    Dialogue,
    Game,
    Probe,
    Subject,
    fail,
    is_lone_letter,
    spelt_out,
    whole_numbers,
    without_echoes,
    words_in,
)
from hangman_lib.course.game_judge import words
from hangman_lib.course.game_judge.meter import Meter, calibrated
from hangman_lib.course.game_judge.screens import Message, given_away, messages, shows_word
from hangman_lib.course.game_judge.words import CONSONANTS, VOWELS, letters_of, missing
from hangman_lib.language import example, examples, ntr, sentences, tr

MOST_OPTIONS = 4  # more letters than this in quotes or brackets are a list of letters, not a menu


@dataclass(frozen=True)
class GameRules:
    """What differs between games of Hangman. `settings` are the arguments after the secret word."""

    name: str
    budget: int
    vowel_cost: int
    settings: tuple[Any, ...] = ()
    warnings: int | None = None

    @property
    def dearest_miss(self) -> int:
        return max(1, self.vowel_cost)

    @property
    def first_slip_costs(self) -> int:
        return int(self.warnings == 0)

    def charge_for(self, word: str, guesses: Sequence[str]) -> int:
        """Return what these distinct letters should cost in all."""
        return sum(self.vowel_cost if letter in VOWELS else 1 for letter in guesses if letter not in word)


class Player:
    """Plays one learner's game. `hits`, `misses` and `missed_vowels` are letters to guess at `word`."""

    def __init__(self, subject: Subject, random: Random, rules: GameRules) -> None:
        self.rules, self._subject = rules, subject
        self.doubts: dict[str, str] = {}  # by criterion
        self.word, self.other_word = words.vowel_cover(random)
        self.short_word, self.long_word = examples([random.choice(words.SHORT), random.choice(words.LONG)])
        self.hits = letters_of(self.word)
        self.misses, self.missed_vowels = missing(CONSONANTS, self.word), missing(VOWELS, self.word)
        # The same guess hits in `word` and misses in `twin`, and nothing else tells the two games apart.
        self.twin = random.choice([word for word in examples(words.MAIN) if self.hits[0] not in word])
        self._dialogue = Dialogue(subject, rules.name, _hit_and_miss)
        self._twins = Twins(self.word, self.twin, rules.settings)
        hit, miss = self.hits[0], self.misses[0]
        openings = self._dialogue.openings(self._arguments(self.word), partial(self._twins.wants_letter, subject))
        self.openings = list(islice(openings, 6))
        early_moves = [(hit,), (miss,), ("7",), (hit, hit)] if self.openings else []
        self._dialogue.begin(self._arguments(self.word), next(iter(self.openings), ()), early_moves)
        if len(hits := self.to_find(self.word)) > 2 and hits != self.hits:
            self.hits, self.twin = hits, random.choice([word for word in examples(words.MAIN) if hits[0] not in word])

    @cached_property
    def gives_letters_away(self) -> bool:
        one, other = (self.play(word, "").screens[0] for word in (self.word, self.twin))
        is_shown = shows_word(one, self.word)
        return one != other and not is_shown and bool(given_away(one, self.word) and given_away(other, self.twin))

    def given(self, word: str) -> set[int]:
        """Return the places of the letters that the game shows from the start."""
        return given_away(self.play(word, "").screens[0], word) if self.gives_letters_away else set()

    def to_find(self, word: str) -> str:
        given = self.given(word)
        hidden = {letter for place, letter in enumerate(word) if place not in given}
        return "".join(letter for letter in letters_of(word) if letter in hidden)

    @property
    def last_to_find(self) -> str:
        """The letter of `long_word` that first occurs furthest to the right."""
        return max(self.to_find(self.long_word), key=self.long_word.find)

    def play(self, word: str, guesses: Sequence[str]) -> Game:
        return self._dialogue.play(self._arguments(word), guesses)

    def keep_to(self, opening: tuple[str, ...]) -> None:
        """Begin every game with these answers, and know of no others."""
        self.openings, self._dialogue.opening = [opening], opening

    def forgets(self, guesses: Sequence[str]) -> bool:
        return self._dialogue.forgets(self._arguments(self.word), guesses)

    def takes(self, word: str) -> bool:
        """False if the game turns the word down, as too short or too long, and so ends or plays another."""
        opening = self.play(word, "")
        if opening.over:
            return bool(opening.problem)
        hit = letters_of(word)[0]
        twins = Twins(word, word.replace(hit, missing(CONSONANTS, word)[-1]), self.rules.settings)
        return twins.differ(self._subject, self._dialogue.opening, letters_of(word))

    def play_after(self, opening: tuple[str, ...], word: str, guesses: Sequence[str]) -> Game:
        """Play with other answers to the questions that come before the first guess."""
        usual, self._dialogue.opening = self._dialogue.opening, opening
        game = self._dialogue.play(self._arguments(word), guesses)
        self._dialogue.opening = usual
        return game

    def reply(self, word: str, guesses: Sequence[str], ignoring: str = "") -> set[Message]:
        """Return what the game says to the last of `guesses`, less any echo of them or of `ignoring`."""
        return messages(self.play(word, guesses).screens[-1].replace(word, ""), [*guesses, ignoring])

    @property
    def heeds_the_word(self) -> bool:
        return bool(self.openings) or self._twins.differ(self._subject, (), self.hits)

    @cached_property
    def meter_if_any(self) -> Meter | None:
        return calibrated(self.play, self.word, self.rules.budget, self.rules.dearest_miss)

    @property
    def meter(self) -> Meter:
        if not self.meter_if_any:
            raise CannotTell(tr("Not judged until a wrong guess costs something."))
        return self.meter_if_any

    @cached_property
    def spelt_counts(self) -> set[int]:
        """The numbers of guesses left that the game has words for, whichever misses and hits led to them."""
        if not (meter := self.meter_if_any):
            return set()
        misses, seen = missing("".join(meter.misses(self.word)), "xh"), []
        for missed in range(meter.misses_to_lose):
            for guesses in (misses[:missed] + self.hits[0], self.hits[1] + misses[::-1][:missed] + self.hits[-1]):
                game = self.play(self.word, guesses)
                for turn in range(max(1, len(guesses) - 1), len(game.rounds)):
                    if left := meter.left(self.word, guesses[:turn]):
                        seen.append((game.screens[turn], left))
        # The opening may name another count, as the word's length, so it is heeded only for its own.
        opening = (self.play(self.word, "").screens[0], meter.budget)
        return (spelt_out(seen) - {meter.budget}) | (spelt_out([*seen, opening]) & {meter.budget})

    def left(self, after: Sequence[str], word: str = "") -> int:
        left = self.meter.left(word or self.word, after)
        if left is None:
            raise CannotTell(tr("Not judged until the game ends when the guesses run out."))
        return left

    def cost(self, of: Sequence[str], after: Sequence[str] = (), word: str = "") -> int:
        return self.left(after, word) - self.left([*after, *of], word)

    def expect_cost(
        self, of: Sequence[str], to_be: int, *, did: str, rule: str, after: Sequence[str] = (), word: str = ""
    ) -> None:
        """Fail unless the guesses `of` cost `to_be` in all. `did` and `rule` open and close the failure's text."""
        if self.meter_if_any:  # the longer game first, which spares replaying the shorter
            self.meter.survival(word or self.word, [*after, *of])
        game = self.play(word or self.word, [*after, *of])
        if len(game.moves) <= len(after) and after:
            raise CannotTell(tr("Not judged until the game gets this far."))
        if game.problem:
            fail(game, sentences(did, tr("Then the game broke.")))
        if not to_be and not self.meter_if_any and self._refuses(word or self.word, after, of):
            return
        if to_be and not self.meter_if_any:
            outcome = (
                tr("The game ended at once.")
                if game.over
                else tr("That made no difference to how long the game goes on.")
            )
            fail(game, sentences(did, outcome, rule))
        before, left = self.left(after, word), self.left([*after, *of], word)
        if before - left != min(to_be, before - self.meter.floor):
            self._fail_on_cost(word or self.word, after, of, did, rule)

    def _refuses(self, word: str, after: Sequence[str], typed: Sequence[str]) -> bool:
        """For a game that counts nothing: true if it goes on, with a message that neither a hit nor a miss gets."""
        ordinary = [self.reply(self.word, [letter]) for letter in (self.hits[0], self.hits[1], *self.misses[:2])]
        is_fresh_letter = len(typed[-1]) == 1 and typed[-1].isalpha() and typed[-1] not in after
        moves = [*after, *typed]
        is_new = any(words for words, _ in self.reply(word, moves).difference(*ordinary))
        return is_new and not is_fresh_letter and not self.play(word, moves).over

    def _fail_on_cost(self, word: str, after: Sequence[str], of: Sequence[str], did: str, rule: str) -> NoReturn:
        """Name the counts only if the game shows them. If not, show how much sooner or later it ends."""
        game, before, left = self.play(word, [*after, *of]), self.left(after, word), self.left([*after, *of], word)
        if game.over:
            fail(game, sentences(did, tr("Then the game ended."), rule))
        if before in whole_numbers(game.screens[len(after)]) and left in whole_numbers(game.screens[-1]):
            change = (
                tr("The guesses left went from {before} to {after}.", before=before, after=left)
                if left != before
                else tr("The guesses left stayed at {left}.", left=left)
            )
            fail(game, sentences(did, change, rule))
        lasts, would_last = self.meter.survival(word, [*after, *of]), self.meter.survival(word, after)
        if lasts is None or would_last is None:
            fail(game, sentences(did, tr("Then the count of guesses went wrong."), rule))
        ended = ntr(
            "The game then ended after {count} more miss.", "The game then ended after {count} more misses.", lasts
        )
        without = ntr(
            "Without that guess, it ends after {count} miss.",
            "Without that guess, it ends after {count} misses.",
            would_last,
        )
        message = sentences(did, ended, without, rule)
        fail(self.play(word, [*after, *of, *self.meter.misses(word, [*after, *of])]), message)

    def _arguments(self, word: str) -> tuple[Any, ...]:
        return (word, *self.rules.settings)


@dataclass(frozen=True)
class Twins:
    """Two words of one length. The first of `word`'s letters is not in `twin`."""

    word: str
    twin: str
    settings: tuple[Any, ...]

    def wants_letter(self, subject: Subject, opening: tuple[str, ...]) -> bool:
        """True if, after `opening`, the game tells a hit from a miss, and one word from the other."""
        hit, miss = letters_of(self.word)[0], missing(CONSONANTS, self.word)[0]
        if not self.differ(subject, opening, hit):
            return False
        to_hit, to_miss = (self._shown(subject, self.word, opening, letter) for letter in (hit, miss))
        return without_echoes(to_hit, hit, miss) != without_echoes(to_miss, hit, miss)

    def is_a_game(self, subject: Subject, opening: tuple[str, ...]) -> bool:
        """As `wants_letter`, but not for a function that plays one letter of the word, or only asks for a letter."""
        if not self.wants_letter(subject, opening) or not self.differ(subject, opening, letters_of(self.word)[1]):
            return False
        moves = (*opening, letters_of(self.word)[0])
        one, other = (subject.run(Case.game((word, *self.settings), moves)) for word in (self.word, self.twin))
        return one.waiting == other.waiting or bool(one.problem or other.problem)

    def differ(self, subject: Subject, opening: tuple[str, ...], guesses: str) -> bool:
        return self._shown(subject, self.word, opening, guesses) != self._shown(subject, self.twin, opening, guesses)

    def _shown(self, subject: Subject, word: str, opening: tuple[str, ...], guesses: str) -> str:
        """Return what follows the first guess, less the word itself: printing a word is not playing it."""
        transcript = subject.run(Case.game((word, *self.settings), (*opening, *guesses)))
        text = "\n".join(transcript.screens[len(opening) + 1 :]).lower()
        spelt = "|".join(r"\W*".join(each) for each in (self.word, self.twin))
        took_a_guess = len(transcript.screens) > len(opening) + 1
        return re.sub(spelt, "", text) + (str(transcript.waiting) if took_a_guess else "")


def probe(*settings: object) -> Probe:
    word, twin = example("flannel/cascade").split("/")
    twins = Twins(word, twin, settings)
    return Probe("word", (twins.word, *settings), _hit_and_miss, twins.is_a_game)


def _hit_and_miss(arguments: tuple[Any, ...], inputs: tuple[str, ...], screen: str) -> tuple[str, str]:
    """Return a fresh hit (or else a vowel) and a fresh miss that no question is likely to offer as its answers."""
    word = arguments[0]
    taken = "".join(typed.lower() for typed in inputs if len(typed) == 1)
    marked = "".join(re.findall(r"[(\[/'\"]([a-z])", screen[-120:].lower()))
    lone = "".join(filter(is_lone_letter, words_in(screen.rstrip().rpartition("\n")[2].lower())))
    offered = "ynsjo" + "".join(letters for letters in (marked, lone) if len(letters) <= MOST_OPTIONS)
    hit = missing(letters_of(word) + VOWELS + "z", taken + offered) or "z"
    return hit[0], (missing(CONSONANTS, word + taken + offered) or "x")[0]
