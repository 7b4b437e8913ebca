"""Multiple choice and short answers. The student sets a variable."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from string import ascii_lowercase
from typing import Any

from hangman_lib.judging.answer import Answer, Setup, Way
from hangman_lib.judging.criteria import CannotTell, Criterion, Failure, Function, require_a_switch, require_points
from hangman_lib.judging.judge import NO_ANSWER
from hangman_lib.judging.short_answers.reading import NUMERAL, Typed, cleaned, compared_in, readings, typed_in
from hangman_lib.judging.short_answers.strictness import Strictness, normal, usual_strictness
from hangman_lib.judging.task import Task
from hangman_lib.language import N_, sentences, tr
from hangman_lib.reporting.results import Finding, Report
from hangman_lib.running.cases import Case, Outcome, Subject
from hangman_lib.source.code import Code
from hangman_lib.values import is_known, plain, shown
from hangman_lib.wording import shortened

KEY_FORMAT = 2  # 1 had no number, no part marks, and only loose digests, which are made as they were
KEPT_BACK = N_("Your answer is noted. It is marked when your teacher grades it.")
IN_DIGITS = N_("The answer is a number. Write it in digits.")
QUOTED = N_("Put a text or a letter in quotation marks.")
NEARLY = N_("That is close, but here it matters how the answer is written. Look at capitals, spaces and decimals.")


class ShortQuestion(Task):
    """`answer` is a value, or a list of those that count. `wrong` has a message for each wrong answer that is foreseen.

    With `exact=True` every character counts, and with False neither capitals nor the way a number is written.
    Without it, those two count where the answer is a program's output.
    Students get nothing from which the answer could be found, unless `marked_at_once=True` lets their check mark it.
    """

    private_arguments = ("answer", "wrong")
    try_out = None
    is_a_function = takes_files = has_mends = False

    def __init__(
        self,
        name: str,
        points: float = 1,
        *,
        answer: Any = None,
        wrong: Mapping[Any, str] = {},
        exact: bool | None = None,
        marked_at_once: bool = False,
        hints: Sequence[str] = (),
    ) -> None:
        def right_answer() -> None:
            """Stands for the model, as a question has none."""

        if not isinstance(name, str) or not name.isidentifier():
            raise ValueError("a question's name is like a variable's, as in \"loop_count\"")
        if exact is not None:
            require_a_switch(exact, "exact")
        require_a_switch(marked_at_once, "marked_at_once")
        require_points(points)
        right_answer.__name__ = name
        super().__init__(right_answer, hints=hints)
        self.answers, self.wrong = answer if isinstance(answer, list) else [answer], wrong
        self.exact, self.is_checked, self.lent_as = exact, marked_at_once, ()
        self.known_advice |= set(wrong.values())
        self.add(Criterion("right_answer", N_("Give the right answer."), points, self._expect_right))

    @cached_property
    def model_source(self) -> str:
        return f"{self.name} = {self.answers[0]!r}"

    def own_stub(self) -> str:
        return f"{self.name} = ...  # " + tr("put your answer in place of the dots, with text in quotation marks")

    def told(self) -> list[str]:
        return [*self._how_it_is_compared(), *super().told()]

    def prove(self, twin: Task, seed: str) -> None:
        if None in self.answers or not self.answers or not is_known(self.answers):
            raise self.workshop.at_the_end("Give the question its `answer`: a number, a text, or a list of those.")
        if both := [each for each in self.wrong if self._reply_to(each) == ""]:
            raise self.workshop.at_the_end(f"{both[0]!r} is both a right answer and a wrong one.")

    def proof_summary(self) -> str:
        kept_back = "Students can try each answer." if self.is_checked else "It is marked only in grading."
        is_guessed = self.exact is None and any(map(self._strictness, self.answers))
        strict = "Capitals and the form of a number count. If they should not, add `exact=False`." if is_guessed else ""
        return sentences(strict, kept_back)

    def private_functions(self) -> list[Function]:
        return []

    def recorded_key(self) -> Mapping[str, Any]:
        return self._whole_key() if self.is_checked else {"is_a_number": True} if self._is_a_number else {}

    def grading_key(self) -> Mapping[str, Any] | None:
        return None if self.is_checked else self._whole_key()

    def _whole_key(self) -> Mapping[str, Any]:
        return {"format": KEY_FORMAT, "replies": self._replies, "is_a_number": self._is_a_number}

    @property
    def _is_a_number(self) -> bool:
        """True if even the wrong answers that are foreseen are numbers, so that saying so gives nothing away."""
        if self.key is not None:
            return bool(self.key.get("is_a_number"))
        return all(type(each) in (int, float) for each in (*self.answers, *self.wrong))

    @property
    def _is_kept_back(self) -> bool:
        return self.key is not None and "replies" not in self.key

    def find(self, setup: Setup, codes: Sequence[Code], named: Answer) -> Answer:
        """A line that Python misreads, or cannot read, is marked as it was typed."""
        answers = [named] if named.report.attempted else []
        comparisons = filter(None, (compared_in(code, self.name) for code in codes))
        if not answers and (statement := next(comparisons, None)):
            advice = tr("Two `=` signs only compare. To give your answer, write one: `{name} = ...`.", name=self.name)
            return Answer(self.unjudged(Finding(advice)), text=statement.text)
        for code in codes:
            if (typed := typed_in(code, self.name)) and (report := self._verdict_on(typed)):
                answers.append(Answer(report, code.file.name, typed.statement.text, 1))
        if not answers and named.report.notice and named.report.notice.message == tr(NO_ANSWER, name=self.name):
            advice = tr("Write it as `{name} = ...`, in place of the dots, and run that cell.", name=self.name)
            return Answer(self.not_attempted(sentences(named.report.notice.message, advice)))
        return max(answers, key=lambda each: each.report.points, default=named)

    def examiner_for(self, subject: Subject, seed: str, way: Way) -> Outcome:
        return subject.run(Case((self.name,)))

    def verdict(self, examiner: object) -> Report:
        report = super().verdict(examiner)
        is_kept_back = self._is_kept_back and not report.failures
        return report._replace(notice=Finding(tr(KEPT_BACK)), is_kept_back=True) if is_kept_back else report

    def _verdict_on(self, typed: Typed) -> Report | None:
        if typed.value is None or typed.value is ...:
            problem = typed.statement.problem
            return self.verdict(Outcome(("",), problem=problem)) if problem else None
        return self.verdict(Outcome(("",), value=plain(typed.value)))

    def _how_it_is_compared(self) -> list[str]:
        strictness = max(map(self._strictness, self.answers), default=Strictness.LOOSE)
        if strictness is Strictness.EXACT:
            return [tr("Every character of the answer counts, and so do capitals and the spaces inside it.")]
        if strictness is Strictness.LOOSE:
            return [tr("Capital letters do not matter, and a number counts by its value.")]
        if all(NUMERAL.fullmatch(normal(each, strictness)) for each in self.answers):
            return [tr("Write the answer just as Python would show it.")]
        return [tr("Capital letters count. Write any number just as Python would show it.")]

    def _strictness(self, answer: Any) -> Strictness:
        """Unless the author chooses, it is at least strict enough to tell the answer from each in `wrong`."""
        if self.exact is not None:
            return Strictness.EXACT if self.exact else Strictness.LOOSE
        for each in list(Strictness)[usual_strictness(answer, self.lesson) :]:
            if all(normal(other, each) != normal(answer, each) for other in self.wrong):
                return each
        return Strictness.EXACT

    def _normal(self, value: Any, strictness: Strictness) -> str:
        return normal(value, strictness)

    def _digest(self, value: Any, strictness: Strictness = Strictness.LOOSE) -> str:
        salt = f"{self.name}:{strictness.value}" if strictness else self.name
        return hashlib.sha256(f"{salt} {self._normal(value, strictness)}".encode(errors="replace")).hexdigest()[:16]

    @cached_property
    def _replies(self) -> Mapping[str, str]:
        """What to say to each answer that is foreseen, which is nothing for a right one."""
        if self.key is not None:
            return self.key.get("replies", {})  # type: ignore[no-any-return]
        right = [(cleaned(each), self._strictness(each)) for each in self.answers]
        replies = {self._digest(answer): NEARLY for answer, _ in right}
        for strictness in {Strictness.LOOSE, *(strictness for _, strictness in right)}:
            for answer, message in self.wrong.items():
                replies[self._digest(cleaned(answer), strictness)] = message
        replies |= {self._digest(answer, strictness): "" for answer, strictness in right}
        return dict(sorted(replies.items()))

    def _reply_to(self, value: Any) -> str | None:
        """Return no text for a right answer, and None for a wrong one that nobody foresaw."""
        foreseen = [reply for reply in map(self._reply_to_one, readings(value)) if reply is not None]
        return min(foreseen, key=lambda reply: reply == NEARLY, default=None)

    def _reply_to_one(self, reading: Any) -> str | None:
        digests = (self._digest(reading, strictness) for strictness in reversed(Strictness))
        replies = [self._replies[each] for each in digests if each in self._replies]
        return "" if "" in replies else next(iter(replies), None)

    def _expect_right(self, outcome: Outcome) -> None:
        if outcome.problem:
            is_unquoted = outcome.problem.kind in ("NameError", "SyntaxError")
            advice = tr(IN_DIGITS if self._is_a_number else QUOTED) if is_unquoted else ""
            problem = outcome.problem._replace(reason=advice)
            raise Failure(Finding(tr("Your answer could not be read."), None, problem))
        self._expect_well_formed(outcome.value)
        if self._is_kept_back:
            raise CannotTell(tr(KEPT_BACK))
        if (reply := self._reply_to(outcome.value)) != "":
            is_a_numeral = isinstance(outcome.value, str) and NUMERAL.fullmatch(outcome.value)
            answer = shortened(outcome.value if is_a_numeral else shown(outcome.value))
            share = self._share_for(outcome.value)
            message = tr("`{answer}` is not the answer.", answer=answer)
            if share:
                message = tr("`{answer}` is partly right.", answer=answer)
            raise Failure(Finding(message, diagnosis=tr(reply or ""), behaviour=self._digest(outcome.value)), share)

    def _share_for(self, wrong_answer: Any) -> float:
        return 0

    def _expect_well_formed(self, value: Any) -> None:
        if not is_known(value):
            raise Failure(Finding(tr("Your answer could not be read. Put a name or a text in quotation marks.")))
        if self._is_a_number and isinstance(value, str) and not re.search(r"\d", value):
            raise Failure(Finding(tr(IN_DIGITS)))


class ChoiceQuestion(ShortQuestion):
    """`choices` are shown under the letters a, b, c and so on, by which `answer` and `wrong` name them.

    An `answer` of several letters, such as "ac", asks for them all. With `part_marks`, the right choices share the
    points, and the wrong ones share as many against them, so that choosing everything earns nothing.
    """

    def __init__(
        self, name: str, choices: Sequence[str], points: float = 1, *, part_marks: bool = False, **options: Any
    ) -> None:
        if isinstance(choices, str) or not 2 <= len(choices) <= len(ascii_lowercase):
            raise ValueError('list two or more choices, as in ChoiceQuestion("name", ["yes", "no"], answer="a")')
        if "exact" in options:
            raise ValueError("`exact` is for a ShortQuestion. A choice's letter counts in either case")
        self.choices, self.part_marks = dict(zip(ascii_lowercase, map(str, choices), strict=False)), part_marks
        super().__init__(name, points, **options)

    def cells(self, earlier: Sequence[str]) -> str:
        return (
            "".join(f"- **{letter}.** {text}\n" for letter, text in self.choices.items())
            + "\n"
            + super().cells(earlier)
        )

    def own_stub(self) -> str:
        return f"{self.name} = ...  # " + tr('put your letter in place of the dots, as in "a", or for several "ab"')

    def prove(self, twin: Task, seed: str) -> None:
        super().prove(twin, seed)
        if stray := [each for each in (*self.answers, *self.wrong) if not self._letters(each) <= set(self.choices)]:
            raise self.workshop.at_the_end(f"{stray[0]!r} is not one of the letters {', '.join(self.choices)}.")

    def _whole_key(self) -> Mapping[str, Any]:
        key = super()._whole_key()
        return {**key, "parts": self._parts} if self.part_marks else key

    def _how_it_is_compared(self) -> list[str]:
        if self.part_marks:
            return [
                tr(
                    "Each right choice earns a share of the points, and each wrong one takes a share away. "
                    "Choosing them all earns nothing, unless all are right."
                )
            ]
        if any(len(self._letters(each)) > 1 for each in self.answers):
            return [tr("The points are for all the right choices together, with no wrong one.")]
        return []

    def _strictness(self, answer: Any) -> Strictness:
        return Strictness.LOOSE

    @cached_property
    def _parts(self) -> list[list[str]]:
        """For each right answer, the digests of its letters."""
        if self.key is not None:
            return self.key.get("parts", [])  # type: ignore[no-any-return]
        return [sorted(map(self._digest, self._letters(each))) for each in self.answers if self.part_marks]

    def _share_for(self, wrong_answer: Any) -> float:
        chosen = set(map(self._digest, self._letters(wrong_answer)))

        def share(right: set[str]) -> float:
            others = len(self.choices) - len(right)
            return len(chosen & right) / len(right) - (len(chosen - right) / others if others else 0)

        return max([0, *(share(set(each)) for each in self._parts)])

    def _normal(self, value: Any, strictness: Strictness) -> str:
        return "".join(sorted(self._letters(value)))

    def _letters(self, value: Any) -> set[str]:
        given = value if isinstance(value, list | tuple | set) else [value]
        texts = {letter: cleaned(text).casefold() for letter, text in self.choices.items()}
        by_text = {text: letter for letter, text in texts.items() if text not in self.choices}
        parts = (cleaned(str(each)).strip().casefold() for each in given)
        letters = "".join(by_text.get(part, part) for part in parts)
        return set(self._without_and(letters)) - set(" ,.()&+\u3001")

    def _without_and(self, letters: str) -> str:
        """Leave out the word that joins letters, in any language, as in "a and c" or "a y b y c"."""
        words = re.findall(r"[a-z]+|[^\W_a-z]+", letters)
        others = {word for word in words if not set(word) <= set(self.choices)}
        is_listed = any(re.search(f"{word},", letters) for word in others)  # as in "a, e, c", where e is a wrong letter
        is_joined = len(others) == 1 and not others & {words[0], words[-1]} and not is_listed
        return "".join(word for word in words if word not in others) if is_joined else letters

    def _expect_well_formed(self, value: Any) -> None:
        if not self._letters(value) or not self._letters(value) <= set(self.choices):
            letters = ", ".join(self.choices)
            raise Failure(Finding(tr("Answer with one of the letters {letters}, in quotation marks.", letters=letters)))
