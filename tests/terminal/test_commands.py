"""What both commands owe to any terminal or pipe."""

import os
import subprocess

import pytest

from tests.terminal.running import BIN, ESCAPE, Terminal, piped, played

PROMPTS = {"hangman": "Guess a letter: ", "herdle": "quit [q]? "}
WINNING = {"hangman": "entr", "herdle": ["green", "enter"]}
each_game = pytest.mark.parametrize("game", PROMPTS)


@each_game
@pytest.mark.parametrize(("env", "colour"), [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)])
def test_colour_on_a_terminal(game, env, colour):
    with Terminal(game, "--word", "enter", **env) as terminal:
        for guess in WINNING[game]:
            terminal.answer(PROMPTS[game], guess + "\n")
        assert terminal.finish() == 0
    assert (ESCAPE in terminal.screen) == colour and ": enter" in terminal.screen


@each_game
def test_plain_text_in_a_pipe(game):
    assert ESCAPE not in played(game, "--word", "enter", typed=WINNING[game])


@each_game
@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
@pytest.mark.parametrize("options", [[], ["--friend"]])
def test_control_c_and_control_d_leave_cleanly(game, key, status, options):
    with Terminal(game, *options) as terminal:
        terminal.answer("as you type): " if options else PROMPTS[game], key)
        assert terminal.finish() == status
    assert terminal.screen.endswith("Goodbye!\r\n") and "Traceback" not in terminal.screen


@each_game
def test_the_end_of_a_pipe_leaves_cleanly(game):
    assert played(game).endswith("Goodbye!\n")


@each_game
def test_a_closed_output_leaves_quietly(game):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([BIN / game], input=b"a\n", stdout=writer, stderr=subprocess.PIPE, timeout=60)
    os.close(writer)
    assert done.stderr == b""


@each_game
def test_a_friends_word_is_hidden_even_when_mistyped(game):
    with Terminal(game, "--friend") as terminal:
        terminal.answer("as you type): ", "enter7\n")
        terminal.answer("as you type): ", "Enter\n")
        terminal.answer(PROMPTS[game], "")
        assert "enter" not in terminal.screen.lower()
        terminal.answer("", "\n".join(WINNING[game]) + "\n")
        assert terminal.finish() == 0
    assert ": enter" in terminal.screen


@each_game
@pytest.mark.parametrize("encoding", ["", "ascii", "cp1252", "utf-8"])
def test_any_locale_and_any_bytes(game, encoding):
    typed = b"\xff\x81\n\xc3\xa9\n" + "\n".join(WINNING[game]).encode()
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": encoding}
    out = played(game, "--word", "enter", typed=typed, **ascii_locale)
    assert out.isascii() and ": enter" in out


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("hangman brutal", "easy, medium or hard"),
        ("hangman brutal --friend", "easy, medium or hard"),
        ("hangman easy 0.5", "easy, hard, none or a pair"),
        ("hangman easy 50,60", "No word has a score from 50 to 60. The scores on offer"),
        ("hangman easy 3,2", "Put the lower score first: 2, then 3. The scores on offer"),
        ("hangman --word it's", 'a to z, not "\'"'),
        ("hangman --word", "expected one argument"),
        ("hangman hard --game_difficulty easy", "once"),
        ("hangman hard --classic", "no levels"),
        ("hangman --word cat --friend", "not both"),
        ("hangman --level hard", "--game-difficulty"),
        ("hangman --words missing.txt", "missing.txt"),
        ("hangman --column 2", "needs a file"),
        ("herdle --word cat", "five letters"),
        ("herdle --date 2023-02-29", "YYYY-MM-DD"),
        ("herdle --marking odd", "wordle"),
        ("herdle --practice --date 2024-01-01", "only one of"),
        ("herdle enter", "--word"),
    ],
)
def test_a_bad_option_gets_one_line(line, named):
    status, out, errors = piped(*line.split())
    assert (status, out) == (2, "") and named in errors and len(errors.splitlines()) == 1


@each_game
def test_help(game):
    assert "--words FILE" in played(game, "--help")
