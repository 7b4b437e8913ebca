import time
from dataclasses import replace
from itertools import islice, product
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import solvers as benchmark
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.herdle import MARKINGS, Herdle
from hangman_lib.games.solvers.hangman import hangman_hint
from hangman_lib.games.solvers.herdle import herdle_hint
from hangman_lib.games.words import hangman_words, herdle_answers, herdle_guesses


@pytest.mark.slow
def test_hangman_beats_greedy_and_its_target_on_the_whole_list():
    won = benchmark.hangman_wins(1, benchmark.hinted_letter, [])
    assert won > max(0.94, benchmark.hangman_wins(1, benchmark.greedy_letter, []))


@pytest.mark.slow
def test_herdle_meets_its_target_on_the_whole_list():
    games = benchmark.herdle_games("wordle", arrows=False, hard=False, times=[])
    assert len(games) == len(herdle_answers())
    assert all(game.won for game in games)
    assert mean(len(game.guesses) for game in games) <= 3.55


def test_a_blank_never_hides_a_guessed_letter():
    words = ["apple", "ample", "apply", "upper", "apples", "apple"]
    assert hangman_hint(Hangman("ample", guesses="p"), words).fitting == 1
    assert hangman_hint(Hangman("apple", guesses="py"), words).fitting == 2


def test_a_dear_vowel_is_not_risked_when_a_consonant_tells_as_much():
    assert hangman_hint(Hangman("bat", budget=2, guesses="t"), ["bat", "pet"]).guess in "bp"


def test_an_unlisted_word_gets_a_letter_that_suits_its_neighbours():
    assert hangman_hint(Hangman("quokka", vowel_cost=1, guesses="qoka"), hangman_words()) == (0, "u")


def test_a_finished_game_has_no_next_guess():
    assert hangman_hint(Hangman("ab", guesses="ab"), ["ab"]) == (1, "")
    assert herdle_hint(Herdle("apple").guess("apple"), herdle_answers()) == (1, "")


def test_hints_do_not_depend_on_the_secret():
    assert len({hangman_hint(Hangman(word, guesses="at"), hangman_words()) for word in ("bath", "path", "xatx")}) == 1
    games = [Herdle(word, herdle_guesses(), hard=True, guesses=["match"]) for word in ("batch", "watch", "xatch")]
    assert len({herdle_hint(game, herdle_answers()) for game in games}) == 1


def test_herdle_probes_unless_hard_mode_or_the_last_attempt_forbids_it():
    words = ["batch", "hatch", "latch", "patch", "blimp"]
    game = Herdle("patch", guesses=["catch"])
    assert herdle_hint(game, words) == (4, "blimp")
    assert herdle_hint(replace(game, hard=True), words).guess.endswith("atch")
    assert herdle_hint(replace(game, guesses=["catch"] * 5), words).guess.endswith("atch")


@settings(max_examples=25)
@given(st.text("aeqstz", min_size=1, max_size=14), st.sampled_from([(), ("tea", "sat"), hangman_words()]))
def test_hangman_hints_are_legal_for_any_word(word, words):
    game = Hangman(word, budget=11)
    while not game.over:
        game = game.guess(hangman_hint(game, words).guess)


@settings(max_examples=30)
@given(
    st.builds(
        Herdle,
        st.text("aeqstz", min_size=5, max_size=5) | st.sampled_from(herdle_answers()),
        st.sampled_from([None, herdle_guesses(), ("apple", "green")]),
        st.sampled_from(MARKINGS),
        st.booleans(),
        st.booleans(),
    )
)
def test_herdle_hints_count_truly_and_are_legal_for_any_word(game):
    answers = herdle_answers()[::20]
    while not game.over:
        hint = herdle_hint(game, answers)
        assert hint.fitting == sum(replace(game, word=word).rows == game.rows for word in answers)
        game = game.guess(hint.guess)


@pytest.mark.parametrize(
    ("hint", "game", "words"),
    [
        (hangman_hint, Hangman("apple"), sorted(herdle_guesses())),
        (hangman_hint, Hangman("apple", 11), list(map("".join, islice(product("abcdefghij", repeat=5), 50_000)))),
        (herdle_hint, Herdle("apple", arrows=True), herdle_answers()),
        (herdle_hint, Herdle("apple", arrows=True, hard=True, guesses=["qqqqe"] * 3), sorted(herdle_guesses())),
        (herdle_hint, Herdle("zzzze", hard=True, guesses=["qqqqe", "aioue", "yyyye", "crwte"]), herdle_answers()),
    ],
    ids=["broad list", "huge list", "opening", "hard mode", "unlisted word"],
)
def test_a_hint_takes_under_a_second(hint, game, words):
    started = time.process_time()
    hint(game, words)
    assert time.process_time() - started < 1
