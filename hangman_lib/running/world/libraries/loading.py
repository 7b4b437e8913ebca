"""Which libraries need what, and how to load them ahead of a run."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec

from hangman_lib.running.world.libraries.base import Library

ADAPTERS = {
    "logging": "small.Logging",
    "matplotlib": "plotting.Plotting",
    "numpy": "small.Numpy",
    "os": "small.Environment",
    "pandas": "small.Pandas",
    "sqlite3": "small.Sqlite",
    "turtle": "turtles.Turtles",
}
STANDS_ON = {
    "dbm": ["sqlite3"],  # since Python 3.13
    "matplotlib": ["numpy"],
    "pandas": ["numpy"],
    "pylab": ["matplotlib"],
    "scipy": ["numpy"],
    "seaborn": ["matplotlib", "pandas"],
    "shelve": ["dbm"],
}
# One call of these can take a good part of a second. With each are the modules that it would load only when in use.
SLOW = {
    "matplotlib": ["matplotlib.pyplot", "hangman_lib.running.world.libraries.plotting"],
    "pandas": ["pandas", "pandas.io.formats.format"],
    "pytest": ["hangman_lib.running.world.libraries.testing"],
    "scipy": ["scipy.optimize", "scipy.stats"],
    "seaborn": ["seaborn"],
    "turtle": ["hangman_lib.running.world.libraries.turtles"],
}
WORTH_LOADING = {"numpy": ["numpy.random"], **SLOW}
# About how many microseconds one run takes, for searches that count their work and never time it.
WORK_A_RUN = {"matplotlib": 12_000, "pandas": 1_000, "seaborn": 25_000, "turtle": 1_000}
# What to install for a name, where that is well known. Any other may be a slip of the pen, or a stranger's package.
ON_PYPI = {
    **{name: name for name in "matplotlib networkx numpy openpyxl pandas pytest scipy seaborn sympy".split()},
    **{"PIL": "pillow", "bs4": "beautifulsoup4", "pylab": "matplotlib", "sklearn": "scikit-learn", "yaml": "pyyaml"},
}


def is_installed(package: str) -> bool:
    if package == "turtle":  # which is never imported as it stands, since that takes Tk
        return bool(PathFinder.find_spec(package))
    return sys.modules[package] is not None if package in sys.modules else bool(find_spec(package))


def adapter_for(package: str) -> type[Library]:
    module, _, name = ADAPTERS[package].partition(".")
    return getattr(import_module(f"hangman_lib.running.world.libraries.{module}"), name)  # type: ignore[no-any-return]


def with_foundations(packages: Iterable[str]) -> set[str]:
    return {each for package in packages for each in (package, *with_foundations(STANDS_ON.get(package, ())))}


def work_of(packages: Iterable[str]) -> int:
    return sum(WORK_A_RUN.get(each, 0) for each in with_foundations(packages))


def load(packages: Iterable[str]) -> None:
    """Load those that are worth it, and installed. A module may have a `warm_up`, which fills its library's caches."""
    for package in sorted(WORTH_LOADING.keys() & packages):
        with suppress(ImportError):  # the code's own import will say so
            for module in map(import_module, WORTH_LOADING[package]):
                vars(module).get("warm_up", int)()
