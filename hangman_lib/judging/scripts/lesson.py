"""Reads what a lesson asks of the output. Its words are known in English and Spanish, and an author can overrule it."""

import re

from hangman_lib.judging.scripts.options import Options
from hangman_lib.judging.tokens import Values, find, values_in

BLOCK = re.compile(r"(?ms)^ *```.*?^ *```|^(?: {4}|\t)(?![-*+] |\d+\. )[^\n]*")
QUOTE = re.compile(r"""`([^`]+)`|"([^"]+)"|[“„«「]([^”“»」]+)[”“»」]|(?<!\w)['\u2018]([^\n]+?)['’](?!\w)""")
STRESS = re.compile(r"\*+([^*\n]+)\*|(?<=\|)([^|\n]+)(?=\|)|(?<=[a-z,:] )([A-Z]\w*(?: [a-z]+)?)")
SAID = re.compile(r"\b(?:say|print|answer|show|display)s? (\w+)(?: or (\w+))?")
ONLY_AN_EXAMPLE = re.compile(r"(?i)(such as|e\.g\.|for (example|instance)|(something|message|line) like|p\. ?ej\.)\W*$")
SHOWS = r"(print|show|display|list|output|report|muestr|imprim|escrib)[^.]*"
NAMES = "one un|two dos|three tres|four cuatro|five cinco|six seis"
NUMBERS = {name: n for n, names in enumerate(NAMES.split("|"), 1) for name in (str(n), *names.split())}
PLACES = rf"(?<!at least )(?<!al menos )\b({'|'.join(NUMBERS)})[ -]?(?:decimal|d\.?p\b|digits? after|places|cifras dec)"
# For each thing that a lesson may speak of, a pattern that finds it.
TOPICS = {
    "exact": r"exactly (this|these|like|as\b|the (following|same|lines|text)|in th)|in exactly|exact (form|word|text|outp)"
    r"|leading zero|exactamente (así|est[oa]|como)",
    "status": r"sys\.exit|exit\(|(exit|error|return|failing) (status|code)|status (code |of )?\d|non-?zero"
    r"|exit\w* with an error(?! message)|(código|estado) de (salida|error)",
    "message": r"message|complain|(tell|warn|inform) (the user|them)|say (so|that)|(print|show|report) an error|mensaje|avis",
    "verdict": r"whether|(di|diga|indica|indique) si\b",
    "count": r"how (many|long|often)|(?<!any )number of|count|length|size|cuánt|número de|cantidad de|longitud",
    "numbering": r"numbered|numbering|number (each|them|its|the (lines|items|rows))|position|\brank|index|numerad",
    "rounding": r"round|nearest|whole|integer|redonde|entero",
    "zeros": r"(exactly|always|with|has|have|con|siempre) \w+ (decimal|d\.?p\b|digits after)|trailing zero",
    "pennies": r"(nearest|to the) (cent\b|penny)|al céntimo",
    "padding": r"\d:\d\d|hh|mm|\w digits|zero|\b0\d|format|\bform\b|pad|cero|cifras",
    "width": r"\d+ (characters?|chars|columns|spaces|caracteres)|\d+ wide|(width|ancho) (of |de )?\d",
    "alignment": r"align|lined? (\w+ )?up|lines up|in (neat )?columns|aline|en columnas",
    "free layout": r"(layout|la(y|id) [^.]*out|format|spacing)[^.]*(up to you|(as|however) you|need not|free)|any (layout|format)",
    "drawing": r"draw|star|asterisk|hash|underlin|frame|dibuj|asterisco|subray",
    "rows": r"\b(rows?|lines?|grid|table|triangle|pattern|pyramid|filas?|líneas?|tabla)\b",
    "one line": rf"{SHOWS}(on (one|a single|the same) line|en (una sola|la misma) línea)",
    "own lines": rf"{SHOWS}(own line|line of its own|separate lines?|\b(one|each)\b[^.]{{0,20}} (per|to a|on a) line|por línea)",
    "known language": r"\b(the|and|of|el|los|las)\b",
}
CASE = re.compile(r"capital|upper.?case|lower.?case|title.?case|small letter|m(ay|in)úscul")
ANY_CASE = re.compile(
    r"ignor|\bany (\w+ )?case|regardless|insensitive|no difference|the same|whether|assume|either|matter|work|accept|allow"
)


class Lesson:
    """`quotes` are what it asks to be said, and `stressed` what it may only be pointing at, as with bold type."""

    def __init__(self, text: str, options: Options) -> None:
        examples = [line.strip() for block in BLOCK.findall(text) for line in block.split("\n")]
        prose = re.sub(r"(?<!\n)\n(?![\n|])", " ", BLOCK.sub("", text))
        lower = " ".join(prose.lower().replace("*", "").split())
        self.options, self.examples, self._words = options, examples, values_in(text)
        self._prose = lower
        self._topics = {topic for topic, pattern in TOPICS.items() if re.search(pattern, lower)}
        self.is_exact = self.speaks_of("exact") if options.exact is None else options.exact
        self.has_status = self.speaks_of("status") if options.exit_status is None else options.exit_status
        self.has_case = self.is_exact or any(
            CASE.search(each) and not ANY_CASE.search(each) for each in lower.split(". ")
        )
        self.places = {NUMBERS[each] for each in re.findall(PLACES, lower)} | (
            {2} if self.speaks_of("pennies") else set()
        )
        if options.tolerance is not None:
            self.places = set()
        quoted = (each for each in QUOTE.finditer(prose) if not ONLY_AN_EXAMPLE.search(prose[: each.start()][-30:]))
        self.quotes = ["".join(each.groups("")) for each in quoted] + examples * self.is_exact
        self.stressed = ["".join(each) for each in STRESS.findall(prose)]
        self.stressed += [each.partition(" ")[0] for each in self.stressed if each[0].isupper()]
        self.stressed += [word for each in SAID.findall(lower) for word in each if word]
        if options.phrases is not None:
            self.quotes, self.stressed = list(options.phrases), []

    def speaks_of(self, topic: str) -> bool:
        return topic in self._topics

    def has(self, words: Values) -> bool:
        return bool(find(words, self._words))

    def numbers_its_rows(self, name: object = r"(year|month|week|day|step|round|term|line|row|año|mes|día)") -> bool:
        """True if it asks for the number of each row, which the model may call by `name`."""
        asks = rf"\b{name}('s)? number\b|(the|el) {name}(,| and| y| then)|(from|at) {name} [01]|number of the {name}"
        return self.speaks_of("numbering") or bool(re.search(asks, self._prose))
