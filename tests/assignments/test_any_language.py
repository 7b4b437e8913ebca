"""A mark depends neither on the learner's language nor on the course's."""

import inspect
import re
from functools import cache

import pytest

from hangman_lib import language
from hangman_lib.course.challenge.answers import custom_hangman
from hangman_lib.course.game_judge import words
from hangman_lib.course.hangman.answers import hangman
from hangman_lib.course.herdle import player as herdle_player
from hangman_lib.course.herdle.answers import herdle_game
from hangman_lib.games.rules import USUAL
from hangman_lib.judging.playing.numbers import numbers, whole_numbers
from tests.assignments.rewording import LANGUAGES, reworded
from tests.helpers import LEARNERS, changed, judged, model, unmet

GAME, HERDLE = model("hangman"), model("herdle_game")
START, STATUS = "    guesses_left = 6\n", 'print("Guesses remaining:", guesses_left)'
LENGTH = 'print(f"The word has {len(secret_word)} letters.")'
SPELT = changed(
    GAME,
    *(STATUS, 'print(f"You have {NAMES[guesses_left]} guesses")'),
    *("{len(secret_word)}", "{NAMES[len(secret_word)]}"),
)
WON, LOST = '"Congratulations! You\'ve guessed the word:", secret_word', '"You\'ve run out of guesses. The word was:"'


def asking(question, answer):
    return changed(GAME, START, f'    if input("{question}") != "{answer}":\n        return\n{START}')


def ending(won, lost):
    return changed(GAME, WON, f'"{won}"', LOST, f'"{lost}"')


def learner(name):
    return (LEARNERS / f"{name}.py").read_text(encoding="utf-8")


# Each is a task, a program in English, and the criteria that it does not meet.
PROGRAMS = {
    "model": ("hangman", GAME, ""),
    "challenge": ("custom_hangman", model("custom_hangman"), ""),
    "herdle": ("herdle_game", HERDLE, ""),
    "herdle, a mark a line": (
        "herdle_game",
        changed(HERDLE, "print(mark_arrows(guess, word))", 'for m in mark_arrows(guess, word): print("Mark", m)'),
        "",
    ),
    "numbers in words": ("hangman", SPELT, ""),
    "words, and a wrong cost": ("hangman", changed(SPELT, "-= 2", "-= 1"), "vowel_costs_two"),
    "words, and a wrong start": ("hangman", changed(SPELT, "left = 6", "left = 8"), "starts_with_six"),
    "words that never change": (
        "hangman",
        changed(SPELT, "NAMES[guesses_left]", "NAMES[6]", "NAMES[len(secret_word)]", "NAMES[7]"),
        "shows_guesses_left announces_length",
    ),
    "words in the greeting alone": (
        "hangman",
        changed(GAME, STATUS, f'{STATUS} if letters_guessed else print("You have", NAMES[6], "guesses")'),
        "",
    ),
    "a score in words that never change": (
        "hangman",
        changed(GAME, "guesses_left * len(set(secret_word))", "NAMES[5]"),
        "score_is_right",
    ),
    "offers its answer": ("hangman", asking("Ready? yes", "yes"), ""),
    "offers no answer": ("hangman", asking("Ready?", "yes"), ""),
    "offers a number": ("hangman", asking("Type 2 to start", "2"), ""),
    "asks to go on": (
        "hangman",
        changed(GAME, STATUS, f'if letters_guessed and input("Go on?") != "yes": return\n        {STATUS}'),
        "",
    ),
    **{
        name: ("hangman", learner(f"styles/{name}"), "")
        for name in ("glued_english", "name_first_and_play_again", "all_in_the_prompt", "press_enter_each_round")
    },
    "count_in_message": ("hangman", learner("faults/count_in_message"), "repeat_is_free"),
    "loser_congratulated": ("hangman", learner("faults/loser_congratulated"), "tells_win_from_loss"),
    "endings that open alike": ("hangman", ending("Hello!", r"Hello!\nBeaten.\nThe word was"), ""),
    "winner_also_loses": ("hangman", learner("faults/winner_also_loses"), "tells_win_from_loss"),
}


@cache
def states(name, code):
    task, source, _ = PROGRAMS[name]
    return {result.id: result.state for result in judged(task, reworded(source, code)).results}


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_english_twin_gets_its_label(name):
    assert {rule for rule, state in states(name, "en").items() if state != "passed"} == set(PROGRAMS[name][2].split())


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("name", PROGRAMS)
def test_a_reworded_game_gets_the_states_of_its_english_twin(name, code):
    assert states(name, code) == states(name, "en")


@pytest.mark.parametrize(
    "status",
    [
        "pass",
        'print("Plenty left" if guesses_left > 3 else "Careful")',
        'print("Round", NAMES[len(letters_guessed) + 1])',
        'print("Tried:", "".join(letters_guessed))',
        'print("Missed:", "".join(c for c in letters_guessed if c not in secret_word))',
        'print(*["head", "body", "arm", "hand", "leg", "foot"][: 6 - guesses_left])',
        'print("HANGMAN"[: 6 - guesses_left])',
        "import random; print(random.choice(NAMES))",
        "letters_guessed and letters_guessed[-1] not in secret_word and print(NAMES[guesses_left])",
        "print(NAMES[6 - sum(c not in secret_word for c in letters_guessed) // 2])",
    ],
)
def test_words_that_are_no_count_do_not_pass_for_one(status):
    assert unmet(judged("hangman", reworded(changed(GAME, STATUS, status), "en"))) == {"shows_guesses_left"}


@pytest.mark.parametrize(
    "shown",
    [
        '"x" * len(secret_word)',
        '"word" + "x" * len(secret_word)',
        '"口" * len(secret_word)',
        '"blank " * len(secret_word)',
        '"short" if len(secret_word) < 6 else "medium" if len(secret_word) < 9 else "long"',
        "NAMES[len(set(secret_word))]",
    ],
)
def test_words_that_are_no_length_do_not_pass_for_one(shown):
    source = reworded(changed(GAME, LENGTH, f"print({shown})"), "en")
    assert unmet(judged("hangman", source)) == {"announces_length"}


@pytest.mark.parametrize("digits", ["٠١٢٣٤٥٦٧٨٩", "０１２３４５６７８９", "०१२३४५६७८९"])  # noqa: RUF001
def test_the_digits_of_any_script_are_digits(digits):
    table = str.maketrans("0123456789", digits)
    assert whole_numbers("6 x 25".translate(table)) == numbers("6 x 25".translate(table)) == [6, 25]
    show = f"def show(*parts): print(*(str(part).translate({table}) for part in parts))\n"
    assert judged("hangman", show + GAME.replace("print(", "show(")).passed


@pytest.mark.parametrize(("leak", "fails"), [("", set()), (", secret_word", {"keeps_word_secret"})])
def test_a_secret_may_be_a_word_of_the_learners_language(leak, fails, monkeypatch):
    monkeypatch.setattr(words, "vowel_cover", lambda random: ("piccolo", "lettuce"))
    monkeypatch.setattr(herdle_player, "SECRETS", herdle_player.SECRETS[:2] + ("llama",) * 200)
    assert unmet(judged("hangman", changed(GAME, '"Welcome to Hangman!"', f'"Un piccolo gioco"{leak}'))) == fails
    greeting = f'print("Se llama Herdle"{leak.replace("secret_", "")}); attempt = 1'
    assert unmet(judged("herdle_game", changed(HERDLE, "attempt = 1", greeting))) == fails


class Awkward:
    """A translation that holds all that could break out of a string literal."""

    def gettext(self, message):
        braces = "{{x}}" if "{" in message else "{x}"
        return f'"""«{message}» \'{braces}\' \\n\\ \u2028\n"'


@pytest.mark.parametrize("write", [hangman, custom_hangman, herdle_game])
def test_a_model_game_prints_any_translation_and_keeps_its_marks(write, monkeypatch):
    english = write(USUAL)
    with monkeypatch.context() as patch, language.speaking(language.Language("xx")):
        patch.setattr(language, "translations", lambda spoken: Awkward())
        source = inspect.getsource(write(USUAL))
    assert write(USUAL) is english
    assert not re.search(r'(print|input)\(f?"\w', source)
    assert judged(english.__name__, source).passed
