"""Gradescope's own setup.sh, which downloads packages."""

import json
import os
import shutil
import subprocess

import pytest

from tests.helpers import BIN, models, run


@pytest.mark.parametrize("place", [".", "source"])
def test_setup_works_from_either_folder(new_course, tmp_path, place):
    run("hangman-course", "gradescope", "hangman", "--course", new_course, "--out", tmp_path / "upload.zip")
    shutil.unpack_archive(tmp_path / "upload.zip", tmp_path / "source")
    for script in ("setup.sh", "run_autograder"):
        shutil.copy(tmp_path / "source" / script, tmp_path)
    path = {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "UV_SYSTEM_CERTS": "true"}
    subprocess.run(["bash", "setup.sh"], cwd=tmp_path / place, env=os.environ | path, check=True)

    (tmp_path / "submission").mkdir()
    (tmp_path / "submission/work.py").write_text("\n".join(models().values()))
    (tmp_path / "old").mkdir()
    (tmp_path / "old/python3").symlink_to(shutil.which("false"))  # the image's own Python must not be needed
    subprocess.run(["bash", "run_autograder"], cwd=tmp_path, env={"PATH": f"{tmp_path}/old:{os.defpath}"}, check=True)
    assert json.loads((tmp_path / "results/results.json").read_text())["score"] == 20
