"""The libraries that need only a few lines each."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any

from hangman_lib.running.world.backstop import lies_in
from hangman_lib.running.world.libraries.base import Library, patched
from hangman_lib.running.world.paths import Use

DISPLAY = {
    **{"max_rows": 60, "min_rows": 10, "max_columns": 20, "width": 80, "expand_frame_repr": True},
    **{"precision": 6, "float_format": None, "max_colwidth": 50, "colheader_justify": "right", "max_seq_items": 100},
}
NUMPYS_FILES = {"loadtxt": Use.READ, "genfromtxt": Use.READ, "savetxt": Use.WRITE}  # these keep hold of the real `open`


class Environment(Library):
    @contextmanager
    def in_force(self) -> Iterator[None]:
        self._before = dict(os.environ)
        try:
            yield
        finally:
            self.reset()

    def reset(self) -> None:
        for name in os.environ.keys() - self._before.keys():
            del os.environ[name]
        os.environ.update(self._before.items() - os.environ.items())


class Numpy(Library):
    @contextmanager
    def in_force(self) -> Iterator[None]:
        numpy, chance = import_module("numpy"), import_module("numpy.random")
        state = chance.get_state()
        led = {name: self.files.led(getattr(numpy, name), use) for name, use in NUMPYS_FILES.items()}
        try:
            with patched([(numpy, led)]), numpy.printoptions(), numpy.errstate(**numpy.geterr()):
                self._printing = numpy.get_printoptions()
                yield
        finally:
            chance.set_state(state)

    def reset(self) -> None:
        sys.modules["numpy.random"].seed(0)
        sys.modules["numpy"].set_printoptions(**self._printing)
        sys.modules["numpy"].seterr(all="warn", under="ignore")


class Pandas(Library):
    """How a table prints depends on the screen, and on options that code may set."""

    @contextmanager
    def in_force(self) -> Iterator[None]:
        display = import_module("pandas").options.display
        self._before = {name: getattr(display, name) for name in DISPLAY}
        try:
            yield
        finally:
            self._put(self._before)

    def reset(self) -> None:
        self._put(DISPLAY)

    def _put(self, options: dict[str, Any]) -> None:
        for name, value in options.items():
            setattr(sys.modules["pandas"].options.display, name, value)


class Sqlite(Library):
    """It opens its files in C, where neither the paths nor the backstop follow."""

    @contextmanager
    def in_force(self) -> Iterator[None]:
        sqlite3, scratch = import_module("sqlite3"), self.files.scratch
        connect = self.files.led(partial(open_database, sqlite3.connect), Use.WRITE)
        tracked = type("Connection", (sqlite3.Connection,), {"__module__": "sqlite3"})  # its own take no weak reference

        def authorised(action: int, name: str | None, *_: object) -> int:
            is_outside = action == sqlite3.SQLITE_ATTACH and name != "" and not lies_in(name or "", scratch.root)
            return int(sqlite3.SQLITE_DENY if is_outside else sqlite3.SQLITE_OK)

        def connected(database: Any, *more: Any, **named: Any) -> Any:
            connection = connect(database, *more, **{"factory": tracked} | named)
            connection.execute("pragma synchronous = off")  # nothing here has to outlast a power cut
            connection.set_authorizer(authorised)
            scratch.keep_track_of(connection)
            return connection

        with patched([(each, {"connect": connected}) for each in (sqlite3, sqlite3.dbapi2)]):
            yield


def open_database(connect: Any, *arguments: Any, **options: Any) -> Any:
    """The grader's audit hook allows a connection from here alone, since only such a one is watched."""
    return connect(*arguments, **options)


class Logging(Library):
    @contextmanager
    def in_force(self) -> Iterator[None]:
        self._logging = import_module("logging")
        before = {each: (each.handlers, each.level) for each in self._loggers()}
        silenced = self._logging.root.manager.disable
        try:
            yield
        finally:
            self.reset()
            self._logging.disable(silenced)
            for logger, (handlers, level) in before.items():
                logger.handlers = handlers
                logger.setLevel(level)

    def reset(self) -> None:
        """A library's own logger keeps the handler that keeps it quiet."""
        self._logging.disable(self._logging.NOTSET)
        for logger in self._loggers():
            logger.handlers = [each for each in logger.handlers if type(each) is self._logging.NullHandler]
            logger.level = self._logging.NOTSET
        self._logging.root.setLevel(self._logging.WARNING)  # which also empties every logger's cache

    def _loggers(self) -> list[Any]:
        named = list(self._logging.root.manager.loggerDict.values())
        return [self._logging.root, *(each for each in named if isinstance(each, self._logging.Logger))]
