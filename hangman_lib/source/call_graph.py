"""Which functions a piece of code can come to call, going by names alone. It tells a game from the code around it."""

import dis
import inspect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from types import CodeType

from hangman_lib.source.instruments import LOOP
from hangman_lib.source.statements import Kind, Statement, names_in

ASKING = frozenset({"input", "getpass", "pwinput", "ask", "getch", "getche", "getwch", "getwche"})
KEYBOARD = ASKING | {"raw_input", "stdin"}
CONSTRUCTORS = ("__init__", "__post_init__")


class Calls:
    """Functions, classes and methods are known by their bare names, whichever module or class they are in."""

    def __init__(self, statements: Iterable[Statement]) -> None:
        self._mentions: dict[str, set[str]] = defaultdict(set)
        for statement in statements:
            if statement.kind is Kind.IMPORT:  # a function may be imported under another name
                originals = {each.rpartition(".")[2] for each in statement.imports}
                for name in statement.binds - statement.imports - originals:
                    self._mentions[name] |= originals
            if statement.kind is not Kind.DEFINITION or not statement.code:
                continue
            for code in inner_codes(statement.code):
                if code.co_flags & inspect.CO_OPTIMIZED:
                    for name in statement.binds:
                        self._mentions[name] |= names_in(code)
                else:
                    self._add_class(code)

    def reach(self, names: Iterable[str]) -> set[str]:
        """Return `names`, and all that is mentioned by the functions that they lead to."""
        found, queue = set(names), list(names)
        for name in queue:
            queue += self._mentions.get(name, set()) - found
            found |= self._mentions.get(name, set())
        return found

    def run_by(self, statement: Statement) -> set[str]:
        """Return the names that running `statement` can come to. Defining or importing a function does not call it."""
        return self.reach(statement.reads) if statement.kind in (Kind.ASSIGNMENT, Kind.OTHER) else set()

    def asks(self, statement: Statement) -> bool:
        return bool(self.run_by(statement) & KEYBOARD)

    def keeps_asking(self, reach: set[str]) -> bool:
        """True if code that comes to these names may ask again and again, by a loop or by calling itself."""
        recursive = (name in self.reach(self._mentions[name]) for name in reach & self._mentions.keys())
        return bool(reach & KEYBOARD) and (LOOP in reach or any(recursive))

    def _add_class(self, body: CodeType) -> None:
        methods = list(inner_codes(body))
        self._mentions[body.co_name] |= set(body.co_names) - {method.co_name for method in methods} - set(CONSTRUCTORS)
        for method in methods:
            self._mentions[body.co_name if method.co_name in CONSTRUCTORS else method.co_name] |= names_in(method)


def inner_codes(code: CodeType) -> Iterator[CodeType]:
    """Yield the functions and class bodies that `code` itself defines."""
    return (inner for inner in code.co_consts if isinstance(inner, CodeType))


def global_loads(code: CodeType) -> Iterator[tuple[int, str]]:
    """Yield the names read that are not local, with their lines."""
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield (step.positions and step.positions.lineno) or code.co_firstlineno, step.argval
    for inner in inner_codes(code):
        yield from global_loads(inner)
