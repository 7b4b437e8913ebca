"""Launch links and badges for a repository that holds this project."""

import re
from urllib.parse import quote, urlencode

from autograder.course.errors import CourseError
from hangman_lib.catalogue import FIRST_TASK, FIRST_WEEK

START, PLAY = "notebooks/start_here.ipynb", "notebooks/play.ipynb"
FIRST_LESSON = f"notebooks/{FIRST_WEEK}/1_{FIRST_TASK}.ipynb"
BINDER_BADGE = "https://mybinder.org/badge_logo.svg"
COLAB_BADGE = "https://colab.research.google.com/assets/colab-badge.svg"
HUB_BADGE = "https://img.shields.io/badge/open%20in-JupyterHub-orange"
REPOSITORY = re.compile(
    r"(?:https?://|ssh://)?(?:[^/@\s]+@)?(?:www\.)?(?P<host>[\w-]+(?:\.[\w-]+)+)[:/](?P<path>[\w.-]+(?:/[\w.-]+?)+?)"
    r"(?:\.git)?(?:/(?:-/)?tree/(?P<branch>[^\s?#]+?))?/?(?:[?#].*)?"
)


def launch_links(repository_url: str, branch: str | None, hub: str) -> list[tuple[str, str, str]]:
    """Return each link's title, address and badge. Colab opens notebooks from GitHub alone."""
    if not (found := REPOSITORY.fullmatch(repository_url.strip())):
        raise CourseError(f"{repository_url!r} is not a repository's address, such as https://github.com/OWNER/REPO.")
    path, branch = found["path"], branch or found["branch"] or "main"
    address, on_github = f"https://{found['host']}/{path}", found["host"].lower() == "github.com"
    provider = f"gh/{path}" if on_github else f"git/{quote(address, safe='')}"
    binder = f"https://mybinder.org/v2/{provider}/{quote(branch, safe='')}"
    pull = {"repo": address, "branch": branch, "urlpath": f"lab/tree/{path.rpartition('/')[2]}/{START}"}
    colab = f"https://colab.research.google.com/github/{path}/blob/{quote(branch)}/{FIRST_LESSON}"
    return [
        ("Binder: the lessons in JupyterLab", f"{binder}?urlpath=lab/tree/{START}", BINDER_BADGE),
        ("Binder: the games in Voilà", f"{binder}?{urlencode({'urlpath': f'voila/render/{PLAY}'})}", BINDER_BADGE),
        *([("Colab: the first task", colab, COLAB_BADGE)] if on_github else []),
        ("nbgitpuller", f"{hub.rstrip('/')}/hub/user-redirect/git-pull?{urlencode(pull)}", HUB_BADGE),
    ]
