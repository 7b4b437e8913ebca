"""What stands round the answers on a screen, where the lesson asks for it: a menu, a heading and blank lines."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.screens import Screen
from hangman_lib.judging.scheme.vocabulary import stems
from hangman_lib.judging.tokens import Value, values_in, words_in

OFTEN = 3  # times on one screen, for a line that is printed in a loop
FEWEST_CHOICES = 3


class Frame(NamedTuple):
    """`menu` has the telling words of the menu, on a screen that has to show it again."""

    menu: frozenset[Value] = frozenset()
    is_a_set_menu: bool = False  # that the lesson shows
    has_one_heading: bool = False
    gaps: int = 0
    needs_a_heading: bool = False
    choices: frozenset[Value] = frozenset()  # the menu's numbers and single letters


def frame_of(screen: Screen, lesson: Lesson, menu: Collection[str]) -> Frame:
    """`screen` is the model's, and `menu` has those of its opening lines that it ever shows again."""
    shown = [line.text for line in screen.lines if line.text in menu and lesson.speaks_of("the menu again")]
    has_a_table = screen.is_last and sum(not words_in(line.text) for line in screen.lines) > 1 and has_words([screen])
    return Frame(
        frozenset(stems(words_in(" ".join(shown)))),
        all(text.strip() in lesson.examples for text in shown),
        lesson.speaks_of("a heading") and not repeated_heading(screen),
        screen.gaps if lesson.speaks_of("blank lines") and screen.is_last else 0,
        has_a_table and lesson.speaks_of("a due heading"),
        frozenset(each for each in values_in(" ".join(shown)) if len(str(each)) == 1),
    )


def has_words(screens: Iterable[Screen]) -> bool:
    return any(words_in(line.text) for screen in screens for line in screen.lines if not line.is_prompt)


def repeated_heading(screen: Screen) -> str:
    """Return a line of words alone that comes again and again, or nothing."""
    times = Counter(line.text for line in screen.lines if words_in(line.text) == values_in(line.text) != ())
    return next((text for text in times if times[text] >= OFTEN), "")


def lacks_the_menu(screen: Screen, opening: Screen, frame: Frame) -> bool:
    """A program may word its menu otherwise, so it is held only to the words that it opened with."""
    now, at_first = (frame.menu & stems(words_in(" ".join(e.text for e in each.lines))) for each in (screen, opening))
    prompt = {value for line in screen.lines if line.is_prompt for value in values_in(line.text)}
    if len(prompt & frame.choices) >= FEWEST_CHOICES and not frame.is_a_set_menu:  # its prompt is a short menu
        return False
    return (2 * len(now) < len(at_first) and len(at_first) > 2) or (frame.is_a_set_menu and not now)
