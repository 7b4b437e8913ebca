"""Which installed packages an assignment's marks may depend on."""

from importlib.metadata import packages_distributions, version

from hangman_lib.judging.assignment import Assignment
from hangman_lib.running.world.libraries.loading import ON_PYPI, is_installed

# A student may reach for any of these where a task is about one of them.
FOR_DATA = frozenset({"matplotlib", "numpy", "pandas", "scipy", "seaborn"})


def requirements_of(assignment: Assignment) -> list[str]:
    """Return what pip needs to give another machine the same, at the versions that are here."""
    wanted = frozenset[str]().union(*(task.libraries for task in assignment.tasks))
    wanted |= FOR_DATA if wanted & FOR_DATA else set()
    homes = packages_distributions() if wanted else {}
    return sorted({f"{name}=={version(name)}" for each in wanted for name in homes.get(each, ())})


def well_known_here() -> list[str]:
    """Return those of the well-known packages that are installed."""
    return sorted(filter(is_installed, ON_PYPI))
