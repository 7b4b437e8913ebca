"""Finds why the score that nbgrader's rule gives a test may not be the one that the student deserves."""

import re
from collections.abc import Collection, Sequence

from autograder.sandbox.notebooks.audit_hook import NETWORK, PROGRAM, READ, WRITE
from autograder.sandbox.notebooks.outputs import ENDED, Output, refusals_in
from autograder.sandbox.notebooks.quota import DISK, PROCESSES
from hangman_lib.language import N_, sentences, tr
from hangman_lib.source.newer_python import OURS, version_needed
from hangman_lib.source.problems import Problem
from hangman_lib.source.replies import Cell, text_of

# Each of our limits, with the settings in course.toml that lift it.
REFUSALS = {
    READ: (N_("A cell wanted to read outside its folder, which the grader does not allow."), "`read`"),
    WRITE: (N_("A cell wanted to write outside its folder, which the grader does not allow."), "`confined = false`"),
    NETWORK: (N_("A cell wanted the network, which the grader does not allow."), "`network = true`"),
    PROGRAM: (N_("A cell wanted to start a program, which the grader does not allow."), "`programs = true`"),
    PROCESSES: (N_("A cell started more processes than the grader allows."), "`processes`"),
    DISK: (N_("A cell wrote more than the grader allows."), "`disk`"),
}
REFUSED = N_("A cell wanted a file or the network, which the grader does not allow."), "`read`, `network`, `confined`"
OUR_LIMITS = {
    "MemoryError": (N_("A cell ran out of the memory that the grader allows."), "`memory`"),
    "PermissionError": REFUSED,
    "URLError": REFUSALS[NETWORK],
    "ConnectionError": REFUSALS[NETWORK],
    "BlockingIOError": REFUSALS[PROCESSES],
    "ModuleNotFoundError": (N_("A cell imports a module that the grader does not have."), ""),
    ENDED: (N_("A cell ended Python itself, and the notebook was run without it."), ""),
}
# As a program that the cell started says it, or a cell that prints the error that it caught.
SAID_REFUSED = re.compile(r"[]:] (?:Permission denied|Operation not permitted)")
# A drive, a network share, a home folder, or where macOS, Linux, Colab and Kaggle keep a user's files.
ON_OWN_DISK = r"[A-Za-z]:[\\/]|\\\\+\w[\w.-]+\\|~[\\/]|/(?:Users|Volumes|home|media|mnt|content|kaggle)/"
WRITTEN_PATH = re.compile(rf"""(?m)^[^#\n]*(?:["']|^%?cd +)(?:{ON_OWN_DISK})""")
ABSOLUTE_PATH = re.compile(r"""(?:^|[ "'])((?:/|[A-Za-z]:[\\/])[^"']+)""")
# How numpy, PyTorch and the standard library show a number that is not a plain one.
WRAPPED_NUMBER = re.compile(
    r"(?:np\.\w+|array|tensor|Decimal|Fraction)\('?(?P<top>-?\d[\d.]*(?:e[+-]?\d+)?)'?(?:, (?P<bottom>[1-9]\d*))?"
    r"(?:, \w+=.*)?\)"
)


def refusals_met(cells: Sequence[Cell]) -> list[str]:
    return refusals_in(_outputs(cells))


def limit_met(cells: Sequence[Cell], harmless: Collection[str]) -> str:
    """Return why a failure after these cells may be our doing. The `harmless` refusals are no cause."""
    kinds = {refusal.partition(" ")[0] for refusal in refusals_met(cells) if refusal not in harmless}
    if met := [_told(*limit) for kind, limit in REFUSALS.items() if kind in kinds]:
        return sentences(*met)
    for output in _outputs(cells):
        if output.get("ename") in OUR_LIMITS:
            return _told(*OUR_LIMITS[output["ename"]])
        if output.get("ename") == "OSError" and "File too large" in output["evalue"]:
            return _told(*REFUSALS[DISK])
        if output.get("ename") == "OperationalError" and re.search("readonly|unable to open", output["evalue"]):
            return _told(*REFUSED)  # as SQLite says it
        if SAID_REFUSED.search(output.get("text", "")):
            return _told(*REFUSED)
    return ""


def path_elsewhere(cells: Sequence[Cell], given: Collection[str], assignment: str) -> str:
    """Return a doubt if these cells want a file from the student's computer. The `given` texts are not theirs."""
    own_code = (text_of(cell) for cell in cells if cell["cell_type"] == "code" and text_of(cell) not in given)
    not_found = (output["evalue"] for output in _outputs(cells) if output.get("ename") == "FileNotFoundError")
    missed = (path for message in not_found for path in ABSOLUTE_PATH.findall(message))
    own_folder = re.compile(rf"\.running[\\/]+\w+[\\/]+{re.escape(assignment)}[\\/]")
    if any(map(WRITTEN_PATH.search, own_code)) or not all(map(own_folder.search, missed)):
        return tr("A cell uses a path on another computer, which the grader cannot reach.")
    return ""


def newer_python(cells: Sequence[Cell], written_in: tuple[int, ...]) -> str:
    """Return a doubt if an error in these cells, which our own Python ran, may not arise in the student's."""
    problems = (
        Problem(output["ename"], output["evalue"], code=line.strip())
        for output in _outputs(cells)
        for line in output.get("traceback", ())
    )
    if not (needed := max((version_needed(each, written_in) for each in problems), default=())):
        return ""
    theirs, ours = (".".join(map(str, version)) for version in (needed, OURS))
    return tr(
        "The code may need Python {newer}, and was judged in Python {older}. "
        "To be sure, install the course in Python {newer} or newer, and grade again.",
        newer=theirs,
        older=ours,
    )


def unread_credit(result: Output, most: float) -> str:
    """Return a doubt if a test ends in a number that nbgrader cannot read, and so gives full marks for."""
    found = WRAPPED_NUMBER.fullmatch(result["data"].get("text/plain", ""))
    if not found or found["top"].count(".") > 1 or float(found["top"]) / float(found["bottom"] or 1) == most:
        return ""
    return tr(
        "The test ends in a number that nbgrader cannot read, such as one of numpy's, so it gives full marks. "
        "For partial credit, the test has to end in `float(...)`."
    )


def _told(limit: str, settings: str) -> str:
    if not settings:
        return tr(limit)
    return sentences(tr(limit), tr("The instructor can change that in course.toml: {settings}.", settings=settings))


def _outputs(cells: Sequence[Cell]) -> list[Output]:
    return [output for cell in cells for output in cell.get("outputs", ())]
