"""Multiple choice and short answers. The student sets a variable, and it is marked at once."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cached_property
from string import ascii_lowercase
from typing import Any

from hangman_lib.judging.criteria import CannotTell, Criterion, Failure, Function, require_points
from hangman_lib.judging.task import Task
from hangman_lib.language import N_, tr
from hangman_lib.reporting.results import Finding, Report
from hangman_lib.running.cases import Case, Subject
from hangman_lib.values import is_known, shown
from hangman_lib.wording import shortened

KEPT_BACK = N_("Your answer is noted. It is marked when your teacher grades it.")


class ShortQuestion(Task):
    """`answer` is a value, or a list of those that count. `wrong` has a message for each wrong answer that is foreseen.

    With `marked_at_once=False`, students get nothing from which the answer could be found.
    """

    private_arguments = ("answer", "wrong")
    try_out = None
    is_a_function = False

    def __init__(
        self,
        name: str,
        points: float = 1,
        *,
        answer: Any = None,
        wrong: Mapping[Any, str] = {},
        marked_at_once: bool = True,
        hints: Sequence[str] = (),
    ) -> None:
        def right_answer() -> None:
            """Stands for the model, as a question has none."""

        if not isinstance(name, str) or not name.isidentifier():
            raise ValueError("a question's name is like a variable's, as in \"loop_count\"")
        require_points(points)
        right_answer.__name__ = name
        super().__init__(right_answer, hints=hints)
        self.answers, self.wrong = answer if isinstance(answer, list) else [answer], wrong
        self.is_checked, self.lent_as = marked_at_once, ()
        self.known_advice |= set(wrong.values())
        self.add(Criterion("right_answer", N_("The answer is right."), points, self._expect_right))

    @cached_property
    def model_source(self) -> str:
        return f"{self.name} = {self.answers[0]!r}"

    def own_stub(self) -> str:
        return f"{self.name} = ...  # " + tr("put your answer in place of the dots, with text in quotation marks")

    def prove(self, twin: Task, seed: str) -> None:
        if None in self.answers or not self.answers or not is_known(self.answers):
            raise self.workshop.at_the_end("Give the question its `answer`: a number, a text, or a list of those.")
        if both := [each for each in self.wrong if self._digest(each) in map(self._digest, self.answers)]:
            raise self.workshop.at_the_end(f"{both[0]!r} is both a right answer and a wrong one.")

    def proof_summary(self) -> str:
        return f"{self.name} is proved." + " Students are not told whether they are right." * (not self.is_checked)

    def private_functions(self) -> list[Function]:
        return []

    def recorded_key(self) -> Mapping[str, Any]:
        return {"replies": self._replies} if self.is_checked else {}

    def examine(self, subject: Subject, seed: str) -> Report:
        report = super().examine(subject, seed)
        is_kept_back = self.key is not None and not self.is_checked and not report.failures
        return report._replace(notice=Finding(tr(KEPT_BACK)), is_kept_back=True) if is_kept_back else report

    def _normal(self, value: Any) -> str:
        """Return a text without its case and spaces, and a number by its value, even one in quotation marks."""
        text = " ".join(str(value).split()).casefold() if isinstance(value, str) else shown(value).casefold()
        with suppress(ArithmeticError):
            return f"{Decimal(text).normalize():.12g}"
        return unicodedata.normalize("NFC", text).replace(", ", ",").replace('"', "'").removesuffix(".")

    def _digest(self, value: Any) -> str:
        return hashlib.sha256(f"{self.name} {self._normal(value)}".encode(errors="replace")).hexdigest()[:16]

    @cached_property
    def _replies(self) -> Mapping[str, str]:
        """What to say to each answer that is foreseen, which is nothing for a right one."""
        if self.key is not None:
            return self.key.get("replies", {})  # type: ignore[no-any-return]
        replies = {self._digest(each): message for each, message in self.wrong.items()}
        return dict(sorted((replies | dict.fromkeys(map(self._digest, self.answers), "")).items()))

    def _expect_right(self, subject: Subject) -> None:
        outcome = subject.run(Case((self.name,)))
        if outcome.problem:
            advice = tr("Put a text or a letter in quotation marks.") * (outcome.problem.kind == "NameError")
            raise Failure(Finding(tr("Your answer could not be read."), None, outcome.problem, advice))
        self._expect_well_formed(outcome.value)
        if self.key is not None and not self.is_checked:
            raise CannotTell(tr(KEPT_BACK))
        if (reply := self._replies.get(self._digest(outcome.value))) != "":
            message = tr("`{answer}` is not the answer.", answer=shortened(shown(outcome.value)))
            raise Failure(Finding(message, diagnosis=tr(reply or ""), behaviour=self._digest(outcome.value)))

    def _expect_well_formed(self, value: Any) -> None:
        if not is_known(value):
            raise Failure(Finding(tr("Your answer could not be read. Put a name or a text in quotation marks.")))


class ChoiceQuestion(ShortQuestion):
    """`choices` are shown under the letters a, b, c and so on, by which `answer` and `wrong` name them.

    An `answer` of several letters, such as "ac", asks for them all.
    """

    def __init__(self, name: str, choices: Sequence[str], points: float = 1, **options: Any) -> None:
        if isinstance(choices, str) or not 2 <= len(choices) <= len(ascii_lowercase):
            raise ValueError('list two or more choices, as in ChoiceQuestion("name", ["yes", "no"], answer="a")')
        self.choices = dict(zip(ascii_lowercase, map(str, choices), strict=False))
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
        if stray := [each for each in (*self.answers, *self.wrong) if not set(self._normal(each)) <= set(self.choices)]:
            raise self.workshop.at_the_end(f"{stray[0]!r} is not one of the letters {', '.join(self.choices)}.")

    def _normal(self, value: Any) -> str:
        texts = value if isinstance(value, list | tuple | set) else [value]
        by_text = {
            text.casefold(): letter for letter, text in self.choices.items() if text.casefold() not in self.choices
        }
        letters = "".join(by_text.get(text, text) for text in (str(each).strip().casefold() for each in texts))
        return "".join(sorted(set(self._without_and(letters)) - set(" ,.()&+\uff0c\u3001")))

    def _without_and(self, letters: str) -> str:
        """Leave out the word that joins letters, in any language, as in "a and c" or "a y b y c"."""
        words = re.findall(r"[a-z]+|[^\W_a-z]+", letters)
        others = {word for word in words if not set(word) <= set(self.choices)}
        is_listed = any(re.search(f"{word},", letters) for word in others)  # as in "a, e, c", where e is a wrong letter
        is_joined = len(others) == 1 and not others & {words[0], words[-1]} and not is_listed
        return "".join(word for word in words if word not in others) if is_joined else letters

    def _expect_well_formed(self, value: Any) -> None:
        if not self._normal(value) or not set(self._normal(value)) <= set(self.choices):
            letters = ", ".join(self.choices)
            raise Failure(Finding(tr("Answer with one of the letters {letters}, in quotation marks.", letters=letters)))
