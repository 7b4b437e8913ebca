import pytest

from autograder.course.errors import CourseError
from autograder.publishing.links import launch_links
from tests.helpers import run


@pytest.mark.parametrize(
    "address",
    [
        "https://github.com/OWNER/REPO",
        " https://www.github.com/OWNER/REPO.git/",
        "git@github.com:OWNER/REPO.git",
        "github.com/OWNER/REPO/tree/main",
        "https://token@github.com/OWNER/REPO?tab=readme",
    ],
)
def test_any_usual_address_gives_the_same_links(address):
    assert [link for _, link, _ in launch_links(address, None, "https://hub.example.org/")] == [
        "https://mybinder.org/v2/gh/OWNER/REPO/main?urlpath=lab/tree/notebooks/start_here.ipynb",
        "https://mybinder.org/v2/gh/OWNER/REPO/main?urlpath=voila%2Frender%2Fnotebooks%2Fplay.ipynb",
        "https://colab.research.google.com/github/OWNER/REPO/blob/main/notebooks/hangman/1_is_word_guessed.ipynb",
        "https://hub.example.org/hub/user-redirect/git-pull?repo=https%3A%2F%2Fgithub.com%2FOWNER%2FREPO&branch=main"
        "&urlpath=lab%2Ftree%2FREPO%2Fnotebooks%2Fstart_here.ipynb",
    ]


def test_another_host_gets_binder_by_its_address_and_no_colab():
    printed = run("hangman-course", "links", "https://git.example.org/a/b/c", "--branch", "term/2").stdout
    assert "(https://mybinder.org/v2/git/https%3A%2F%2Fgit.example.org%2Fa%2Fb%2Fc/term%2F2?urlpath=lab" in printed
    assert "colab.research" not in printed


@pytest.mark.parametrize("address", ["", "hangman", "https://github.com/OWNER", "https://github.com/a b/c"])
def test_what_is_no_repository_is_refused(address):
    with pytest.raises(CourseError, match="OWNER/REPO"):
        launch_links(address, None, "")
