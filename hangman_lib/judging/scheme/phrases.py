"""Says which of the words that the model spells out count: those that the lesson quotes, and its verdicts."""

import builtins
import keyword
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from hangman_lib.judging.scheme.answers import USAGE, Answers
from hangman_lib.judging.scheme.forms import Source
from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.rows import Key, Row, pieces_of
from hangman_lib.judging.scheme.vocabulary import stems
from hangman_lib.judging.tokens import Token, Value, Values, find, tokens_in, values_in, words_in

DENIALS = {"not", "no", "t", "non", "never", "neither", "nor", "cannot", "ni", "nunca"}  # "t" ends "isn't"
DENIED = re.compile(rf"(?i)\b({'|'.join(sorted(DENIALS - {'t'}))}|(?<=n['’])t)([ -]\w{{1,3}}){{0,2}}[ -]$")
CODE = re.compile(r"[=\[]|\w\(|\w\.[a-z]{2,4}\b")
LONGEST_NAME = 2  # words, of a verdict that is a name and not a sentence


class Phrase(NamedTuple):
    """`text` is as the model writes it. A caption has to be said, and may be said at other times too."""

    text: str
    is_a_caption: bool = False


def said_in(
    text: str, phrases: Mapping[Values, Phrase], given: Collection[Value] = ()
) -> list[tuple[Values, tuple[Token, ...]]]:
    """Return the phrases in a line. None is found inside a longer one, or after a denial that was not `given`."""
    tokens, values, taken, found = tokens_in(text), values_in(text), set[int](), {}
    for phrase in sorted((each for each in phrases if each[0] in values), key=len, reverse=True):
        for at in find(phrase, values):
            is_an_article = len(phrases[phrase].text) == 1 and _is_an_article(tokens[at], tokens[at + 1 :])
            if taken.isdisjoint(places := range(at, at + len(phrase))) and not is_an_article:
                taken.update(places)
                denial = DENIED.search(text[: tokens[at].start])
                if not denial or denial[1].casefold() in given:
                    found[at] = phrase, tokens[at : at + len(phrase)]
    return [found[at] for at in sorted(found)]


def _is_an_article(letter: Token, rest: Sequence[Token]) -> bool:
    """True for the first letter of "a grade", and of "A mark of 40 gets F"."""
    has_another = any(len(each.text) == 1 and each.text.isupper() for each in rest)
    return bool(rest) and (letter.text.islower() or (letter.text == "A" and rest[0].text.islower() and has_another))


def as_written(text: str, tokens: Sequence[Token] = ()) -> str:
    """Return the text from the first of these tokens to the last. With none, all of its own are taken."""
    tokens = tokens or tokens_in(text)
    return text[tokens[0].start : tokens[-1].end]


def quoted(lesson: Lesson, source: Source, rows: Sequence[Row]) -> dict[Values, Phrase]:
    """Return what the lesson quotes of the model's words. A quotation may be input or code, and so be no phrase."""
    whole, entries = source.whole_texts, {each for row in rows for each in row.screen.entries.values()}
    typed = {values_in(each)[:length] for each in entries for length in (1, None)}
    phrases: dict[Values, Phrase] = {}
    by_run = {run: list(own) for run, own in groupby(rows, lambda row: id(row.run))}
    for text in filter(words_in, (*lesson.quotes, *lesson.stressed)):
        values, is_code = values_in(text), lesson.options.phrases is None and CODE.search(text)
        is_a_name = text in source.names or keyword.iskeyword(text) or hasattr(builtins, text) or values in typed
        is_a_name |= any(text in each.split()[2:] for each in lesson.quotes if each.startswith("python"))  # an argument
        is_input = not lesson.asks_to_say(values) and any(row.run.given.issuperset(values) for row in rows)
        is_always_said = all(any(find(values, values_in(row.text)) for row in own) for own in by_run.values())
        if text not in lesson.quotes and is_always_said and not lesson.asks_for(values):
            continue
        is_only_typed = values in typed and not (text in lesson.quotes and _is_chosen(values, rows))
        is_only_typed |= is_input and not any(piece.values == values for row in rows for piece in row.spelled)
        if values in whole and not is_code and (not is_only_typed or lesson.options.phrases):
            phrases[values] = Phrase(as_written(whole[values]))
        elif text in lesson.quotes and not is_code and (lesson.options.phrases or not (is_a_name or is_input)):
            phrases = dict(_parts_quoted(text, source)) | phrases
    return phrases


def _is_chosen(word: Values, rows: Sequence[Row]) -> bool:
    """True for a word that may be typed, if the model also puts it in a hole by itself, and not as a number's unit."""
    own = [(row, each) for row in rows for each in row.spelled if each.values == word and len(each.key) > 2]
    is_a_unit = any(re.search(r"\d\W*$", row.text[: each.start]) for row, each in own)
    return not is_a_unit and any(not row.run.given.issuperset(word) for row, _ in own)


def _parts_quoted(text: str, source: Source) -> Iterator[tuple[Values, Phrase]]:
    """A quotation is part of a form, or else it may show a whole line with values in it, as `Balance: 6.50` does."""
    values = values_in(text)
    for form in source.forms:
        for at in find(values, values_in(form.text)):
            yield values, Phrase(as_written(form.text, tokens_in(form.text)[at : at + len(values)]))
            return
    pieces = pieces_of(text, source)
    for piece in pieces if all(piece.key for piece in pieces) else ():
        if not piece.filling and piece.values and words_in(piece.text):
            yield piece.values, Phrase(as_written(piece.text), is_a_caption=True)


def in_passing(runs: Sequence[Sequence[Row]], phrases: Mapping[Values, Phrase]) -> set[tuple[Values, Key]]:
    """Return each phrase with a place where the model only mentions it, having a better one in which to say it.

    That is a place which every run has once, or one that comes after another phrase in the same stretch of words.
    """
    homes, second = defaultdict[Values, dict[Key, list[int]]](dict), set()
    for number, rows in enumerate(runs):
        for piece in (piece for row in rows for piece in row.spelled):
            for place, (phrase, _) in enumerate(said_in(piece.text, phrases)):
                homes[phrase].setdefault(piece.key, []).append(number)
                second.update([(phrase, piece.key)] if place else [])
    every = list(range(len(runs)))
    weak = second | {(phrase, key) for phrase in homes for key, own in homes[phrase].items() if own == every}
    return {(phrase, key) for phrase, key in weak if any((phrase, other) not in weak for other in homes[phrase])}


def remarks_in(row: Row, answers: Answers) -> Iterator[tuple[Values, str]]:
    """Yield what a row says in the model's own words: each word that it chooses for a hole, and the rest as one."""
    chosen = [piece for piece in row.spelled if len(piece.key) > 2 and words_in(piece.text)]
    for piece in chosen:
        before = values_in(row.text[: piece.start])[-1:]
        is_grammar = 1 in before or (piece.text.endswith("s") and before and not isinstance(before[0], str))
        if not (answers.of(row) and is_grammar):  # as in "1 egg" and "2 eggs"
            yield piece.values, as_written(piece.text)
    rest = [piece.text for piece in row.spelled if piece not in chosen]
    if (words := words_in(" ".join(rest))) and not USAGE.match(row.text):
        yield words, as_written(" … ".join(rest))


def verdicts_in(runs: Sequence[Sequence[Row]], lesson: Lesson, answers: Answers, are_all: bool) -> dict[Values, str]:
    """Return the remarks that come only now and then, and that the lesson asks for without giving their words.

    Where they `are_all` that tells the cases apart, it need not ask.
    """
    remarks = [[(row, *each) for row in rows for each in remarks_in(row, answers)] for rows in runs]
    counts = [Counter(values for _, values, _ in each) for each in remarks]
    typed = {values_in(text) for rows in runs for row in rows for text in row.screen.entries.values()}
    shared = Counter(stem for values in set[Values]().union(*counts) for stem in stems(values))
    closing, asked, others = (dict[Values, str]() for _ in range(3))
    for row, values, text in (each for run in remarks for each in run):
        is_chosen = any(piece.values == values and len(piece.key) > 2 for piece in row.spelled)
        is_a_caption = bool(answers.of(row)) and not is_chosen
        is_a_unit = bool(answers.of(row)) and values in typed
        is_a_result = row.screen.is_last or bool(is_chosen and answers.of(row))
        varies = len({bool(each[values]) if is_a_caption else each[values] for each in counts}) > 1
        is_a_frame = not is_chosen and not is_a_caption and any(len(piece.key) > 2 for piece in row.spelled)
        if not varies or is_a_unit or is_a_frame or (is_a_caption and not is_a_result):
            continue
        (closing if is_a_result else others)[values] = text
        is_either = is_a_result and not is_a_caption and lesson.speaks_of("either way")  # "safe", and "not safe"
        own = {stem for stem in stems(values_in(text)) if shared[stem] <= 1 or is_either}
        is_named = is_a_result and not is_a_caption and (lesson.has(values) or own & lesson.tabled)
        if is_named or own & lesson.occasions:
            asked[values] = text
    if are_all and len(closing) < 2:
        return closing | others if len(closing | others) > 1 else {}
    if asked.keys() & closing.keys() and lesson.speaks_of("either way"):
        beside = {values for each in counts if each.keys() & asked.keys() for values in each}
        asked |= {values: text for values, text in closing.items() if values not in beside}
    return asked | (closing if are_all else {})
