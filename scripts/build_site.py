"""Builds the static JupyterLite site, in which Python runs in the learner's browser: `make site`.

It needs npm and the standard library. The pins are the `site-*` dependency groups of pyproject.toml.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Packages = dict[str, dict[str, Any]]  # the entries of Pyodide's lock file, by name

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "site"
# JupyterLite copies every extension that it finds, and nbgrader's buttons would have no server behind them.
TOOLS = ROOT / ".venv-site"
BIN = TOOLS / ("Scripts" if os.name == "nt" else "bin")
FROM_PYODIDE = ("micropip", "ipython", "jedi", "typing-extensions")  # what the kernel and the widgets need


def main() -> None:
    if not (npm := shutil.which("npm")):
        sys.exit("npm is not on PATH. The site's Python, Pyodide, comes from it: install Node.js, and try again.")
    install_tools()
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch)
        pyodide = fetch_pyodide(npm, source)
        write_settings(source, preloaded=stock(pyodide))
        shutil.copytree(ROOT / "notebooks", source / "files", ignore=shutil.ignore_patterns(".*", "__pycache__"))
        run(BIN / "jupyter-lite", "build", "--apps=lab", "--no-sourcemaps", "--output-dir=built", cwd=source)
        land_on_first_notebook(source / "built/index.html")
        shutil.rmtree(SITE, ignore_errors=True)
        shutil.move(source / "built", SITE)
    print("Wrote site/. To try it: python3 -m http.server --bind 127.0.0.1 --directory site")


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    """Return a command's output, or show it and stop if the command fails."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nThe site was not built. This failed: {' '.join(map(str, command))}")
    return done.stdout.strip()


def pip(*arguments: str | Path) -> None:
    run(BIN / "python", "-m", "pip", *arguments)


def pins(group: str) -> list[str]:
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]
    return [pin for entry in groups[group] for pin in ([entry] if isinstance(entry, str) else pins(*entry.values()))]


def install_tools() -> None:
    if not TOOLS.exists():
        venv.create(TOOLS, with_pip=True)
    pip("install", *pins("site-build"))


def fetch_pyodide(npm: str, source: Path) -> Path:
    """Unpack the Pyodide that the kernel was made for where JupyterLite looks for one, and return its folder."""
    ask = "from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION; print(PYODIDE_VERSION)"
    version = run(BIN / "python", "-c", ask)
    run(npm, "install", "--prefix", source / "npm", "--ignore-scripts", "--no-audit", f"pyodide@{version}")
    return Path(shutil.copytree(source / "npm/node_modules/pyodide", source / "static/pyodide"))


def stock(pyodide: Path) -> list[str]:
    """Put every wheel beside Pyodide, list only those in its lock file, and return their names."""
    path = pyodide / "pyodide-lock.json"
    lock = json.loads(path.read_text(encoding="utf-8"))
    kept = with_dependencies(FROM_PYODIDE, lock["packages"])
    wanted = [*(f"{name}=={entry['version']}" for name, entry in kept.items()), *pins("site-browser")]
    pure = ["--only-binary=:all:", "--platform=any", f"--python-version={lock['info']['python']}"]
    pip("download", "--no-deps", *pure, "--dest", pyodide, *wanted)
    pip("wheel", "--no-deps", "--wheel-dir", pyodide, ROOT)
    packages = {entry["name"]: entry for entry in (lock_entry(wheel, kept) for wheel in sorted(pyodide.glob("*.whl")))}
    path.write_text(json.dumps(lock | {"packages": packages}), encoding="utf-8")
    return sorted(packages)


def with_dependencies(names: Iterable[str], packages: Packages) -> Packages:
    found: Packages = {}
    for name in map(canonical, names):
        found |= {name: packages[name]} | with_dependencies(packages[name]["depends"], packages)
    return found


def canonical(name: str) -> str:
    return name.lower().replace("_", "-")


def lock_entry(wheel: Path, known: Packages) -> dict[str, Any]:
    """Describe a wheel. Pyodide repacks its own copies, so its checksums do not fit the published ones."""
    name, version, *_ = wheel.name.split("-")
    usual = {"version": version, "install_dir": "site", "package_type": "package", "imports": [], "depends": []}
    actual = {
        "name": canonical(name),
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
    }
    return usual | known.get(canonical(name), {}) | actual


def write_settings(source: Path, preloaded: list[str]) -> None:
    kernel = {
        "disablePyPIFallback": True,
        # Loading the library with the kernel spares each notebook an install cell. Only /drive outlasts a kernel.
        "loadPyodideOptions": {"packages": preloaded, "env": {"HANGMAN_LIB_HOME": "/drive/.hangman_lib"}},
    }
    settings = {
        "appName": "Hangman course",
        "exposeAppInBrowser": True,  # the tests drive the very site that is published
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    content = {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
    (source / "jupyter-lite.json").write_text(json.dumps(content), encoding="utf-8")


def land_on_first_notebook(front_page: Path) -> None:
    """Change where the front page leads. The rest of it must stay, since the other pages read settings from it."""
    to_launcher = "await import('./config-utils.js');"
    to_notebook = "location.replace('lab/index.html?path=start_here.ipynb');"
    front_page.write_text(front_page.read_text(encoding="utf-8").replace(to_launcher, to_notebook), encoding="utf-8")


if __name__ == "__main__":
    main()
