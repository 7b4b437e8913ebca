"""The words that the model spells out and that count: those the lesson quotes, and those that tell the cases apart."""

import builtins
import keyword
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from hangman_lib.judging.scripts.forms import Source, pieces_of
from hangman_lib.judging.scripts.lesson import Lesson
from hangman_lib.judging.scripts.model import Row
from hangman_lib.judging.tokens import Token, Value, Values, find, tokens_in, values_in, words_in

DENIALS = {"not", "no", "t", "non", "never", "neither", "nor", "cannot", "ni", "nunca"}  # "t" ends "isn't"
DENIED = re.compile(rf"(?i)\b({'|'.join(DENIALS)})([ -]\w{{1,3}}){{0,2}}[ -]$")
IS_CODE = re.compile(r"[=\[]|\w\(|\w\.[a-z]{2,4}\b")


class Phrase(NamedTuple):
    """`text` is as the model writes it. A caption has to be said, but may be said at other times too."""

    text: str
    is_a_caption: bool = False


Phrases = Mapping[Values, Phrase]


def said_in(text: str, phrases: Phrases, given: Collection[Value] = ()) -> list[tuple[Values, tuple[Token, ...]]]:
    """Return the phrases in a line. None is found inside a longer one, or where it is denied."""
    tokens, values, taken, found = tokens_in(text), values_in(text), set[int](), {}
    for phrase in sorted((each for each in phrases if each[0] in values), key=len, reverse=True):
        for at in find(phrase, values):
            is_an_article = len(phrases[phrase].text) == 1 and tokens[at].text.islower() and len(tokens) > at + 1
            if taken.isdisjoint(places := range(at, at + len(phrase))) and not is_an_article:
                taken.update(places)
                if not (denial := DENIED.search(text[: tokens[at].start])) or denial[1].casefold() in given:
                    found[at] = phrase, tokens[at : at + len(phrase)]
    return [found[at] for at in sorted(found)]


def as_written(text: str, tokens: Sequence[Token]) -> str:
    return text[tokens[0].start : tokens[-1].end]


def quoted(lesson: Lesson, rows: Sequence[Row], source: Source) -> dict[Values, Phrase]:
    """Return what the lesson quotes of the model's words. What is typed, or is one of `names`, has to be all of a text."""
    whole, forms, names = source.whole_texts, source.forms, source.names
    typed = {values_in(each)[:length] for row in rows for each in row.screen.entries.values() for length in (1, None)}
    phrases: dict[Values, Phrase] = {}
    for text in (*lesson.quotes, *lesson.stressed):
        values, is_a_name = values_in(text), text in names or keyword.iskeyword(text) or hasattr(builtins, text)
        is_sure = lesson.options.phrases is not None or not (is_a_name or values in typed or IS_CODE.search(text))
        if values in whole and (is_sure or not IS_CODE.search(text)):
            phrases[values] = Phrase(as_written(whole[values], tokens_in(whole[values])))
        elif words_in(text) and is_sure and text in lesson.quotes:
            homes = ((each, at) for each in forms for at in find(values, values_in(each.text)))
            if home := next(homes, None):
                phrases[values] = Phrase(as_written(home[0].text, tokens_in(home[0].text)[home[1] :][: len(values)]))
                continue
            # It may show a whole line with values in it, as `Balance: 6.50` does.
            pieces = list(pieces_of(text, forms, frozenset()))
            spelled = (text[each.start : each.end] for each in pieces if not each.kind and all(p.key for p in pieces))
            for part in filter(words_in, spelled):
                phrases.setdefault(values_in(part), Phrase(as_written(part, tokens_in(part)), is_a_caption=True))
    return phrases


def verdicts_among(texts: Mapping[Values, str], lesson: Lesson, are_all: bool) -> dict[Values, Phrase]:
    """Of texts that the model says only now and then, return those that a program has to tell apart.

    That is all of them if they `are_all` that it has to say, and otherwise those whose own words the lesson names.
    """
    counts, verdicts = Counter(word for values in texts for word in set(values)), {}
    for values, text in texts.items():
        own = tuple(each for each in tokens_in(text) if counts[each.value] == 1 and not each.is_number)
        core = tuple(each.value for each in own)
        if find(core, values) and lesson.has(core) and not DENIALS.issuperset(core):
            verdicts[core] = Phrase(as_written(text, own))
        elif are_all or lesson.has(values):
            verdicts[values] = Phrase(text)
    return verdicts if len(verdicts) > 1 else {}


def swapped(wordings: Mapping[Values, set[object]]) -> Iterator[Values]:
    """Yield the verdicts whose own words a program keeps for another. `wordings` are the words that it gives each."""

    def plain(words: Collection[object]) -> set[object]:
        return {"not" if each in DENIALS else each for each in words}

    keys = {one: plain(one).difference(*(plain(other) for other in wordings if other != one)) for one in wordings}
    for one, words in wordings.items():
        for other, others_words in wordings.items():
            has_others = keys[other] & plain(words) - plain(others_words)
            if has_others and not keys[one] & plain(words) and (not keys[one] or keys[one] & plain(others_words)):
                yield one
