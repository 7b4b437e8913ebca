import re

import pytest

from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.settings_file import SettingsFile
from autograder.publishing.creation import usual_settings
from hangman_lib.catalogue import ASSIGNMENTS, Catalogue
from hangman_lib.settings import Settings

TEXT = '# Für die Vorlesung\nwords = "wörter.txt"\n[hangman.rules]\nguesses = 8\n'
TEXT += "[hangman.points]\nhangman.hit_is_free = 0\n"


def read(folder, content):
    (folder / "course.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    file = SettingsFile(Course(folder, "seed"))
    for assignment in Catalogue(file.settings).values():
        file.check_points(assignment)
    return file.settings


def test_the_file_that_init_writes_sets_nothing_and_each_key_in_it_is_at_its_usual_value(tmp_path):
    text = usual_settings()
    assert read(tmp_path, text) == dict.fromkeys(ASSIGNMENTS, Settings(model_answers=False))
    settings = read(tmp_path, re.sub(r"(?m)^# (?!words |warnings )(\S+ = )", r"\1", text))
    for name, assignment in Catalogue(settings).items():
        assert len(settings[name].points) == sum(1 + len(task.criteria) for task in assignment.tasks)
        assert [task.worth for task in assignment.tasks] == [task.worth for task in ASSIGNMENTS[name].tasks]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_may_be_saved_by_notepad(tmp_path, encoding):
    (tmp_path / "wörter.txt").write_text("Otter\nplank\n")
    settings = read(tmp_path, TEXT.replace("\n", "\r\n").encode(encoding))["hangman"]
    assert (settings.rules["guesses"], settings.points, settings.words) == (
        8,
        {"hangman.hit_is_free": 0},
        ("otter", "plank"),
    )
    (tmp_path / "course.toml").rename(tmp_path / "course.toml.txt")
    with pytest.raises(CourseError, match="rename the file"):
        SettingsFile(Course(tmp_path, "seed"))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("[hangman.rules]\ngueses = 8", "hangman.rules.gueses is not a setting. Did you mean guesses?"),
        ("[hangman.rules]\nguesses = 20", "guesses is 20, and must be a whole number from 4 to 16: the judge cannot"),
        ('[hangman.rules]\nguesses = "8"', 'guesses is the text "8", and must be a whole number'),
        ("[hangman.rules]\nwarnings = true", "warnings is true, and must be a whole number from 0 to 10"),
        ("[hangman]\nguesses = 8", "It belongs under [hangman.rules]"),
        ("[hangman.rules]\nattempts = 8", "It belongs under [herdle.rules]"),
        ('[herdle.points]\nwords = "a.txt"', "Move it to the top"),
        ("[hangmann.rules]", "Did you mean hangman?"),
        ("hangman = 3", "hangman must be a table"),
        ("[hangman.points]\nscore_is_right = 0", 'Did you mean "hangman.score_is_right"?'),
        ("[hangman.points]\nessay = 1", "These would do: is_word_guessed, get_guessed_word"),
        ('[hangman.points]\n"hangman.warnings_run_out" = 1', "is not a setting"),
        ("[hangman.points]\nhangman = -1", "hangman.points.hangman is -1, and must be a number from 0"),
        ("[hangman.points]\nhangman = nan", "is nan"),
        ('[hangman.points]\nhangman = 1\n"hangman.hit_is_free" = 2', "add up to 2, and not to 1"),
        (
            "[hangman.points]\nhangman = 0\nis_word_guessed = 0\nget_guessed_word = 0\nget_available_letters = 0",
            "nothing to earn",
        ),
        ("[hangman.points]\nhangman = 2,5", "hangman = 2,5\nWrite key = 2.5"),
        (r'words = "C:\Users\me\words.txt"', "Write a path with /"),
        ('words = "none.txt"', "words names a file that cannot be used"),
        ('words = ["a"]', "must name a file"),
    ],
)
def test_a_slip_gets_the_file_the_key_and_what_would_do(tmp_path, text, told):
    with pytest.raises(CourseError) as error:
        read(tmp_path, text)
    assert "course.toml" in str(error.value)
    assert told in str(error.value)
