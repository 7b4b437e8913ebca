"""Builds a static JupyterLite site, in which Python runs in the learner's browser. It needs npm."""

import os
import re
import shutil
import subprocess
import tempfile
import venv
from collections.abc import Collection, Iterable, Mapping
from functools import partial
from importlib.machinery import PathFinder
from pathlib import Path

from autograder.course.errors import CourseError
from autograder.course.storage import write_atomically, zipped
from autograder.publishing.lesson_text import templated
from autograder.publishing.servers import LAB_SETTINGS
from autograder.publishing.site_packages import Stock
from hangman_lib.catalogue import COURSE_NAME
from hangman_lib.language import spoken, tr

# A widget's Python, which runs in the browser, must match the JavaScript that the build copies.
IN_THE_BROWSER = "anywidget==0.11.0 comm==0.2.3 ipywidgets==8.1.9 jupyterlab-widgets==3.0.17 psygnal==0.17.0".split()
TO_BUILD = ["jupyter-server==2.21.3", "jupyterlite-core==0.8.8", "jupyterlite-pyodide-kernel==0.8.8"]
MIRROR_SETTING = "HANGMAN_COURSE_PYODIDE"  # the address of a copy of Pyodide's full distribution
# JupyterLite copies every extension that it finds, and nbgrader's buttons would have no server behind them.
TOOLS = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "hangman-course", "site-tools")


def build_site(
    files: Mapping[str, bytes], library: Mapping[str, bytes], out: Path, title: str = "", wanted: Collection[str] = ()
) -> dict[str, str]:
    """Write a site that holds `files`, and whose Python has the package `library`, in place of any earlier one.

    Return those of the `wanted` libraries that it lacks, each with the reason.
    """
    if not (npm := shutil.which("npm")):
        remedy = "install Node.js, and try again"
        raise CourseError(f"npm is not on PATH. The site's Python, Pyodide, comes from it: {remedy}.")
    if out.exists() and not (out.is_dir() and (not any(out.iterdir()) or (out / "jupyter-lite.json").exists())):
        raise CourseError(f"{out} holds something other than an earlier site. Name another folder with --out.")
    if not tool("python").exists():
        venv.create(TOOLS.expanduser(), with_pip=True)
    pip("install", *TO_BUILD, *IN_THE_BROWSER)
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch)
        pyodide = fetch_pyodide(npm, source)
        # Pyodide leaves out this one module of Python's, since it has no Tk.
        turtle = PathFinder.find_spec("turtle") if "turtle" in wanted else None
        write_wheel({**library, **({"turtle.py": Path(str(turtle.origin)).read_bytes()} if turtle else {})}, pyodide)
        stock = Stock(pyodide, os.environ.get(MIRROR_SETTING) or kernels_own("PYODIDE_CDN_URL"))
        lacking = {each: reason for each in sorted({*wanted} - {"turtle"}) if (reason := stock.add(each))}
        preloaded = stock.finish(IN_THE_BROWSER, partial(download_pure, pyodide))
        title = title or tr("{name} course", name=tr(COURSE_NAME))
        settings = templated("jupyter-lite.json", name=title, preloaded=preloaded, overrides=LAB_SETTINGS)
        write_atomically(source / "jupyter-lite.json", settings)
        for name, content in files.items():
            write_atomically(source / "files" / name, content)
        run(tool("jupyter-lite"), "build", "--apps=lab", "--no-sourcemaps", "--output-dir=built", cwd=source)
        land_on_notebooks(source / "built")
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(source / "built", out, dirs_exist_ok=True)
    return lacking


def tool(name: str) -> Path:
    return TOOLS.expanduser() / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """Return a command's output, or show it and stop if the command fails."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        line = " ".join(map(str, command))
        raise CourseError(f"{done.stdout}{done.stderr}\nThe site was not built. This failed: {line}")
    return done.stdout.strip()


def pip(*arguments: str | Path) -> None:
    run(tool("python"), "-m", "pip", *arguments)


def write_wheel(library: Mapping[str, bytes], folder: Path) -> None:
    about = {
        "METADATA": b"Metadata-Version: 2.1\nName: hangman-course\nVersion: 1\n",
        "WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": b"",
    }
    files = {**library, **{f"hangman_course-1.dist-info/{name}": content for name, content in about.items()}}
    (folder / "hangman_course-1-py3-none-any.whl").write_bytes(zipped(files))


def kernels_own(constant: str) -> str:
    return run(tool("python"), "-c", f"from jupyterlite_pyodide_kernel.constants import *; print({constant})")


def download_pure(folder: Path, requirements: Iterable[str], python: str) -> None:
    pure = ["--only-binary=:all:", "--platform=any", f"--python-version={python}"]
    pip("download", "--no-deps", *pure, "--dest", folder, *requirements)


def fetch_pyodide(npm: str, source: Path) -> Path:
    """Unpack the Pyodide that the kernel was made for where JupyterLite looks for one, and return its folder."""
    version = kernels_own("PYODIDE_VERSION")
    run(npm, "install", "--prefix", source / "npm", "--ignore-scripts", "--no-audit", f"pyodide@{version}")
    return Path(shutil.copytree(source / "npm/node_modules/pyodide", source / "static/pyodide"))


def land_on_notebooks(built: Path) -> None:
    """Make links end at their notebook, and pages declare their language.

    Most of the front page must stay, since the others read settings from it.
    """
    to_launcher = "await import('./config-utils.js');"
    to_notebook = "location.replace('lab/index.html?path=start_here.ipynb');"
    head = templated("open_link_last.html") + "</head>"
    for page, old, new in [("index.html", to_launcher, to_notebook), ("lab/index.html", "</head>", head)]:
        html = (built / page).read_text(encoding="utf-8").replace(old, new)
        (built / page).write_text(re.sub("<html[^>]*>", f'<html lang="{spoken().code}">', html, count=1), "utf-8")
