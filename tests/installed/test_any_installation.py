"""What holds however the project was installed."""

import pytest

from tests.helpers import ROOT


@pytest.fixture(params=["learner", "from_wheel", "from_git"])
def installed(request):
    return request.getfixturevalue(request.param)


def test_the_setting_is_what_it_claims_to_be(installed):
    script = "import hangman_lib, os, sys; print(os.geteuid() > 0, sys.stdout.encoding, hangman_lib.__path__[0])"
    assert installed.run("python", "-c", script) == f"True ascii {installed.packages / 'hangman_lib'}\n"


@pytest.mark.parametrize("package", ["hangman_lib", "autograder"])
def test_every_file_is_installed(installed, package):
    def files(root):
        paths = [path.relative_to(root) for path in (root / package).rglob("[!.]*.*")]
        return {path for path in paths if not {"__pycache__", ".ipynb_checkpoints"} & set(path.parts)}

    assert files(installed.packages) == files(ROOT)


@pytest.mark.parametrize(
    ("command", "typed", "ending"),
    [
        ("hangman --word banana", "é\n?\nb\na\nn\n", "score: 33"),
        ("python -m hangman_lib --classic --word banana", "u\na\nb\nn\n", "score: 12"),
        ("herdle --word enter", "crème\ngreen\nenter\n", "won"),
        ("hangman", "", "Goodbye"),
        ("herdle", "", "Goodbye"),
    ],
)
def test_a_game_is_played(installed, command, typed, ending):
    assert ending in installed.run(*command.split(), typed=typed)
