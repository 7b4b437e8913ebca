"""Gets things ready for each child, and clears up after it: the libraries that it needs, and its scratch folder."""

import gc
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from autograder.sandbox.confinement import Confinement
from autograder.sandbox.old_linux import sitecustomize
from hangman_lib.running.world.libraries import loading
from hangman_lib.running.world.scratch import MOST_WRITTEN, size_of

# One thread, or numpy would not fit into the memory limit.
ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MPLBACKEND": "agg"}
MOST_KEPT = 4 * MOST_WRITTEN  # a run stops itself long before this, unless it sets out not to


class Keeper:
    """`home` is this process's own folder. `confined_to` makes the confinement for a folder in that."""

    def __init__(self, home: Path, confined_to: Callable[[str], Confinement]) -> None:
        self._home, self._confined_to = home, confined_to
        self._loaded: set[str] = set()
        os.environ.update(ENVIRONMENT)
        if sys.platform == "linux":
            sitecustomize.install()
        self._move()

    def load(self, packages: Collection[str]) -> None:
        """Load each library once, so that no child spends its time or its memory on that."""
        if new := set(packages) - self._loaded:
            loading.load(new)
            self._loaded |= new
            self.confinement.measure()
            gc.freeze()

    def confine(self) -> None:
        """Become a child."""
        os.environ.clear()
        os.environ.update(ENVIRONMENT | dict.fromkeys(("HOME", "USERPROFILE"), str(self._folder)))
        tempfile.tempdir = str(self._folder)
        self.confinement.enter()

    def is_overfull(self) -> bool:
        return size_of(self._folder) > MOST_KEPT

    def tidy(self) -> None:
        """What cannot be deleted is left behind in a folder that no later child can read."""
        for entry in (left := list(self._folder.iterdir())):
            with suppress(RecursionError):
                shutil.rmtree(entry, ignore_errors=True)
        if left and any(self._folder.iterdir()):
            self.confinement.close()
            self._move()

    def close(self) -> None:
        with suppress(RecursionError):
            shutil.rmtree(self._home, ignore_errors=True)

    def _move(self) -> None:
        self._folder = Path(tempfile.mkdtemp(dir=self._home))
        self.confinement = self._confined_to(str(self._folder))
