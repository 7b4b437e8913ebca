"""What the plain and the rich form of a finding have in common."""

import re
from collections.abc import Iterator, Sequence

from hangman_lib.reporting.results import GameExample, Report
from hangman_lib.wording import counted, figure, shortened

COLOUR_CODE = re.compile(r"\x1b(?:\[[0-9;?]*[A-Za-z]|c)")
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
SPACE_MARK = "·"
LINES_A_SCREEN = 24


def readable(text: str) -> str:
    """Return a learner's text without the control characters that would act on a terminal or spoil a file."""
    return UNPRINTABLE.sub("", COLOUR_CODE.sub("", text))


def colourless(screens: Sequence[str]) -> tuple[str, ...]:
    return tuple([COLOUR_CODE.sub("", screen) if "\x1b" in screen else screen for screen in screens])


def one_line(name: str) -> str:
    """Return a name with its control characters spelt out, so that it stays on its line and apart from others."""
    return re.sub(f"{UNPRINTABLE.pattern}|[\t\n\u2028-\u202e]", lambda found: ascii(found[0])[1:-1], name)


def headline(report: Report) -> str:
    if not report.attempted:
        return "not graded" if report.unread else "not attempted yet"
    if report.is_kept_back:
        return "answered, and marked in grading"
    score = f"{figure(report.points)} of {counted(report.max_points, 'point')}"
    return f"all correct, {score}" if report.passed else score


def difference(got: str, expected: str) -> tuple[int, int]:
    """Return how many characters the two texts share at their start, and then at their end."""
    shorter = min(len(got), len(expected))
    start = next((i for i in range(shorter) if got[i] != expected[i]), shorter)
    end = next((i for i in range(shorter - start) if got[-1 - i] != expected[-1 - i]), shorter - start)
    return start, end


def with_visible_spaces(written: str, start: int) -> str:
    """Return a written value with the spaces inside its quotes marked, cut short well after position `start`."""
    marked = re.sub(r"""'[^']*'|"[^"]*\"""", lambda quoted: quoted[0].replace(" ", SPACE_MARK), written)
    return marked if len(marked) < start + 300 else marked[: start + 300] + "..."


def turns(game: GameExample) -> Iterator[tuple[str, str | None, bool]]:
    """Yield each screen, what was typed after it, and whether the fault shows in it."""
    for number, screen in enumerate(game.screens):
        lines = [shortened(line) for line in re.sub(r"\n{3,}", "\n\n", readable(screen)).strip("\n").split("\n")]
        if len(lines) > LINES_A_SCREEN:
            lines[LINES_A_SCREEN // 2 : -LINES_A_SCREEN // 2] = ["[...]"]
        yield "\n".join(lines), game.inputs[number] if number < len(game.inputs) else None, number == game.marked
