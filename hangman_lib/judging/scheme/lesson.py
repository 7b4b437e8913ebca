"""Reads what a lesson asks of the output. An author can overrule all of it."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import filterfalse

from hangman_lib.judging.scheme import vocabulary
from hangman_lib.judging.scheme.options import Options
from hangman_lib.judging.scheme.vocabulary import COUNT, SHOW, stems
from hangman_lib.judging.tokens import Value, Values, find, tokens_in, values_in, words_in

EXAMPLE = re.compile(r"(?ms)^ *```.*?^ *```|^(?: {4}|\t)(?![-*+] |\d+\. )[^\n]*")
QUOTE = re.compile(r"""`([^`]+)`|"([^"]+)"|[“„«「]([^”“»」]+)[”“»」]|(?<!\w)['\u2018]([^\n]+?)['’](?!\w)""")
LIST = re.compile(r"(?<![.!?\s])\s*(\n+ *([-*+]|\d+\.) .*)+")  # that ends the sentence before it
WRAPPING = re.compile(r"(?<!\n) *\n(?![\n|]| *[-*+] | *\d+\. ) *")
# Bold type, a table's cell, and a capital in mid-sentence.
STRESS = re.compile(r"\*+([^*\n]+)\*|(?<=\|)([^|\n]+)(?=\|)|(?<=[a-z,:] )(?=([A-Z]\w*(?: [a-z]+)?))(\w+)")


def _object_of(request: str) -> str:
    """Return what a sentence asks to be shown. That follows its verb, unless it is as in "the total is printed"."""
    request = re.sub(f"{vocabulary.INPUT}|{vocabulary.IN_ORDER}", "", request)
    verb = re.search(rf"(?:{SHOW})(?!ed|n\b)", request)
    return (
        request[verb.start() :]
        if verb and not re.match(r"\w+ (it|them|that|both)\b", request[verb.start() :])
        else request
    )


def _is_a_request(sentence: str) -> bool:
    """A quoted word, such as `WARNING`, is no verb, unless it is Python's own."""
    return bool(re.search(SHOW, QUOTE.sub(lambda quote: quote[0] if "print" in quote[0] else "", sentence)))


def _with_lists_joined(text: str) -> str:
    """The items after "Then show" are all asked for, whatever stops they end with."""

    def joined(found: re.Match[str]) -> str:
        opening = re.split(r"[.!?]\s|\n", text[: found.start()])[-1]
        return re.sub(r"\.?\n+", "\n", found[0]) if re.search(SHOW, opening) else found[0]

    return LIST.sub(joined, text)


def _as_one(sentences: Iterable[str]) -> str:
    return " ".join(". ".join(sentences).replace("*", "").split())


class Lesson:
    """A request is a sentence that asks for something to be shown. Words are compared by their `stems`."""

    def __init__(self, text: str, options: Options) -> None:
        self.text, self.options = text, options
        self.examples = [line.strip() for block in EXAMPLE.findall(text) for line in block.split("\n")]
        self._prose = WRAPPING.sub(" ", EXAMPLE.sub(".\n\n", text))
        joined = re.sub(r":\s*\n\n", ":\n", _with_lists_joined(self._prose.lower()))
        self._sentences = re.split(r"(?<!\d)[.!?]\s|\n\n", vocabulary.GOES_ON.sub("; ", joined))
        self._clauses = [clause for each in self._sentences for clause in each.split("\n")]
        self.requests = list(filter(_is_a_request, self._sentences))
        self._on_screen = [e for e in self._sentences if e in self.requests or not vocabulary.OFF_SCREEN.search(e)]
        self._words = values_in(self._prose)

    # What it asks to be shown.

    @cached_property
    def asked(self) -> set[Value]:
        return stems([*self._objects, *["count"] * bool(self.counts)])

    @cached_property
    def asked_together(self) -> list[set[Value]]:
        """The words of each clause of a request."""
        return [stems(words_in(each)) for text in self.requests for each in re.split(r"[,;\n]| and ", text)]

    @cached_property
    def longest_list(self) -> int:
        """How many things it names in the one request that has most."""
        return max((len(vocabulary.A_THING.findall(_object_of(each))) for each in self.requests), default=0)

    @cached_property
    def letters(self) -> set[Value]:
        """Those that it asks for by name. They are too short to have a stem."""
        return set(self._objects) & {"x", "y", "z"}

    @cached_property
    def counts(self) -> int:
        """How many things it asks to have counted."""
        return sum(len(re.findall(COUNT, each)) for each in self.requests)

    @cached_property
    def counted(self) -> set[Value]:
        return stems(words_in(" ".join(re.findall(rf"(?:{COUNT})([^,;]*)", ";".join(self.requests)))))

    @cached_property
    def occasions(self) -> set[Value]:
        """The words with which it asks for a remark now and then, without quoting one."""
        clauses = (each for each in self._clauses if re.search(SHOW, each) and not QUOTE.search(each))
        return stems(values_in(" ".join(filter(vocabulary.ASKS_FOR_A_REMARK.search, clauses))))

    @cached_property
    def tabled(self) -> set[Value]:
        return stems(values_in(" ".join(re.findall(r"(?m)^\|.*", self._prose))))

    @cached_property
    def _objects(self) -> list[Value]:
        return [value for each in self.requests for value in values_in(_object_of(each))]

    # What it asks to be said.

    @cached_property
    def quotes(self) -> list[str]:
        if self.options.phrases is not None:
            return list(self.options.phrases)
        return [each for each in self._quoted if each not in self.drawn_with]

    @cached_property
    def stressed(self) -> list[str]:
        """What it may only be pointing at, as with bold type."""
        found = (*STRESS.findall(self._prose), *vocabulary.SAID_BARE.findall(_as_one(self._on_screen)))
        return [each for groups in found for each in groups if each and self.options.phrases is None]

    @cached_property
    def drawn_with(self) -> set[str]:
        return {each for each in self._quoted if len(each) == 1 and self.speaks_of("drawing a thing")}

    @cached_property
    def separators(self) -> set[str]:
        named = {","} if vocabulary.A_COMMA.search(self._prose) else set()
        return named | {"".join(each).strip() for each in vocabulary.SEPARATOR.findall(self._prose)} - {""}

    @cached_property
    def _quoted(self) -> list[str]:
        prose = self._prose
        meant = (e for e in QUOTE.finditer(prose) if not vocabulary.ONLY_AN_EXAMPLE.search(prose[: e.start()][-30:]))
        quotes = ["".join(each.groups("")) for each in meant] + self.examples * self.has_a_set_example
        quotes += re.findall(r"\*\*([^*]+)\*\*", prose) if re.search(r"\bwords? (in bold|\*\*)", prose) else []
        return quotes + re.findall(r"\b(?:say|print)s? \*\*([^*]+)\*\*", prose)

    # How it wants that written.

    @cached_property
    def is_exact(self) -> bool:
        is_asked = self.speaks_of("exactness") or self.speaks_of("leading zeros")
        return is_asked if self.options.exact is None else self.options.exact

    @cached_property
    def has_a_set_example(self) -> bool:
        rest = _as_one(filterfalse(vocabulary.JUST_LIKE.search, self._on_screen))
        is_asked = self.speaks_of("exactness") and re.search(vocabulary.TOPICS["exactness"], rest)
        return self.is_exact and bool(is_asked and self.examples)

    @cached_property
    def has_status(self) -> bool:
        is_asked = bool(re.search(vocabulary.STATUS, self._prose.lower()))
        return is_asked if self.options.exit_status is None else self.options.exit_status

    @cached_property
    def in_case(self) -> set[Value]:
        """The words with which it asks for capitals or small letters."""
        about_case = filter(vocabulary.CASE.search, filterfalse(vocabulary.ANY_CASE.search, self._sentences))
        return stems(values_in(" ".join(each for each in about_case if re.search(f"{SHOW}|{vocabulary.CHANGE}", each))))

    @property
    def has_case(self) -> bool:
        return self.is_exact or bool(self.in_case)

    @cached_property
    def places(self) -> set[int]:
        """Each number of decimal places that it asks for."""
        text, patterns = _as_one(self._on_screen), (vocabulary.PLACES, vocabulary.PLACES_AGAIN)
        places = {vocabulary.NUMBERS[each] for pattern in patterns for each in re.findall(pattern, text)}
        places |= {count for count, topic in ((0, "whole numbers"), (2, "pennies")) if self.speaks_of(topic)}
        return places if self.options.tolerance is None else set()

    @cached_property
    def rounded(self) -> list[set[Value]]:
        """The words of each clause that asks for decimal places."""
        clauses = re.split(r"[,;.] ", _as_one(self._on_screen))
        return [stems(words_in(each)) for each in clauses if re.search(vocabulary.PLACES, each)]

    @cached_property
    def _topics(self) -> set[str]:
        whole = _as_one(self._on_screen)
        halves = (half for each in self._on_screen for half in each.split("; "))
        firm = _as_one(filterfalse(vocabulary.LEAVES_A_CHOICE.search, halves))
        unquoted = " ".join(filterfalse(QUOTE.search, re.split("[,.;] ", whole)))
        texts = dict.fromkeys(vocabulary.DEMANDS, firm) | {"message": unquoted}
        return {topic for topic, pattern in vocabulary.TOPICS.items() if re.search(pattern, texts.get(topic, whole))}

    def speaks_of(self, topic: str) -> bool:
        return topic in self._topics

    def gives_the_widths(self, widths: Iterable[int]) -> bool:
        """True if students could work out a padded line, space for space."""
        numbers = {vocabulary.NUMBERS.get(str(each), each) for each in self._words}
        return self.speaks_of("width") and (bool(self.examples) or numbers.issuperset(widths))

    def has(self, words: Values) -> bool:
        """True if its text has these words in a row, outside any example."""
        return bool(find(words, self._words))

    def asks_for(self, words: Values) -> bool:
        return bool(find(words, tuple(self._objects)))

    def says_of(self, phrase: Values, topic: str) -> bool:
        return any(
            re.search(vocabulary.OF_A_PHRASE[topic], each) for each in self._clauses if find(phrase, values_in(each))
        )

    def asks_an_echo_with(self, phrase: Values) -> bool:
        """True where it asks for such as "`Cannot open` and the name of the file"."""
        for clause in self._clauses:
            for at in find(phrase, values_in(clause)):
                first, last = (tokens_in(clause)[place] for place in (at, at + len(phrase) - 1))
                if vocabulary.ECHO_FOLLOWS.match(clause, last.end) or vocabulary.ECHO_PRECEDES.search(
                    clause[: first.start]
                ):
                    return True
        return False

    def asks_to_say(self, phrase: Values) -> bool:
        """False if it quotes these words only where it speaks of something else, such as the input."""
        quotes = (found for sentence in self._sentences for found in QUOTE.finditer(sentence))
        own = [each for each in quotes if values_in(each[0]) == phrase]
        are_counted = (re.search(rf"({COUNT}) *$", each.string[: each.start()]) for each in own)
        return not own or (any(_is_a_request(each.string) for each in own) and not any(are_counted))

    def asks_no_value_of(self, command: Values) -> bool:
        """True if it says for each command what to show, and for this one asks only for quoted words, or nothing."""
        items = self._prose.lower().split("\n")
        listed = [each for each in items if re.match(r" *([-*+|]|\d+\.) ", each)]
        own = [each for each in items if find(command, values_in(each)[:4])]
        asks = [each for each in (*listed, *own) if re.search(rf"(?:{SHOW}|get|look)\w*\b(?!\s[`\"'“«])", each)]
        return bool(own and asks) and not set(own) & set(asks)
