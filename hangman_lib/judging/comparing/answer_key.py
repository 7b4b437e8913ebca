"""What students get in place of an author's code: the visible cases, and what each program did on them."""

import ast
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from hangman_lib.judging.comparing.old_keys import old_charts, old_value
from hangman_lib.judging.comparing.oracle import CaseSet, Oracle
from hangman_lib.judging.criteria import Function
from hangman_lib.running.cases import MOST_PRINTED, Arguments, Outcome
from hangman_lib.source.problems import EXITED, Problem
from hangman_lib.values import is_unchanged, plain, read, written

# 1 had no number, and wrote each value as Python. 2 had no rounding edges, nor the forms of what is printed.
# 3 had no tables, and kept a plot in a file.
FORMAT = 4


class AnswerKey(Oracle):
    """`key` has, for each call written out, the outcomes of `programs` and the case sets that it is about."""

    def __init__(self, key: Mapping[str, Any], programs: Sequence[Function], case_sets: Sequence[CaseSet]) -> None:
        self._key, self._programs, self._case_sets = key, programs, case_sets
        self._read = read if "format" in key else lambda text: old_value(ast.parse(text, mode="eval").body)
        self._calls = key["calls"] if "format" in key else {written(self._read(k)): v for k, v in key["calls"].items()}
        self.spares = list(map(self._read, key["spares"]))

    def cases(self, case_set: CaseSet, random: Random) -> list[Arguments]:
        return list(map(self._read, self._key["cases"][self._case_sets.index(case_set)]))

    def outcome(self, program: Function, arguments: Any) -> Outcome:
        entry = self._calls[written(arguments)]["outcomes"][self._programs.index(program)]
        if isinstance(entry, str):
            return _outcome_from(read(entry), self._key["format"])
        value, printed, left, error = entry
        left = self._read(left) if left else tuple(map(plain, arguments))
        return Outcome((printed[:MOST_PRINTED],), False, error and Problem(error), self._read(value), left)

    def knows(self, arguments: Any) -> bool:
        return written(arguments) in self._calls

    def is_about(self, case_set: CaseSet, arguments: Any) -> bool:
        return self._case_sets.index(case_set) in self._calls[written(arguments)]["about"]


def recorded(
    oracle: Oracle, programs: Sequence[Function], cases: Mapping[CaseSet, list[Arguments]], spares: list[Arguments]
) -> dict[str, Any]:
    """Return the key for an AnswerKey."""

    def outcome(program: Function, arguments: Any) -> Any:
        seen = oracle.outcome(program, arguments)
        if seen.files or seen.figures or seen.edges or type(arguments) is not tuple:
            return written(_fields_of(seen))
        left = "" if is_unchanged(seen.arguments, arguments) else written(seen.arguments)
        return [written(seen.value), seen.printed, left, seen.problem and seen.problem.kind]

    def entry(arguments: Any) -> dict[str, Any]:
        about = [place for place, each in enumerate(cases) if oracle.is_about(each, arguments)]
        return {"outcomes": [outcome(program, arguments) for program in programs], "about": about}

    return {
        "format": FORMAT,
        "cases": [list(map(written, each)) for each in cases.values()],
        "spares": list(map(written, spares)),
        "calls": {written(call): entry(call) for each in (*cases.values(), spares) for call in each},
    }


def _fields_of(seen: Outcome) -> list[Any]:
    error, earlier = seen.problem and seen.problem.kind, list(map(_fields_of, seen.earlier))
    if seen.problem and error == EXITED:  # whose message is shown
        error = f"{error}:{seen.problem.detail}"
    fields = [list(seen.screens), error, seen.value, seen.arguments, seen.files, earlier, list(seen.prompts)]
    return [*fields, [tuple(each) for each in seen.figures], *map(_fields_of, seen.edges)]


def _outcome_from(fields: list[Any], version: int) -> Outcome:
    screens, error, value, left, files, earlier, prompts, *edges = fields
    figures = edges.pop(0) if version > 3 else old_charts(dict(files).get("figure.json", b"[]"))
    outcome = Outcome(tuple(screens), False, error and Problem(*error.split(":", 1)), value, left, files)
    before, others = (tuple(_outcome_from(each, version) for each in every) for every in (earlier, edges))
    return outcome._replace(earlier=before, prompts=tuple(prompts), figures=tuple(figures), edges=others)
