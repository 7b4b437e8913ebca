"""One run of a script, a call or some statements, as the screens that it showed and what it was given."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from hangman_lib.judging.comparing.oracle import files_written
from hangman_lib.judging.comparing.sessions import prints_a_value, statements_of
from hangman_lib.judging.tokens import Value, Values, find, values_in, words_in
from hangman_lib.reporting.display import readable
from hangman_lib.running.cases import Outcome
from hangman_lib.source.problems import EXITED
from hangman_lib.values import shown

LONGEST_LINE, MOST_LINES, LONGEST_GIVEN = 20_000, 2_000, 20_000
RECENT = ("last", "last but one", "last but two", "last but three")  # names for the lines that were typed


class Line(NamedTuple):
    """`site` tells which part of the code printed it."""

    text: str
    site: int
    is_prompt: bool = False


class Screen(NamedTuple):
    """What is shown between two inputs. `entries` are the inputs so far, each under every name that it could go by."""

    lines: list[Line]
    entries: dict[object, str]
    is_first: bool = False  # nothing has been typed yet
    is_last: bool = True
    gaps: int = 0  # blank lines, between others

    def repeated(self, values: Values, in_part: bool) -> set[object]:
        """Return the names of the entries that `values` only say again."""
        entries = {name: values_in(text) for name, text in self.entries.items()}
        places = ((name, at, entry) for name, entry in entries.items() for at in find(values, entry))
        return {(name, at) for name, at, entry in places if in_part or entry == values}


class Seen(NamedTuple):
    screens: list[Screen]
    given: frozenset[Value]
    sizes: tuple[int, int]  # of its input: in lines or items, and in words and numbers
    has_files: bool
    inputs: Sequence[Value]  # what was given, in order
    returned: Values  # if that is a number

    @classmethod
    def of(cls, case: Any, outcome: Outcome) -> "Seen":
        if isinstance(case, dict):
            files = (text.replace(",", ", ") for text in case["files"].values())  # "B3,455" is two cells
            screens, texts = list(_dialogue(case, outcome)), [*case["typed"], *case["argv"], *files]
        elif isinstance(case, str):
            screens, texts = list(_session(case, outcome)), [case]
        else:
            texts = [each if isinstance(each, str) else shown(each) for each in case]
            scalars: dict[object, str] = {
                place: text for place, text in enumerate(texts) if isinstance(case[place], str | int | float)
            }
            screens = [Screen(_lines(outcome.printed, iter(outcome.sites)), scalars, gaps=_gaps(outcome.printed))]
        given = [value for text in texts for value in values_in(text[:LONGEST_GIVEN])]
        parts = case if isinstance(case, tuple) else [text.splitlines() for text in texts]
        size = sum(len(each) for each in parts if isinstance(each, list | tuple | dict))
        returned = values_in(shown(outcome.value)) if type(outcome.value) in (int, float) else ()
        return cls(screens, frozenset(given), (size, len(given)), bool(files_written(case, outcome)), given, returned)


def _lines(text: str, sites: Iterator[int]) -> list[Line]:
    """Leave out the blank ones."""
    *ended, rest = (each.rstrip()[:LONGEST_LINE].expandtabs() for each in readable(text).split("\n"))
    lines = [*(Line(each, next(sites, 0)) for each in ended), Line(rest, 0)]
    return [line for line in lines if line.text][:MOST_LINES]


def _gaps(text: str) -> int:
    return len(re.findall(r"\S\s*\n\s*\n(?=\s*\S)", text[: MOST_LINES * 100]))


def _dialogue(case: dict[str, Any], outcome: Outcome) -> Iterator[Screen]:
    entries: dict[object, str] = dict(enumerate([*case["argv"], *(name for name, _ in outcome.files)]))
    sites, typed = iter(outcome.sites), case["typed"]
    for turn, (text, length) in enumerate(zip(outcome.screens, chain(outcome.prompts, [0]), strict=False)):
        is_last, cut = turn == len(outcome.screens) - 1, len(text) - length
        if is_last and outcome.problem and outcome.problem.kind == EXITED:
            text, cut = f"{text}\n{outcome.problem.detail}", len(text) + 1 + len(outcome.problem.detail)
        lines = _lines(text[:cut], sites) + [each._replace(is_prompt=True) for each in _lines(text[cut:], sites)]
        recent = dict[object, str](zip(RECENT, reversed(typed[:turn]), strict=False))
        yield Screen(lines, entries | recent, not turn and not is_last, is_last, _gaps(text[:cut]))
        if turn < len(typed):
            entries = entries | {("turn", min(turn, 8)): typed[turn], words_in(text[cut:]): typed[turn]}


def _session(case: str, outcome: Outcome) -> Iterator[Screen]:
    """A statement's entries are its own arguments, and those that its object was made with."""
    made: dict[str, list[ast.expr]] = {}
    for statement, step in zip(statements_of(case), (*outcome.earlier, outcome), strict=False):
        given = [each for node in ast.walk(ast.parse(statement)) if isinstance(node, ast.Call) for each in node.args]
        name = re.split(r"\W", statement)[0]
        own = made[name] = given if re.match(r"\w+ *=(?!=)", statement) else made.get(name, given)
        entries: dict[object, str] = {
            (kind, n): ast.unparse(e) for kind, each in enumerate((given, own)) for n, e in enumerate(each)
        }
        lines = [] if prints_a_value(statement) else _lines(step.printed, iter(step.sites))
        yield Screen(lines, entries, is_last=False)
