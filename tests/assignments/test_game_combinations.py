"""Mistakes and styles that are harmless to the judge one at a time, and could mislead it together."""

import re

import pytest

from hangman_lib.course.game_judge import words
from hangman_lib.course.game_judge.player import GameRules, Player
from hangman_lib.judging.judge import best_answer
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.assignments.test_game_mistakes import (
    GAME,
    HIT,
    LETTERS,
    LOOP,
    MISS,
    REPEAT,
    REVEAL,
    SCORE,
    SO_FAR,
    STATUS,
    VALID,
)
from tests.helpers import changed, failed, find_task, judged, told, unmet

START, CONSONANT, VOWEL = "guesses_left = 6", "guesses_left -= 1", "guesses_left -= 2"
CHARGED_HIT = (HIT, f"{HIT}; guesses_left -= 1")
SILENT_BELOW_ZERO = (REVEAL, f"guesses_left == 0 and {REVEAL}")
LEVELS = '{"easy": 10, "hard": 6}[input("easy or hard? Type the level that you want to play and then press Enter: ")]'

COMBINATIONS = {
    "a forgotten vowel does not hide a silent loss": (
        {"vowel_costs_two", "reveals_word_on_loss"},
        ('"aeiou"', '"aei"', *SILENT_BELOW_ZERO),
    ),
    "an odd count is read when misses cost two": (
        {"consonant_costs_one", "hit_is_free"},
        (CONSONANT, VOWEL, *CHARGED_HIT),
    ),
    "five guesses last as long as six when misses cost two": (
        {"consonant_costs_one", "starts_with_six"},
        (CONSONANT, VOWEL, START, "guesses_left = 5"),
    ),
    "a huge cost is not a small budget": ({"consonant_costs_one"}, (CONSONANT, "guesses_left -= 5")),
    "a score that forgets what vowels cost": (
        {"score_is_right"},
        (SCORE, "(6 - len(set(letters_guessed) - set(secret_word))) * len(set(secret_word))"),
    ),
    "a wrong score is not lucky when hits are charged": (
        {"hit_is_free", "score_is_right"},
        (*CHARGED_HIT, SCORE, "guesses_left * len(secret_word)"),
    ),
    "the score follows a budget that follows the word": (
        {"hit_is_free", "starts_with_six"},
        (*CHARGED_HIT, START, "guesses_left = len(secret_word) + 2"),
    ),
    "only a repeated vowel of the word is charged": (
        {"repeat_is_free"},
        (REPEAT, f'{REPEAT}; guesses_left -= guess in secret_word and guess in "aeiou"'),
    ),
    "a crash on a vowel does not hide repeats": ({"vowel_costs_two"}, (VOWEL, "pirnt()")),
    "only the win shows that the word is used": (
        {"tells_hit_from_miss", "shows_partial_word", "shows_guesses_left"},
        (MISS, HIT, SO_FAR, "pass", STATUS, "pass"),
    ),
    "the player chooses the budget": ({"starts_with_six"}, (START, 'guesses_left = int(input("How many? "))')),
    "the levels are named early in a long question": ({"starts_with_six"}, (START, f"guesses_left = {LEVELS}")),
}


@pytest.mark.parametrize("seed", ["visible", "a", "b"])
@pytest.mark.parametrize("name", COMBINATIONS)
def test_each_mistake_costs_its_own_rule(name, seed):
    rules, replacements = COMBINATIONS[name]
    assert unmet(judged("hangman", changed(GAME, *replacements), seed=seed)) == rules


def test_the_next_word_on_screen_does_not_fill_a_last_blank(monkeypatch):
    monkeypatch.setattr(words, "vowel_cover", lambda random: ("cascade", "outpost"))
    assert judged("hangman", changed(GAME, SO_FAR, f'{SO_FAR}; print("Enter another")')).passed


def test_a_piece_of_the_word_may_also_be_a_word_of_the_praise(monkeypatch):
    monkeypatch.setattr(words, "vowel_cover", lambda random: ("insulin", "cascade"))
    lets_pieces_in = f"({VALID}) and not (guess and guess in secret_word)"
    game = changed(GAME, VALID, lets_pieces_in, HIT, 'print("It is in the word.")')
    assert unmet(judged("hangman", game)) == {"one_letter_at_a_time"}


def test_a_digit_among_the_letters_tried_is_not_the_counter():
    endless = (LOOP, "while not is_word_guessed(secret_word, letters_guessed):")
    lists_digits = (LETTERS, f"{LETTERS}; print(letters_guessed)", VALID, f"{VALID} and not digit(guess)")
    game = changed(GAME, *endless, *lists_digits, "digit(guess)", "(guess.isdigit() and letters_guessed.append(guess))")
    assert failed(judged("hangman", game)) == {"ends_on_loss"}


def test_a_win_that_comes_too_soon_is_not_a_charge():
    game = changed(GAME, "is_word_guessed(secret_word, letters_guessed)", "secret_word[-1] in letters_guessed")
    assert failed(judged("hangman", game)) == {"ends_on_win"}


def test_a_number_that_is_always_shown_is_not_the_score():
    game = changed(GAME, LOOP, "while guesses_left > 0:", STATUS, f'{STATUS}; print("Best score: 30")')
    assert "score_is_right" in unmet(judged("hangman", game))


def test_a_right_score_stands_when_the_budget_can_only_be_inferred():
    game = changed(GAME, STATUS, "pass", "guesses_left > 0", "guesses_left >= 0")
    assert "score_is_right" not in unmet(judged("hangman", game))


def test_a_level_menu_is_shown_without_a_whole_game():
    menu = 'guesses_left = 8 if input("easy or hard? ") == "easy" else 6'
    assert told("hangman", changed(GAME, START, menu)).count("[typed:") == 1


@pytest.mark.parametrize(("level", "budget"), [("easy", 11), ("medium", 8), ("hard", 6)])
def test_other_rules_are_judged_alike(level, budget):
    assignment, task = find_task("hangman")
    task = task.in_course({})
    task.examiner = lambda subject, random: Player(subject, random, GameRules("hangman", budget, 1, (level,)))
    with_levels = ("def hangman(secret_word", "def hangman(secret_word, level", VOWEL, CONSONANT)

    def unmet_with(*replacements):
        file = CodeFile("work.py", (changed(GAME, *with_levels, *replacements),))
        return unmet(best_answer(assignment, task, codes_of([file])).report)

    assert unmet_with(START, "guesses_left = dict(easy=11, medium=8, hard=6)[level]") == set()
    ignores_the_level = set() if budget == 6 else {"starts_with_six"}
    assert unmet_with(STATUS, "pass") == {"shows_guesses_left", *ignores_the_level}


@pytest.mark.parametrize("seed", ["visible", "a", "b", "c"])
def test_a_list_of_letters_above_a_changing_prompt_is_not_a_menu(seed):
    as_list = "print(list(get_available_letters(letters_guessed)))"
    prompt = 'print("Last go?" if guesses_left == 1 else "Go?", end="")'
    game = re.sub(r"input\(.*?\)\.", "input().", changed(GAME, LETTERS, f"{as_list}; {prompt}"))
    assert unmet(judged("hangman", game, seed=seed)) == set()
