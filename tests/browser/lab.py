"""Starts a real JupyterLab and drives it as a learner would."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.helpers import BIN

LAB = ["jupyter-lab", "--allow-root", "--IdentityProvider.token=", "--LabApp.expose_app_in_browser=True"]
QUIET = ["--LabApp.news_url=", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
LOCAL = ["--no-browser", "--ip=127.0.0.1", "--port={port}"]
LINE_NUMBERS = ".cm-lineNumbers"


def chromium():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium(), args=["--disable-background-networking"])


@contextmanager
def serve(root, command=(*LAB, *QUIET, *LOCAL)):
    """Run a server in `root` on a free local port, with settings of its own, and give its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as home, (Path(home) / "log").open("w+") as log:
        notices = Path(home) / ".jupyter/lab/user-settings/@jupyterlab/apputils-extension"
        notices.mkdir(parents=True)
        (notices / "notification.jupyterlab-settings").write_text(json.dumps({"fetchNews": "false"}))
        environment = {**os.environ, "HOME": home, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
        arguments = [argument.format(port=port) for argument in command]
        with subprocess.Popen(arguments, cwd=root, env=environment, stdout=log, stderr=log) as server:
            try:
                _wait_for(port, server, log)
                yield f"http://127.0.0.1:{port}"
            finally:
                server.terminate()
                try:
                    server.wait(timeout=15)
                except subprocess.TimeoutExpired:  # Jupyter can hang if a kernel is just starting
                    server.kill()


def _wait_for(port, server, log):
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        if server.poll() is not None:
            break
        time.sleep(0.2)
    log.seek(0)
    raise RuntimeError(f"The server did not start:\n{log.read()}")


class Lab:
    def __init__(self, page, root, url):
        self.page, self.root, self.url = page, root, url

    def open(self, path):
        self.page.goto(f"{self.url}/lab/tree/{path}?reset")
        self.ready()

    def ready(self):
        expect(self.page.locator(".jp-Notebook:visible .jp-Cell").first).to_be_visible()
        self.page.wait_for_function(
            "jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'", timeout=120_000
        )

    def command(self, name, **arguments):
        self.page.evaluate("([name, given]) => void jupyterapp.commands.execute(name, given)", [name, arguments])

    def cell(self, text):
        """Return the first code cell that holds `text`, scrolled into view."""
        index = self.page.evaluate(
            """async text => {
                const notebook = jupyterapp.shell.currentWidget.content
                const holds = ({model}) => model.type === 'code' && model.sharedModel.source.includes(text)
                const index = notebook.widgets.findIndex(holds)
                await notebook.scrollToItem(index)
                notebook.widgets[index].node.dataset.testCell = index
                return index
            }""",
            text,
        )
        return self.page.locator(f"[data-test-cell='{index}']")

    def run(self, text, source=None):
        """Run the cell that holds `text`, after typing `source` over it, and return its output."""
        cell = self.cell(text)
        cell.locator(".cm-content").click()
        if source is not None:
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(source)
        self.page.keyboard.press("Control+Enter")
        return cell.locator(".jp-OutputArea")

    def save(self):
        self.page.evaluate("jupyterapp.shell.currentWidget.context.save()")

    def shut_down(self):
        """On Windows, a server that is killed leaves its kernels running."""
        token = next(cookie["value"] for cookie in self.page.context.cookies() if cookie["name"] == "_xsrf")
        self.page.request.post(f"{self.url}/api/shutdown", headers={"X-XSRFToken": token})
