"""The later tasks that are played, not just called: each known mistake fails its own rule, with its own message."""

import pytest

from hangman_lib.catalogue import ASSIGNMENTS
from tests.helpers import TASKS, changed, failed, judged, model, told, unmet

LOST = '    print("No attempts left. The word was:", word)'
MISTAKES = [
    ("custom_hangman", "lives_by_level", "starts with 8", '"medium": 8', '"medium": 7'),
    ("custom_hangman", "lives_by_level", "starts with 11", '"easy": 11', '"easy": 12'),
    ("custom_hangman", "lives_by_level", "KeyError", '"hard": 6', '"Hard": 6'),
    ("custom_hangman", "easy_by_default", "starts with 11", 'difficulty="easy"', 'difficulty="hard"'),
    ("custom_hangman", "easy_by_default", "has more parameters than this call", 'difficulty="easy"', "difficulty"),
    ("custom_hangman", "vowel_costs_one", "A wrong vowel costs 1", "lives -= 1", 'lives -= 1 + (guess in "aeiou")'),
    ("custom_hangman", "ends_on_loss", "asks for another", "while lives > 0", "while lives >= 0"),
    ("custom_hangman", "ignores_case", "lower case", ".lower()", ""),
    ("herdle_game", "marks_the_guess", "are not shown", "(guess, word))", "(word, guess))"),
    ("herdle_game", "six_attempts", "ended before attempt 6", "attempt <= 6", "attempt < 6"),
    ("herdle_game", "six_attempts", "the game goes on", "attempt = 1", "attempt = 0"),
    ("herdle_game", "six_attempts", "Attempt 6 does not get", "print(mark_arrows", "attempt < 6 and print(mark_arrows"),
    ("herdle_game", "q_quits", "typed q", 'guess == "q"', 'guess == "q" and attempt < 3'),
    ("herdle_game", "q_quits", "no quit prompt", 'guess = input("Your guess: ").strip().lower()', "pass"),
    (
        "herdle_game",
        "q_quits",
        "no quit prompt",
        'guess = input("Your guess: ").strip().lower()',
        "pass",
        '== "q"',
        "== 0",
    ),
    ("herdle_game", "ends_on_win", "The word is guessed", 'it!")\n            return', 'it!")'),
    (
        "herdle_game",
        "tells_win_from_loss",
        "same words as a loss",
        'it!")\n            return',
        'it!")\n            break',
    ),
    ("herdle_game", "q_quits", "typed q", 'bye!")\n            return', 'bye!")'),
    ("herdle_game", "only_q_quits", "lone q", 'guess == "q"', 'guess.startswith("q")'),
    ("herdle_game", "only_q_quits", "lone q", 'guess == "q"', 'guess in "q"'),
    ("herdle_game", "wrong_length_is_free", "used up an attempt", "continue", "attempt += 1; continue"),
    ("herdle_game", "keeps_word_secret", "on show", "attempt = 1", "attempt = 1; print(word)"),
    (
        "next_guess",
        "fresh_letter",
        "already guessed",
        "get_available_letters(letters_guessed)",
        "get_available_letters([])",
    ),
    ("next_guess", "fresh_letter", "best count", "return best_letter", "return best_count"),
    ("next_guess", "fresh_letter", "not a word", "return best_letter", "return candidates[0]"),
    ("next_guess", "fresh_letter", "out of the list or pair", "return best_letter", "return best_letter, 1"),
    ("next_guess", "fresh_letter", "You print", "return best_letter", "print(best_letter)"),
    ("next_guess", "wins_most", "not just one", "in candidates if", "in candidates[:1] if"),
]
STYLES = {
    "asks again for the guess alone": (
        "if len(guess) != 5:\n            guess =",
        "while len(guess) != 5:\n            guess =",
    ),
    "y for arrows, spaced": ("print(mark_arrows(guess, word))", "print(*guess); print(*mark_elsewhere(guess, word))"),
    "ends with a face": ('"You got it!"', '"🎉"', '"No attempts left. The word was:", word', '"😢"'),
    "marks from the library": (
        "print(mark_arrows(guess, word))",
        "from hangman_lib.herdle import check_guess; print(check_guess(guess, word, arrows=True))",
    ),
    "offers another game": (LOST, LOST + '\n    input("Nochmal? ")'),
    "warns of the last attempt": (
        'f"Attempt {attempt} Guess [any] or quit [q]? "',
        '"Last go! " if attempt == 6 else "Go on? "',
    ),
}


@pytest.mark.parametrize("seed", ["visible", "a", "b"])
@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake[1])
def test_a_mistake_fails_its_own_rule_with_its_own_message(mistake, seed):
    name, rule, message, *replacements = mistake
    source = changed(model(name), *replacements)
    assert failed(judged(name, source, seed=seed)) == {rule}
    assert message in told(name, source)


@pytest.mark.parametrize("seed", list("abcdefghijkl"))
@pytest.mark.parametrize("style", STYLES)
def test_a_herdle_game_may_differ_in_style(style, seed):
    assert unmet(judged("herdle_game", changed(model("herdle_game"), *STYLES[style]), seed=seed)) == set()


def test_a_fixed_letter_order_earns_only_the_legal_move():
    source = "def next_guess(c, guessed): return [x for x in 'etaoinshrdlucmfwypvbgkqjxz' if x not in guessed][0]"
    assert judged("next_guess", source).points == 0.5


def test_the_first_game_is_not_lent_to_the_second():
    source = "import hangman_lib\ndef custom_hangman(word, level='easy'): hangman_lib.hangman(word)"
    assert judged("custom_hangman", source).points == 0


def test_each_assignment_is_worth_twenty_and_each_task_has_a_next_step():
    assert [assignment.max_points for assignment in ASSIGNMENTS.values()] == [20, 20, 20]
    assert all(task.next_step in told(task.name, model(task.name)) and task.next_step for task in TASKS)
