"""Files that a task asks for by name. They run whole, as Python would run them, with nothing lent or left out."""

import ast
import posixpath
import re
import warnings
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import cast

from hangman_lib.source.code import Code
from hangman_lib.source.code_file import CodeFile, Unreadable, read_code
from hangman_lib.source.instruments import Sites, add_ticks
from hangman_lib.source.needs import Supplies, assembled, libraries_in, needed_by
from hangman_lib.source.newer_python import with_older_f_strings
from hangman_lib.source.problems import Problem
from hangman_lib.source.program import ARGUMENTS, Program, Step, filename_for
from hangman_lib.source.statements import UNPARSABLE, Statement, statements_in
from hangman_lib.wording import shortened

FILE_NAME = re.compile(r"(?:[^\W\d]\w*/)*\w[\w-]*\.py")
COPY_NUMBER = re.compile(r"(?:-\d+| ?\(\d+\))(?=\.py$)")  # which a browser or an LMS adds to a second upload


class Project(Code):
    """`file` is the one to run or import, and `names` are all that were asked for."""

    def __init__(self, file: CodeFile, beside: Mapping[str, bytes], names: Sequence[str]) -> None:
        super().__init__(file, beside)
        self.names, self.module = names, names[0].removesuffix(".py")

    @cached_property
    def modules(self) -> dict[str, CodeFile]:
        found: dict[str, CodeFile] = {}
        queue = [self.file]
        for file in queue:
            for name in self._imported_in(file):
                if name not in found and (module := self._module(name)):
                    found[name] = module
                    queue.append(module)
        return found

    @property
    def all_statements(self) -> list[Statement]:
        return [each for file in reversed(self._files.values()) for each in file.statements]

    @property
    def text(self) -> str:
        """The code as a marker should see it."""
        return "\n\n".join(f"# {self._path_of(file)}\n{_source_of(file)}" for file in self._files.values())

    def syntax_error(self) -> Problem | None:
        for file in self._files.values():
            try:
                self._compiled(file)
            except UNPARSABLE as error:
                line, lines = getattr(error, "lineno", 0) or 1, _source_of(file).split("\n")
                code = shortened("".join(lines[line - 1 : line]).strip())
                return Problem("SyntaxError", getattr(error, "msg", str(error)), line, code, self._path_of(file))
        return None

    def running(self, supplies: Supplies, plantable: bool = False) -> Program:
        """Return the program that `python` makes of its first file."""
        own = {name: (self._compiled(file, plantable),) for name, file in self._files.items()}
        given = {name: text for name, text in supplies.modules.items() if _file_of(name) not in self.names}
        sources = {filename_for(self._path_of(file)): _source_of(file) for file in self._files.values()}
        program = assembled("", [], self, supplies._replace(helpers={}, modules=given), plantable)
        return program._replace(
            steps=own[self.module],
            sources=sources,
            modules={**own, **program.modules},
            data={**self.data_for(sources.values()), **supplies.data},
            statements=(*self.all_statements, *statements_in("import __main__")),  # it may import, unseen by those
            is_a_project=True,
            libraries=program.libraries | libraries_in(self.all_statements, supplies.libraries),
        )

    def importing(self, name: str, more: Sequence[str], supplies: Supplies) -> Program:
        """Return the program that imports `name` and any `more` from its first file, and calls the first."""
        imports = statements_in("\n".join(f"from {self.module} import {each}" for each in (*more, name)))
        return self.running(supplies)._replace(
            name=name,
            steps=tuple(Step(each.code) for each in imports if each.code),
            start=f"{name}(*{ARGUMENTS})",
            statements=(*needed_by(name, self.all_statements, more), *imports),
        )

    @cached_property
    def _files(self) -> dict[str, CodeFile]:
        return {self.module: self.file, **self.modules}

    def _paths_ending(self, ending: str) -> list[str]:
        """Python looks for a module only beside the file that it runs."""
        return []

    def _path_of(self, file: CodeFile) -> str:
        return file.name.removeprefix(f"{self._folder}/")

    def _compiled(self, file: CodeFile, plantable: bool = False) -> Step:
        tree, filename = self._tree(file), filename_for(self._path_of(file))
        add_ticks(list(ast.walk(tree)))
        with warnings.catch_warnings(action="ignore"):
            return Step(
                compile(Sites(filename).visit(tree) if plantable else tree, filename, "exec", dont_inherit=True)
            )

    def _tree(self, file: CodeFile) -> ast.Module:
        """Return the file parsed, with its relative imports spelt out."""
        with warnings.catch_warnings(action="ignore"):
            try:
                tree = ast.parse(_source_of(file))
            except SyntaxError:  # the learner's Python may be newer than ours
                tree = ast.parse(with_older_f_strings(_source_of(file)))
        packages = self._path_of(file).split("/")[:-1]
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.level:
                if node.level > len(packages):
                    message = "attempted relative import with no known parent package"
                    raise SyntaxError(message, (file.name, node.lineno, 0, None))
                parts = [*packages[: len(packages) + 1 - node.level], *filter(None, [node.module])]
                node.module, node.level = ".".join(parts), 0
        return tree

    def _imported_in(self, file: CodeFile) -> Iterator[str]:
        """Yield each name that may be a module which the file imports, or a package on the way to one."""
        with suppress(*UNPARSABLE):
            for node in ast.walk(self._tree(file)):
                if isinstance(node, ast.Import | ast.ImportFrom):
                    package = node.module.split(".") if isinstance(node, ast.ImportFrom) and node.module else []
                    for parts in ([*package, *alias.name.split(".")] for alias in node.names):
                        yield from (".".join(parts[:length]) for length in range(1, len(parts) + 1))


def projects_in(codes: Sequence[Code], names: Sequence[str], task: str) -> Iterator[Project | list[str]]:
    """Yield each version of the project that answers `task`, or for one that is not whole the files that it lacks.

    A notebook's `%%writefile` cells are a version too. In a running notebook they have written their files already.
    """
    saved = cast(dict[str, bytes], codes[0].beside)
    written = {path: content for code in codes for path, content in code.written.items()}
    versions = [ChainMap(saved, written)]
    if codes[0].file.name and any(
        saved.get(path, content).strip() != content.strip() for path, content in written.items()
    ):
        versions.append(ChainMap(written, saved))
    for folder in dict.fromkeys(posixpath.dirname(code.file.name) for code in codes):
        for files in versions:
            found = {name: _read(posixpath.join(folder, name), files) for name in names}
            if (first := found[names[0]]) and all(found.values()):
                named = {file.name: file.data for file in found.values() if file}
                yield Project(first._replace(labels=(task,) * len(first.cells)), files.new_child(named), names)
            else:
                yield [name for name, file in found.items() if not file]


def _read(path: str, files: Mapping[str, bytes]) -> CodeFile | None:
    copies = [path] if path in files else [each for each in files if COPY_NUMBER.sub("", each) == path]
    with suppress(Unreadable, KeyError):
        if copies:
            return read_code(path, files[max(copies, key=lambda each: (len(each), each))])
    return None


def _source_of(file: CodeFile) -> str:
    return re.sub(r"\r\n?", "\n", "\n".join(file.cells))


def _file_of(module: str) -> str:
    return f"{module.replace('.', '/')}.py"
