"""One file's or session's code, together with the modules and data that lie beside it."""

import posixpath
import re
import sys
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import PurePosixPath
from typing import cast

from hangman_lib.source.call_graph import Calls, global_loads
from hangman_lib.source.code_file import CODE_SUFFIXES, CodeFile, Unreadable, read_code
from hangman_lib.source.statements import LIBRARY, Kind, Statement, Statements, statements_in
from hangman_lib.text import composed

WRITES_A_FILE = re.compile(r"\s*%%(?:writefile|file) +(-a +|--append +)?[\"']?([^\"'\n]+?)[\"']?[ \t\r]*(?:\n|$)")
RUNS_A_FILE = re.compile(r"^\s*(?:%run|!python3?)(?: +-\w+)* +[\"']?([\w/-]+)", re.MULTILINE)
MAY_OPEN = re.compile(r"""\.\w{1,8}['"]|\b(?:open|Path|listdir)\(""")
MOST_DATA = 20 * 2**20  # bytes


class Code:
    """`beside` holds every file that came with `file`, by paths that are relative to the same folder as its name."""

    def __init__(self, file: CodeFile, beside: Mapping[str, bytes] | None = None) -> None:
        self.file, self.beside = file, {} if beside is None else beside

    @cached_property
    def cells(self) -> list[Statements]:
        return [statements_in(cell) for cell in self.file.cells]

    @cached_property
    def statements(self) -> list[Statement]:
        return [statement for cell in self.cells for statement in cell]

    @cached_property
    def variables(self) -> set[str]:
        """The names that it binds at the top level, other than those of modules."""
        return {name for each in self.statements if each.kind not in (Kind.IMPORT, Kind.LIBRARY) for name in each.binds}

    @cached_property
    def written(self) -> dict[str, bytes]:
        """The files that its cells make with `%%writefile`."""
        files: dict[str, bytes] = {}
        for cell in self.file.cells:
            if magic := WRITES_A_FILE.match(cell):
                path = posixpath.normpath(posixpath.join(self._folder, magic[2]))
                lead = files.get(path, b"") if magic[1] else b"\n" * path.endswith(".py")  # keeps the line numbers
                files[path] = lead + cell[magic.end() :].encode(errors="replace")
        return files

    @cached_property
    def modules(self) -> dict[str, CodeFile]:
        """The learner's own modules that it imports, at first or second hand, by the names that it gives them."""
        found: dict[str, CodeFile] = {}
        statements = list(self.statements)
        for statement in statements:
            for name in _modules_named_by(statement):
                if name not in found and (module := self._module(name)):
                    found[name] = module
                    statements += module.statements
        return found

    @property
    def relatives(self) -> list[CodeFile]:
        """The Python files that it imports, writes or runs. An answer may lie in any of them."""
        written = [path.removesuffix(".py") for path in self.written if path.endswith(".py")]
        run = [name for cell in self.file.cells for name in RUNS_A_FILE.findall(cell)]
        others = map(self._module, [*(posixpath.relpath(f"/{name}", f"/{self._folder}") for name in written), *run])
        return [*self.modules.values(), *filter(None, others)]

    @cached_property
    def calls(self) -> Calls:
        return Calls([*self.statements, *(each for module in self.modules.values() for each in module.statements)])

    @cached_property
    def homes(self) -> dict[str, str]:
        """For each function and class that its own modules define, the module."""
        statements = ((module, each) for module, file in self.modules.items() for each in file.statements)
        return {name: module for module, each in statements if each.kind is Kind.DEFINITION for name in each.binds}

    @cached_property
    def never_imported(self) -> set[str]:
        """The names that it uses as its own, though they are in a module from which it did not take them."""
        bound = {name for each in self.statements for name in each.binds}
        if not self.homes or "*" in bound:
            return set()
        loaded = {name for each in self.statements if each.code for _, name in global_loads(each.code)}
        return loaded & self.homes.keys() - bound

    def has(self, names: set[str], *kinds: Kind) -> bool:
        """True if a statement of one of these kinds binds one of these names."""
        return any(each.kind in kinds and each.binds & names for each in self.statements)

    def imported_by(self, statements: Iterable[Statement]) -> dict[str, Statements]:
        """Return the statements of those modules that these statements need."""
        found: dict[str, Statements] = {}
        queue = list(statements)
        for statement in queue:
            for name in _modules_named_by(statement):
                if name not in found and name in self.modules:
                    found[name] = self.modules[name].statements
                    queue += found[name]
        return found

    def data_for(self, sources: Iterable[str]) -> dict[str, bytes]:
        """Return the files that this source text may open, by their paths from the code's own folder."""
        source, data, room = "\n".join(sources), {}, MOST_DATA
        if MAY_OPEN.search(source):
            for path in named_in(source, {*self.beside, *self.written}):
                content = self.written.get(path) or self.beside.get(path, b"")
                if (room := room - len(content)) >= 0:
                    data[posixpath.relpath(f"/{path}", f"/{self._folder}")] = content
        return data

    @property
    def _folder(self) -> str:
        return posixpath.dirname(self.file.name)

    def _module(self, name: str) -> CodeFile | None:
        """Return the module beside the file, or else one of that name elsewhere: uploads lose and gain folders."""
        stem = name.replace(".", "/")
        for ending in (f"{stem}.py", f"{stem}/__init__.py"):
            nearest = posixpath.join(self._folder, ending)
            paths = [nearest] if nearest in self.written or nearest in self.beside else self._paths_ending(ending)
            for path in paths:
                if path != self.file.name and name.partition(".")[0] != LIBRARY:
                    with suppress(Unreadable):
                        return read_code(path, self.written.get(path) or self.beside.get(path, b""))
        return None

    def _paths_ending(self, ending: str) -> list[str]:
        if ending.partition("/")[0].removesuffix(".py") in sys.stdlib_module_names:
            return []
        return [path for path in self.beside if f"/{path}".endswith(f"/{ending}") or f"/{ending}".endswith(f"/{path}")]


def named_in(source: str, paths: Iterable[str]) -> list[str]:
    """Return the data files that `source` names, and after them those whose names it could put together."""
    source = composed(source).casefold()
    candidates = [PurePosixPath(path) for path in sorted(paths) if not path.lower().endswith(CODE_SUFFIXES)]
    whole = [path for path in candidates if composed(path.name).casefold() in source]
    quoted = {piece for path in candidates for piece in (path.suffix, path.parent.name) if piece}
    quoted = {piece for piece in quoted if any(composed(piece).casefold() + quote in source for quote in "'\"")}
    pieces = [path for path in candidates if path not in whole and quoted & {path.suffix, path.parent.name}]
    return [path.as_posix() for path in (*whole, *pieces)]


def _modules_named_by(statement: Statement) -> Iterator[str]:
    for dotted in sorted(statement.imports):
        parts = dotted.removesuffix(".*").split(".")
        yield from (".".join(parts[:length]) for length in range(1, len(parts) + 1))


def codes_of(files: Sequence[CodeFile], beside: Mapping[str, bytes] | None = None) -> list[Code]:
    """Return the code of these files, and of those that they import, write or run. `beside` are the other files."""
    modules = {file.name: file.data or "".join(file.cells).encode(errors="replace") for file in files}
    everything = modules if beside is None else ChainMap(modules, cast(dict[str, bytes], beside))
    codes = [Code(file, everything) for file in files]
    known = {(file.name, file.cells) for file in files}
    for code in list(codes):
        for file in code.relatives:
            if (file.name, file.cells) not in known:
                known.add((file.name, file.cells))
                codes.append(Code(file, ChainMap(code.written, cast(dict[str, bytes], everything))))
    return codes
