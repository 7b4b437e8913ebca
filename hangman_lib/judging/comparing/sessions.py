"""A case that is a string of statements. They run in order, as after `>>>`, and go on after an error."""

import ast
import textwrap
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from hangman_lib.judging.comparing.errors import kinds_of
from hangman_lib.judging.comparing.trials import PRINTED, VERBS, Same, Trial, holds, seen
from hangman_lib.language import N_, tr
from hangman_lib.reporting.results import CallExample, Finding
from hangman_lib.running.cases import Outcome
from hangman_lib.values import Opaque, equal, is_known, shown

LONGEST_CUT = 8  # statements, of a session whose every shorter form is worth keeping in a key
# Translators: stands between a line of code and its value.
GAVE = N_("gave")
Fault = tuple[str, str, str, str]  # a message, a verb, what the statement did, and what it should do


@lru_cache(maxsize=4096)
def statements_of(session: str) -> tuple[str, ...]:
    source = textwrap.dedent(session)
    nodes = ast.parse(source).body
    return tuple(
        ast.unparse(node) if hasattr(node, "body") else ast.get_source_segment(source, node) or "" for node in nodes
    )


def shorter_than(session: str, most: int = 1) -> Iterator[str]:
    """Yield the session with up to `most` statements left out, the shortest first."""
    lines = statements_of(session)
    for length in range(max(1, len(lines) - most), len(lines)):
        yield from map("\n".join, combinations(lines, length))


def fault_in_session(trial: Trial, same: Same) -> Finding | None:
    """Return the first statement that does not do as it does with the model, after those that lead to it."""
    lines, outcomes = statements_of(trial.arguments), (trial.got, trial.expected, *trial.expected.edges)
    steps, story = [(*each.earlier, each) for each in outcomes], []
    same = trial.is_equal if same is equal else same
    unsaid = trial.reads and trial.reads(trial)
    for turn, (line, got, expected, *edges) in enumerate(zip(lines, *steps, strict=False)):
        story.append(">>> " + line.replace("\n", "\n... "))
        faults = [_fault(line, got, each, same) for each in (expected, *edges)]
        fault = faults[0] if all(faults) else None
        if unsaid and unsaid.turn == turn and not fault:
            fault = _printed(unsaid.message, got, expected)
        if fault:
            message, verb, one, other = fault
            problem = got.problem if got.problem and (got.problem.line or not expected.problem) else None
            return Finding(message, CallExample("\n".join(story), one, other, verb), problem)
        story += filter(None, [seen(got, PRINTED), got.problem.kind if got.problem else _value(expected, got)])
    return None


def prints_a_value(statement: str) -> bool:
    """True for a statement such as `print(account)`, whose text is held to the letter."""
    return statement.startswith("print(")


def _fault(line: str, got: Outcome, expected: Outcome, same: Same) -> Fault | None:
    errors = [each or "" for each in kinds_of(got.problem, expected.problem)]
    if errors[0] != errors[1]:
        if not errors[0]:
            return tr("The last `>>>` line should raise an error."), GAVE, shown(got.value), errors[1]
        if errors[1]:
            return tr("The last `>>>` line raises another error."), GAVE, "", errors[1]
        return tr("The last `>>>` line did not finish."), GAVE, "", _value(expected, expected)
    if prints_a_value(line) and seen(got, PRINTED) != seen(expected, PRINTED):
        return _printed(tr("The last `>>>` line prints the wrong text."), got, expected)
    # Of an object we see only the type, and a generator may as well be any other iterator.
    is_an_object = isinstance(expected.value, Opaque) and isinstance(got.value, Opaque)
    if (
        expected.value is None
        or is_an_object
        or holds(same if is_known(expected.value) else equal, got.value, expected.value)
    ):
        return None
    return tr("The last `>>>` line gives the wrong value."), GAVE, shown(got.value), shown(expected.value)


def _printed(message: str, got: Outcome, expected: Outcome) -> Fault:
    return message, VERBS[PRINTED], shown(seen(got, PRINTED)), shown(seen(expected, PRINTED))


def _value(expected: Outcome, got: Outcome) -> str:
    return "" if expected.value is None else shown(got.value)
