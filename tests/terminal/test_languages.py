# ruff: noqa: RUF001

import re

import pytest

from hangman_lib.challenge import hangman
from hangman_lib.herdle import herdle
from hangman_lib.language import ENGLISH, spoken
from hangman_lib.settings import FILE, Settings
from hangman_lib.terminal.model_game import model_game
from tests.games.languages import bracketed, outside_brackets
from tests.terminal.running import Terminal, piped, played

UTF8 = {"PYTHONIOENCODING": "utf-8"}


@pytest.fixture
def russian_course(tmp_path):
    settings = Settings(words=("чайка",), language=bracketed().code, messages=bracketed().messages)
    (tmp_path / FILE).write_bytes(settings.as_file("hangman"))
    return tmp_path


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("hangman", ["?", "z", "7", "б", "б", *"ЧАЙК"]),
        ("hangman --classic", "оуе"),
        ("hangman easy hard мир", ""),
        ("hangman --friend", ["cat", "Ёж", *"еж"]),
        ("herdle --hard --arrows", ["?", "", "hello", "книга", "ббббб", "ЧАЙКА"]),
        ("herdle --friend", ["мир", "книга", *["ббббб"] * 6]),
    ],
)
def test_a_command_speaks_the_courses_language_and_plays_its_words(russian_course, line, typed):
    out = played(*line.split(), typed=typed, cwd=russian_course, **UTF8)
    assert not re.search("[A-Za-z]{2}", outside_brackets(out))
    assert re.search("(word|was): (чайка|ёж|книга)" if typed else "has 3 letters", out)


@pytest.mark.parametrize("game", ["hangman", "herdle"])
def test_help_and_errors_are_translated(russian_course, game):
    english = re.sub(
        r"-[-\w]+|[A-Z_]{2,}|hangman|herdle|wordle",
        "",
        outside_brackets(played(game, "-h", cwd=russian_course, **UTF8)),
    )
    assert not re.search("[a-z]", english)
    for bad in ("--odd", "--word", "--language=zz"):
        status, _, errors = piped(game, bad, cwd=russian_course, **UTF8)
        assert (status, outside_brackets(errors).split()) == (2, [f"{game}:"])


@pytest.mark.parametrize("game", ["hangman", "herdle"])
def test_the_language_option(russian_course, game):
    assert "Welcome" in outside_brackets(played(game, "--language", "EN_gb", cwd=russian_course, **UTF8))
    assert piped(game, "--language", "zz")[::2] == (2, f"{game}: --language must be en or es, not 'zz'.\n")
    typed = "senoñr" if game == "hangman" else ["SEÑOR"]
    assert ": señor" in played(game, "--language=es", "--word", "Señor", typed=typed, **UTF8)
    assert "a to z, not 'ñ'" in piped(game, "--word", "señor", **UTF8)[2]


def test_a_greek_list_on_a_real_terminal(tmp_path):
    (tmp_path / "words.txt").write_text("ΛΌΓΟΣ\n", encoding="utf-16")
    with Terminal("herdle", "--words", tmp_path / "words.txt", NO_COLOR="1", **UTF8) as terminal:
        terminal.answer("[q]? ", "λογοσ\n")
        assert terminal.finish() == 0
    assert " Λ  Ό  Γ  Ο  Σ " in terminal.screen


@pytest.mark.parametrize(("game", "typed"), [(hangman, "чайк"), (herdle, ["чайка"])])
def test_the_functions_follow_the_course_too(russian_course, monkeypatch, capsys, game, typed):
    replies = iter(typed)
    monkeypatch.chdir(russian_course)
    monkeypatch.setattr("builtins.input", lambda prompt: next(replies))
    game()
    assert ": чайка⟧" in capsys.readouterr().out and spoken() == ENGLISH


@pytest.mark.parametrize(("word", "typed"), [("banana", "?ban"), ("ёлка", "?елка")])
def test_the_stand_in_for_a_withheld_model_plays_any_word(monkeypatch, capsys, word, typed):
    replies = iter(typed)
    monkeypatch.setattr("builtins.input", lambda prompt: next(replies))
    model_game({"hangman": Settings(words=("чайка",), model_answers=False)})(word)
    assert f"guessed the word: {word}" in capsys.readouterr().out
