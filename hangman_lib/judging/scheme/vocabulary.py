"""The words by which a lesson, in English or Spanish, asks something of the output."""

import re
from collections.abc import Iterable

from hangman_lib.judging.tokens import Value

ONLY_AN_EXAMPLE = re.compile(
    r"(?i)(such as|e\.g\.|for (example|instance)|(thing|message|line) like|(might|could) \w+|ejemplo)\W*$"
)
JUST_LIKE = re.compile(r"""exactly (?:like|as) [`"“]""")  # which is about that quotation, and no other example
SEPARATOR = re.compile(r"""[`"]([^\w`"]+)[`"] between|(?:separated|joined) (?:by|with) [`"]([^\w`"]+)[`"]""")
A_COMMA = re.compile(r"\b(with|by|then) a comma|con una coma")
SAID_BARE = re.compile(r"\b(?:say|print|answer|show|display)s? (\w+)(?: or (\w+))?")  # as in "say yes or no"

SHOW = (
    r"\b(?:print|show|display|(?<! a )list(?!s? of)|output|report|say|tell|told|give(?!n)|announce|finish with|end with"
    r"|mention|warn|complain|grumble|let (?:the )?\w+ know|add a|reply|summar|draw|name the|naming the"
    r"|(?:row|line) has|follow \w+ with|muestr|mostrar|imprim|escrib|indi[cq]|diga|avis)"
)
INPUT = rf"\b(ask|read|pid)(?s:.*?)(?={SHOW})"
A_THING = re.compile(r"(?:^\w+|,|\band|\bthen)\s+(?:the|their|its|how)\b")  # in a list of what is to be shown
IN_ORDER = r"\bin (\w+ ){0,2}order\b"
CHANGE = r"convert|keep|stay|preserv|becom|turn|change|(is all|are all|must be|should be)( \w+)? in|convi"
COUNT = (
    r"how (?:many|long|often)|(?<!any )number of|(?<!no )\bcounts?\b|length|\bsize|cuánt|número de|cantidad de|longitud"
)
# What a sentence may say of a phrase that it has.
OF_A_PHRASE = {
    "its place": r"\b(after|before|first|finish|finally|last|next line|antes|después)\b",
    "a value": r"follow|then|number|with|name|amount|how|[`\"»] and (the|its|their|a)|\d[`\"]|seguid|cuánt",
    "a condition": r"only (then|if|when)|solo (si|cuando)",
    "what follows": r"followed by|seguid|[`\"»] and (then )?(the|its|their|how)\b",
    "nothing else": r"\b(only(?! if| when)|just|instead|nothing (else|more|about|of)"
    r"|(name|show|print) no|in place of|solo|sólo|en (lugar|vez) de)\b",
}
AN_INPUT = r"(the|its|their|that) (\w+('s)? )?(name|word|title|number|code)\b"
# Of the text after a phrase, and of the text before one.
ECHO_FOLLOWS = re.compile(
    rf"\W*(followed by|and( then)?( reveal| show| give)?|with|then|[^`\"*;]* (start|begin|end)\w* with) {AN_INPUT}"
)
ECHO_PRECEDES = re.compile(rf"with {AN_INPUT} and (the words? )?\W*$")
GOES_ON = re.compile(
    r"\.\s+(?=in (both|that|this|either|these|those|each) cases?\b|(print|show) nothing (else|more)\.)"
)
SAYS_WHICH = r"\b(tell|say)\w*( \w+){0,2} which\b"
ASKS_FOR_A_REMARK = re.compile(
    rf"(?s)\b(whether|either)\b|{SAYS_WHICH}|^(?=.*\b(if|otherwise|unless|si)\b).*"
    r"\b(say|tell|warn|complain|mention|grumble|let \w+ know|add a|message|announce|confirm"
    r"|prints? (the|an?) \w+ line|diga|avis|mensaje)"
)
LEAVES_A_CHOICE = re.compile(
    r"\byou (may|can|could|might)\b(?! assume)|if you (like|want|wish|prefer)|optional|up to you|(as|however) you like"
    r"|need not|n['’o]t (have|need) to|n['’o]t (worry|matter|mind)|no need|lines?,? or\b|puedes|si quieres"
)
REFUSAL = re.compile(r"(?i)\b(sorry|invalid|unknown|error|not?\b|lo siento|no válid|desconocid)|n['’]t\b")
OFF_SCREEN = re.compile(r"file|return|str\(|\.txt|\.csv|archivo|fichero")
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
    "left remaining remainder remains rest leaves leaving leftover",
)
STEMS = {word: words.split()[0] for words in SAME_MEANING for word in words.split()}
ENDING = re.compile(r"s$|(?<=([bgmnpt]))\1(ed|ing)$")

NUMBER_NAMES = ("one un", "two dos", "three tres", "four cuatro", "five cinco", "six seis")
NUMBERS = {name: n for n, names in enumerate(NUMBER_NAMES, 1) for name in (str(n), *names.split())}
PLACES = rf"(?<!at least )(?<!al menos )\b({'|'.join(NUMBERS)})[ -]?(?:decimal|d\.?p\b|digits? after|places|cifras dec)"
PLACES_AGAIN = rf"(?:decimal|places)[^.]* to ({'|'.join(NUMBERS)})(?=[.,;](?!\d)| and|$)"  # "and the ratio to three"
CASE = re.compile(r"capital|upper.?case|lower.?case|title.?case|small letter|m(ay|in)úscul")
ANY_CASE = re.compile(
    r"ignor|any (\w+ )?case|regardless|insensitive|no diff|same|whether|assume|matter|work|accept|fuss"
)
STATUS = (
    r"sys\.exit|exit\(|(exit|error|return|failing) (status|code)|status (code |of )?\d\b|non-?zero"
    r"|exit\w* with an error(?! message)|(código|estado) de (salida|error)"
)

A_MENU = r"(an?|the|this|el|este) (\w+ )?men[uú]"
LEAVING = r"\b(quit|exit|stop|end|finish|done|leaves\b|clos|last|final|after|bye|goodbye|sal|termin|fin\b|acab)"
AGAIN = r"(again|over and over|(each|every) (time|round|turn)|repeatedly|cada vez)"
# For each thing that a lesson may speak of, a pattern that finds it. The DEMANDS are void where it leaves a choice.
DEMANDS = {"exactness", "zeros", "width", "alignment", "one line", "own lines", "blank lines", "the menu again"}
DEMANDS |= {"a due heading", "leading zeros"}
TOPICS = {
    "exactness": r"exactly (this|these|like|as\b(?! many| much| long)|the (following|lines|text)|in th)"
    r"|exactly (that|the same) (form|way|word|text|line|layout|output)"
    r"|look just like (this|these|the ex)|(format|layout|example) exactly|(print|show)s? exactly:? ?(\.|$)"
    r"|exact (form|word|text|output)|exactamente (así|est[oa]|como)",
    "printing": r"\b(print|display|output|say|tell|told|report|announce|warn|complain|mention|show(?! that)|message"
    r"|confirm|greet|reply|muestr|mostrar|imprim|escrib|diga|avis)",
    "no other rows": r"(do not|don['’]t|never) (print|show) (an?|the) (line|row)|there is no (line|row) for",
    "silence": r"\b(print|show|say)s? nothing\b(?! else| more)|no (muestr|imprim)\w+ nada",
    "only the result": r"(print|show) (only the (final )?(result|answer)|nothing (for|in between|along|during|until))",
    "a heading": rf"{SHOW}[^.]*\b(an?|the|one) (\w+ )?(heading|header)|(encabezado|cabecera)",
    "a due heading": rf"({SHOW}|begin with|start with|\bput|\binclude)[^.]*"
    r"(?<!without )\b(an?|one) (\w+ )?head(ing|er)",
    "any heading": r"head(ing|er)[^.]{0,20}(of your|you like|up to you)|any head(ing|er)",
    "the menu again": rf"{SHOW}s? {A_MENU}[^.]*{AGAIN}|({AGAIN}|before (each|every)|keep)[^.]*{SHOW}\w* {A_MENU}",
    "blank lines": rf"(blank|empty) line (between|after each)|{SHOW}s? (it as )?an? (blank|empty) line"
    r"|línea en blanco entre",
    "leading zeros": r"leading zero",
    "message": r"message|complain|\bwarn\b|(tell|inform)s? (the user|them)|says? (so|that)|(print|show|report) an error"
    r"|let (the )?\w+ know|mensaje|avis",
    "usage": rf"{SHOW}[^.]*(usage|how to (use|run)|cómo se usa)",
    "either way": rf"{SHOW}[^.]*\bwhether\b|{SAYS_WHICH}",
    "length": r"length|how long|(how many|number of) (letters|characters)|longitud",
    "a name": r"\b(heading|title|greet\w*|welcome)\b[^.;,]{0,30}\bname|salud[^.;,]{0,30}nombre"
    rf"|{SHOW}s? the \w+['’]s name",
    "more than names": r"\bnames?,? (and|with|then|followed)|\b(and|with|then|by) (its|their|his|her)\b"
    r"|\band (the )?names?\b",
    "a reply": rf"\b(after (an?|each|every)|(each|every) time)\b[^.]*(?:{SHOW})s? (how|the|its|what)\b",
    "an ending": rf"\b(finish|finally|at the end|last|under|below|afterwards|after the|al final)\b[^.]*(?:{SHOW}|nam)",
    "leaving": rf"{LEAVING}[^.]*{SHOW}|{SHOW}[^.]*{LEAVING}",
    "the first turn": r"before (each|every)|antes de cada",
    "timing": r"(after|before|as) (each|every|you)|so far|running|immediately|straight|again"
    r"|cada vez|volver|después de",
    "order": rf"{SHOW}[^.]*(in (that|this|the following) order|followed by|then|en (este|ese) orden|seguid)",
    "a winner's score": r"\b(\w+est|most|top|winner|best)\b[^.;\n]{0,40}((and|with|then|by) (its|their|his|her|that)"
    r"|(?<!,) (and|with) (how|the))|\b(name|word|day)[^.;]{0,12} and [^.;]{0,25} of the (\w+est|most|top|winner)",
    "numbering": r"numbered|numbering|counting from|number (each|them|its|the (lines|items|rows))|position"
    r"|\brank|index|numerad"
    r"|(year|month|week|day|step|round|term|line|row)('s)? (number|[01]\b)|: the (year|month|week|day),"
    r"|number of the (year|month|week|day|step|round|term|line|row)\b",
    "rounding": r"\b(round|nearest|whole|integer|redonde|entero)",
    "zeros": rf"(exactly|always|with|has|have|con|siempre) ({'|'.join(NUMBERS)}) (decimal|d\.?p\b|digits after)"
    r"|trailing zero",
    "whole numbers": rf"{SHOW}[^.]*(as (an? )?(whole number|integer)|(no|without( a| any)?) decimal)",
    "pennies": r"(nearest|to the) (cent\b|penny)|al céntimo",
    "padding": r"\d:\d\d|\b(hh|mm[:/-]|dd|zero|0\d|format|form\b|pad|cero|cifras)|\w digits",
    "width": rf"({'|'.join(NUMBERS)}|\d) (characters?|chars|columns|spaces|caracteres)"
    r"|\d+ wide|(width|ancho) (of |de )?\d",
    "alignment": r"align|lined? (\w+ ){0,3}up|lines up|in (neat )?columns|aline|en columnas",
    "free layout": r"(layout|la(y|id) [^.]*out|format|spacing)[^.]*(up to you|(as|however) you|need not|free)"
    r"|any (layout|format)",
    "drawing": r"\b(draw|stars?\b|asterisk|hash|underlin|frame|dibuj|asterisco|subray)",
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
    return {STEMS.get(each, ENDING.sub("", each))[:4] if isinstance(each, str) else each for each in words}
