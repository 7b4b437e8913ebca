"""Reads all of one program's runs in one way, and finds the first thing that is wrong in each."""

import re
from collections.abc import Iterator, Sequence, Set
from functools import cached_property

from hangman_lib.judging.scheme.dues import Due, Scheme
from hangman_lib.judging.scheme.frames import has_words, lacks_the_menu, repeated_heading
from hangman_lib.judging.scheme.rows import Key
from hangman_lib.judging.scheme.screens import Screen, Seen
from hangman_lib.judging.scripts.sayings import PhraseReading
from hangman_lib.judging.scripts.slots import Run
from hangman_lib.judging.scripts.values import Miss, ValueReading
from hangman_lib.judging.scripts.verdicts import VerdictReading
from hangman_lib.judging.tokens import STYLES, values_in

OTHER_STYLE = re.compile(r"\d[,'\xa0\u202f]\d|\d \d{3}(?!\d)")
THOUSANDS_POINT, DECIMAL_POINT = re.compile(r"\d\.\d{3}(?!\d)"), re.compile(r"\d\.(\d\d?|\d{4,})(?!\d)")
FIELD = re.compile(r"\{([^\W\d]\w*)(:[^{}\s]+)?\}")
SHORTEST_RULE = 8  # characters, of a line that is only ruled across the screen


def best_reading(scheme: Scheme, runs: Sequence[Run]) -> "Reading":
    """Another way to write numbers, or another time to show the results, is believed only if it explains far more."""
    best = Reading(scheme, runs, 0, gathers=False)
    for way in _other_ways(scheme, runs):
        if best.misses and 2 * (other := Reading(scheme, runs, *way)).misses < best.misses:
            best = other
    if best.misses and (unlikely := scheme.matching.unlikely(scheme.answers.doubtful)):
        best = best if (other := Reading(scheme, runs, 0, False, unlikely)).misses else other
    return best


def _other_ways(scheme: Scheme, runs: Sequence[Run]) -> Iterator[tuple[int, bool]]:
    text = "\n".join(line.text for run, _ in runs for screen in run.screens for line in screen.lines)
    if OTHER_STYLE.search(text) or (THOUSANDS_POINT.search(text) and not DECIMAL_POINT.search(text)):
        yield from ((style, False) for style in range(1, len(STYLES)))
    between = ((screen, due) for run, dues in runs for screen, due in zip(run.screens[1:-1], dues[1:], strict=False))
    shows = any(due.answers or due.phrases or not all(line.is_prompt for line in s.lines) for s, due in between)
    if shows and (
        scheme.always_answers or (scheme.asks_alike and not scheme.is_a_dialogue)
    ):  # a menu's answers belong to its commands
        yield 0, True


class Reading:
    """Where it `gathers`, what comes between the questions is read with the last screen.

    `forgiven` are the answers that the program leaves out, and that the lesson may not have asked for. Those that are
    `free` it may also move.
    """

    def __init__(
        self, scheme: Scheme, runs: Sequence[Run], style: int, gathers: bool, free: Set[Key] = frozenset()
    ) -> None:
        self._scheme, self._gathers, self._runs = scheme, gathers, runs
        self._left_out = scheme.answers.unasked | free
        self._values = ValueReading(scheme.lesson, [self._as_read(*run) for run in runs], style)
        tried = set(filter(self._values.gets_wrong, self._left_out))
        self.forgiven = self._values.cleanly_left_out(scheme.answers.doubtful) | free - tried
        if self.forgiven and not scheme.matching.is_met_without(self.forgiven | self._values.absent(self._left_out)):
            self.forgiven = set()
        if tried or self.forgiven:
            self._left_out = (self._left_out - tried) | self.forgiven
            self._values = ValueReading(scheme.lesson, [self._as_read(*run) for run in runs], style)
        read = [self._as_read(*run) for run in runs]
        self._phrases = PhraseReading(scheme, read)
        self.verdicts = VerdictReading(scheme, read, scheme.names.keys() - self._phrases.unused)

    @cached_property
    def misses(self) -> int:
        return sum(bool(self.miss(*run)) for run in self._runs)

    def miss(self, run: Seen, dues: Sequence[Due]) -> tuple[int, Miss] | None:
        """Return the first thing that is wrong, after the turn of its screen."""
        run, dues = self._as_read(run, dues)
        for turn, (screen, due) in enumerate(zip(run.screens, dues, strict=False)):
            for judge in (
                self._unfilled,
                self._phrases.miss,
                self._values.miss,
                self.verdicts.miss,
                self._misplaced,
                self._ill_written,
                _ill_framed,
            ):
                if miss := judge(run, screen, due):
                    return turn, miss
        return None

    def _as_read(self, run: Seen, dues: Sequence[Due]) -> Run:
        """Results may always come sooner than the model's. They may come later unless the lesson says when."""
        dues = [due.without(self._left_out) for due in dues] if self._left_out else list(dues)
        if not self._gathers or len(run.screens) != len(dues):
            return run, dues
        screens, is_timed = list(run.screens), self._scheme.lesson.speaks_of("timing")
        for turn, due in reversed(list(enumerate(dues))[1:-1]):
            if not (due.must_speak or due.verdicts or (is_timed and (due.answers or due.phrases))):
                screens[-1] = screens[-1]._replace(lines=screens[turn].lines + screens[-1].lines)
                screens[turn], dues[turn], dues[-1] = screens[turn]._replace(lines=[]), Due(), due.followed_by(dues[-1])
        return run._replace(screens=screens), dues

    def _misplaced(self, run: Seen, screen: Screen, due: Due) -> Miss | None:
        """A phrase may share a line with the answers on each side of it, but may not pass them."""
        if max(due.phrase_rows, default=-1) < 0:
            return None
        answers = list(zip(due.answers, self._values.given_on(run, screen, due), strict=False))
        for saying, row in zip(self._phrases.given_on(run, screen, due), due.phrase_rows, strict=False):
            if saying and row >= 0 and any((one.row - row) * (said.row - saying.row) < 0 for one, said in answers):
                return Miss("order", saying.text)
        return None

    def _ill_written(self, run: Seen, screen: Screen, due: Due) -> Miss | None:
        lesson, lines, at = self._scheme.lesson, [line.text for line in screen.lines], 0
        for piece in due.written:
            if not (found := self._scheme.layout.pattern_for(piece).search("\n".join(lines), at)):
                return Miss("format", piece)
            at = found.end()
        wanted = list(due.whole_lines)
        if lesson.options.layout is False:
            wanted, lines = ([each.replace(" ", "") for each in texts] for texts in (wanted, lines))
        left = iter(lines)
        for line in (each for each in wanted if each not in left):
            return Miss("line", line)
        drawn = [each for each in lines if self._scheme.layout.is_drawn(each) and not values_in(each)]
        for line in drawn if not screen.is_first else ():
            if drawn.count(line) > wanted.count(line) and not self._is_a_rule(line):
                return Miss("extra line", line)
        return None

    def _is_a_rule(self, text: str) -> bool:
        runs = ((line.text for screen in run.screens for line in screen.lines) for run, _ in self._runs)
        return len(text) >= SHORTEST_RULE and all(text in lines for lines in runs)

    def _unfilled(self, run: Seen, screen: Screen, due: Due) -> Miss | None:
        """Finds a field of an f-string that lacks its `f`."""
        lines = () if self._scheme.has_braces else (line.text for line in screen.lines if not line.is_prompt)
        return next((Miss("unfilled", found[0]) for found in map(FIELD.search, lines) if found), None)


def _ill_framed(run: Seen, screen: Screen, due: Due) -> Miss | None:
    if due.frame.menu and lacks_the_menu(screen, run.screens[0], due.frame):
        return Miss("menu")
    if due.frame.needs_a_heading and not has_words(run.screens):
        return Miss("heading")
    if due.frame.has_one_heading and (heading := repeated_heading(screen)):
        return Miss("again", heading)
    return Miss("gap") if screen.gaps < due.frame.gaps else None
