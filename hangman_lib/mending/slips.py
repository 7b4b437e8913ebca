"""Edits for code that Python cannot read."""

import ast
import re
import warnings
from collections.abc import Callable, Iterator

from hangman_lib.language import N_
from hangman_lib.mending.drafts import LIKELY, SURE, Advice, Edit, indent_of

CODE = r"""((?:[^#'"]|'[^']*'|"[^"]*")*?)(\s*(?:#.*)?)"""  # a line, and any comment after it
OPENS_A_BLOCK = r"\s*(?:if|elif|else|for|while|def|class|try|except|finally|with)\b"
KEYWORDS = "if elif else for while def return in not and or import".split()
# A pattern in the line, what should stand there, and the trouble.
REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str], Advice]] = [
    (
        rf"^(?={OPENS_A_BLOCK}){CODE}$",
        lambda line: f"{line[1].rstrip(';')}:{line[2]}",
        Advice(N_("Line {line} opens a block. What must such a line end with?")),
    ),
    (
        r"(?<![=!<>+\-*/])=(?![=<>])",
        "==",
        Advice(N_("Line {line} should compare two values, but one `=` stores a value.")),
    ),
    (r"=([<>!])", r"\1=", Advice(N_("Line {line} has the two signs of a comparison the wrong way round."))),
    (
        r"\b(?:else\s*if|elsif)\b|\belse(?= +[^\s:#])",
        "elif",
        Advice(N_("Line {line} has a second test. Python has one word for that, and `else` takes no test.")),
    ),
    (r"\belif\s*:", "else:", Advice(N_("Line {line} has `elif` with no test."))),
    (r"\s*&&\s*", " and ", Advice(N_("Line {line} uses `&&`. Python has a word for that."))),
    (r"\s*\|\|\s*", " or ", Advice(N_("Line {line} uses `||`. Python has a word for that."))),
    (r"!(?=[\w(])", "not ", Advice(N_("Line {line} uses `!`. Python has a word for that."))),
    (
        r"\b(?:is not|not is|is) in\b",
        lambda words: "not in" if "not" in words[0] else "in",
        Advice(N_("Line {line} has a word too many in its test.")),
    ),
    (r"\s*([+-])\1", r" \1= 1", Advice(N_("Line {line} counts with a doubled sign, which Python does not have."))),
    (r"\bprint +(.*?)\s*$", r"print(\1)", Advice(N_("Line {line} calls `print`, which needs round brackets."))),
    (
        rf"(?i)\b(?:{'|'.join(KEYWORDS)})\b",
        lambda word: word[0].lower(),
        Advice(N_("Line {line} has one of Python's words with a capital letter.")),
    ),
    (
        r"[\u201c\u201d\u2018\u2019](.*?)[\u201c\u201d\u2018\u2019]",
        r'"\1"',
        Advice(N_("Line {line} has curly quotation marks, as a word processor makes.")),
    ),
    *(
        (
            r"""(?<=["'])\s*(?=[\w"'])|(?<=[\w)\]])\s*(?=["'])""",
            sign,
            Advice(N_("Line {line} has two values with nothing between them.")),
        )
        for sign in (", ", " + ")
    ),
    (
        r"([\w.]+)( *[<>]=? *[\w.]+ +(?:and|or) +)(?=[<>])",
        r"\1\2\1 ",
        Advice(N_("On line {line}, each side of `and` or `or` has to be a whole comparison.")),
    ),
    (r"(?<=[\d)]) ?x ?(?=[\w(])|(?<=\d)(?=[a-z(])", " * ", Advice(N_("Line {line} multiplies, which takes a `*`."))),
    *(
        (r"(?=:\s*$)|\s*$", bracket, Advice(N_("Line {line} opens a bracket that it does not close.")))
        for bracket in ")]"
    ),
    (r"[)\]]", "", Advice(N_("Line {line} closes a bracket that it did not open."))),
    *((r"(?=[),:])|$", quote, Advice(N_("Line {line} opens a quotation that it does not close."))) for quote in "\"'"),
    (r":\s*$", "", Advice(N_("Line {line} ends with a colon, but opens no block."))),
]


def syntax_error_in(source: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(ast.parse(source), "<draft>", "exec")
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError()
    return None


def slips(source: str, error: SyntaxError) -> Iterator[Edit]:
    """Yield edits at the line of `error`, and at the one above, where the trouble often starts."""
    lines = source.split("\n")
    at = min(error.lineno or 1, len(lines))
    above = next((number for number in range(at - 1, 0, -1) if lines[number - 1].strip()), 0)
    indents = {indent_of(line) + deeper for line in lines if line.strip() for deeper in ("", "    ")}

    def with_lines(first: int, *new: str) -> str:
        return "\n".join([*lines[: first - 1], *new, *lines[first - 1 + len(new) :]])

    for number in filter(None, (at, above)):
        line, rank = lines[number - 1], SURE if number == at else LIKELY
        for pattern, new, advice in REWRITES:
            for found in re.finditer(pattern, line[:300]):
                mended = found.expand(new) if isinstance(new, str) else new(found)
                text = line[: found.start()] + mended + line[found.end() :]
                yield Edit(rank, number, advice, with_lines(number, text))
        own = indent_of(line)
        for indent in sorted(indents, key=lambda each: (abs(len(each) - len(own)), each)):
            advice = Advice(N_("Line {line} does not line up with the block that it belongs to."))
            yield Edit(rank + 1, number, advice, with_lines(number, indent + line.lstrip()))
            rest = [indent + each.removeprefix(own) for each in _block_from(lines[number - 1 :])]
            yield Edit(rank + 1, number, advice, with_lines(number, *rest))
    if "\t" in source:
        yield Edit(
            SURE, at, Advice(N_("Line {line} is indented with tabs where others have spaces.")), source.expandtabs(4)
        )


def _block_from(lines: list[str]) -> Iterator[str]:
    for line in lines:
        if line.strip() and not line.startswith(indent_of(lines[0])):
            return
        yield line
