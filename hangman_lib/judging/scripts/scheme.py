"""The mark scheme: what is due on each screen of a run, worked out from what the model shows there."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import Any, NamedTuple

from hangman_lib.judging.scripts.forms import Key, Source
from hangman_lib.judging.scripts.layout import Layout, Place
from hangman_lib.judging.scripts.lesson import Lesson
from hangman_lib.judging.scripts.model import Row, Use, answer_keys, rows_of
from hangman_lib.judging.scripts.output import Screen, Seen
from hangman_lib.judging.scripts.phrases import Phrase, as_written, quoted, said_in, verdicts_among
from hangman_lib.judging.tokens import Token, Value, Values, values_in, words_in
from hangman_lib.running.cases import Outcome
from hangman_lib.values import shown

USAGE = re.compile(r"(?i)\W*(usage|uso)\b")


class Answer(NamedTuple):
    """`places` are the most decimal places that its hole shows. On a rounding edge, it may be any of `edges` too."""

    token: Token
    places: int
    place: Place
    edges: Values = ()


class Due(NamedTuple):
    """One screen's marks. `spare` and `may_say` are all else that the model shows there, and so a program may too."""

    answers: list[Answer]
    spare: list[Value]
    phrases: list[Values]
    may_say: set[Values]
    written: list[str]
    whole_lines: list[str]
    lists: set[bool]  # True for one of numbers, and False for one of words
    must_speak: bool
    is_free: bool  # a confirmation may show any value here


class Scheme:
    """`runs` are the model's, on the visible cases. It `has_other_marks` if what it returns or changes is judged."""

    def __init__(self, source: Source, lesson: Lesson, runs: Sequence[Seen], has_other_marks: bool) -> None:
        self.lesson, self._source = lesson, source
        self._dues: dict[tuple[str, tuple[str, ...]], list[Due]] = {}
        every = [list(rows_of(run, source)) for run in runs]
        openings = [{row.text for row in rows if row.screen.is_first} for rows in every]
        self._opening = set.intersection(*filter(None, openings)) if any(openings) else set()
        self._menu = {row.text for rows in every for row in rows if row.text in self._opening and row.turn}
        self.runs = [[row for row in rows if not self._is_standing(row)] for rows in every]
        self.uses: dict[Key, list[Use]] = defaultdict(list)
        for run, rows in enumerate(self.runs):
            for row in rows:
                for field in row.holes:
                    self.uses[field.piece.key].append((run, row, field))
        self.phrases = quoted(lesson, [row for rows in every for row in rows], source)
        self.verdicts: dict[Values, Phrase] = {}
        self._choose_marks(has_other_marks or any(run.has_files for run in runs))
        self.layout = Layout(lesson, source.spacing, self.runs, self.keys)
        answers = [use for key in self.keys for use in self.uses[key]]
        due = [
            (phrase, self.has_answers(row), row.screen.is_first)
            for rows in every
            for row in rows
            for phrase in self._due_in(row)
        ]
        self._captions = {phrase for phrase, _, _ in due} - {
            phrase for phrase, has_answers, _ in due if not has_answers
        }
        for values, phrase in list(self.phrases.items()):
            if not any(values == each[0] for each in due):
                del self.phrases[values]
            elif (values, False, True) in due or phrase.is_a_caption:
                is_a_caption = len(values) == 1 or values in self._captions or (values, False, True) in due
                self.phrases[values] = phrase._replace(is_a_caption=is_a_caption)
        asked = sum(not screen.is_first and not screen.is_last for run in runs for screen in run.screens)
        self._answers_each_time = (
            2 * len({(run, row.turn) for run, row, _ in answers if not row.screen.is_last}) > asked
        )
        self.places = {
            key: max((t.places for _, _, f in self.uses[key] for t in f.tokens), default=0) for key in self.keys
        }
        self._is_a_dialogue = any(not row.screen.is_last for _, row, _ in answers)
        fruitful = {run for run, _, _ in answers} | {run for run, each in enumerate(runs) if each.has_files}
        self._beside_answers = {field.values for run in fruitful for row in self.runs[run] for field in row.spelled}
        spelled = [{field.values for row in rows for field in row.spelled} for rows in every]
        self._always = set.intersection(*spelled) if spelled else set()

    def _choose_marks(self, has_other_marks: bool) -> None:
        """Where nothing is worked out or quoted, its set replies are marked, or its echoes, or failing those its words."""
        said = {tuple(phrase for row in rows for phrase in self._due_in(row)) for rows in self.runs}
        self.keys = answer_keys(self.uses, len(self.runs), self.lesson, takes_echoes=False)
        is_mute = not (self.keys or has_other_marks or len(said) > 1 or self._source.has_named_answers)
        closing, others = self._occasional(is_mute)
        texts = closing if len(closing) > 1 or not is_mute else closing | others
        self.verdicts = verdicts_among(texts, self.lesson, is_mute)
        if is_mute and not self.verdicts:
            self.keys = answer_keys(self.uses, len(self.runs), self.lesson, takes_echoes=True)
        draws = any(not row.tokens for rows in self.runs for row in rows)
        if is_mute and not (self.verdicts or self.keys or any(said) or draws):
            spelled = (
                (row, field) for rows in self.runs for row in rows if row.screen.is_last for field in row.spelled
            )
            self.phrases = {field.values: Phrase(as_written(row.text, field.tokens)) for row, field in spelled}

    def _occasional(self, is_mute: bool) -> tuple[dict[Values, str], dict[Values, str]]:
        """Return what the model says in some runs and not in others: with its results, and on the way to them."""
        closing, others, counts = {}, {}, list[Counter[Values]]()
        for rows in self.runs:
            if is_mute or any(map(self.has_answers, rows)):
                counts.append(Counter())
                for row in (each for each in rows if not any(self._due_in(each)) and not USAGE.match(each.text)):
                    for field in row.spelled:
                        counts[-1][field.values] += 1
                        is_a_choice = len(field.piece.key) > 2 and self.has_answers(row)
                        is_a_caption = (
                            self.has_answers(row) and not is_a_choice and not self.lesson.speaks_of("verdict")
                        )
                        is_a_singular = is_a_choice and 1 in values_in(row.text[: field.piece.start])[-1:]
                        if (
                            not is_a_caption
                            and not is_a_singular
                            and words_in(text := as_written(row.text, field.tokens))
                        ):
                            (closing if row.screen.is_last or is_a_choice else others)[field.values] = text
        varying = {values for values in closing | others if len({each[values] for each in counts}) > 1}
        return ({k: v for k, v in each.items() if k in varying} for each in (closing, others))  # type: ignore[return-value]

    def due(self, case: Any, outcome: Outcome) -> list[Due]:
        """Return the marks of each screen of one of the model's runs."""
        if (
            key := (shown(case), tuple(s for step in (*outcome.earlier, outcome) for s in step.screens))
        ) not in self._dues:
            dues, *edges = (list(self._dues_of(Seen.of(case, each), each)) for each in (outcome, *outcome.edges))
            for due, *others in zip(dues, *edges, strict=False):
                for other in (each for each in others if len(each.answers) == len(due.answers)):
                    pairs = zip(due.answers, other.answers, strict=True)
                    due.answers[:] = [one._replace(edges=(*one.edges, two.token.value)) for one, two in pairs]
                    due.written[:] = [each for each in due.written if each in other.written]
                    due.whole_lines[:] = [each for each in due.whole_lines if each in other.whole_lines]
            self._dues[key] = dues
        return self._dues[key]

    def _dues_of(self, run: Seen, outcome: Outcome) -> Iterator[Due]:
        every = list(rows_of(run, self._source))
        for turn, screen in enumerate(run.screens):
            rows = [row for row in every if row.turn == turn and not self._is_standing(row)]
            fields = [field for row in rows for field in row.holes if self._is_an_answer(field, run)]
            tokens = [
                (token, self.places.get(field.piece.key, token.places)) for field in fields for token in field.tokens
            ]
            places = list(self.layout.places(rows))
            places = places if len(places) == len(tokens) else [Place()] * len(tokens)
            answers = [Answer(*each, place) for each, place in zip(tokens, places, strict=True)]
            shows = Counter(value for line in screen.lines for value in values_in(line.text, self._source.style))
            spare = list((shows - Counter(token.value for token, _ in tokens)).elements())
            spare += [Decimal(0)] * 5 if rows and not answers else []  # "Free" may be said as "Fee: 0"
            phrases = [phrase for row in every if row.turn == turn for phrase in self._due_in(row)]
            may_say = {each for line in screen.lines for each, _ in said_in(line.text, self.phrases | self.verdicts)}
            written = [piece for row in rows for piece in self.layout.written(row)]
            members = [(field.piece.key, token.is_number) for field in fields for token in field.tokens]
            lists = {one[1] for one, other in pairwise(members) if one == other}
            must_speak = not answers and not phrases and self._must_speak(rows, screen)
            is_a_confirmation = self._is_a_dialogue and not screen.is_last and bool(rows or not self._answers_each_time)
            is_free = not answers and (screen.is_first or is_a_confirmation)
            may_say |= self._captions if is_free else set()
            whole_lines = list(self.layout.whole_lines(rows))
            yield Due(answers, spare, phrases, may_say, written, whole_lines, lists, must_speak, is_free)

    def _is_an_answer(self, field: Any, run: Seen) -> bool:
        """A hole that no visible case reaches is one, unless it only repeats the input."""
        if field.piece.key in self.uses:
            return field.piece.key in self.keys
        return field.piece.kind in ("computed", "named") and not run.given >= set(field.values)

    def has_answers(self, row: Row) -> bool:
        return any(field.piece.key in self.keys and field.tokens for field in row.holes)

    def _is_standing(self, row: Row) -> bool:
        """True for a greeting or a menu. A line such as "Due: 50" is one only until something is typed."""
        has_a_sum = any(field.piece.kind != "fixed" for field in row.holes) and not any(
            words_in(row.text[f.piece.start : f.piece.end]) for f in row.holes
        )
        return row.text in self._opening and (row.screen.is_first or not has_a_sum)

    def _due_in(self, row: Row) -> Iterator[Values]:
        """Yield the phrases of a row that a program has to say too."""
        for phrase, tokens in said_in(row.text, self.phrases | self.verdicts, row.given):
            home = next((field for field in row.spelled if tokens[0] in field.tokens), None)
            if row.text in self._opening:
                is_due = row.text not in self._menu and phrase == values_in(row.text)
            else:  # "valid" in "Type a valid number" is by the way, if "Valid" is a reply of its own
                is_inside = home and home.tokens[0] != tokens[0] and tokens[-1] in home.tokens[:-1]
                is_due = bool(home) and not (is_inside and phrase in self._source.whole_texts)
            if is_due:
                yield phrase

    def _must_speak(self, rows: Sequence[Row], screen: Screen) -> bool:
        """True where the lesson asks for a message without giving its words, and the model has one for the occasion."""
        usual = self._beside_answers | self._always if screen.is_last else self._always
        said = (field.values for row in rows if not USAGE.match(row.text) for field in row.spelled)
        is_a_complaint = screen.is_last or not (self._is_a_dialogue or screen.is_first)
        return self.lesson.speaks_of("message") and is_a_complaint and any(each not in usual for each in said)
