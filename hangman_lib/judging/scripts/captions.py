"""Finds what is only wording in the model's replies: that which they have in common."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from itertools import pairwise, takewhile
from operator import eq

from hangman_lib.judging.scripts.output import Line, Value

Reply = Sequence[Line]  # the lines of one role on one screen
MOST_FORMS = 3  # of a sentence. Replies with more counts of numbers than that are lists


class Captions:
    """Of the replies of one role. A word that the model's code has not `spelled` out was worked out, and is none."""

    def __init__(self, replies: Sequence[Reply], spelled: Set[str], is_closing: bool) -> None:
        self.is_one_reply = len({tuple(line.text for line in reply) for reply in replies}) == 1
        self.longest = max(len(_values(reply)) for reply in replies)
        said = [_values(reply) for reply in replies]
        is_one_line = all(len(reply) == 1 for reply in replies)
        shared = _in_all(said) | _of_one_form(said)
        shared |= _after_a_verdict(said, shared) if is_one_line else set()
        self._words, self._spelled = (shared & spelled) | _units(said), spelled
        slots: dict[object, set[Value]] = defaultdict(set)
        for line in (line for reply in replies for line in reply):
            for place, token in enumerate(line.tokens):
                slots[line.shape, place].add(token.value)
        # A number is a caption if it is always there, and nothing else ever stands in its place.
        self._fixed = {
            slot
            for slot, (value, *others) in slots.items()
            if not others and all(value in each for each in said) and not (self.is_one_reply and is_closing)
        }
        self._opening = min(sum(takewhile(bool, map(eq, said[0], other))) for other in said) if is_one_line else 0

    def has(self, line: Line, place: int) -> bool:
        if line.tokens[place].is_number:
            return (line.shape, place) in self._fixed
        word = line.tokens[place].value
        return word in self._words or (place < self._opening and word in self._spelled)


def quoted_verdicts(replies: Sequence[Set[Value]], quoted: Set[Value]) -> set[Value]:
    """Return the words that the task's docstring has in quotation marks, if they alone tell the replies apart."""
    verdicts = {word for word in quoted if 0 < sum(word in each for each in replies) < len(replies)}
    told = {frozenset(each & verdicts) for each in replies}
    return verdicts if all(told) and 1 < len(told) == len(set(map(frozenset, replies))) else set()


def _values(reply: Reply) -> list[Value]:
    return [token.value for line in reply for token in line.tokens]


def _in_all(said: Sequence[list[Value]]) -> set[Value]:
    """Return the words that each reply has, as often, or beside as many others."""
    counts = [Counter(each) for each in said]
    return {
        word
        for word in counts[0]
        if isinstance(word, str) and all(each[word] for each in counts)
        if len({each[word] for each in counts}) == 1 or len({each.total() - each[word] for each in counts}) == 1
    }


def _of_one_form(said: Sequence[list[Value]]) -> set[Value]:
    """Return the words that only come with a further number, as in "3 boxes, and 2 left over"."""
    forms = defaultdict(list)
    for each in said:
        forms[sum(not isinstance(value, str) for value in each)].append(each)
    if not 1 < len(forms) <= MOST_FORMS:
        return set()
    shared = {word for form in forms.values() if len(set(map(tuple, form))) > 1 for word in _in_all(form)}
    return {word for word in shared if all(len({word in each for each in form}) == 1 for form in forms.values())}


def _after_a_verdict(said: Sequence[list[Value]], captions: set[Value]) -> set[Value]:
    """Of just two replies, such as "Yes, it fits" and "No, it does not fit", the first word says it all."""
    replies = {tuple(each for each in reply if isinstance(each, str) and each not in captions) for reply in said}
    if len(replies) != 2 or len(said) < 4 or len(verdicts := {each[0] for each in replies if each}) != 2:
        return set()
    return {word for reply in replies for word in reply if word not in verdicts}


def _units(said: Sequence[list[Value]]) -> set[Value]:
    """Return the pairs such as "1 egg" and "2 eggs"."""
    counted = {(one == 1, word) for each in said for one, word in pairwise(each) if type(one) is not str is type(word)}
    singular, plural = ({str(word) for is_one, word in counted if is_one == wanted} for wanted in (True, False))
    ones, manys = singular - plural, plural - singular
    kept = 2 if len(ones) == len(manys) == 1 else 3  # among several words, two letters are too easily shared
    pairs = [(one, many) for one in ones for many in manys if _bare(one)[:kept] == _bare(many)[:kept]]
    return {word for pair in pairs for word in pair}


def _bare(word: str) -> str:
    """Return a word without its accents, which a plural may change, as in "Buch" and "Bücher"."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", word)))
