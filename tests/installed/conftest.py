"""Installs the project outside the checkout. This downloads packages, so only `make test-installed` runs it."""

import tempfile
from pathlib import Path

import pytest

from tests.helpers import ROOT
from tests.installed.installation import install, prepare, uv


@pytest.fixture(scope="session")
def scratch():
    """A folder that another user can enter, as pytest's own are not."""
    with tempfile.TemporaryDirectory(prefix="hangman-installed-") as name:
        Path(name).chmod(0o755)
        yield Path(name).resolve()


@pytest.fixture(scope="session")
def wheel(scratch):
    """Built by way of the source archive, so a file that either leaves out is missed."""
    uv("build", ROOT, "--out-dir", scratch / "dist")
    return next((scratch / "dist").glob("*.whl")).as_uri()


@pytest.fixture(scope="session")
def git(scratch):
    """A repository of the working tree, so that changes are tested before they are committed."""
    repository = scratch / "repository"
    prepare("git", "init", repository)
    options = ["-C", repository, "--work-tree", ROOT, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    prepare("git", *options, "add", "--all")
    prepare("git", *options, "commit", "--no-gpg-sign", "--message", "Test")
    return f"git+{repository.as_uri()}"


@pytest.fixture(scope="session")
def learner(wheel, scratch):
    return install(f"hangman-course @ {wheel}", scratch / "learner")


@pytest.fixture(scope="session")
def from_wheel(wheel, scratch):
    return install(f"hangman-course[course] @ {wheel}", scratch / "from-wheel")


@pytest.fixture(scope="session")
def from_git(git, scratch):
    return install(f"hangman-course[course] @ {git}", scratch / "from-git")
