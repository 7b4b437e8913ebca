"""Stocks a site's Pyodide with packages. Pure ones come through pip, and the rest from its own distribution."""

import hashlib
import json
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from hangman_lib.running.world.libraries.loading import ON_PYPI

Packages = dict[str, dict[str, Any]]  # the entries of Pyodide's lock file, by name
Download = Callable[[Iterable[str], str], None]  # has pip put pure wheels beside Pyodide, for this version of Python

FROM_PYODIDE = ("micropip", "ipython", "jedi", "typing-extensions")  # what the kernel and the widgets need
# Pyodide lacks the first, and gives the second needs that it has long outgrown.
OUR_ENTRIES = {
    "seaborn": {"version": "0.13.2", "depends": ["matplotlib", "pandas"], "file_name": "none-any.whl"},
    "pytest": {
        "version": "9.0.2",
        "depends": ["iniconfig", "packaging", "pluggy", "pygments"],
        "file_name": "none-any.whl",
    },
}


class Stock:
    """`pyodide` is its folder, and `distribution` the address of the wheels that it was built with."""

    def __init__(self, pyodide: Path, distribution: str) -> None:
        self._pyodide, self._distribution = pyodide, distribution
        self._lock = json.loads((pyodide / "pyodide-lock.json").read_text(encoding="utf-8"))
        self._known: Packages = self._lock["packages"] | OUR_ENTRIES
        self._kept = self._with_dependencies(FROM_PYODIDE)

    def add(self, library: str) -> str:
        """Return why a library, named as it is imported, cannot be had, or nothing."""
        if (name := canonical(ON_PYPI.get(library, library))) not in self._known:
            return "Pyodide does not have it"
        wanted = self._with_dependencies([name])
        try:
            for entry in (each for own, each in wanted.items() if own not in self._kept and not _is_pure(each)):
                self._fetch(entry)
        except (OSError, ValueError) as error:
            return f"it could not be fetched from {self._distribution} ({error})"
        self._kept |= wanted
        return ""

    def finish(self, more: Collection[str], download: Download) -> list[str]:
        """Put the pure wheels there too, list only what is there in the lock file, and return the names."""
        pure = [f"{name}=={entry['version']}" for name, entry in self._kept.items() if _is_pure(entry)]
        download([*pure, *more], self._lock["info"]["python"])
        compiled = {name: entry for name, entry in self._kept.items() if not _is_pure(entry)}
        entries = map(self._entry_for, sorted(self._pyodide.glob("*none-any.whl")))
        packages = compiled | {entry["name"]: entry for entry in entries}
        (self._pyodide / "pyodide-lock.json").write_text(json.dumps(self._lock | {"packages": packages}), "utf-8")
        return sorted(packages)

    def _fetch(self, entry: dict[str, Any]) -> None:
        with urlopen(f"{self._distribution.rstrip('/')}/{entry['file_name']}", timeout=60) as reply:
            content = reply.read()
        if hashlib.sha256(content).hexdigest() != entry["sha256"]:
            raise ValueError(f"{entry['file_name']} is not the file that Pyodide lists")
        (self._pyodide / entry["file_name"]).write_bytes(content)

    def _with_dependencies(self, names: Iterable[str]) -> Packages:
        found: Packages = {}
        for name in map(canonical, names):
            found |= {name: self._known[name]} | self._with_dependencies(self._known[name]["depends"])
        return found

    def _entry_for(self, wheel: Path) -> dict[str, Any]:
        """Pyodide repacks its own copies, so its checksums do not fit the published ones."""
        name, version, *_ = wheel.name.split("-")
        usual = {"version": version, "install_dir": "site", "package_type": "package", "imports": [], "depends": []}
        actual = {"file_name": wheel.name, "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}
        return usual | self._kept.get(canonical(name), {}) | {"name": canonical(name)} | actual


def canonical(name: str) -> str:
    return name.lower().replace("_", "-")


def _is_pure(entry: dict[str, Any]) -> bool:
    return str(entry["file_name"]).endswith("none-any.whl")
