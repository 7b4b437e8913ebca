from unittest.mock import Mock

import ipywidgets
import pytest

from hangman_lib.games.hangman import Hangman
from hangman_lib.games.rules import USUAL
from hangman_lib.running.cases import Case, Outcome
from hangman_lib.source.problems import ENDLESS, Problem
from hangman_lib.widgets.arcade import arcade
from hangman_lib.widgets.board import Board
from hangman_lib.widgets.hangman import HangmanBoard
from hangman_lib.widgets.herdle import PracticeBoard
from hangman_lib.widgets.replay import ReplayBoard
from hangman_lib.widgets.task_views import board_for
from tests.helpers import TASKS
from tests.widgets.playing import SIX_MISSES, click, daily, press, said


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HANGMAN_LIB_HOME", str(tmp_path))


@pytest.fixture
def sent(monkeypatch):
    """Everything that any widget sends to the browser."""
    messages = []

    def record(_comm, _kind, data=None, **_):
        messages.append(data)

    if ipywidgets.__version__.startswith("7."):  # Colab's, which sends through ipykernel, and only if it has a kernel
        monkeypatch.setattr("ipykernel.comm.Comm.kernel", Mock())
        for name in ("_publish_msg", "publish_msg"):  # by ipykernel's version
            monkeypatch.setattr(f"ipykernel.comm.Comm.{name}", record, raising=False)
    else:
        from comm.base_comm import BaseComm

        monkeypatch.setattr("comm.create_comm", type("Recorder", (BaseComm,), {"publish_msg": record}))
    return messages


def parts(widget, kind):
    inside = [part for child in getattr(widget, "children", ()) for part in parts(child, kind)]
    return [widget, *inside] if isinstance(widget, kind) else inside


def choose(games, description, value):
    for control in parts(games, ipywidgets.ValueWidget):
        if control.description == description:
            control.value = value


def refuse(*_):
    raise ValueError("Line 2 went wrong.")


def test_no_secret_reaches_the_browser_before_the_end(sent):
    games = arcade(["vixen"])
    classic, challenge, herdle = parts(games, Board)
    own = ReplayBoard(lambda word, inputs: Outcome(("? ",) * (len(inputs) + 1), True), ["vixen"])
    for board in (classic, challenge, own):
        press(board, "vixez")
    for board in (herdle, PracticeBoard(word="vixen")):
        press(board, "green\nvixe\n")
    click(herdle, "Statistics")
    click(challenge, "Friend’s word")
    challenge.receive({"text": "Quokka"})
    press(challenge, "quok")
    everything = repr([sent, games, [widget.get_state() for widget in parts(games, ipywidgets.Widget)]]).lower()
    assert {message.get("method", "open") for message in sent} >= {"open", "update"}
    assert "vixen" not in everything
    assert "quokka" not in everything
    assert "'letter': 'n'" not in everything
    press(classic, "n")
    assert "VIXEN" in repr(sent)


def test_the_two_demo_games():
    board = HangmanBoard(lambda: Hangman("banana"))
    assert press(board, "uAa")["left"] == 4
    assert "already guessed" in said(board)
    view = press(board, "1bnz")
    assert (view["outcome"], view["score"]) == ("won", 12)
    click(board, "New game")
    view = press(board, "hwkdabe")
    assert (view["outcome"], view["score"], view["parts"]) == ("lost", 0, 11)
    assert [slot["letter"] for slot in view["slots"] if slot["missed"]] == ["n", "n"]


@pytest.mark.parametrize(
    ("make", "keys"),
    [
        (daily, "enter\n"),
        (daily, SIX_MISSES),
        (lambda: PracticeBoard(word="enter"), "enter\n"),
        (lambda: HangmanBoard(lambda: Hangman("enter")), "entr"),
        (lambda: HangmanBoard(lambda: Hangman("enter")), "aiou"),
        (lambda: ReplayBoard(lambda word, inputs: Outcome(("? ",) * (len(inputs) + 1), not inputs), ["enter"]), "e"),
    ],
)
def test_an_enter_that_follows_the_last_move_leaves_the_result(make, keys):
    board = make()
    result = press(board, keys)
    assert result["outcome"]
    assert press(board, "\n") == result


@pytest.mark.parametrize("move", [None, [], {"key": 3}, {"key": "ab"}, {"action": "deal"}])
def test_a_move_that_makes_no_sense_changes_nothing(move):
    board = HangmanBoard(lambda: Hangman("kayak"))
    before = board.view
    board.receive(move)
    assert board.view == before


@pytest.mark.parametrize(("level", "mistakes"), [("easy", 11), ("medium", 8), ("hard", 6)])
def test_each_mistake_adds_to_the_picture_and_the_last_completes_it(level, mistakes):
    games = arcade(["jazz"])
    board = parts(games, Board)[1]
    choose(games, "Game", level)
    drawn = [press(board, letter)["parts"] for letter in "bcdefghiklm"[:mistakes]]
    assert drawn == sorted(set(drawn))
    assert (drawn[-1], board.view["outcome"]) == (11, "lost")


def test_the_challenge_picks_words_by_score():
    games = arcade(["banana", "tact", "jazz"])
    board = parts(games, Board)[1]
    assert board.game.word == "banana"
    for description, value, word in [("Words", "hard", "jazz"), ("Words", "range", "tact")]:
        choose(games, description, value)
        assert board.game.word == word
    choose(games, "From", 1.5)
    assert "0.67 to 4.50" in said(board)
    choose(games, "From", 3)
    assert said(board) == "Put the lower score first: 2, then 3. The scores on offer run from 0.67 to 4.50."


@pytest.mark.parametrize(("option", "word", "mistakes"), [("Game", "banana", 6), ("Words", "jazz", 11)])
def test_a_new_level_waits_for_the_next_game(option, word, mistakes):
    games = arcade(["banana", "jazz"])
    board = parts(games, Board)[1]
    press(board, "ax")
    begun = board.game
    choose(games, option, "hard")
    assert (board.game, said(board)) == (begun, "This game goes on. The new level starts with the next game.")
    click(board, "New game")
    assert (board.game.word, board.game.budget) == (word, mistakes)


def test_a_learners_own_game_keeps_its_level_once_it_has_begun():
    run = Mock(return_value=Outcome(("? ",), True))
    games = board_for(next(task for task in TASKS if task.board == "levels"), Mock(run=run), ["jazz"], USUAL)
    (board,) = parts(games, Board)
    choose(games, "Level", "medium")
    press(board, "a")
    choose(games, "Level", "hard")
    assert said(board).startswith("This game goes on.")
    press(board, "b")
    run.assert_called_with(Case.game(("jazz", "medium"), ("a", "b")))
    click(board, "New game")
    run.assert_called_with(Case.game(("jazz", "hard"), ()))


@pytest.mark.parametrize("letter", ["á", "ñ", "Ñ", "я", "\N{KELVIN SIGN}"])
def test_a_board_of_a_to_z_says_so_and_leaves_a_learners_game_to_decide(letter):
    for board in (PracticeBoard(word="kayak"), HangmanBoard(lambda: Hangman("kayak"))):
        before = board.draw()
        press(board, letter)
        assert said(board) == f"This board takes only the letters a to z, so it cannot take {letter}."
        assert board.draw() == before
    own = ReplayBoard(lambda word, inputs: Outcome(("? ",) * (len(inputs) + 1), True), ["kayak"])
    assert press(own, letter)["turns"][0]["typed"] == letter


def test_a_friends_word_is_checked_and_survives_a_change_of_level():
    games = arcade()
    board = parts(games, Board)[1]
    click(board, "Friend’s word")
    for text, complaint in [("", "Type a word"), ("caf3", "'3'"), ("a" * 46, "at most 45")]:
        board.receive({"text": text})
        assert complaint in said(board)
        assert board.view["asking"]
    board.receive({"text": " Zzyzx "})
    choose(games, "Game", "hard")
    assert board.game == Hangman.challenge("zzyzx", "hard")
    press(board, "z")
    for description, level in (("Game", "medium"), ("Words", "hard")):
        choose(games, description, level)
        assert (board.game.word, said(board)[:24]) == ("zzyzx", "Your friend’s word stays")
    assert "suggested" in click(board, "Hint")["keys"].values()
    assert said(board).startswith("0 listed words fit")


def test_a_list_without_five_letter_words_says_so():
    assert any("no word of five letters" in note.value for note in parts(arcade(["cat"]), ipywidgets.HTML))
    with pytest.raises(ValueError, match="one word or more"):
        arcade([])


def test_a_strategy_plays_and_its_faults_are_shown():
    board = HangmanBoard(lambda: Hangman("ab"), lambda game: game.available[0])
    assert [click(board, "Next move")["outcome"] for _ in "ab"] == ["", "won"]
    for strategy, complaint in [(refuse, "Line 2"), (lambda game: None, "chose None"), (lambda game: "ab", "'ab'")]:
        board = HangmanBoard(lambda: Hangman("ab"), strategy)
        assert click(board, "Next move")["keys"] == {}
        assert complaint in said(board)
    assert "Line 2" in said(HangmanBoard(refuse))


def test_herdles_options_reach_the_rules():
    games = arcade(["abide"])
    board = parts(games, Board)[2]
    assert press(board, "qqqqqq\n")["rows"] == []
    assert "not in the word list" in said(board)
    assert press(board, "\b" * 6 + "speed\n")["rows"][0]["marks"][2:] == ["elsewhere"] * 3
    choose(games, "Marking", "wordle")
    choose(games, "Arrows", True)
    assert board.view["rows"][0]["marks"][2:] == ["later", "nowhere", "earlier"]
    press(board, "?")
    assert said(board) == "1 word fits. Try ABIDE."
    choose(games, "Hard mode", True)
    choose(games, "Any five letters", True)
    press(board, "qqqqe\n")
    assert "must use D" in said(board)


def test_the_grid_to_share_holds_no_letters_and_only_an_earned_star():
    board = daily()
    board.set_option("hard", True)
    assert press(board, "green\nenter\n")["results"]["share"] == "Herdle 2026-03-14 2/6*\n⬜🟨🟨🟩🟨\n🟩🟩🟩🟩🟩"
    board.set_option("hard", False)
    click(board, "New game")
    press(board, SIX_MISSES)
    board.perform(lambda: board.set_option("hard", True))
    assert board.view["results"]["share"].startswith("Herdle practice X/6\n")


def test_practice_shows_a_learners_marks_and_keeps_no_statistics(tmp_path):
    board = PracticeBoard(lambda guess, word: "Y<>y-", lambda letters, guess, marks: letters[1:], "ENTER")
    view = press(board, "ggggg\nqrstu\n")
    assert view["rows"][0]["marks"] == ["here", "earlier", "later", "elsewhere", "nowhere"]
    assert [letter for letter, state in view["keys"].items() if state == "nowhere"] == ["a", "b"]
    assert press(board, "enter\n")["outcome"] == "won"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("function", [refuse, lambda *_: None])
@pytest.mark.parametrize("role", ["mark", "available"])
def test_a_fault_in_practice_costs_no_attempt(role, function):
    view = press(PracticeBoard(**{role: function}), "green\n" * 7)
    assert (view["rows"], view["outcome"], view["message"]["tone"]) == ([], "", "refused")


def test_replay_shows_text_inputs_and_the_line_of_a_problem():
    def run(word, inputs):
        problem = Problem(ENDLESS, "", 7, "while True:") if "" in inputs else None
        return Outcome(("\x1b[31mGuess: ",) + ("x" * 9999,) * len(inputs), not problem, problem)

    board = ReplayBoard(run, ["apple"])
    board.receive({"text": "<b>"})
    view = press(board, "a\nz")
    assert view["turns"][0] == {"shown": "Guess: ", "typed": "<b>"}
    assert [turn["typed"] for turn in view["turns"]] == ["<b>", "a", "", None]
    assert len(view["turns"][1]["shown"]) < 5000
    assert view["problem"][0] == "Line 7: while True:"
    assert len(click(board, "New game")["turns"]) == 1
    assert len(press(ReplayBoard(run, ["apple"], letter_keys=False), "abc")["turns"]) == 1
