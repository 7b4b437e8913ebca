"""Puts a mark scheme into words: for the list under the task, and for what `build` tells the author."""

import re
from collections.abc import Collection, Iterator, Sequence

from hangman_lib.judging.scheme.dues import Due, Scheme
from hangman_lib.judging.scheme.rows import Key, Row
from hangman_lib.language import all_of, ntr, tr
from hangman_lib.wording import as_code, listed, shortened

BLANK = "[…]"
MANY_BLANKS = re.compile(rf"(\S*{re.escape(BLANK)}\S* ){{5,}}")
MOST_LISTED = 12


def kept_words(scheme: Scheme) -> list[str]:
    verdicts = (part for text in scheme.verdicts.values() for part in text.split(" … "))
    rows = (row for rows in scheme.runs for row in rows if any(map(row.is_glued, scheme.answers.asked_of(row))))
    addresses = {piece for row in rows for piece in scheme.layout.written(row)}
    return [*(phrase.text for phrase in scheme.phrases.values()), *verdicts, *sorted(addresses)]


def for_the_author(scheme: Scheme) -> str:
    """Say what counts, so that they see at once if that is not what they meant."""
    answers, kept = scheme.answers, kept_words(scheme)
    rows = (row for rows in scheme.runs for row in rows if row.spelled and not answers.of(row))
    free = {row.wording: row.text for row in rows if not any(each in row.text for each in kept)}
    parts = {
        "Answers": _lines_with(answers.keys - answers.unasked, scheme),
        "Optional, as the lesson does not seem to ask for them": _lines_with(answers.unasked, scheme),
        "Perhaps not asked for, so leaving them out gets only a doubt": _lines_with(answers.doubtful, scheme),
        "Phrases": [phrase.text for phrase in scheme.phrases.values()],
        "Verdicts, in any words": list(scheme.verdicts.values()),
        "Free wording": list(free.values()),
    }
    quoted = {name: [repr(shortened(each.strip(), 60)) for each in part[:MOST_LISTED]] for name, part in parts.items()}
    return " ".join(f"{name}: {listed(each)}." for name, each in quoted.items() if each)


def for_students(scheme: Scheme, dues: Sequence[Due], asks: bool, is_a_program: bool) -> Iterator[str]:
    """`dues` are those of the visible cases, and the model `asks` if it reads input in any."""
    answers = scheme.answers
    if phrases := [as_code(each.text) for each in (scheme.phrases | scheme.names).values()]:
        yield ntr(
            "Say {phrases} when it applies, and at no other time.",
            "Say {phrases}, each when it applies and at no other time.",
            len(phrases),
            phrases=all_of(phrases),
        )
    if verdicts := [text for values, text in scheme.verdicts.items() if values not in scheme.names]:
        yield tr("Say in your own words when these apply: {verdicts}.", verdicts=_as_a_list(verdicts))
    elif any(due.must_speak and not due.verdicts for due in dues):
        yield tr("Show a message where the lesson asks for one.")
    if lines := blanked_lines(answers.keys - answers.unasked, scheme):
        yield tr("Show an answer for each {blank}, in this order: {lines}.", blank=as_code(BLANK), lines=lines)
    if lines := blanked_lines(answers.unasked, scheme):
        yield tr("These may be left out, but have to be right if you show them: {lines}.", lines=lines)
    yield from _about_numbers(scheme, dues)
    yield from _about_layout(scheme, dues)
    if asks:
        yield tr("Ask for input only as the lesson says, and in its order.")
    if scheme.lesson.has_status and is_a_program:
        yield tr("End with an error status when the task cannot be done, and at no other time.")
    if answers.keys or phrases or verdicts or scheme.layout.signs:
        yield tr("All other wording is up to you.")


def _about_numbers(scheme: Scheme, dues: Sequence[Due]) -> Iterator[str]:
    lesson, numbers = scheme.lesson, [each for due in dues for each in due.answers if each.token.is_number]
    if lesson.options.tolerance is not None:
        yield tr("A number may be off by {tolerance}.", tolerance=lesson.options.tolerance)
    for places in sorted(lesson.places):
        keys = {each.key for each in numbers if each.is_rounded and each.places == places} - scheme.answers.unasked
        if lines := blanked_lines(keys, scheme):
            yield ntr(
                "Give {count} decimal place in {lines}.", "Give {count} decimal places in {lines}.", places, lines=lines
            )


def _about_layout(scheme: Scheme, dues: Sequence[Due]) -> Iterator[str]:
    lesson, places = scheme.lesson, [answer.place for due in dues for answer in due.answers]
    if any(due.whole_lines for due in dues) and lesson.options.layout is not False:
        yield tr("The layout counts, line for line and space for space.")
    elif any(place.column for place in places):
        yield tr("Give each row a line of its own, and line up the columns.")
    elif any(place.starts_a_line for place in places):
        yield tr("Give each row a line of its own. The spacing is up to you.")
    elif any(place.stays_on_the_line for place in places):
        yield tr("Keep on one line what the lesson puts on one line.")
    if any(due.frame.menu for due in dues):
        yield tr("Show the menu before each choice.")
    if any(due.frame.gaps for due in dues):
        yield tr("The blank lines that the lesson asks for count.")
    if pieces := [piece for due in dues for piece in due.written]:
        has_case = lesson.has_case and any(each.lower() != each.upper() for each in pieces)
        yield tr("Capital letters and signs count in an answer.") if has_case else tr("Signs count in an answer.")


def blanked_lines(keys: Collection[Key], scheme: Scheme) -> str:
    return _as_a_list(_lines_with(keys, scheme))


def _lines_with(keys: Collection[Key], scheme: Scheme) -> list[str]:
    """Return each kind of line that has one of these answers, blanked. The longest run gives their order."""
    lines: dict[object, str] = {}
    for row in (row for rows in sorted(scheme.runs, key=len, reverse=True) for row in rows):
        if own := frozenset(hole.key for hole in row.holes if hole.key in keys and hole.tokens):
            captions = tuple(each.values for each in row.spelled if each.values not in scheme.phrases | scheme.names)
            lines.setdefault((own, captions), _blanked(row, keys))
    return list(dict.fromkeys(lines.values()))[:MOST_LISTED]


def _blanked(row: Row, keys: Collection[Key]) -> str:
    text = row.text
    for hole in reversed(row.holes):
        if hole.filling != "constant" or hole.key in keys:
            text = text[: hole.start] + (BLANK if hole.key in keys else "…") + text[hole.end :]
    return MANY_BLANKS.sub(f"{BLANK} … ", " ".join(text.split()))


def _as_a_list(texts: Sequence[str]) -> str:
    return ", ".join(map(as_code, texts))
