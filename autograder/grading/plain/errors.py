"""Names the errors in a notebook that has run, alike for every student and in a shell or a kernel.

A failed assertion is the test's verdict. Any other error may come from the way in which we ran the notebook.
"""

import re
from collections.abc import Sequence

from autograder.course.plain import is_test
from autograder.sandbox.notebooks.outputs import ENDED, TIMED_OUT, Output
from hangman_lib.reporting.display import colourless, readable
from hangman_lib.source.replies import Cell

# Where a warning or a syntax error was met, the folder of one run, an object's address, and any other number.
INCIDENTAL = re.compile(r"^.*?:\d+: (?=\w+: )| \([^()]*, line \d+\)$|(?<=\.running)[\\/]+\w+|0x[0-9a-fA-F]+|\d+")
LONGEST = 200


def errors_in(notebook: str, cells: Sequence[Cell]) -> list[str]:
    """Return each distinct error, as "NOTEBOOK: KIND: MESSAGE". Text on stderr is one where it fails a test."""
    errors = []
    for cell in cells:
        for output in cell.get("outputs", ()):
            if output["output_type"] == "error" or (output.get("name") == "stderr" and is_test(cell)):
                errors.append(_described(output))
    return [f"{notebook}: {error}" for error in dict.fromkeys(errors) if error]


def is_in(error: str, notebook: str) -> bool:
    return error.startswith(f"{notebook}: ")


def is_exhaustion(error: str) -> bool:
    return error.endswith((": MemoryError", f": {ENDED}", f": {TIMED_OUT}"))


def is_refusal(error: str) -> bool:
    return ": PermissionError" in error


def _described(output: Output) -> str:
    kind = output.get("ename", "stderr")
    if kind in ("AssertionError", "KeyboardInterrupt"):  # the second only comes with a time-out
        return ""
    if kind in (TIMED_OUT, ENDED, "MemoryError", "RecursionError"):  # what they say depends on who noticed, and when
        return str(kind)
    message = (
        colourless([output["text" if output["output_type"] == "stream" else "evalue"]])[0].strip().partition("\n")[0]
    )
    return readable(f"{kind}: {INCIDENTAL.sub('', message[: 5 * LONGEST])}"[:LONGEST].rstrip(": "))
