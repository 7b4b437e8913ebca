"""Binder's recipe, and the page that it lands on. No image is built: that needs Docker."""

import json
import os
import re
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from autograder.publishing.servers import LAB_SETTINGS, VOILA_SETTINGS

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent
PLAY = "notebooks/play.ipynb"


def test_the_recipe_installs_this_package_on_a_new_enough_python():
    command = [BIN / "repo2docker", "--no-build", "--Repo2Docker.default_buildpack=None", ROOT]
    recipe = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert re.search(r"py-.*3(\.|-2e)12", recipe)  # the lock file of the environment, under an escaped name
    # pip can install `./` only once the whole repository has been copied.
    steps = ["src/ ${REPO_DIR}/", '-r "binder/requirements.txt"', "RUN ./binder/postBuild"]
    assert sorted(steps, key=recipe.index) == steps


def test_the_landing_page_exists():
    assert (ROOT / PLAY).is_file()


def test_binder_and_the_repository_have_the_settings_that_a_release_has(tmp_path):
    subprocess.run(["bash", "binder/postBuild"], cwd=ROOT, env={**os.environ, "HOME": str(tmp_path)}, check=True)
    assert json.loads((tmp_path / ".jupyter/labconfig/default_setting_overrides.json").read_text()) == LAB_SETTINGS
    assert json.loads((ROOT / "notebooks/voila.json").read_text()) == VOILA_SETTINGS


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        return holder.getsockname()[1]


def landing_page(port):
    """Return the address that the server's root leads to, once the server is up."""
    request = urllib.request.Request(f"http://127.0.0.1:{port}/", headers={"Authorization": "token test"})
    for _ in range(600):
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as page:
                return page.url.rstrip("?")
        except urllib.error.HTTPError as page:
            pytest.fail(f"{page.url} gave {page.code}.")
        except urllib.error.URLError:
            time.sleep(0.1)
    pytest.fail("The server did not start.")


@pytest.mark.parametrize("launch", [["jupyter-lab", "--ServerApp.default_url=/lab"], ["jupyter-notebook"]])
def test_a_plain_launch_lands_on_the_games(launch, tmp_path):
    env = {name: value for name, value in os.environ.items() if not name.startswith("JUPYTER")}
    env |= {"HOME": str(tmp_path), "JUPYTER_RUNTIME_DIR": str(tmp_path)}
    subprocess.run(["bash", "binder/postBuild"], cwd=ROOT, env=env, check=True)
    port = free_port()
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}", "--IdentityProvider.token=test"]
    with subprocess.Popen([BIN / launch[0], *launch[1:], *options], cwd=ROOT, env=env) as server:
        try:
            assert landing_page(port).endswith(PLAY)
        finally:
            server.terminate()
