from datetime import date, timedelta
from functools import reduce
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_lib.games import Refusal
from hangman_lib.games.difficulty import clean_word, scrabble_score, words_for
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.herdle import MARKINGS, Herdle, check_guess, word_of_the_day

FIVE = st.text("abcd", min_size=5, max_size=5)  # few letters, so that repeats are common
WORDS = st.text(ascii_lowercase, min_size=1, max_size=12)
MARKING = st.sampled_from(MARKINGS)


def after(game, guesses):
    return reduce(lambda game, guess: game.guess(guess), guesses, game)


def test_the_two_demo_games():
    won, lost = after(Hangman("banana"), "uabn"), after(Hangman("banana"), "hwkdabe")
    assert (won.won, won.score) == (True, 12)
    assert (lost.over, lost.won, lost.score) == (True, False, 0)


@pytest.mark.parametrize(("typed", "left"), [("p", 6), ("P", 6), ("z", 5), ("y", 5), ("o", 4)])
def test_what_a_guess_costs(typed, left):
    assert Hangman("apple").guess(typed).left == left


def test_what_the_player_sees():
    game = after(Hangman("apple"), "eikprs")
    assert (game.pattern, game.misses, game.available) == ("_pp_e", "ikrs", "abcdfghjlmnoqtuvwxyz")


@pytest.mark.parametrize("typed", ["", "ap", "1", "?", "é", "z", "Z"])
def test_bad_and_repeated_guesses_are_refused(typed):
    with pytest.raises(Refusal):
        Hangman("apple").guess("z").guess(typed)


def test_a_vowel_can_overdraw_the_last_guess():
    game = after(Hangman("apple"), "bcdfgo")
    assert (game.left, game.over) == (0, True)
    with pytest.raises(Refusal, match="over"):
        game.guess("a")


@pytest.mark.parametrize(("level", "mistakes"), [("easy", 11), ("medium", 8), ("hard", 6)])
@given(parts=st.integers(11, 40), letters=st.permutations(ascii_lowercase[:-1]))
def test_the_drawing_grows_with_each_mistake_and_is_complete_on_the_last(level, mistakes, parts, letters):
    games = [after(Hangman.challenge("z", level), letters[:count]) for count in range(mistakes + 1)]
    drawn = [game.parts_drawn(parts) for game in games]
    assert [game.over for game in games] == [False] * mistakes + [True]
    assert drawn == sorted(set(drawn))
    assert (drawn[0], drawn[-1]) == (0, parts)


@pytest.mark.parametrize(("word", "score"), [("banana", 2 / 3), ("apple", 0.8), ("tact", 1), ("jazz", 4.5)])
def test_scrabble_score(word, score):
    assert scrabble_score(word) == score


@given(WORDS)
def test_scrabble_score_ignores_order_repeats_and_a_and_e(word):
    assert scrabble_score(word[::-1]) == scrabble_score(word)
    assert scrabble_score(word * 2) == pytest.approx(scrabble_score(word) / 2)
    assert scrabble_score(word + "ae") * (len(word) + 2) == pytest.approx(scrabble_score(word) * len(word))


@pytest.mark.parametrize(
    ("difficulty", "chosen"),
    [
        ("easy", "apple"),
        ("hard", "jazz"),
        ("none", "apple tact jazz"),
        (None, "apple tact jazz"),
        ([0.8, 1], "apple tact"),
        ((1, 4.5), "tact jazz"),
    ],
)
def test_word_difficulty(difficulty, chosen):
    assert words_for(["apple", "tact", "jazz"], difficulty) == chosen.split()


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: words_for(["apple", "jazz"], (5, 6)), "from 0.80 to 4.50"),
        (lambda: words_for(["apple"], "medium"), "easy, hard, none or a pair"),
        (lambda: Hangman.challenge("apple", "none"), "easy, medium or hard"),
        (lambda: clean_word("café"), "'é'"),
        (lambda: Herdle("pear"), "five letters"),
        (lambda: Herdle("apple", marking="other"), "herdle or wordle"),
    ],
)
def test_a_bad_option_says_what_is_allowed(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()


def test_a_custom_word_may_be_in_any_case():
    assert clean_word("BaNaNa") == "banana"


@pytest.mark.parametrize(
    ("guess", "word", "options", "marks"),
    [
        ("green", "enter", {}, "-yyYy"),
        ("speed", "abide", {}, "--yyy"),
        ("allay", "apple", {}, "Yyyy-"),
        ("speed", "abide", {"marking": "wordle"}, "--y-y"),
        ("allay", "apple", {"marking": "wordle"}, "Yy---"),
        ("green", "enter", {"arrows": True}, "-><Y<"),
        ("pearl", "enter", {"arrows": True}, "-<->-"),
        ("eexxx", "enter", {"arrows": True}, "Y<---"),
        ("eexxx", "enter", {"arrows": True, "marking": "wordle"}, "Y>---"),
    ],
)
def test_marks(guess, word, options, marks):
    assert check_guess(guess, word, **options) == marks


@given(FIVE, FIVE)
def test_herdle_marking_judges_each_letter_alone(guess, word):
    for letter, wanted, mark in zip(guess, word, check_guess(guess, word), strict=True):
        assert mark == ("Y" if letter == wanted else "y" if letter in word else "-")


@given(FIVE, FIVE)
def test_wordle_marking_counts_exact_matches_first_then_left_to_right(guess, word):
    marks = check_guess(guess, word, "wordle")
    assert [mark == "Y" for mark in marks] == [tried == wanted for tried, wanted in zip(guess, word, strict=True)]
    for letter in guess:
        own = "".join(mark for tried, mark in zip(guess, marks, strict=True) if tried == letter)
        assert len(own.replace("-", "")) == min(guess.count(letter), word.count(letter))
        assert "-y" not in own.replace("Y", "")


@given(FIVE, FIVE, MARKING)
def test_arrows_only_say_which_way(guess, word, marking):
    marks = check_guess(guess, word, marking, arrows=True)
    assert marks.replace("<", "y").replace(">", "y") == check_guess(guess, word, marking)
    for place, mark in enumerate(marks):
        copies = [at for at in range(5) if word[at] == guess[place] and (marking == "herdle" or marks[at] != "Y")]
        if mark in "<>":
            assert (mark == "<") == (min(copies) < place)


@given(FIVE, FIVE, MARKING)
def test_a_letter_is_ruled_out_only_when_the_word_lacks_it(guess, word, marking):
    assert set(ascii_lowercase) - set(Herdle(word, marking=marking).guess(guess).available) == set(guess) - set(word)


def test_allay_leaves_a_and_l_in_play():
    assert Herdle("apple", marking="wordle").guess("allay").letter_states == {"a": "Y", "l": "y", "y": "-"}


@given(FIVE, st.lists(FIVE, max_size=3), FIVE, MARKING, st.booleans())
def test_hard_mode_asks_for_just_the_known_letters(word, earlier, guess, marking, arrows):
    game = Herdle(word, None, marking, arrows, hard=True, guesses=earlier)
    kept = all(guess[place] == word[place] for old in earlier for place in range(5) if old[place] == word[place])
    used = set("".join(earlier)) & set(word) <= set(guess)
    assert (not game.hard_mode_complaint(guess)) == (kept and used)
    assert not game.hard_mode_complaint(word)


@pytest.mark.parametrize(
    ("guess", "message"),
    [("pearl", "letter 4 must be E"), ("speed", "must use R"), ("tree", "five letters"), ("rnxex", "not in the word")],
)
def test_a_refusal_says_why(guess, message):
    with pytest.raises(Refusal, match=message):
        Herdle("enter", {"green", "pearl", "speed"}, hard=True).guess("GREEN").guess(guess)


def test_there_are_six_attempts():
    game = after(Herdle("enter"), ["zzzzz"] * 5)
    assert not game.over
    assert game.guess("enter").won
    assert (game.guess("green").over, game.guess("green").won) == (True, False)


@given(st.lists(FIVE, min_size=1, max_size=20, unique=True), st.dates(max_value=date(9000, 1, 1)))
def test_the_word_of_the_day_uses_up_the_list_in_whatever_order_it_is_given(words, day):
    assert sorted(word_of_the_day(words, day + timedelta(days)) for days in range(len(words))) == sorted(words)
    assert word_of_the_day(words, day) == word_of_the_day(words[::-1], day)


def test_the_word_of_the_day_is_the_same_on_every_machine():
    assert word_of_the_day(["apple", "green", "enter", "pearl"], date(2022, 1, 1)) == "pearl"
