"""The far side: a warm process that forks a confined child for each notebook, and sends back each cell's outputs."""

import gc
import json
import os
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import IO, Any

from autograder.course.nbgraders_own import skip_server_extensions
from autograder.sandbox.child import fork_on_request, own_streams
from autograder.sandbox.notebooks.outputs import Output, Outputs
from autograder.sandbox.notebooks.walls import MB, Walls, available, limit

Reply = Callable[[list[Output], bool], None]


def main(settings: str) -> None:
    *_, secrets, kernel, (allowed, network, is_confined, has_kernel, modules), control = json.loads(settings)
    requests, replies = own_streams()
    sys.path.pop()  # it was there only to find this module
    if has_kernel:
        skip_server_extensions()
        run, modules = _in_a_kernel, ["nbgrader.preprocessors"]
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

    reply([], False)  # ready
    run(request, reply)


def _in_the_shell(shell: Any, request: Any, reply: Reply) -> None:
    shell.take_over()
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
    from nbformat.v4 import new_code_cell, new_notebook
    from nbgrader.preprocessors import Execute
    from traitlets.config import Config

    class Replying(Execute):  # type: ignore[misc]
        def preprocess_cell(self, cell: Any, resources: Any, index: int) -> Any:
            result, outputs = super().preprocess_cell(cell, resources, index), Outputs()
            for each in result[0].outputs:
                outputs.write(each.name, each.text) if each.output_type == "stream" else outputs.add(each)
            reply(outputs.ending_with([]), False)
            return result

    # A socket's path has to be short.
    by_files = Config(transport="ipc", ip="../kernel") if os.name != "nt" else Config()
    executor = Replying(
        kernel_name=request["kernel"], timeout=int(request["seconds"]), config=Config(KernelManager=by_files)
    )
    executor.preprocess(new_notebook(cells=[new_code_cell(each) for each in request["cells"]]), {})
