"""Where a function task's cases and expected answers come from: the author's live code, or a record of what it did."""

import datetime
import dis
import math
import pickle
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol

from hangman_lib.judging.task import Function
from hangman_lib.judging.workshop import Endless, Workshop
from hangman_lib.running.cases import Arguments, Opaque, Outcome, plain
from hangman_lib.source.problems import ENDLESS, Problem

MOST_REMEMBERED = 20_000
LITERALS = {"datetime": datetime, "inf": math.inf, "nan": math.nan, "Opaque": Opaque}


class CaseSet(NamedTuple):
    """One criterion's cases. `about(*arguments)` is true of a call that has the feature which they were made to try."""

    cases: Callable[[Random], Iterable[Arguments]]
    same: Callable[[Any, Any], bool]
    about: Callable[..., object] | None
    is_loose: bool


class Oracle(Protocol):
    spares: Sequence[Arguments]  # small calls to show in place of a case, where none can be made by shrinking

    def cases(self, case_set: CaseSet, random: Random) -> list[Arguments]: ...

    def outcome(self, program: Function, arguments: Arguments) -> Outcome:
        """Return what the model, or a known mistake, does on a call that it `knows`."""

    def knows(self, arguments: Arguments) -> bool: ...

    def is_about(self, case_set: CaseSet, arguments: Arguments) -> bool: ...


@dataclass
class LiveOracle(Oracle):
    model: Function
    workshop: Workshop
    spares: Sequence[Arguments] = ()
    _outcomes: dict[tuple[Function, str], tuple[Outcome, BaseException | None]] = field(default_factory=dict)

    def cases(self, case_set: CaseSet, random: Random) -> list[Arguments]:
        with self.workshop.open():
            # Copied as they come, since a generator may go on to change what it yielded.
            cases = [_copied(case) for case in case_set.cases(random) or ()]
        line, name = case_set.cases.__code__.co_firstlineno, case_set.cases.__name__
        if not cases or not all(type(case) is tuple for case in cases):
            raise self.workshop.at(
                line, f"`{name}` must yield a tuple of plain values for each call, as in `yield (3,)`."
            )
        for case in cases:
            if accident := self._run(self.model, case)[1]:
                if not self.workshop.line_of(accident):
                    raise self.workshop.at(line, f"The case {case!r:.200} does not fit the model: {accident}.")
                advice = "Leave that case out, or use `raise` if learners are to raise an error too."
                advice = "This cell cannot see the lesson's cells." if isinstance(accident, NameError) else advice
                raise self.workshop.fault(accident, f"The model fails on the case {case!r:.200}. {advice}")
        return cases

    def outcome(self, program: Function, arguments: Arguments) -> Outcome:
        return self._run(program, arguments)[0]

    def knows(self, arguments: Arguments) -> bool:
        return not self._run(self.model, arguments)[1]

    def is_about(self, case_set: CaseSet, arguments: Arguments) -> bool:
        return bool(case_set.about and case_set.about(*arguments))

    def _run(self, program: Function, arguments: Arguments) -> tuple[Outcome, BaseException | None]:
        """Return the outcome, and any error that came by accident and not from a `raise`."""
        if (key := (program, repr(arguments))) not in self._outcomes:
            if len(self._outcomes) > MOST_REMEMBERED:
                self._outcomes.clear()
            own, value, problem, accident = _copied(arguments), None, None, None
            with self.workshop.open() as printed:
                try:
                    value = plain(program(*own))
                except (Exception, Endless) as error:
                    kind = next(base.__name__ for base in type(error).__mro__ if base.__module__ == "builtins")
                    problem = Problem(ENDLESS if isinstance(error, Endless) else kind)
                    accident = None if self._is_meant(error) else error
            self._outcomes[key] = Outcome(value, printed.getvalue(), plain(own), problem), accident
        return self._outcomes[key]

    def _is_meant(self, error: BaseException) -> bool:
        traceback = error.__traceback__
        while traceback and traceback.tb_next:
            traceback = traceback.tb_next
        assert traceback
        code = traceback.tb_frame.f_code
        is_raised = dis.opname[code.co_code[traceback.tb_lasti]] in ("RAISE_VARARGS", "RERAISE")
        is_authors = self.workshop.file in ("", code.co_filename) or code.co_filename.startswith("assignments/")
        return is_raised and is_authors and not isinstance(error, AssertionError)


class AnswerKey(Oracle):
    """`key` has, for each call written out, the outcomes of `programs` and the case sets that it is about."""

    def __init__(self, key: Mapping[str, Any], programs: Sequence[Function], case_sets: Sequence[CaseSet]) -> None:
        self._key, self._programs, self._case_sets = key, programs, case_sets
        self.spares = [read_back(call) for call in key["spares"]]

    def cases(self, case_set: CaseSet, random: Random) -> list[Arguments]:
        return [read_back(call) for call in self._key["cases"][self._case_sets.index(case_set)]]

    def outcome(self, program: Function, arguments: Arguments) -> Outcome:
        value, printed, left, error = self._key["calls"][written(arguments)]["outcomes"][self._programs.index(program)]
        return Outcome(
            read_back(value), printed, read_back(left) if left else plain(arguments), error and Problem(error)
        )

    def knows(self, arguments: Arguments) -> bool:
        return written(arguments) in self._key["calls"]

    def is_about(self, case_set: CaseSet, arguments: Arguments) -> bool:
        return self._case_sets.index(case_set) in self._key["calls"][written(arguments)]["about"]


def recorded(
    oracle: Oracle, programs: Sequence[Function], cases: Mapping[CaseSet, list[Arguments]], spares: list[Arguments]
) -> dict[str, Any]:
    """Return the key for an AnswerKey."""

    def entry(arguments: Arguments) -> dict[str, Any]:
        outcomes = [
            [
                written(each.value),
                each.printed,
                written(each.arguments) if each.arguments != plain(arguments) else "",
                each.problem and each.problem.kind,
            ]
            for each in (oracle.outcome(program, arguments) for program in programs)
        ]
        return {"outcomes": outcomes, "about": [n for n, each in enumerate(cases) if oracle.is_about(each, arguments)]}

    calls = {written(call): entry(call) for each in (*cases.values(), spares) for call in each}
    return {
        "cases": [list(map(written, each)) for each in cases.values()],
        "spares": list(map(written, spares)),
        "calls": calls,
    }


def written(value: Any) -> str:
    """Return `value` as Python, the same in every process."""
    match value:
        case Opaque(kind):
            return f"Opaque({kind!r})"
        case list():
            return f"[{', '.join(map(written, value))}]"
        case tuple():
            return f"({', '.join(map(written, value))}{',' if len(value) == 1 else ''})"
        case set() if value:
            return f"{{{', '.join(sorted(map(written, value)))}}}"
        case dict():
            return f"{{{', '.join(f'{written(key)}: {written(part)}' for key, part in value.items())}}}"
    return repr(value)


def read_back(text: str) -> Any:
    return eval(text, dict(LITERALS))


def _copied(value: Any) -> Any:
    try:
        return pickle.loads(pickle.dumps(value))
    except (pickle.PicklingError, TypeError, AttributeError):
        return None
