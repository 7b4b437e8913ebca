"""Puts into words how printed output misses what is due."""

from hangman_lib.judging.comparing.trials import Trial, Unsaid
from hangman_lib.language import N_, tr
from hangman_lib.wording import shortened

MESSAGES = {
    "missing": N_("The answer `{text}` is missing from this run."),
    "not there": N_("The answer `{text}` is missing from the place where it is due."),
    "order": N_("This run shows `{text}` out of its order."),
    "repeated": N_("This run shows `{text}` only where it repeats what it was given, and not as its answer."),
    "always": N_("Your code shows `{text}` whatever it is given, and that is not always the answer."),
    "rival": N_("This run also shows `{text}`, which is no answer here. Does a `print` run when it should not?"),
    "again": N_("This run shows `{text}` too often. Is a `print` inside a loop, when it belongs after it?"),
    "unfilled": N_("This run shows `{text}` with its braces. To fill in the value, put an `f` before the quotes."),
    "unsaid": N_("This run should say `{text}` here."),
    "not due": N_("This run says `{text}`, and should not say it here."),
    "alike": N_("This run should mean `{text}`, but says the same as runs that have another result."),
    "unlike": N_("This run says the same as runs that mean `{text}`, and that does not apply here."),
    "both": N_("This run also says what it says for `{text}`. Is an `else` missing?"),
    "opposite": N_("This run should mean `{text}`, and says something else."),
    "silent": N_("This run should show a message here, in words of your choice."),
    "format": N_("The answer has to be written exactly as `{text}`."),
    "places": N_(
        "The number is right, but not its decimal places. Show it as `{text}`. "
        "An f-string sets them, as in `{{price:.2f}}`."
    ),
    "line": N_("The layout counts here, and this line is missing or differs: `{text}`"),
    "extra line": N_("The drawing has a line too many: `{text}`"),
    "new line": N_("The layout counts here: `{text}` has to start a new line."),
    "same line": N_("The layout counts here: `{text}` has to stay on the line of the answer before it."),
    "menu": N_("This run should show the menu again here. Is its `print` above the loop, when it belongs inside?"),
    "heading": N_("This run lacks the heading that the lesson asks for."),
    "gap": N_("This run lacks a blank line that the lesson asks for. `print()` makes one."),
    "columns": N_("The layout counts here: the columns have to line up."),
}
OF_LAYOUT = ("line", "extra line", "format")


def told_of(kind: str, text: str, trial: Trial, turn: int) -> Unsaid:
    """`kind` names a message, and `text` is what it quotes."""
    from hangman_lib.judging.comparing.spacing import about_spacing  # a right answer need not wait for it to load

    spacing = about_spacing(trial, turn, text) if kind in OF_LAYOUT else ""
    return Unsaid(spacing or tr(MESSAGES[kind], text=shortened(text.replace("`", "'"))), turn)
