"""The mark scheme: what is due on each screen of a run, worked out from what the model shows there."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from itertools import chain, pairwise
from typing import Any, NamedTuple, Self

from hangman_lib.judging.scheme.answers import USAGE, Answers
from hangman_lib.judging.scheme.asides import Asides, caption_of, unrounded_among
from hangman_lib.judging.scheme.forms import Source
from hangman_lib.judging.scheme.frames import Frame, frame_of
from hangman_lib.judging.scheme.layout import Layout, Place
from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.matching import Matching
from hangman_lib.judging.scheme.phrases import (
    LONGEST_NAME,
    Phrase,
    as_written,
    in_passing,
    quoted,
    remarks_in,
    said_in,
    verdicts_in,
)
from hangman_lib.judging.scheme.rows import Key, Row, rows_of
from hangman_lib.judging.scheme.screens import Screen, Seen
from hangman_lib.judging.scheme.vocabulary import REFUSAL, stems
from hangman_lib.judging.tokens import Token, Value, Values, tokens_in, values_in, words_in
from hangman_lib.running.cases import Outcome
from hangman_lib.values import shown

ZEROS = 5  # that a program may show where the model has only a remark, as "Fee: 0" for "Free"


class Answer(NamedTuple):
    """`places` are the most decimal places that its hole shows. On a rounding edge, it may be any of `edges` too."""

    token: Token
    places: int = 0
    key: Key = ()
    caption: frozenset[Value] = frozenset()
    is_alone: bool = False  # on its line
    place: Place = Place()
    row: int = 0
    is_rounded: bool = False  # to places that the lesson asks for
    edges: Values = ()


class Due(NamedTuple):
    """One screen's marks. `spare` and `may_say` are all else that the model shows there, and so a program may too."""

    answers: Sequence[Answer] = ()
    spare: Sequence[Answer] = ()
    phrases: Sequence[Values] = ()
    phrase_rows: Sequence[int] = ()  # of each, where the lesson says at which point it comes, and otherwise -1
    may_say: frozenset[Values] = frozenset()
    verdicts: frozenset[Values] = frozenset()
    written: Sequence[str] = ()
    whole_lines: Sequence[str] = ()
    must_speak: bool = False
    is_a_confirmation: bool = False  # in which a program may show any value, if no answer is due
    is_closed: bool = False  # its phrase is to be said in place of a result
    frame: Frame = Frame()

    @property
    def is_free(self) -> bool:
        return self.is_a_confirmation and not (self.answers or self.is_closed)

    @property
    def lists(self) -> set[bool]:
        """Has True if some answers are a list of numbers, and False if some are a list of words."""
        members = [(each.key, each.token.is_number) for each in self.answers]
        return {one[1] for one, other in pairwise(members) if one == other}

    def followed_by(self, other: Self) -> Self:
        """Return the marks of one screen that shows both."""
        rows = max((*(each.row for each in self.answers), *self.phrase_rows), default=-1) + 1
        return other._replace(
            answers=[*self.answers, *(each._replace(row=each.row + rows) for each in other.answers)],
            spare=[*self.spare, *other.spare],
            phrases=[*self.phrases, *other.phrases],
            phrase_rows=[*self.phrase_rows, *(each if each < 0 else each + rows for each in other.phrase_rows)],
            may_say=self.may_say | other.may_say,
            written=[*self.written, *other.written],
            whole_lines=[*self.whole_lines, *other.whole_lines],
        )

    def without(self, keys: Collection[Key]) -> Self:
        spare = [*self.spare, *(each for each in self.answers if each.key in keys)]
        return self._replace(answers=[each for each in self.answers if each.key not in keys], spare=spare)


class Scheme:
    """`runs` are the model's, on the visible cases. It `has_other_marks` if what it returns or changes is judged.
    `data` is what the assignment's files hold.

    `phrases` have to be said. `verdicts` have to be told apart, and `names` are those that are only a word or two.
    """

    def __init__(
        self, source: Source, lesson: Lesson, runs: Sequence[Seen], has_other_marks: bool, data: Collection[bytes]
    ) -> None:
        self.lesson, self._source, self._data = lesson, source, data
        self._dues: dict[object, list[Due]] = {}
        every = [row for run in runs for row in rows_of(run, source)]
        openings = [{row.text for row in every if row.run is run and row.screen.is_first} for run in runs]
        self._opening = set.intersection(*filter(None, openings)) if any(openings) else set()
        texts = (text for row in every for text in (row.text, *row.screen.entries.values()))
        self.has_braces = any("{" in text for text in texts)
        self._menu = {row.text for row in every if row.text in self._opening and row.turn}
        rows = [row for row in every if not self._is_standing(row)]
        self.runs = [[row for row in rows if row.run is run] for run in runs]
        self.answers = Answers(rows, len(runs), lesson)
        self.phrases, self.verdicts, self.names = (
            quoted(lesson, source, every),
            dict[Values, str](),
            dict[Values, Phrase](),
        )
        self._in_passing = in_passing(self.runs, self.phrases)
        self._choose_marks(has_other_marks or any(run.has_files for run in runs))
        self.layout = Layout(lesson, source, self.runs, self.answers)
        self._unrounded = unrounded_among(self.answers, lesson)
        self._keep_the_phrases_of(every)
        answered = {(id(row.run), row.turn) for row in rows if self._has_answers(row) and not row.screen.is_last}
        self.is_a_dialogue = bool(answered)
        turns = sum(len(run.screens[1:-1]) for run in runs)
        self._silence_counts = 2 * len(answered) > turns or lesson.speaks_of("silence")
        answered |= {(id(row.run), row.turn) for row in rows if any(self._phrases_due(row)) and not row.screen.is_last}
        self.asks_alike = len({len(run.screens) for run in runs if len(run.screens) > 2}) == 1
        self.always_answers = len(answered) >= 0.8 * (turns - len(runs))  # the first question may be another
        said = [{values for row in rows for values, _ in remarks_in(row, self.answers)} for rows in self._fruitful]
        self._ever_said, self._always_said = set[Values]().union(*said), set.intersection(*said or [set()])

    @property
    def _fruitful(self) -> list[list[Row]]:
        """The runs that come to a result."""
        runs = [rows for rows in self.runs if any(self._has_answers(row) or row.run.has_files for row in rows)]
        is_a_verdict_enough = self.lesson.speaks_of("either way") and 2 * len(runs) < len(self.runs)
        return runs if runs and not is_a_verdict_enough else self.runs

    def _choose_marks(self, has_other_marks: bool) -> None:
        """With nothing worked out or quoted, the verdicts are marked. Failing those, the echoes or all words are."""
        answers = self.answers
        with_an_echo = set(filter(self.lesson.asks_an_echo_with, self.phrases))
        for row in chain(*self.runs) if with_an_echo else ():
            if with_an_echo.intersection(self._phrases_due(row)):
                answers.ask_for_the_echo_in(row)
        asides = Asides(answers, self.lesson, self._phrases_due)
        is_asked = (self.lesson.asked and self.lesson.speaks_of("printing")) or answers.are_listed
        is_chatter = has_other_marks and self.lesson.text.strip() and not is_asked
        answers.unasked = set(answers.keys) if is_chatter else asides.sure | asides.likely
        answers.ask_for_whole_values()
        answers.drop_the_repeats()
        self.matching = Matching(answers, self.lesson, self._data)
        doubtful = self.matching.doubtful() & asides.candidates
        has_answers = answers.keys - doubtful if self.lesson.speaks_of("either way") else answers.keys
        said = {tuple(phrase for row in rows for phrase in self._phrases_due(row)) for rows in self.runs}
        has_other_marks |= len(said) > 1 or answers.are_listed
        has_other_marks |= any(map(self._is_drawn_in_letters, chain(*self.runs)))
        worded = ([row for row in rows if not self._is_drawn_in_letters(row)] for rows in self._fruitful)
        unquoted = [[row for row in rows if not any(self._phrases_due(row))] for rows in worded]
        self.verdicts = verdicts_in(unquoted, self.lesson, answers, are_all=not (has_other_marks or has_answers))
        self.names = {each: Phrase(text) for each, text in self.verdicts.items() if len(each) <= LONGEST_NAME}
        for kind in (
            () if self.verdicts or is_chatter else (asides.likely, asides.sure)
        ):  # a run's only result is no aside
            for closing in (self._closing(rows) for rows in self.runs):
                if not any(self._has_answers(row) or any(self._phrases_due(row)) for row in closing):
                    answers.unasked -= kind & {hole.key for row in closing for hole in row.holes}
            answers.unasked -= kind if answers.keys <= answers.unasked and len(said) == 1 else set()
        answers.ask_for_whole_values()
        answers.doubtful = doubtful - answers.unasked
        if has_other_marks or self.verdicts:
            return
        if not answers.keys:
            answers.take_the_echoes()
        rows = [row for rows in self.runs for row in rows if row.screen.is_last]
        if not answers.keys and not any(said) and all(values_in(row.text) for row in rows):
            self.phrases = {piece.values: Phrase(as_written(piece.text)) for row in rows for piece in row.spelled}

    def _closing(self, rows: Sequence[Row]) -> list[Row]:
        """Return the rows of the last screen, unless it needs no result: it is a menu's goodbye, or says why not."""
        is_a_goodbye = not self.lesson.speaks_of("leaving") and any(
            self._has_answers(row) and not row.screen.is_last for row in chain(*self.runs)
        )
        usual = set.intersection(*({row.text for row in each} for each in self.runs))
        closing = [row for row in rows if row.screen.is_last]
        says_why = self.lesson.speaks_of("message") and any(not e.holes and e.text not in usual for e in closing)
        return [] if is_a_goodbye or says_why else closing

    def _keep_the_phrases_of(self, rows: Sequence[Row]) -> None:
        """Keep those that are ever due. A greeting may be said again, and so may a small word of a quoted line."""
        due = [(phrase, row) for row in rows for phrase in self._phrases_due(row) if phrase in self.phrases]
        greetings = {phrase for phrase, row in due if row.screen.is_first}
        self._captions = {phrase for phrase, _ in due} - {phrase for phrase, row in due if not self._has_results(row)}
        self._captions -= {phrase for phrase in self._captions if self.lesson.says_of(phrase, "a condition")}
        kept = {}
        for phrase, _ in due:
            text, is_from_a_line = self.phrases[phrase]
            is_a_caption = is_from_a_line and (len(phrase) == 1 or phrase in self._captions)
            kept[phrase] = Phrase(text, is_a_caption or phrase in greetings)
        self.phrases = kept

    def due(self, case: Any, outcome: Outcome) -> list[Due]:
        """Return the marks of each screen of one of the model's runs."""
        if (key := (shown(case), *(step.screens for step in (*outcome.earlier, outcome)))) not in self._dues:
            dues = list(self._dues_of(Seen.of(case, outcome)))
            for edge in outcome.edges:
                others = list(self._dues_of(Seen.of(case, edge)))
                dues = list(map(_with_edges, dues, others)) if len(others) == len(dues) else dues
            self._dues[key] = dues
        return self._dues[key]

    def _dues_of(self, run: Seen) -> Iterator[Due]:
        every = list(rows_of(run, self._source))
        for turn, screen in enumerate(run.screens):
            rows = [row for row in every if row.turn == turn and not self._is_standing(row)]
            answers = list(self._answers_in(rows))
            due = [(phrase, row) for row in every if row.turn == turn for phrase in self._phrases_due(row)]
            phrases, numbers = [phrase for phrase, _ in due], {id(row): number for number, row in enumerate(rows)}
            may_say = {each for line in screen.lines for each, _ in said_in(line.text, self.phrases | self.names)}
            remarks = {values for row in rows for values, _ in remarks_in(row, self.answers)}
            is_a_confirmation = self.is_a_dialogue and not screen.is_last and bool(rows or not self._silence_counts)
            is_bare = not any(map(self._has_results, rows))
            is_closed = any(self.lesson.says_of(each, "nothing else") for each in phrases)
            zeros = (1 if phrases else ZEROS) if rows and is_bare and not is_closed else 0
            yield Due(
                answers,
                self._spare(screen, answers) + [Answer(Token("0", Decimal(0), 0, 0))] * zeros,
                phrases,
                [numbers.get(id(row), -1) if self.lesson.says_of(each, "its place") else -1 for each, row in due],
                frozenset(may_say | (self._captions if is_a_confirmation and is_bare else set())),
                frozenset(remarks & self.verdicts.keys()),
                [piece for row in rows for piece in self.layout.written(row)],
                list(self.layout.whole_lines(rows)),
                self._must_speak(rows, screen) and self.phrases.keys().isdisjoint(phrases),
                is_a_confirmation or screen.is_first,
                is_closed,
                frame_of(screen, self.lesson, self._menu),
            )

    def _answers_in(self, rows: Sequence[Row]) -> Iterator[Answer]:
        places = dict(self.layout.places(rows))
        holes = [(number, row, hole) for number, row in enumerate(rows) for hole in self.answers.of(row)]
        for number, row, hole in holes:
            caption = frozenset(stems(caption_of(row, hole)))
            for token in hole.tokens:
                most = max(token.places, self.answers.places.get(hole.key, 0))
                yield Answer(
                    token,
                    most,
                    hole.key,
                    caption,
                    len(self.answers.of(row)) == 1,
                    places.get((id(row), token), Place()),
                    number,
                    most in self.lesson.places and hole.key not in self._unrounded,
                )

    def _spare(self, screen: Screen, answers: Sequence[Answer]) -> list[Answer]:
        taken, spare = Counter(each.token for each in answers), []
        for token in (token for line in screen.lines for token in tokens_in(line.text, self._source.style)):
            taken[token] -= 1
            spare += [Answer(token, token.places)] if taken[token] < 0 else []
        return spare

    def _is_drawn_in_letters(self, row: Row) -> bool:
        return bool(row.wording) and all(set(str(word)) <= self.lesson.drawn_with for word in row.wording)

    def _has_answers(self, row: Row) -> bool:
        return any(hole.tokens for hole in self.answers.asked_of(row))

    def _has_results(self, row: Row) -> bool:
        """True if it has an answer that is worked out, and not only asked to be said again."""
        return any(hole.tokens and hole.key not in self.answers.asked_echoes for hole in self.answers.asked_of(row))

    def _is_standing(self, row: Row) -> bool:
        """True for a greeting or a menu. A line such as "Due: 50" is one only until something is typed."""
        worked_out = [hole.text for hole in row.holes if hole.filling != "constant"]
        has_a_sum = worked_out and not any(map(words_in, worked_out))
        return row.text in self._opening and (
            not has_a_sum or (not row.turn and not self.lesson.speaks_of("the first turn"))
        )

    def _phrases_due(self, row: Row) -> Iterator[Values]:
        """Yield the phrases of a row that a program has to say too."""
        for phrase, tokens in said_in(row.text, self.phrases | self.names, row.run.given):
            home = next((each for each in row.spelled if each.start <= tokens[0].start < each.end), None)
            if row.text in self._opening:
                is_due = row.text not in self._menu and phrase == values_in(row.text)
            else:  # "valid" in "Type a valid number" is by the way, if "Valid" is a reply of its own
                is_inside = home and home.tokens[0].start < tokens[0].start and tokens[-1].end < home.tokens[-1].end
                is_due = bool(home) and not (is_inside and phrase in self._source.whole_texts)
                is_due &= not home or (phrase, home.key) not in self._in_passing
            if is_due:
                yield phrase

    def _must_speak(self, rows: Sequence[Row], screen: Screen) -> bool:
        """True where the lesson asks for a message without giving its words, and the model has one for the occasion."""
        alone = {each for row in rows if not self.answers.of(row) for each, _ in remarks_in(row, self.answers)}
        if screen.is_last and (alone - self._always_said) & self.verdicts.keys():
            return True
        if self.lesson.speaks_of("usage") and any(USAGE.match(row.text) for row in rows):
            return True
        if any(map(self._has_answers, rows)) or not self.lesson.speaks_of("message"):
            return False
        if screen.is_last:
            return bool(alone - self._ever_said)
        may_confirm = self.is_a_dialogue and not any(REFUSAL.search(row.text) for row in rows)
        return bool(alone - self._always_said) and not (may_confirm or screen.is_first)


def _with_edges(due: Due, other: Due) -> Due:
    """Add what the model shows when it rounds the other way. What differs then cannot be held to the letter."""
    if len(due.answers) != len(other.answers):
        return due
    pairs = zip(due.answers, other.answers, strict=True)
    return due._replace(
        answers=[one._replace(edges=(*one.edges, two.token.value)) for one, two in pairs],
        written=[each for each in due.written if each in other.written],
        whole_lines=[each for each in due.whole_lines if each in other.whole_lines],
    )
