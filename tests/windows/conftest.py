import os
import subprocess
from subprocess import DEVNULL, PIPE

import pytest

from tests.browser.conftest import browser, page
from tests.windows.wine import SETTINGS

__all__ = ["browser", "page"]


@pytest.fixture(scope="session", autouse=True)
def wine_is_running():
    """Wine's services keep the pipes of the program that starts them, so reading those would wait for every test."""
    with subprocess.Popen(["wine", "cmd"], env=os.environ | SETTINGS, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as shell:
        shell.stdout.readline()
        yield
