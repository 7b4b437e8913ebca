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

from autograder.sandbox.child import fork_on_request, own_streams
from autograder.sandbox.notebooks.outputs import TIMED_OUT, Output, Outputs, error_output
from autograder.sandbox.notebooks.walls import MB, Walls, available, limit

Reply = Callable[[list[Output], bool], None]
KERNEL_CHANGES = Path(__file__).with_name("kernel_changes.py").read_text(encoding="utf-8")  # before the walls hide it


def main(settings: str) -> None:
    *_, secrets, kernel, (allowed, network, is_confined, has_kernel, modules), control = json.loads(settings)
    requests, replies = own_streams()
    sys.path.pop()  # it was there only to find this module
    os.environ.pop("__PYVENV_LAUNCHER__", None)  # or another Python would take our environment for its own
    if has_kernel:
        run, modules = _in_a_kernel, ["nbclient"]
    else:
        run = partial(_in_the_shell, import_module("autograder.sandbox.notebooks.shell").Shell.started())
    for module in ("psutil", *modules):
        with suppress(Exception):  # the notebook's own import will say so
            import_module(module)
    protection = available(kernel) if is_confined else []
    walls = Walls(protection, secrets, allowed, network, has_kernel) if is_confined else None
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
    os.environ.update(dict.fromkeys(("HOME", "TMPDIR", "TEMP"), str(home)))
    tempfile.tempdir = str(home)
    invalidate_caches()
    os.set_inheritable(replies.fileno(), False)
    if walls:
        limit(request["memory"])
        walls.enter(home)

    def reply(outputs: list[Output], is_spent: bool) -> None:
        if os.getpid() != pid:  # the cell forked
            os._exit(0)
        replies.write(json.dumps([outputs, is_spent]).encode() + b"\n")
        replies.flush()

    run(request | {"walls": walls, "home": home}, reply)


def _lend_font_list(home: Path) -> None:
    """In an empty home folder, matplotlib would spend a cell's time on listing the fonts, and may say so on stderr."""
    for cache in (".cache/matplotlib", ".matplotlib"):
        with suppress(OSError, RuntimeError):  # the second, if the instructor has no home folder
            for font_list in (Path.home() / cache).glob("fontlist-*.json"):
                (home / cache).mkdir(parents=True, exist_ok=True)
                shutil.copy(font_list, home / cache)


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

    def started(notebook: Any) -> None:
        client.km.provisioner.pgid = None  # an interrupt is for the kernel, and the walls keep it in our group
        if client.km.kernel_spec.language.lower().startswith("python"):
            for code in (walls.for_a_kernel(request["home"]) if walls else "", KERNEL_CHANGES):
                client.kc.execute(f"exec({code!r}, dict(__name__='in_a_kernel'))", silent=True, stop_on_error=False)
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
    client.execute(**({"preexec_fn": walls.before_a_kernel} if walls and os.name != "nt" else {}))
