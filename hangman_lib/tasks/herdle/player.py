"""Plays a learner's Herdle. The lesson fixes the order of the inputs and the symbols, and nothing else."""

import re
from collections.abc import Sequence
from random import Random
from typing import NoReturn

from hangman_lib.games.herdle import check_guess
from hangman_lib.games.words import herdle_answers
from hangman_lib.judging.dialogue import question_in
from hangman_lib.judging.function_task import written_call
from hangman_lib.judging.task import Failure
from hangman_lib.reporting.display import readable
from hangman_lib.reporting.results import Finding, GameExample
from hangman_lib.running.evidence import Subject, Transcript

GO_ON = "g"
# None of these is likely in a game's own messages.
SECRETS = ("tulip", "otter", "mango", "cider", "raven", "bison", "maple", "perch", "llama", "onion")


def attempts(guesses: Sequence[str]) -> list[str]:
    """Return the inputs that make these guesses: a reply to the quit prompt, and then the guess."""
    return [typed for guess in guesses for typed in (GO_ON, guess)]


class HerdlePlayer:
    """`misses` are real words that each share some letters with `word`."""

    def __init__(self, subject: Subject, random: Random) -> None:
        self._subject = subject
        self.word = random.choice(SECRETS)
        words = random.sample(herdle_answers(), 400)
        by_marks = {check_guess(word, self.word): word for word in words if word != self.word}
        self.misses = [word for marks, word in by_marks.items() if 1 <= marks.count("-") <= 3 and "y" in marks][:8]

    def play(self, inputs: Sequence[str]) -> Transcript:
        played = self._subject.play((self.word,), inputs)
        return played._replace(screens=tuple(map(readable, played.screens)))

    def takes(self, inputs: Sequence[str]) -> bool:
        """True if the game asks for all of `inputs`."""
        return len(self.play(inputs).screens) > len(inputs)

    def marks_last(self, inputs: Sequence[str]) -> bool:
        """True if the game answers the last input with its marks, with arrows or with y."""
        symbols = re.sub("[^-Yy<>]", "", self.play(inputs).screens[-1])
        right = (check_guess(inputs[-1], self.word, arrows=arrows) for arrows in (True, False))
        return self.takes(inputs) and any(marks in symbols for marks in right)

    def is_over(self, inputs: Sequence[str]) -> bool:
        """True if the game has ended after `inputs`, or asks something that is not part of an attempt."""
        played = self.play(inputs)
        if not played.waiting:
            return not played.problem
        usual = {question_in(screen) for screen in self.play(attempts(self.misses[:2])).screens}
        return question_in(played.screens[-1]) not in usual and not self.marks_last([*inputs, GO_ON, self.misses[-1]])

    def fail(self, inputs: Sequence[str], message: str, advice: str = "") -> NoReturn:
        played = self.play(inputs)
        typed = tuple(inputs[: len(played.screens) - 1])
        example = GameExample(written_call("herdle_game", (self.word,)), played.screens, typed, len(typed))
        if played.problem:
            message, advice = "The game broke here.", ""
        raise Failure(Finding(message, example, played.problem, advice))
