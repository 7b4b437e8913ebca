"""Plays a learner's Herdle. The lesson fixes the order of the inputs and the symbols, and nothing else."""

import re
from collections.abc import Sequence
from functools import cached_property, partial
from random import Random
from typing import Any

from hangman_lib.authoring import WORD, Case, Dialogue, Game, Probe, Subject
from hangman_lib.games.herdle import check_guess
from hangman_lib.games.words import herdle_answers, words_of
from hangman_lib.language import example, examples, spoken

GO_ON = "g"
MOST_MISSES = 12  # enough to outlast the attempts of any course
# None of these is likely in a game's own messages.
SECRETS = ("tulip", "otter", "mango", "cider", "raven", "bison", "maple", "perch", "llama", "onion")


class HerdlePlayer:
    """`misses` are real words that each share some letters with `word`. A reply to the quit prompt is a move too."""

    def __init__(self, subject: Subject, random: Random, allowed: int) -> None:
        self.word, self.allowed = example(random.choice(SECRETS)), allowed
        self.doubts: dict[str, str] = {}  # by criterion
        guesses = words_of(spoken(), "guesses.txt") or herdle_answers()
        words = random.sample(guesses, min(400, len(guesses)))
        by_marks = {check_guess(word, self.word): word for word in words if word != self.word}
        self.misses = [word for marks, word in by_marks.items() if 1 <= marks.count("-") <= 3 and "y" in marks]
        self.misses += [word for word in by_marks.values() if word not in self.misses]
        del self.misses[MOST_MISSES:]
        self._dialogue = Dialogue(subject, "herdle_game", _quit_and_guess)
        opening = next(self._dialogue.openings((self.word,), partial(_heeds_the_word, subject)), ())
        self._dialogue.begin((self.word,), opening, early_moves=())
        self._dialogue.wants_moves_after((self.word,), [GO_ON], [GO_ON, example("cat")])

    @cached_property
    def has_quit_prompt(self) -> bool:
        """False if the first prompt takes the guess, and comes back after any other reply."""
        first, second = (self.play(moves).question for moves in ([], [GO_ON]))
        return not self.marks_last([self.misses[0]]) or (first != second and self.marks_last([GO_ON, self.misses[0]]))

    def attempts(self, guesses: Sequence[str]) -> list[str]:
        """Return the moves that make these guesses: a reply to the quit prompt, and then the guess."""
        return [typed for guess in guesses for typed in ([GO_ON] if self.has_quit_prompt else []) + [guess]]

    def play(self, moves: Sequence[str]) -> Game:
        return self._dialogue.play((self.word,), moves)

    def times_in_wording(self, moves: Sequence[str]) -> int:
        """Return how often one screen holds the word when the secret is another, as "¿Cómo te llamas?" holds llama."""
        other = next(word for word in examples(SECRETS) if word != self.word and word not in moves)
        return max(screen.lower().count(self.word) for screen in self._dialogue.play((other,), moves).screens)

    def takes(self, moves: Sequence[str]) -> bool:
        """True if the game asks for all of `moves`."""
        return len(self.play(moves).moves) == len(moves)

    def marks_last(self, moves: Sequence[str]) -> bool:
        """True if the game answers the last move with its marks, with arrows or with y."""
        screen = self.play(moves).screens[-1]
        # A y may be part of a caption: in a word, or between two words, as the Spanish for "and" is.
        captions = (screen, re.sub(r"(?<=[^\W\d_]{2}) y (?=[^\W\d_]{2})", " ", screen))
        unworded = (WORD.sub(lambda word: "" if word[0].strip("Yy") else word[0], text) for text in captions)
        readings = [re.sub("[^-Yy<>]", "", text) for text in (screen, *unworded)]
        right = (check_guess(moves[-1], self.word, arrows=arrows) for arrows in (True, False))
        return self.takes(moves) and any(marks in symbols for marks in right for symbols in readings)

    def is_over(self, moves: Sequence[str]) -> bool:
        """True if the game has come to a proper end after `moves`."""
        return self.play(moves).over and not self.play(moves).problem


def _quit_and_guess(arguments: tuple[Any, ...], inputs: tuple[str, ...], screen: str) -> tuple[str, str]:
    return "q", arguments[0]


def _heeds_the_word(subject: Subject, opening: tuple[str, ...]) -> bool:
    """True if a guess, typed at once or after a quit prompt, gets replies that depend on both it and the word."""
    secret, other_secret, guess, other_guess = words = examples([*SECRETS[:2], "plate", "about"])

    def reply(word: str, *moves: str) -> str:
        screens = subject.run(Case.game((word,), (*opening, *moves))).screens[len(opening) + len(moves) :]
        return re.sub("(?i)" + "|".join(words), "", "".join(screens))

    def marks(*first: str) -> bool:
        others = [(other_secret, *first, guess), (secret, *first, other_guess)]
        return all(reply(secret, *first, guess) != reply(*other) for other in others)

    # A question for the player's name is followed by the quit prompt, where one may also type the guess.
    return marks() or (marks(GO_ON) and not marks(GO_ON, GO_ON))


def probe() -> Probe:
    return Probe("word", (example(SECRETS[0]),), _quit_and_guess, _heeds_the_word)
