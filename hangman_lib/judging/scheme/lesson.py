"""Reads what a lesson asks of the output. It knows English and Spanish, and an author can overrule all of it."""

import re
from collections.abc import Iterable
from itertools import filterfalse

from hangman_lib.judging.scheme.options import Options
from hangman_lib.judging.tokens import Value, Values, find, values_in, words_in

EXAMPLE = re.compile(r"(?ms)^ *```.*?^ *```|^(?: {4}|\t)(?![-*+] |\d+\. )[^\n]*")
QUOTE = re.compile(r"""`([^`]+)`|"([^"]+)"|[“„«「]([^”“»」]+)[”“»」]|(?<!\w)['\u2018]([^\n]+?)['’](?!\w)""")
ONLY_AN_EXAMPLE = re.compile(
    r"(?i)(such as|e\.g\.|for (example|instance)|(thing|message|line) like|(might|could) \w+|ejemplo)\W*$"
)
LIST = re.compile(r"(?<![.!?\s])\s*(\n+ *([-*+]|\d+\.) .*)+")  # that ends the sentence before it
SEPARATOR = re.compile(r"""[`"]([^\w`"]+)[`"] between|(?:separated|joined) (?:by|with) [`"]([^\w`"]+)[`"]""")
# Bold type, a table's cell, a capital in mid-sentence, and "say yes or no".
STRESS = re.compile(r"\*+([^*\n]+)\*|(?<=\|)([^|\n]+)(?=\|)|(?<=[a-z,:] )(?=([A-Z]\w*(?: [a-z]+)?))(\w+)")
NAMED = re.compile(r"\b(?:say|print|answer|show|display)s? (\w+)(?: or (\w+))?")

SHOW = (
    r"\b(?:print|show|display|list|output|report|say|tell|give|announce|finish with|end with|mention|warn|complain"
    r"|grumble|let \w+ know|add a|reply|summar|draw|name the|naming the|(?:row|line) has"
    r"|muestr|mostrar|imprim|escrib|indi[cq]|diga|avis)"
)
INPUT = rf"\b(ask|read|pid)(?s:.*?)(?={SHOW})"
CHANGE = r"convert|keep|stay|preserv|becom|turn|change|(is all|must be|should be) in|convi"
COUNT = (
    r"how (?:many|long|often)|(?<!any )number of|(?<!no )\bcounts?\b|length|\bsize|cuánt|número de|cantidad de|longitud"
)
# What a sentence may say of a phrase that it has.
OF_A_PHRASE = {
    "its place": r"\b(after|before|first|finish|finally|last|antes|después)\b",
    "a value": r"follow|then|number|with|name|amount|how|[`\"»] and (the|its|their|a)|\d[`\"]|seguid|cuánt",
    "what follows": r"followed by|seguid",
    "nothing else": r"\b(only(?! if| when)|just|instead|nothing (else|more|about|of)"
    r"|(name|show|print) no|in place of|solo|sólo|en (lugar|vez) de)\b",
}
ASKS_FOR_A_REMARK = re.compile(
    r"(?s)\b(whether|either)\b|^(?=.*\b(if|otherwise|unless|si)\b).*"
    r"\b(say|tell|warn|complain|mention|grumble|let \w+ know|add a|message|announce|confirm"
    r"|prints? (the|an?) \w+ line|diga|avis|mensaje)"
)
LEAVES_A_CHOICE = re.compile(
    r"\byou (may|can|could|might)\b(?! assume)|if you (like|want|wish|prefer)|optional|up to you|(as|however) you like"
    r"|need not|n['’o]t (have|need) to|lines?,? or\b|puedes|si quieres"
)
NOT_OF_THE_SCREEN = re.compile(r"file|return|str\(|\.txt|\.csv|archivo|fichero")
FILLERS = set(
    """the and for are was were you your has have had not but with that this its they them their there then than from
    into out all any each been will would what which when how many much too can one about please sorry
    los las del que una por con para hay son""".split()
)
SAME_MEANING = (
    "total sum altogether overall together cost costs price pay owe owes amount bill fee charge due",
    "average avg mean media promedio",
    "max maximum largest highest biggest greatest longest best top most peak",
    "min minimum smallest lowest least shortest worst",
    "left remaining remainder rest",
)
STEMS = {word: words.split()[0] for words in SAME_MEANING for word in words.split()}

NUMBER_NAMES = ("one un", "two dos", "three tres", "four cuatro", "five cinco", "six seis")
NUMBERS = {name: n for n, names in enumerate(NUMBER_NAMES, 1) for name in (str(n), *names.split())}
PLACES = rf"(?<!at least )(?<!al menos )\b({'|'.join(NUMBERS)})[ -]?(?:decimal|d\.?p\b|digits? after|places|cifras dec)"
CASE = re.compile(r"capital|upper.?case|lower.?case|title.?case|small letter|m(ay|in)úscul")
ANY_CASE = re.compile(
    r"ignor|any (\w+ )?case|regardless|insensitive|no diff|same|whether|assume|matter|work|accept|fuss"
)
STATUS = (
    r"sys\.exit|exit\(|(exit|error|return|failing) (status|code)|status (code |of )?\d|non-?zero"
    r"|exit\w* with an error(?! message)|(código|estado) de (salida|error)"
)

# For each thing that a lesson may speak of, a pattern that finds it. The DEMANDS are void where it leaves a choice.
DEMANDS = {"exactness", "zeros", "width", "alignment", "one line", "own lines"}
TOPICS = {
    "exactness": r"exactly (this|these|like|as\b|the (following|same|lines|text)|in th)|in exactly"
    r"|(format|layout|example) exactly|(print|show)s? exactly:? ?(\.|$)"
    r"|exact (form|word|text|output)|exactamente (así|est[oa]|como)",
    "leading zeros": r"leading zero",
    "message": r"message|complain|(tell|warn|inform) (the user|them)|say (so|that)|(print|show|report) an error"
    r"|mensaje|avis",
    "length": r"length|how long|(how many|number of) (letters|characters)|longitud",
    "a name": r"\b(heading|title|greet\w*|welcome)\b[^.;,]{0,30}\bname|salud[^.;,]{0,30}nombre",
    "a reply": rf"\b(after (an?|each|every)|(each|every) time)\b[^.]*(?:{SHOW})s? (how|the|its|what)\b",
    "an ending": rf"\b(finish|finally|at the end|last|under|below|afterwards|after the|al final)\b[^.]*(?:{SHOW}|nam)",
    "the first turn": r"before (each|every)|antes de cada",
    "timing": r"(after|before|as) (each|every|you)|so far|running|immediately|straight|again"
    r"|cada vez|volver|después de",
    "order": rf"{SHOW}[^.]*(in (that|this|the following) order|followed by|then|en (este|ese) orden|seguid)",
    "a winner's score": r"\b(\w+est|most|top|winner|best)\b[^.;\n]{0,40}((and|with|then|by) (its|their|his|her|that)"
    r"|(?<!,) (and|with) (how|the))|\b(name|word|day)[^.;]{0,12} and [^.;]{0,25} of the (\w+est|most|top|winner)",
    "numbering": r"numbered|numbering|number (each|them|its|the (lines|items|rows))|position|\brank|index|numerad"
    r"|(year|month|week|day|step|round|term|line|row)('s)? (number|[01]\b)|: the (year|month|week|day),",
    "rounding": r"round|nearest|whole|integer|redonde|entero",
    "zeros": r"(exactly|always|with|has|have|con|siempre) \w+ (decimal|d\.?p\b|digits after)|trailing zero",
    "whole numbers": rf"{SHOW}[^.]*(as (an? )?(whole number|integer)|(no|without( a| any)?) decimal)",
    "pennies": r"(nearest|to the) (cent\b|penny)|al céntimo",
    "padding": r"\d:\d\d|hh|mm|\w digits|zero|\b0\d|format|\bform\b|pad|cero|cifras",
    "width": rf"({'|'.join(NUMBERS)}|\d) (characters?|chars|columns|spaces|caracteres)"
    r"|\d+ wide|(width|ancho) (of |de )?\d",
    "alignment": r"align|lined? (\w+ )?up|lines up|in (neat )?columns|aline|en columnas",
    "free layout": r"(layout|la(y|id) [^.]*out|format|spacing)[^.]*(up to you|(as|however) you|need not|free)"
    r"|any (layout|format)",
    "drawing": r"draw|star|asterisk|hash|underlin|frame|dibuj|asterisco|subray",
    "drawing a thing": r"\bdraws? (an?|the)\b|\bdibuj",
    "rows": r"\b(rows?|lines?|grid|table|triangle|pattern|pyramid|filas?|líneas?|tabla)\b",
    "a row to a line": r"\brow\b[^.]{0,20} (per|to a|on (a|each|one|its own)) line",
    "one line": rf"{SHOW}[^.]*(on (one|a single|the same) line|en (una sola|la misma) línea)",
    "own lines": rf"{SHOW}[^.]*(own line|line of its own|separate lines?|por línea"
    r"|\b(one|each)\b[^.]{0,20} (per|to a|on a) line)",
}


def stems(values: Iterable[Value]) -> set[Value]:
    """Return the telling words, cut so that forms of one word are alike, and the numbers."""
    words = {each for each in values if not isinstance(each, str) or (len(each) > 2 and each not in FILLERS)}
    return {STEMS.get(each, each.removesuffix("s"))[:4] if isinstance(each, str) else each for each in words}


def _object_of(request: str) -> str:
    """Return what a sentence asks to be shown. That follows its verb, unless it is as in "the total is printed"."""
    request = re.sub(INPUT, "", request)
    verb = re.search(rf"(?:{SHOW})(?!ed|n\b)", request)
    return (
        request[verb.start() :]
        if verb and not re.match(r"\w+ (it|them|that|both)\b", request[verb.start() :])
        else request
    )


def _with_lists_joined(text: str) -> str:
    """The items after "Then show" are all asked for, whatever stops they end with."""

    def joined(found: re.Match[str]) -> str:
        opening = re.split(r"[.!?]\s|\n", text[: found.start()])[-1]
        return re.sub(r"\.?\n+", "\n", found[0]) if re.search(SHOW, opening) else found[0]

    return LIST.sub(joined, text)


def _as_one(sentences: Iterable[str]) -> str:
    return " ".join(". ".join(sentences).replace("*", "").split())


class Lesson:
    """`quotes` are what it asks to be said, and `stressed` what it may only be pointing at, as with bold type.

    `asked` are the stems of all that it asks to be shown, and `occasions` those of what it asks for now and then,
    without giving the words. `in_case` are those of what it wants in capitals or small letters. `counts` is how many
    things it asks to have counted.
    """

    def __init__(self, text: str, options: Options) -> None:
        prose = re.sub(r"(?<!\n)\n(?![\n|]| *[-*+] | *\d+\. )", " ", EXAMPLE.sub(".\n\n", text))
        self.options, self._words = options, values_in(prose)
        self.examples = [line.strip() for block in EXAMPLE.findall(text) for line in block.split("\n")]
        sentences = re.split(r"(?<!\d)[.!?]\s|\n\n", re.sub(r":\s*\n\n", ":\n", _with_lists_joined(prose.lower())))
        on_screen = [each for each in sentences if re.search(SHOW, each) or not NOT_OF_THE_SCREEN.search(each)]
        lower, firm = _as_one(on_screen), _as_one(each for each in on_screen if not LEAVES_A_CHOICE.search(each))
        texts = dict.fromkeys(DEMANDS, firm) | {
            "message": " ".join(filterfalse(QUOTE.search, re.split("[,.;] ", lower)))
        }
        self._topics = {topic for topic, pattern in TOPICS.items() if re.search(pattern, texts.get(topic, lower))}
        is_exact = self.speaks_of("exactness") or self.speaks_of("leading zeros")
        self.is_exact = is_exact if options.exact is None else options.exact
        self.has_status = bool(re.search(STATUS, prose.lower())) if options.exit_status is None else options.exit_status

        about_case = (each for each in sentences if CASE.search(each) and re.search(f"{SHOW}|{CHANGE}", each))
        self.in_case = stems(values_in(" ".join(each for each in about_case if not ANY_CASE.search(each))))
        self.has_case = self.is_exact or bool(self.in_case)
        requests = [each for each in sentences if re.search(SHOW, each)]
        self.asked = stems(value for each in requests for value in values_in(_object_of(each)))
        self.asked_together = [stems(words_in(each)) for text in requests for each in re.split(r"[,;\n]| and ", text)]
        self.counts = sum(len(re.findall(COUNT, each)) for each in requests)
        self.asked |= stems(["count"] * bool(self.counts))
        self.letters = {word for each in requests for word in words_in(_object_of(each)) if word in ("x", "y", "z")}
        self.counted = stems(words_in(" ".join(re.findall(rf"(?:{COUNT})([^,;]*)", ";".join(requests)))))
        self.text = text
        self._clauses = [clause for each in sentences for clause in each.split("\n")]
        self._sentences, self._items = sentences, prose.lower().split("\n")
        clauses = (clause for each in requests for clause in each.split("\n") if re.search(SHOW, clause))
        unquoted = [each for each in clauses if ASKS_FOR_A_REMARK.search(each) and not QUOTE.search(each)]
        cells = re.findall(r"(?m)^\|.*", prose)
        self.occasions, self.tabled = (stems(values_in(" ".join(each))) for each in (unquoted, cells))

        places = {NUMBERS[each] for each in re.findall(PLACES, lower)}
        self.rounded = [stems(words_in(each)) for each in re.split(r"[,;.] ", lower) if re.search(PLACES, each)]
        places |= {count for count, topic in ((0, "whole numbers"), (2, "pennies")) if self.speaks_of(topic)}
        self.places = places if options.tolerance is None else set()
        quoted = (each for each in QUOTE.finditer(prose) if not ONLY_AN_EXAMPLE.search(prose[: each.start()][-30:]))
        self.has_a_set_example = self.is_exact and self.speaks_of("exactness") and bool(self.examples)
        self.quotes = ["".join(each.groups("")) for each in quoted] + self.examples * self.has_a_set_example
        self.quotes += re.findall(r"\*\*([^*]+)\*\*", prose) if re.search(r"\bwords? (in bold|\*\*)", prose) else []
        self.quotes += re.findall(r"\b(?:say|print)s? \*\*([^*]+)\*\*", prose)
        self.drawn_with = {each for each in self.quotes if len(each) == 1 and self.speaks_of("drawing a thing")}
        self.quotes = [each for each in self.quotes if each not in self.drawn_with]
        self.separators = {"".join(each).strip() for each in SEPARATOR.findall(prose)} - {""}
        self.stressed = [each for found in (*STRESS.findall(prose), *NAMED.findall(lower)) for each in found if each]
        if options.phrases is not None:
            self.quotes, self.stressed = list(options.phrases), []

    def speaks_of(self, topic: str) -> bool:
        return topic in self._topics

    def has(self, words: Values) -> bool:
        """True if its text has these words in a row, outside any example."""
        return bool(find(words, self._words))

    def says_of(self, phrase: Values, topic: str) -> bool:
        return any(re.search(OF_A_PHRASE[topic], each) for each in self._clauses if find(phrase, values_in(each)))

    def asks_to_say(self, phrase: Values) -> bool:
        """False if it quotes these words only where it speaks of something else, such as the input."""
        quotes = (found for sentence in self._sentences for found in QUOTE.finditer(sentence))
        own = [each for each in quotes if values_in(each[0]) == phrase]
        are_counted = (re.search(rf"({COUNT}) *$", each.string[: each.start()]) for each in own)
        return not own or (any(re.search(SHOW, each.string) for each in own) and not any(are_counted))

    def asks_no_value_of(self, command: Values) -> bool:
        """True if it says for each command what to show, and for this one asks only for quoted words, or nothing."""
        listed = [each for each in self._items if re.match(r" *([-*+|]|\d+\.) ", each)]
        own = [each for each in self._items if find(command, values_in(each)[:4])]
        asks = [each for each in (*listed, *own) if re.search(rf"(?:{SHOW}|get|look)\w*\b(?!\s[`\"'“«])", each)]
        return bool(own and asks) and not set(own) & set(asks)
