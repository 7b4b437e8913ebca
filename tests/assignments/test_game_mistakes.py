"""One mistake fails its own rule and no other."""

import pytest

from tests.helpers import changed, failed, find_task, judged, model, stub, told, unmet

GAME = model("hangman")
LOOP = "while guesses_left > 0 and not is_word_guessed(secret_word, letters_guessed):"
STATUS = 'print("Guesses remaining:", guesses_left)'
LETTERS = 'print("Available letters:", get_available_letters(letters_guessed))'
SO_FAR = 'print("Word:", get_guessed_word(secret_word, letters_guessed))'
HIT, MISS = 'print("Good guess!")', 'print("Incorrect guess.")'
REPEAT = 'print("You\'ve already guessed that letter.")'
VALID = 'len(guess) != 1 or guess not in "abcdefghijklmnopqrstuvwxyz"'
REVEAL = 'print("You\'ve run out of guesses. The word was:", secret_word)'
SCORE = "guesses_left * len(set(secret_word))"
WIN = "    if guesses_left > 0:\n"

MISTAKES = [
    ("uses_secret_word", "guesses_left = 6", 'guesses_left, secret_word = 6, "apple"'),
    ("uses_secret_word", "guesses_left = 6", 'guesses_left = 6; secret_word = input("Word? ")'),
    ("announces_length", "{len(secret_word)}", "some"),
    ("announces_length", "{len(secret_word)}", "7"),
    ("announces_length", "{len(secret_word)}", "{len(set(secret_word))}"),
    ("starts_with_six", "guesses_left = 6", "guesses_left = 8"),
    ("starts_with_six", "guesses_left = 6", "guesses_left = 5"),
    ("starts_with_six", "guesses_left = 6", "guesses_left = 3"),
    ("starts_with_six", "guesses_left = 6", "guesses_left = 10"),
    ("starts_with_six", "guesses_left = 6", "guesses_left = len(secret_word) - 1"),
    ("shows_guesses_left", STATUS, "pass"),
    ("shows_guesses_left", STATUS, 'print("Guesses: 6")'),
    ("shows_guesses_left", STATUS, 'print("Guesses:", guesses_left - 1)'),
    ("shows_guesses_left", STATUS, 'print("Guesses:", guesses_left + 1)'),
    ("shows_guesses_left", STATUS, 'print("Round", len(letters_guessed) + 1)'),
    ("shows_guesses_left", STATUS, 'print("Guesses:", 6 - sum(c not in secret_word for c in letters_guessed) + 9)'),
    ("shows_available_letters", LETTERS, "pass"),
    ("shows_available_letters", LETTERS, f"letters_guessed and {LETTERS}"),
    (
        "shows_available_letters",
        LETTERS,
        "print(get_available_letters([c for c in letters_guessed if c in secret_word]))",
    ),
    ("shows_partial_word", SO_FAR, "pass"),
    ("shows_partial_word", SO_FAR, "pass", HIT, f"{HIT}; {SO_FAR}"),
    ("shows_partial_word", SO_FAR, "print(get_guessed_word(secret_word, letters_guessed[-1:]))"),
    ("shows_partial_word", SO_FAR, "print(get_guessed_word(secret_word[:7], letters_guessed))"),
    ("tells_hit_from_miss", MISS, HIT),
    ("tells_hit_from_miss", MISS, "pass", HIT, "pass"),
    ("keeps_word_secret", STATUS, f"{STATUS}; print(secret_word)"),
    ("keeps_word_secret", "guesses_left = 6", "guesses_left = 6; print(list(secret_word))"),
    ("hit_is_free", HIT, f"{HIT}; guesses_left -= 1"),
    ("hit_is_free", HIT, f"{HIT}; guesses_left += 1"),
    ("hit_is_free", HIT, f'{HIT}; guesses_left -= 2 * (guess in "aeiou")'),
    ("consonant_costs_one", "guesses_left -= 1", "guesses_left -= 2"),
    ("consonant_costs_one", "guesses_left -= 1", "pass"),
    ("hit_is_free", "elif guess in secret_word:", "elif guess in secret_word[:7]:"),
    ("vowel_costs_two", "guesses_left -= 2", "guesses_left -= 1"),
    ("vowel_costs_two", "guesses_left -= 2", "guesses_left -= 3"),
    ("vowel_costs_two", "guesses_left -= 2", "pass"),
    *(("vowel_costs_two", '"aeiou"', repr("aeiou".replace(vowel, ""))) for vowel in "aeiou"),
    ("y_is_consonant", '"aeiou"', '"aeiouy"'),
    ("repeat_is_free", REPEAT, f"{REPEAT}; guesses_left -= 1"),
    ("repeat_is_free", REPEAT, f"{REPEAT}; guesses_left += guess in secret_word"),
    ("repeat_is_free", "elif guess in letters_guessed:", "elif guess in letters_guessed and guess in secret_word:"),
    ("repeat_is_free", REPEAT, "letters_guessed.append(guess); guesses_left -= letters_guessed.count(guess) > 4"),
    ("repeat_is_free", REPEAT, "pirnt()"),
    ("non_letter_is_free", VALID, "len(guess) != 1"),
    ("non_letter_is_free", VALID, "len(guess) != 1 or guess.isdigit()"),
    ("one_letter_at_a_time", VALID, "not guess.isalpha()"),
    ("one_letter_at_a_time", "len(guess) != 1 or ", ""),
    ("one_letter_at_a_time", "len(guess) != 1", "len(guess) > 1"),
    ("one_letter_at_a_time", "len(guess) != 1", "not guess"),
    ("ignores_case", ".lower()", ""),
    ("ignores_case", ".lower()", "", VALID, "len(guess) != 1 or not guess.isalpha()"),
    (
        "ends_on_win",
        LOOP,
        "while guesses_left > 0:",
        HIT,
        f"{HIT}; is_word_guessed(secret_word, letters_guessed) and print('Won:', {SCORE})",
    ),
    ("ends_on_loss", LOOP, LOOP.replace("> 0", "!= 0")),
    ("ends_on_loss", LOOP, LOOP.replace("> 0", ">= 0")),
    ("ends_on_loss", LOOP, LOOP.replace("> 0", "> 1"), WIN, "    if guesses_left > 1:\n"),
    ("ends_on_loss", REVEAL, f"while True: {REVEAL}"),
    ("tells_win_from_loss", WIN, "    if guesses_left >= 0:\n"),
    ("tells_win_from_loss", f"else:\n        {REVEAL}", REVEAL),
    ("tells_win_from_loss", REVEAL, "print(secret_word)"),
    ("reveals_word_on_loss", REVEAL, 'print("You lost.")'),
    ("reveals_word_on_loss", REVEAL, 'print("The word was banana")'),
    ("reveals_word_on_loss", REVEAL, f"guesses_left == 0 and {REVEAL}"),
    ("score_is_right", SCORE, '""'),
    ("score_is_right", SCORE, "guesses_left * len(secret_word)"),
    ("score_is_right", SCORE, "guesses_left * len(letters_guessed)"),
    ("score_is_right", SCORE, "(guesses_left - 1) * len(set(secret_word))"),
    ("score_is_right", SCORE, "6 * len(set(secret_word))"),
]


def test_every_rule_has_a_wrong_game():
    assert {mistake[0] for mistake in MISTAKES} == {criterion.id for criterion in find_task("hangman")[1].criteria}


@pytest.mark.parametrize("seed", ["visible", "a", "b"])
@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake[0])
def test_one_mistake_costs_its_own_rule_alone(mistake, seed):
    rule, *replacements = mistake
    report = judged("hangman", changed(GAME, *replacements), seed=seed)
    assert failed(report) == {rule}
    assert unmet(report) == {rule}


@pytest.mark.parametrize(
    ("loop", "rule", "hidden"),
    [
        ("while guesses_left > 0:", "ends_on_win", "score_is_right"),
        ("while not is_word_guessed(secret_word, letters_guessed):", "ends_on_loss", "reveals_word_on_loss"),
    ],
)
def test_what_a_missing_ending_hides_is_skipped(loop, rule, hidden):
    report = judged("hangman", changed(GAME, LOOP, loop))
    assert (failed(report), unmet(report)) == ({rule}, {rule, hidden, "tells_win_from_loss"})


def test_the_first_broken_rule_is_shown_with_the_shortest_game():
    text = told("hangman", changed(GAME, '"aeiou"', '"aeio"'))
    assert "You missed the vowel u. The guesses left went from 6 to 5. A wrong vowel costs 2." in text
    assert text.count("[typed:") == 1
    assert "> | Guesses remaining: 5" in text


def test_the_checklist_turns_green_step_by_step():
    step_1 = """
        def hangman(secret_word):
            print(len(secret_word), "letters")
            print("yes" if input("Guess: ") in secret_word else "no")
        """
    step_2 = """
        def hangman(secret_word):
            print(len(secret_word), "letters")
            tried = []
            while not is_word_guessed(secret_word, tried):
                print(get_available_letters(tried))
                tried.append(input("Guess: "))
                print("yes" if tried[-1] in secret_word else "no", get_guessed_word(secret_word, tried))
        """
    for source, green in ((step_1, 4), (step_2, 7)):
        assert [result.state == "passed" for result in judged("hangman", source).results] == [
            n < green for n in range(21)
        ]


def test_a_wrong_helper_does_not_cost_the_game():
    assert judged("hangman", "def is_word_guessed(word, guesses): return False", GAME).passed


def test_a_game_that_needs_its_own_odd_helper_passes():
    helper = "def get_available_letters(guessed): return [c for c in 'abcdefghijklmnopqrstuvwxyz' if c not in guessed]"
    game = changed(GAME, LETTERS, "print(get_available_letters(letters_guessed).copy())")
    assert judged("hangman", stub("is_word_guessed"), helper, game).passed


@pytest.mark.parametrize(
    "body",
    [
        "return 12",
        "print(6, len(secret_word), secret_word, 'abcdefghijklmnopqrstuvwxyz')",
        "while True: input('6 guesses. Letter? ')",
        "import hangman_lib; hangman_lib.hangman(secret_word)",
    ],
)
def test_a_game_that_does_not_play_earns_nothing(body):
    assert judged("hangman", f"def hangman(secret_word):\n    {body}").points == 0
