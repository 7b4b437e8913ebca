"""Looks for the phrases in what a program shows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hangman_lib.judging.scheme.dues import Due, Scheme
from hangman_lib.judging.scheme.phrases import as_written, said_in
from hangman_lib.judging.scheme.screens import Line, Screen, Seen
from hangman_lib.judging.scripts.slots import Run
from hangman_lib.judging.scripts.values import Miss
from hangman_lib.judging.tokens import Values, tokens_in

Setting = tuple[Values, Values, Values]  # a phrase, the word before it and the word after it


class Saying(NamedTuple):
    phrase: Values
    text: str
    line: Line
    row: int
    setting: Setting


class PhraseReading:
    """A phrase is idle in a setting that every run has, such as a menu. It counts neither way, if another gives it.

    `unused` are the model's names for its verdicts that the program has not taken up. The others are held to.
    """

    def __init__(self, scheme: Scheme, runs: Sequence[Run]) -> None:
        self._is_exact, self._phrases = scheme.lesson.is_exact, scheme.phrases | scheme.names
        screens = [
            (id(run), screen, due, list(self._sayings(screen, run)))
            for run, dues in runs
            for screen, due in zip(run.screens, dues, strict=False)
        ]
        self._apt, stray, opening = set[Setting](), set[Setting](), set[Setting]()
        said_in_runs, due_in_runs = defaultdict[Setting, set[int]](set), defaultdict[Values, set[int]](set)
        for run, screen, due, said in screens:
            for each in said:
                said_in_runs[each.setting].add(run)
                if each.phrase in due.phrases:
                    self._apt.add(each.setting)
                if screen.is_first or each.phrase not in due.may_say:
                    (opening if screen.is_first else stray).add(each.setting)
            for phrase in due.phrases:
                due_in_runs[phrase].add(run)
        everywhere = {
            each for each in stray if len(said_in_runs[each]) == len(runs) > max(1, len(due_in_runs[each[0]]))
        }
        self._idle, self._always, times = (stray & opening) | everywhere, set[Setting](), Counter[Values]()
        for _, _, due, said in screens:
            for phrase in due.phrases:
                settings = {each.setting for each in said if each.phrase == phrase}
                self._always |= settings - opening if settings <= self._idle else set()
                times[phrase] += 1 if settings - opening else -1
        unused = {name for name in scheme.names if times[name] <= 0}
        are_labels = all(" " not in text for text in scheme.verdicts.values()) and 2 * len(unused) < len(scheme.names)
        self.unused = set() if are_labels or self._is_exact else unused

    def miss(self, run: Seen, screen: Screen, due: Due) -> Miss | None:
        for each in self._sayings(screen, run) if self._always else ():
            if (
                each.setting in self._always
                and each.phrase not in self.unused
                and not self._phrases[each.phrase].is_a_caption
            ):
                return Miss("always", each.text)
        said = [each for each in self._active(screen, run) if each.phrase not in self.unused]
        wanted, left = [phrase for phrase in due.phrases if phrase not in self.unused], iter(said)
        for phrase, text in ((each, self._phrases[each].text) for each in wanted):
            if not any(each.phrase == phrase for each in left):
                if sum(each.phrase == phrase for each in said) >= wanted.count(phrase):
                    return Miss("order", text)
                return Miss("unsaid", text)
            if self._is_exact and not any(each.text == text for each in said):
                return Miss("format", text)
        times = Counter((each.line.site, each.setting) for each in said)
        for each in (each for each in said if not each.line.is_prompt and not screen.is_first):
            # As "pass" is in "Fail. The pass mark is 40."
            is_in_passing = each.setting not in self._apt and any(each.setting[1:])
            if each.phrase not in due.may_say and not is_in_passing and not self._phrases[each.phrase].is_a_caption:
                return Miss("not due", each.text)
            copies = sum(other.line.text == each.line.text and other.setting == each.setting for other in said)
            if max(copies, times[each.line.site, each.setting]) > wanted.count(each.phrase) > 0:
                return Miss("again", each.text)
        return None

    def given_on(self, run: Seen, screen: Screen, due: Due) -> list[Saying | None]:
        """Return where each phrase that is due is said, if that is plain."""
        said = list(self._active(screen, run))
        times = Counter(each.phrase for each in said)
        left = {phrase: iter([each for each in said if each.phrase == phrase]) for phrase in times}
        return [next(left[each]) if times[each] == due.phrases.count(each) else None for each in due.phrases]

    def _active(self, screen: Screen, run: Seen) -> Iterator[Saying]:
        for each in self._sayings(screen, run):
            if each.setting not in self._idle or screen.is_first or self._phrases[each.phrase].is_a_caption:
                yield each

    def _sayings(self, screen: Screen, run: Seen) -> Iterator[Saying]:
        for row, line in enumerate(screen.lines if self._phrases else ()):
            for phrase, own in said_in(line.text, self._phrases, run.given):
                words = [each for each in tokens_in(line.text) if not each.is_number and each.value not in run.given]
                before = tuple(each.value for each in words if each.end <= own[0].start)[-1:]
                after = tuple(each.value for each in words if each.start >= own[-1].end)[:1]
                yield Saying(phrase, as_written(line.text, own), line, row, (phrase, before, after))
