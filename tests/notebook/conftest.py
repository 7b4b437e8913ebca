import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config


@pytest.fixture
def session(tmp_path, monkeypatch):
    """Runs cells in a fresh IPython shell, and returns all that the last one displayed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # the shell puts its own there
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"hist_file": ":memory:"}}))

    shell.display_formatter.active_types = ["text/plain", "text/html"]

    def run_cells(*cells, form="text/plain"):
        for cell in ("import hangman_lib", *cells):
            with capture_output() as captured:
                done = shell.run_cell(cell, store_history=True)
            done.raise_error()
        shown = [output.data for output in captured.outputs]
        shown += [shell.display_formatter.format(done.result)[0]] * (done.result is not None)
        return "\n".join(data.get(form, "") for data in shown)

    yield run_cells
    InteractiveShell.clear_instance()
