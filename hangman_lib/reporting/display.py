"""What the plain and the rich form of a finding have in common."""

import re
from collections.abc import Iterator, Sequence

from hangman_lib.language import ntr, number, tr
from hangman_lib.reporting.results import CallExample, GameExample, Report
from hangman_lib.running.console import SECRET_TYPED
from hangman_lib.wording import shortened

COLOUR_CODE = re.compile(r"\x1b(?:\[[0-9;?]*[A-Za-z]|c)")
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
SPACE_MARK = "·"
LINES_A_SCREEN, MOST_TURNS = 24, 100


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
        return tr("not graded") if report.unread else tr("not attempted yet")
    if report.is_kept_back:
        return tr("answered, and marked in grading")
    if report.passed:
        return ntr(
            "all correct, {earned} of {count} point",
            "all correct, {earned} of {count} points",
            report.max_points,
            earned=number(report.points),
        )
    return score(report.points, report.max_points)


def score(earned: float, most: float) -> str:
    return ntr("{earned} of {count} point", "{earned} of {count} points", most, earned=number(earned))


def row_labels(example: CallExample) -> tuple[str, str]:
    """Return the words that stand before what a call gave and what it should give, padded to one width."""
    # Translators: the label of the right answer, under that of the learner's.
    labels = tr(example.verb), tr("expected")
    width = max(8, *map(len, labels)) + 2
    return labels[0].ljust(width), labels[1].ljust(width)


def line_label(line: int, file: str = "") -> str:
    return tr("{file}, line {line}:", file=file, line=line) if file else tr("Line {line}:", line=line)


def legend(rows: str) -> str:
    return tr("({mark} is a space)", mark=SPACE_MARK) if SPACE_MARK in rows else ""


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


def characters_in_all(count: int) -> str:
    return ntr("{count} character in all", "{count} characters in all", count)


def _by_size(typed: str) -> str:
    return typed if shortened(typed) == typed else f"{shortened(typed, 40)} ({characters_in_all(len(typed))})"


def turns(game: GameExample) -> Iterator[tuple[str, str | None, bool]]:
    """Yield each screen, what was typed after it, and whether the fault shows in it."""
    left_out = range(MOST_TURNS // 2, len(game.screens) - MOST_TURNS // 2)
    for turn, screen in enumerate(game.screens):
        if turn in left_out and turn != game.marked:
            if turn == left_out.start:
                yield ntr("({count} input is left out)", "({count} inputs are left out)", len(left_out)), None, False
            continue
        shown = readable(screen).replace(SECRET_TYPED, tr(SECRET_TYPED))
        lines = [shortened(line) for line in re.sub(r"\n{3,}", "\n\n", shown).strip("\n").split("\n")]
        if len(lines) > LINES_A_SCREEN:
            lines[LINES_A_SCREEN // 2 : -LINES_A_SCREEN // 2] = ["[...]"]
        yield "\n".join(lines), _by_size(game.inputs[turn]) if turn < len(game.inputs) else None, turn == game.marked
