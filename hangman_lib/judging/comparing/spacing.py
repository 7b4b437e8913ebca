"""Says how a line that a program draws differs from the model's, where only its spaces do."""

from difflib import SequenceMatcher

from hangman_lib.judging.comparing.trials import Trial
from hangman_lib.language import ntr, sentences, tr
from hangman_lib.reporting.display import SPACE_MARK, legend, readable
from hangman_lib.wording import as_code, shortened

MOST_LINES = 300


def about_spacing(trial: Trial, turn: int, missed: str) -> str:
    """Return a message about the first such line with the `missed` text, on the screen of that turn, or nothing."""
    own, due = (
        [line.rstrip() for line in readable("".join(each.screens[turn : turn + 1])).split("\n")[:MOST_LINES]]
        for each in (trial.got, trial.expected)
    )
    own_signs, due_signs = ([line.replace(" ", "") for line in lines] for lines in (own, due))
    blocks = SequenceMatcher(None, own_signs, due_signs, autojunk=False).get_matching_blocks()
    pairs = ((own[one + step], due[other + step]) for one, other, size in blocks for step in range(size))
    unlike = ((got, expected) for got, expected in pairs if got != expected and (missed == got or missed in expected))
    return next((_about(*pair) for pair in unlike), "")


def _about(got: str, expected: str) -> str:
    shown, wanted = (as_code(shortened(each.replace(" ", SPACE_MARK))) for each in (got, expected))
    message = tr(
        "The layout counts, and one line has the wrong spaces. It is {got}, and should be {expected}.",
        got=shown,
        expected=wanted,
    )
    extra = len(got) - len(expected)
    if got.strip() != expected.strip():
        return sentences(message, legend(message))
    if extra > 0:
        shift = ntr("It is {count} space too far to the right.", "It is {count} spaces too far to the right.", extra)
    else:
        shift = ntr("It is {count} space too far to the left.", "It is {count} spaces too far to the left.", -extra)
    return sentences(message, shift, legend(message))
