"""Finds the input that the model only repeats beside its answers, as in "The sum of 3 and 4 is 7"."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise

from hangman_lib.judging.scripts.output import Found, Seen, Value

Part = Callable[[Seen], Sequence[Value]]
JOINT = r"[-/.:\uff0c\u3001]|,?\s*"  # between the parts of one answer, such as a date or a list


class Echoes:
    def __init__(self, runs: Sequence[tuple[Seen, Found]]) -> None:
        self._parts: list[Part] = []
        runs = [each for each in runs if each[1]]
        for part in _parts([run for run, _ in runs]):
            rest = [(run, _without(part, run, found)) for run, found in runs]
            is_always = all(len(left) < len(found) for (_, left), (_, found) in zip(rest, runs, strict=True))
            computes = any(token.value not in run.given for run, left in rest for _, token in left)
            # Out of a list of many lines, the one that has the input is only one of its members.
            is_on_each = all(_each_line_has(part, run, found) for run, found in runs)
            if is_always and computes and (is_on_each or len({len(left) for _, left in rest}) <= 2):
                self._parts.append(part)
                runs = rest

    def left_out_of(self, run: Seen, found: Found) -> Found:
        for part in self._parts:
            found = _without(part, run, found)
        return found


def _parts(runs: Sequence[Seen]) -> Iterator[Part]:
    """Words are an echo only if the answer comes from them alone. A name beside a number is there to be shown."""
    if {len(run.entries) for run in runs} == {1} or len({len(run.entries) for run in runs}) > 1:
        yield lambda run: run.entries[-1] if run.entries else ()
    for cut in (slice(None), slice(-1, None), *(slice(n, n + 1) for n in range(4))):
        yield partial(lambda cut, run: run.numbers[cut], cut)


def _by_line(found: Found) -> list[Found]:
    return [list(group) for _, group in groupby(found, lambda each: id(each[0]))]


def _each_line_has(part: Part, run: Seen, found: Found) -> bool:
    return all(len(_without(part, run, line)) < len(line) for line in _by_line(found))


def _without(part: Part, run: Seen, found: Found) -> Found:
    """Take `part` once from each line that has it, unless it is joined to something that was worked out."""
    kept: Found = []
    for line in _by_line(found):
        spare, is_echo = Counter(part(run)), []
        for _, token in line:
            is_echo.append(spare[token.value] > 0)
            spare[token.value] -= 1
        is_joined = any(
            one != other
            and not {left.value, right.value} <= set(run.given)
            and re.fullmatch(JOINT, text.text[left.end : right.start])
            for (one, (text, left)), (other, (_, right)) in pairwise(zip(is_echo, line, strict=True))
        )
        is_taken = sum(is_echo) == len(part(run)) and not is_joined
        kept += [each for each, echo in zip(line, is_echo, strict=True) if not (echo and is_taken)]
    return kept
