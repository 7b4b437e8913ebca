"""What a run prints beyond its wording. This is a second opinion, by which the judge's own blind spots are found."""

import re
from collections.abc import Collection, Sequence

from hangman_lib.running.cases import Outcome

NUMBER = re.compile(r"\d+(?:\.\d+)?")


class Substance:
    """`outcomes` are the model's, and `texts` its strings.

    A phrase that it says in every run may be part of a menu, so only the others of `kept_words` count.
    """

    def __init__(self, kept_words: Collection[str], outcomes: Sequence[Outcome], texts: Collection[str]) -> None:
        self._phrases = [each for each in kept_words if not all(_says(run, each) for run in outcomes)]
        self._spelled = _numbers_in(" ".join(texts))

    def misspoken(self, got: Outcome, expected: Outcome) -> str:
        """Return words on a phrase that only one of the runs has, or nothing."""
        for phrase in self._phrases:
            if _says(got, phrase) != _says(expected, phrase):
                return f'says "{phrase}" when it should not' if _says(got, phrase) else f'does not say "{phrase}"'
        return ""

    def has_other_numbers(self, got: Outcome, expected: Outcome, case: str) -> bool:
        """Numbers that the model spells out, or that are in the case, are left aside."""
        aside = {*self._spelled, *_numbers_in(case)}
        one, other = ([each for each in _numbers_in(_printed(run)) if each not in aside] for run in (got, expected))
        return one != other


def _says(outcome: Outcome, phrase: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", _printed(outcome), re.IGNORECASE))


def _printed(outcome: Outcome) -> str:
    return "\n".join(screen for step in (*outcome.earlier, outcome) for screen in step.screens)


def _numbers_in(text: str) -> list[float]:
    return list(map(float, NUMBER.findall(text)))
