"""Has real pytest collect and run the tests that a learner's code has defined."""

import builtins
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, reduce
from types import ModuleType
from typing import Any
from unittest import mock

import pytest
from _pytest import monkeypatch

from hangman_lib.running.world.libraries.base import patched

NAME = "test_answer"
# These keep files, hold descriptors, or take longer than the tests.
LEFT_OUT = "cacheprovider faulthandler junitxml pastebin stepwise doctest unraisableexception threadexception"
OPTIONS = ["--capture=sys", "--assert=plain", "--noconftest", "--tb=no", "-x", "-qq", "--basetemp=.pytest"]
MODULE = pytest.StashKey[ModuleType]()


def run_tests(names: dict[str, Any], module_of: Callable[[str], object]) -> None:
    """Raise the error of the first test that fails, from the line where it does."""
    module = ModuleType(NAME)
    vars(module).update({name: value for name, value in names.items() if not name.startswith("__")})
    watcher, others = _Watcher(module), {name: each for name, each in os.environ.items() if "PYTEST_" not in name}
    with (
        mock.patch.dict(os.environ, others, clear=True, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1"),
        patched([(sys, {"stdout": io.StringIO(), "path": list(sys.path)})]),
        _patching(names, module_of),
    ):
        arguments = [*OPTIONS, *(f"-pno:{each}" for each in LEFT_OUT.split()), "-c", os.devnull, "--rootdir=."]
        status = pytest.main(arguments, plugins=[watcher])
    if watcher.errors:
        raise watcher.errors[0]
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):  # as for a strict `xfail` that passes
        raise AssertionError(pytest.ExitCode(status).name.lower().replace("_", " "))


def warm_up() -> None:
    import _pytest.config

    for name in _pytest.config.default_plugins:
        __import__(f"_pytest.{name}")
    __import__("pdb")


@contextmanager
def _patching(names: dict[str, Any], module_of: Callable[[str], object]) -> Iterator[None]:
    """The code has copies of the builtins and of some modules, and a test's patch has to reach those."""
    main, own = _Main(), names["__builtins__"]
    main.__dict__ = names
    resolve, enter, before = monkeypatch.resolve, mock._patch.__enter__, {each: own[each] for each in ("open", "print")}

    def found(path: str) -> Any:
        first, *rest = path.split(".")
        home = main if first == "__main__" else module_of(first)
        return reduce(getattr, rest, home) if home and (not rest or hasattr(home, rest[0])) else resolve(path)

    def entered(patch: Any) -> Any:
        if path := getattr(patch.getter, "args", None):
            patch.getter = partial(found, *path)
        return enter(patch)

    own.update({each: _forwarded(each) for each in before})
    try:
        with patched([(monkeypatch, {"resolve": found}), (mock._patch, {"__enter__": entered})]):
            yield
    finally:
        own.update(before)


def _forwarded(name: str) -> Callable[..., Any]:
    return lambda *arguments, **options: getattr(builtins, name)(*arguments, **options)


class _Main:
    pass


class _Answer(pytest.Module):
    def _getobj(self) -> Any:
        return self.config.stash[MODULE]


class _Watcher:
    def __init__(self, module: ModuleType) -> None:
        self._module = module
        self.errors: list[BaseException] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> bool:
        session.config.stash[MODULE] = self._module
        answer = _Answer.from_parent(session, path=session.path / f"{NAME}.py")
        session.items = list(session.genitems(answer))
        session.ihook.pytest_collection_modifyitems(session=session, config=session.config, items=session.items)
        session.testscollected = len(session.items)
        return True

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        assert call.excinfo
        error = call.excinfo.value
        if isinstance(error, pytest.FixtureLookupError):
            error = NameError(f"fixture '{error.argname}' not found")
        elif isinstance(error, pytest.fail.Exception):
            error = AssertionError(error.msg).with_traceback(error.__traceback__)
        self.errors.append(error)
