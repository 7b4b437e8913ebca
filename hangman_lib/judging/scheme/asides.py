"""Finds the model's asides: values that it works out and shows, though the lesson gives no sign of asking for them."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from hangman_lib.judging.scheme.answers import Answers, Uses
from hangman_lib.judging.scheme.lesson import Lesson, stems
from hangman_lib.judging.scheme.rows import Key, Piece, Row
from hangman_lib.judging.scheme.screens import RECENT
from hangman_lib.judging.tokens import Values, values_in, words_in

CLAUSE = re.compile(r"[,.;!?] | - | and ")


def asides_among(answers: Answers, lesson: Lesson, phrases_in: Callable[[Row], Iterable[Values]]) -> set[Key]:
    """A lesson that asks for nothing in words that we know, or that fixes the output, has none."""
    if not lesson.asked or lesson.is_exact or lesson.options.layout or answers.are_listed:
        return set()
    asides = set()
    for key in answers.keys:
        uses = answers.uses[key]
        row, hole = uses[-1]
        is_given = len(hole.tokens) > 1 and all(at.run.given.issuperset(each.values) for at, each in uses)
        shows_the_fault = is_given and len(answers.of(row)) > 1 and all(any(phrases_in(at)) for at, _ in uses)
        if all(any(lesson.says_of(each, "what follows") for each in phrases_in(at)) for at, _ in uses):
            continue
        if shows_the_fault or _only_confirms(uses, lesson, phrases_in) or not _is_asked(uses, answers, lesson):
            asides.add(key)
    return asides


def _only_confirms(uses: Uses, lesson: Lesson, phrases_in: Callable[[Row], Iterable[Values]]) -> bool:
    """True if it goes with one command or one refusal, for which the lesson asks for no value."""
    if any(row.screen.is_last for row, _ in uses):
        return False
    refusals = set.intersection(*(set(phrases_in(row)) for row, _ in uses))
    typed = ({(name, values_in(text)[:1]) for name, text in row.screen.entries.items()} for row, _ in uses)
    always = dict(set.intersection(*typed))
    commands = [always[name] for name in RECENT if name in always][:1]
    is_bare_refusal = any(not lesson.says_of(phrase, "a value") for phrase in refusals)
    return is_bare_refusal or any(map(lesson.asks_no_value_of, commands))


def _is_asked(uses: Uses, answers: Answers, lesson: Lesson) -> bool:
    """Goes by its variable, its caption and its words. A row's number and the size of the input need more."""
    row, hole = uses[-1]
    is_alone = sum(other.key in answers.keys for other in row.holes) == 1
    caption = caption_of(row, hole)
    if _counts_up(uses):
        is_a_heading = row.screen.lines[-1].is_prompt and not lesson.counts
        return lesson.speaks_of("numbering") or (is_alone and not is_a_heading)
    if lesson.counts and stems(caption) & stems(["count", "number"]):
        return True
    if (hole.filling == "length" or _is_the_size(uses)) and not lesson.counts:
        return any(each.values[1:] and lesson.has(each.values) for each in row.spelled)
    if _is_the_size(uses):  # each count that the lesson asks for goes to another answer first
        whole = (answers.uses[key][-1] for key in answers.keys if _are_whole(answers.uses[key]))
        return sum(not stems(caption_of(*each)) & stems(["total", "max", "min"]) for each in whole) <= lesson.counts
    if hole.filling == "asked" or not hole.tokens:
        return True
    if not hole.tokens[0].is_number:
        return not caption or bool(stems((*caption, *hole.values)) & lesson.asked)
    if not stems(caption):
        caption = tuple(word for word in words_in(CLAUSE.split(row.text[: hole.start])[-1]) if word in row.wording)
    is_given = not is_alone and all(at.run.given.issuperset(each.values) for at, each in uses)
    return bool(stems(caption) & lesson.asked) if stems(caption) else not is_given


def unrounded_among(answers: Answers, lesson: Lesson) -> set[Key]:
    """Where the lesson asks for decimal places in some answers by name, return those that have other names."""
    captions = {key: stems(caption_of(*answers.uses[key][-1])) for key in answers.keys if answers.places[key]}
    named = [{key for key, caption in captions.items() if caption & clause} for clause in lesson.rounded]
    return {key for key in captions if captions[key]}.difference(*named) if all(named) and named else set()


def caption_of(row: Row, hole: Piece) -> Values:
    """Return the model's words on each side of a hole, as far as its clause goes."""
    own = [each for each in row.spelled if len(each.key) == 2]
    before = [CLAUSE.split(row.text[each.start : hole.start])[-1] for each in own if each.start <= hole.start][-1:]
    after = [CLAUSE.split(row.text[hole.end : each.end])[0] for each in own if each.start > hole.start][:1]
    return tuple(word for word in words_in(" ".join(before + after)) if word in row.wording)


def _counts_up(uses: Uses) -> bool:
    """True if it goes 1, 2, 3 in each run, or each time that it starts again."""
    runs = defaultdict(list)
    for row, hole in uses:
        runs[id(row.run)].append(int(hole.text) if _are_whole([(row, hole)]) else 0)
    steps = [(before, number) for each in runs.values() for before, number in zip([0, *each], each, strict=False)]
    return all(number in (1, before + 1) for before, number in steps) and any(number > 1 for _, number in steps)


def _are_whole(uses: Uses) -> bool:
    return all(hole.text.isdecimal() and len(hole.text) < 9 for _, hole in uses)


def _is_the_size(uses: Uses) -> bool:
    """True if it keeps step with the number of lines or items that were given. A case may use other data."""
    for way in (0, 1) if _are_whole(uses) else ():
        gaps = Counter(int(hole.text) - row.run.sizes[way] for row, hole in uses)
        if len({row.run.sizes[way] for row, _ in uses}) > 2 and max(gaps.values()) >= 0.8 * len(uses):
            return True
    return False
