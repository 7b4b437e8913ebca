import sys

import pytest

from tests.browser.conftest import browser  # noqa: F401
from tests.browser.lab import Lab, serve
from tests.helpers import ROOT

SUB_PATH = "classes/python"
FILE_SERVER = [sys.executable, "-m", "http.server", "--bind=127.0.0.1", "{port}"]


class Site(Lab):
    def open(self, path):
        """Load the page afresh, which ends its kernels and keeps its files."""
        self.page.goto(f"{self.url}/lab/index.html?path={path}")
        self.showing(path)
        self.ready()

    def showing(self, path):
        """Wait until the earlier tabs are back, and `path` is in front of them."""
        self.page.wait_for_function("window.jupyterapp?.restored.then(() => true)", timeout=120_000)
        self.page.wait_for_function("path => jupyterapp.shell.currentWidget?.context?.path === path", arg=path)


@pytest.fixture(scope="module")
def site_server(tmp_path_factory):
    assert (ROOT / "site").is_dir(), "There is no site yet: run `make test-site`."
    root = tmp_path_factory.mktemp("host")
    (root / SUB_PATH).parent.mkdir()
    (root / SUB_PATH).symlink_to(ROOT / "site")
    with serve(root, FILE_SERVER) as url:
        yield root, f"{url}/{SUB_PATH}"


@pytest.fixture
def site(browser, site_server):  # noqa: F811
    """A first visit, which must ask for nothing outside the site's own folder."""
    root, url = site_server
    asked = []
    with browser.new_context(viewport={"width": 1280, "height": 1400}) as context:
        context.on("request", lambda request: asked.append(request.url))
        yield Site(context.new_page(), root, url)
    heartbeat = url.replace(SUB_PATH, "api/service-worker-heartbeat")  # the service worker answers this itself
    icon = url.replace(SUB_PATH, "favicon.ico")  # which the browser may ask for of its own accord
    assert [address for address in asked if not address.startswith((url, heartbeat, icon, "blob:", "data:"))] == []
