"""An IPython shell that gives a cell the outputs that a kernel would, with no kernel's start and end to wait for."""

import asyncio
import builtins
import gc
import getpass
import io
import os
import signal
import sys
import tempfile
import traceback
from contextlib import nullcontext
from types import SimpleNamespace
from typing import Any

import comm
from IPython.core.autocall import ZMQExitAutocall
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.error import StdinNotImplementedError
from IPython.core.interactiveshell import InteractiveShell
from traitlets import default
from traitlets.config import Config

from autograder.sandbox.notebooks.kernel_changes import run_line, set_times, stay
from autograder.sandbox.notebooks.outputs import MOST_TEXT, TIMED_OUT, Output, Outputs, error_output

FOR_A_FRONT_END = "autosave clear connect_info edit less man more qtconsole store".split()  # magics that a kernel adds
KERNELS_ENVIRONMENT = {
    "TERM": "xterm-color",
    **dict.fromkeys(("CLICOLOR", "CLICOLOR_FORCE", "FORCE_COLOR"), "1"),
    **dict.fromkeys(("PAGER", "GIT_PAGER"), "cat"),
}


class Stream(io.TextIOBase):
    encoding = "UTF-8"

    def __init__(self, name: str, shell: "Shell") -> None:
        self.name, self._shell = name, shell

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text)}")
        self._shell.outputs.write(self.name, text)
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1 if self.name == "stdout" else 2


class Results(DisplayHook):
    shell: Any

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        self.shell.show("execute_result", format_dict, md_dict, execution_count=self.prompt_count)

    def finish_displayhook(self) -> None:
        self._is_active = False


class Displays(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *_: Any, update: bool = False, **__: Any) -> None:
        if not update:
            self.shell.show("display_data", data, metadata)

    def clear_output(self, wait: bool = False) -> None:
        self.shell.outputs.clear(wait)


class Comm(comm.base_comm.BaseComm):
    def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
        """An Output widget says here when it takes the cell's outputs, and when it gives them back."""
        if msg_type == "comm_msg" and "msg_id" in (state := (data or {}).get("state", {})):
            takers = Shell.instance().outputs.takers
            (takers.add if state["msg_id"] else takers.discard)(self.comm_id)


class Shell(InteractiveShell):
    outputs = Outputs()
    kernel: Any

    @default("exiter")
    def _kernels_exiter(self) -> ZMQExitAutocall:
        return ZMQExitAutocall(self)  # a kernel's `quit` takes an argument

    @classmethod
    def started(cls) -> "Shell":
        config = Config(HistoryManager=Config(enabled=False), IPKernelApp=Config())  # tqdm looks for the second
        shell: Shell = cls.instance(config=config, displayhook_class=Results, display_pub_class=Displays)
        parent = {"header": {"msg_id": "cell"}}
        shell.kernel = SimpleNamespace(get_parent=lambda *_: parent, shell=shell, comm_manager=comm.get_comm_manager())
        for magic in FOR_A_FRONT_END:
            shell.register_magic_function(lambda line: None, magic_name=magic)
        comm.create_comm = Comm
        shell.run_cell("pass")  # loads what each child would otherwise load for itself
        return shell

    def take_over(self) -> None:
        """Become the process's kernel, in the notebook's folder."""
        self._spills = {name: tempfile.TemporaryFile(buffering=0) for name in ("stdout", "stderr")}  # noqa: SIM115
        for number, spill in enumerate(self._spills.values(), 1):
            os.dup2(spill.fileno(), number)
        sys.stdout, sys.stderr = Stream("stdout", self), Stream("stderr", self)
        vars(os)["utime"] = set_times
        self.db = {}  # `%cd` would keep its history in the instructor's home folder
        os.environ.update(KERNELS_ENVIRONMENT)
        sys.argv[:] = ["ipykernel_launcher.py", "-f", "kernel.json"]
        sys.path.insert(next((n for n, each in enumerate(sys.path) if each.endswith("-packages")), 0), "")
        if "numpy.random" in sys.modules:  # or every student would get the parent's numbers
            sys.modules["numpy.random"].seed()
        self._loop = asyncio.new_event_loop()

    def outputs_of(self, source: str, seconds: float) -> list[Output]:
        self.outputs, errors = Outputs(), list[Output]()
        builtins.input = getpass.getpass = _nobody_types

        def interrupt(*_: object) -> None:
            errors.append(error_output(TIMED_OUT, f"The cell was stopped after {seconds:g} seconds."))
            raise KeyboardInterrupt

        if sys.platform != "win32":  # there the grader ends the process
            signal.signal(signal.SIGALRM, interrupt)
            signal.setitimer(signal.ITIMER_REAL, seconds)
        failure = self._loop.run_until_complete(self._run(source))
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, 0)
        self._gather_spills()
        outputs = self.outputs.ending_with(errors or [error_output(failure, "")] * bool(failure))
        if failure:  # or a warning from what it left behind could fall on a later test, and cost its points
            self.outputs, self.last_execution_result = Outputs(), None
            gc.collect()
        return outputs

    def show(self, kind: str, data: Any, metadata: Any, **more: Any) -> None:
        self._gather_spills()
        self.outputs.add({"output_type": kind, "data": data, "metadata": metadata or {}, **more})

    async def _run(self, source: str) -> str:
        """Return the name of the cell's error, if any. As in a kernel, an event loop is running meanwhile."""
        transformed = self.transform_cell(source) if "await" in source or "async" in source else ""
        if transformed and self.should_run_async(source, transformed_cell=transformed):
            result = await self.run_cell_async(source, store_history=True, transformed_cell=transformed)
            self.events.trigger("post_execute")
        else:
            result = self.run_cell(source, store_history=True)
        return "" if result.success else type(result.error_before_exec or result.error_in_exec).__name__

    def _gather_spills(self) -> None:
        """Take what went to the descriptors themselves, as from C or from another process."""
        for name, spill in self._spills.items():
            if spill.tell():
                spill.seek(0)
                self.outputs.write(name, spill.read(MOST_TEXT).decode(errors="replace"))
                spill.seek(0)
                spill.truncate()

    def showtraceback(self, exc_tuple: Any = None, *_: Any, **__: Any) -> None:
        """IPython's own way takes longer than all the rest of a blank notebook."""
        kind, error, trace = exc_tuple or sys.exc_info()
        if kind is not None and error is not None:
            told = traceback.TracebackException(kind, error, trace, limit=-12, lookup_lines=False)
            told.stack[:] = [
                frame for frame in told.stack if not ("IPython" in frame.filename or "autograder" in frame.filename)
            ]
            self.outputs.add(error_output(kind.__name__, str(told), "".join(told.format(chain=False))))

    def showsyntaxerror(self, *_: Any, **__: Any) -> None:
        self.showtraceback()

    showindentationerror = showsyntaxerror

    system, ask_exit = run_line, stay

    def enable_gui(self, gui: Any = None) -> None:
        pass

    def _format_exception_for_storage(self, *_: Any, **__: Any) -> dict[str, Any]:
        return {}  # it would colour a traceback that nobody sees

    def _tee(self, channel: str) -> Any:
        return nullcontext()  # it would keep all that an endless loop prints


def _nobody_types(*_: Any, **__: Any) -> str:
    raise StdinNotImplementedError("raw_input was called, but this frontend does not support input requests.")
