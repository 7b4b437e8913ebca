"""Where the lesson does not fix the words, sees that a program's own words tell the model's verdicts apart."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from hangman_lib.judging.scheme.dues import Due, Scheme
from hangman_lib.judging.scheme.phrases import DENIALS
from hangman_lib.judging.scheme.screens import Screen, Seen
from hangman_lib.judging.scheme.vocabulary import FILLERS
from hangman_lib.judging.scripts.slots import Run
from hangman_lib.judging.scripts.values import Miss
from hangman_lib.judging.tokens import Value, Values, words_in

NOT = "not "
Meaning = frozenset[Values]  # the verdicts of a screen


class Reply(NamedTuple):
    """A screen's lines in the program's own words, and all else by which it differs: a number needs no word."""

    lines: frozenset[Values]
    is_last: bool
    answers: int

    @classmethod
    def of(cls, run: Seen, screen: Screen, due: Due) -> "Reply":
        others = run.given | {each.token.value for each in due.answers}
        lines = (tuple(word for word in words_in(line.text) if word not in others) for line in screen.lines)
        return cls(frozenset(filter(None, lines)), screen.is_last, min(len(due.answers), 3))


class VerdictReading:
    """`held` are the verdicts that it gives in the model's words. It `is_unsure` if it has no word of the others."""

    def __init__(self, scheme: Scheme, runs: Sequence[Run], held: Collection[Values]) -> None:
        self._verdicts, self._held = scheme.verdicts, frozenset(held)
        wordings = [{words_in(line.text) for screen in run.screens for line in screen.lines} for run, _ in runs]
        self._usual = set.intersection(*wordings or [set()]) | {()}
        self._meanings: dict[Reply, Counter[Meaning]] = defaultdict(Counter)
        words: dict[Meaning, set[Value]] = defaultdict(set)
        for run, dues in runs if self._verdicts.keys() - self._held else ():
            for screen, due in zip(run.screens, dues, strict=False):
                if _may_have_one(screen, due):
                    self._meanings[reply := Reply.of(run, screen, due)][due.verdicts - self._held] += 1
                    words[due.verdicts] |= _telling(reply.lines)
        spelled = {meaning: _telling(meaning) for meaning in words if meaning}
        keys = {one: spelled[one].difference(*(spelled[other] for other in spelled if other != one)) for one in spelled}
        self._swapped = {
            one
            for one in keys
            for other in keys
            if keys[other] & words[one] - words[other] and not keys[one] & words[one]
            if (keys[one] | {f"{NOT}{each}" for each in keys[other]}) & words[other] or not keys[one]
        }
        self.is_unsure = len(keys) > 1 and not any(keys[each] & words[each] for each in keys)

    def miss(self, run: Seen, screen: Screen, due: Due) -> Miss | None:
        if due.must_speak and all(words_in(line.text) in self._usual for line in screen.lines):
            return Miss("silent")
        if not self._meanings or not _may_have_one(screen, due):
            return None
        reply, meaning = Reply.of(run, screen, due), due.verdicts - self._held
        for usual, _ in self._meanings.get(reply, Counter()).most_common(1):
            is_all_it_says = len(self._meanings) == 1 and len(self._meanings[reply]) > 1
            if meaning and (usual != meaning or is_all_it_says):
                return Miss("alike", self._verdicts[min(meaning)])
            if usual != meaning:
                return Miss("unlike", self._verdicts[min(usual)])
        for other, meanings in self._meanings.items() if screen.is_last else ():
            is_distinct = not all(other.lines <= each.lines for each in self._meanings)
            if (
                other.lines < reply.lines
                and other.answers == reply.answers
                and is_distinct
                and (extra := frozenset.intersection(*meanings) - meaning)
                and not _telling(extra) <= _telling(meaning)  # "too big" is a part of "too big and too heavy"
            ):
                return Miss("both", self._verdicts[min(extra)])
        return Miss("opposite", self._verdicts[min(due.verdicts)]) if due.verdicts in self._swapped else None


def _may_have_one(screen: Screen, due: Due) -> bool:
    return bool(due.verdicts or screen.is_last or due.answers)


def _telling(lines: Iterable[Values]) -> set[Value]:
    """A word that is denied is another word."""
    return {
        (NOT if DENIALS.intersection(line[max(0, at - 3) : at]) else "") + str(word).removesuffix("s")
        for line in lines
        for at, word in enumerate(line)
        if word not in FILLERS | DENIALS
    }
