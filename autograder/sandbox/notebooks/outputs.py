"""A cell's outputs, kept within a size that a page can show."""

import base64
import json
from collections.abc import Iterable, Sequence
from typing import Any

Output = dict[str, Any]
MOST_TEXT, MOST_SHOWN, MOST_OUTPUTS = (
    50_000,
    5_000_000,
    200,
)  # characters of each stream; bytes of the rest; their count
TIMED_OUT, ENDED = "CellTimeoutError", "DeadKernelError"
REFUSAL = "text/x-hangman-refusal"  # in an output's data: the kind of refusal, a space, and what was refused
CUT = "... Output truncated ..."


class Outputs:
    """`takers` are the widgets that are showing the outputs in the cell's place."""

    def __init__(self) -> None:
        self.takers: set[str] = set()
        self.clear(wait=False)

    def clear(self, wait: bool) -> None:
        if not self.takers:
            self._is_to_clear = wait
            if not wait:
                self._all: list[Output] = []
                self._room = {"stdout": MOST_TEXT, "stderr": MOST_TEXT, "shown": MOST_SHOWN}

    def write(self, name: str, text: str) -> None:
        if text and self._accepts() and (room := self._room[name]) > 0:
            self._room[name] -= len(text)
            if not self._all or self._all[-1].get("name") != name:
                self._all.append({"output_type": "stream", "name": name, "text": ""})
            self._all[-1]["text"] += text[:room] + CUT * (len(text) >= room)

    def add(self, output: Output) -> None:
        """What decides a score is always kept."""
        is_only_shown = output["output_type"] == "display_data"
        if self._accepts() and not (is_only_shown and (len(self._all) > MOST_OUTPUTS or self._room["shown"] < 0)):
            text = json.dumps(output, default=_as_text, skipkeys=True)
            self._room["shown"] -= len(text)
            is_too_large = self._room["shown"] < 0 and "data" in output and len(text) > 1000
            self._all.append(output | {"data": {"text/plain": CUT}} if is_too_large else json.loads(text))

    def ending_with(self, errors: Sequence[Output]) -> list[Output]:
        """As nbgrader does, add an error that ended the cell and was not shown."""
        shown = {each.get("ename") for each in self._all}
        return [*self._all, *(each for each in errors if each["ename"] not in shown)]

    def _accepts(self) -> bool:
        if self._is_to_clear:
            self.clear(wait=False)
        return not self.takers


def error_output(name: str, value: str, traceback: str = "") -> Output:
    lines = (traceback or f"{name}: {value}")[-MOST_TEXT:].splitlines()
    return {"output_type": "error", "ename": name, "evalue": value[:MOST_TEXT], "traceback": lines}


def refusals_in(outputs: Iterable[Output]) -> list[str]:
    return [output["data"][REFUSAL] for output in outputs if REFUSAL in output.get("data", ())]


def well_formed(output: Any) -> Output:
    """Return an output with only what nbformat allows. It comes from a process that ran a student's code."""
    match output:
        case {"output_type": "stream", "name": "stdout" | "stderr" as name, "text": str(text)}:
            return {"output_type": "stream", "name": name, "text": text}
        case {"output_type": "error", "ename": str(name), "evalue": str(value), "traceback": list(lines)}:
            return error_output(name, value, "\n".join(map(str, lines)))
        case {"output_type": "display_data" | "execute_result" as kind, "data": dict(data)}:
            texts = {name: each for name, each in data.items() if isinstance(each, str)}
            count = {"execution_count": None} if kind == "execute_result" else {}
            return {"output_type": kind, "data": texts, "metadata": {}, **count}
    raise ValueError("not an output")


def _as_text(value: object) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes) else str(value)
