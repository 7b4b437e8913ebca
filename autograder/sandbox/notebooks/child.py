"""The far side: a warm process that forks a confined child for each notebook, and sends back each cell's outputs."""

import gc
import json
import os
import shutil
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import IO, Any

from autograder.course.plain_builds import Allowance
from autograder.sandbox.child import fork_on_request, own_streams
from autograder.sandbox.notebooks.audit_hook import LOG, MOST_LOGGED
from autograder.sandbox.notebooks.kernels import runs_python
from autograder.sandbox.notebooks.outputs import TIMED_OUT, Output, Outputs, error_output
from autograder.sandbox.notebooks.quota import MB
from autograder.sandbox.notebooks.walls import Walls, available

Reply = Callable[[list[Output], bool], None]
OWN_FOLDERS = "HOME USERPROFILE LOCALAPPDATA XDG_CACHE_HOME MPLCONFIGDIR TMPDIR TEMP TMP".split()
FONT_CACHES = (
    "~/.cache/matplotlib ~/.matplotlib $LOCALAPPDATA/matplotlib $XDG_CACHE_HOME/matplotlib $MPLCONFIGDIR".split()
)
KERNEL_CHANGES = Path(__file__).with_name("kernel_changes.py").read_text(encoding="utf-8")  # before the walls hide it


def main(settings: str) -> None:
    *_, secrets, kernel, (allowed, fields, has_kernel, modules), control = json.loads(settings)
    allowance = Allowance(*fields)
    requests, replies = own_streams()
    sys.path.pop()  # it was there only to find this module
    os.environ.pop("__PYVENV_LAUNCHER__", None)  # or another Python would take our environment for its own
    if has_kernel:
        run, modules = _in_a_kernel, ["nbclient"]
    else:
        run = partial(_in_the_shell, import_module("autograder.sandbox.notebooks.shell").Shell.started())
    for module in modules:
        with suppress(Exception):  # the notebook's own import will say so
            import_module(module)
    protection = available(kernel) if allowance.confined else []
    walls = Walls(protection, secrets, allowed, allowance, has_kernel) if allowance.confined else None
    os.write(replies, json.dumps(protection).encode() + b"\n")
    if control is None:
        _serve(run, walls, os.fdopen(requests, "rb"), os.fdopen(replies, "wb"))
        os._exit(0)
    os.close(requests)
    os.close(replies)
    fork_on_request(partial(_serve, run, walls), socket.socket(fileno=control))


def _serve(run: Callable[[Any, Reply], None], walls: Walls | None, requests: IO[bytes], replies: IO[bytes]) -> None:
    request, pid = json.loads(requests.readline()), os.getpid()
    home = Path(request["folder"]).parent
    os.chdir(request["folder"])
    _lend_font_list(home)
    os.environ.update(dict.fromkeys(OWN_FOLDERS, str(home)))
    tempfile.tempdir = str(home)
    invalidate_caches()
    os.set_inheritable(replies.fileno(), False)
    if walls:
        walls.enter(home)

    def reply(outputs: list[Output], is_spent: bool) -> None:
        if os.getpid() != pid:  # the cell forked
            os._exit(0)
        replies.write(json.dumps([outputs, is_spent, _new_refusals(home)]).encode() + b"\n")
        replies.flush()
        requests.readline()  # the grader first looks at what this cell has left, so that no other is blamed

    run(request | {"walls": walls, "home": home}, reply)


def _new_refusals(home: Path) -> list[str]:
    with suppress(OSError):
        if not (log := home / LOG).is_symlink():  # a kernel's client can read what the notebook cannot
            lines = log.read_text(encoding="ascii", errors="replace").splitlines()
            log.unlink()
            return lines[:MOST_LOGGED]
    return []


def _lend_font_list(home: Path) -> None:
    """In an empty home folder, matplotlib would spend a cell's time on listing the fonts, and may say so on stderr."""
    for cache in FONT_CACHES:
        with suppress(OSError, RuntimeError):  # the second, if the instructor has no home folder
            for font_list in Path(os.path.expandvars(cache)).expanduser().absolute().glob("fontlist-*.json"):
                shutil.copy(font_list, home)


def _in_the_shell(shell: Any, request: Any, reply: Reply) -> None:
    shell.take_over()
    reply([], False)  # ready
    for source in request["cells"]:
        outputs = shell.outputs_of(source, request["seconds"])
        reply(outputs, any(each["output_type"] == "error" for each in outputs) and _has_no_room())


def _has_no_room() -> bool:
    for _ in range(2):
        with suppress(MemoryError):
            return not bytes(100 * MB)
        gc.collect()
    return True


def _in_a_kernel(request: Any, reply: Reply) -> None:
    """nbgrader's executor is nbclient with these settings. Its own module would take longer to load than a kernel."""
    from nbclient import NotebookClient
    from nbformat.v4 import new_code_cell, new_notebook
    from traitlets.config import Config

    walls: Walls | None = request["walls"]
    first = [*(walls.for_a_kernel(request["home"]) if walls else ()), KERNEL_CHANGES]
    options: dict[str, Any] = {"preexec_fn": walls.before_a_kernel} if walls and os.name != "nt" else {}
    if is_python := runs_python(request["kernel"]):
        # Until it has run those, it must meet no module of the student's.
        options["cwd"] = tempfile.mkdtemp(prefix=".")
        first.append(f"import os\nos.chdir({request['folder']!r})")

    async def started(notebook: Any) -> None:
        client.km.provisioner.pgid = None  # an interrupt is for the kernel, and the walls keep it in our group
        for code in first if is_python else ():
            done = await client.kc.execute(f"exec({code!r}, dict(__name__='in_a_kernel'))", silent=True, reply=True)
            if done["content"]["status"] != "ok":
                raise RuntimeError("The kernel could not be confined.")
        reply([], False)  # ready

    def executed(cell: Any, cell_index: int, execute_reply: Any) -> None:
        outputs, end = Outputs(), execute_reply["content"]
        for each in cell.outputs:
            outputs.write(each.name, each.text) if each.output_type == "stream" else outputs.add(each)
        errors = [error_output(end["ename"], end["evalue"])] if end["status"] == "error" else []
        reply(outputs.ending_with(errors), False)

    # A socket's path has to be short.
    by_files = Config(transport="ipc", ip="../kernel") if os.name != "nt" else Config()
    client: Any = NotebookClient(
        new_notebook(cells=[new_code_cell(each) for each in request["cells"]]),
        config=Config(KernelManager=by_files),
        kernel_name=request["kernel"],
        timeout=int(request["seconds"]),
        allow_errors=True,
        interrupt_on_timeout=True,
        raise_on_iopub_timeout=True,
        iopub_timeout=int(request["seconds"]) + 4,  # not 4 alone, which a long traceback takes on a busy machine
        error_on_timeout=error_output(TIMED_OUT, ""),
        on_notebook_start=started,
        on_cell_executed=executed,
    )
    client.execute(**options)
