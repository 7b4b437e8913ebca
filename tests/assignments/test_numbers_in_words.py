"""A number in words keeps its marks: with no doubt in English and Spanish, where a wrong one is caught too."""

import pytest

from hangman_lib.judging.playing.number_names import in_digits
from tests.assignments.rewording import reworded
from tests.assignments.test_any_language import GAME, SPELT, STATUS
from tests.helpers import changed, judged, unmet
from tests.judging.authored import answer_to, own_assignment
from tests.judging.test_own_programs import GUESS_NUMBER

SCORE = "guesses_left * len(set(secret_word))"
TENS = {
    "en": ("zero ten twenty thirty forty fifty sixty", "-"),
    "es": ("cero diez veinte treinta cuarenta cincuenta sesenta", " y "),
    "de": ("null zehn zwanzig dreißig vierzig fünfzig sechzig", "und"),
    "zh": ("零 十 二十 三十 四十 五十 六十", ""),
}
GUESSING = """
import random
secret, count = random.randint(1, 100), 0
while count < {limit}:
    typed = input("Pick one number: ")
    if typed.isdigit():
        count += 1
        if int(typed) == secret:
            print("Yes!", {said})
            break
        print("Less" if int(typed) > secret else "More")
"""


def verdict(report):
    return unmet(report), bool(report.doubt)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Six, twenty-one, forty two, one hundred and five", "6, 21, 42, 105"),
        ("dieciséis, veintiún, treinta y dos, ciento diez, once letras", "16, 21, 32, 110, 11 letras"),
        ("half a dozen, your third try, al segundo intento, una vida", "6, your 3 try, al 2 intento, 1 vida"),
        ("Lives: V\nXXIV points, ⑥ left", "Lives: 5\n24 points, 6 left"),
        ("First, I ask someone once more. Di una letra", "First, I ask someone once more. Di una letra"),
    ],
)
def test_names_are_read_as_numbers(text, read):
    assert in_digits(text) == read


@pytest.mark.parametrize(
    ("greeting", "lost", "is_doubted"),
    [
        ("You have six guesses", set(), False),
        ("Six misses and he hangs!", set(), False),
        ("Tienes seis vidas", set(), False),
        ("Du hast sechs Leben", set(), True),
        ("你有六条命", set(), True),
        ("Aapke paas chhe guesses hain", set(), True),
        ("You have five guesses", {"shows_guesses_left"}, False),
        ("Tienes siete intentos", {"shows_guesses_left"}, False),
        ("Good luck to you!", {"shows_guesses_left"}, False),
    ],
)
def test_a_greeting_may_spell_the_count_out(greeting, lost, is_doubted):
    source = changed(GAME, STATUS, f'{STATUS} if letters_guessed else print("{greeting}")')
    assert verdict(judged("hangman", source)) == (lost, is_doubted)


@pytest.mark.parametrize("code", TENS)
@pytest.mark.parametrize("error", [0, 1])
def test_counts_and_lengths_in_words_are_checked_where_they_can_be_read(code, error):
    source = changed(SPELT, "[guesses_left]", f"[guesses_left - {error}]", "word)]", f"word) - {error}]")
    is_read = code in ("en", "es")
    lost = {"shows_guesses_left", "announces_length"} if error and is_read else set()
    assert verdict(judged("hangman", reworded(source, code))) == (lost, not is_read)


def scoring(score, code):
    tens, link = TENS[code]
    name = f"def name(n): return NAMES[n] if n < 12 else {tens.split()}[n // 10] + ('{link}' + NAMES[n % 10]) * (n % 10 > 0)\n"  # noqa: E501
    teens = "n if 12 <= n < 20 else" if code in ("en", "es") else ""
    return reworded(changed(name, "return", f"return {teens}") + changed(GAME, SCORE, score), code)


@pytest.mark.parametrize(
    ("score", "code", "lost", "is_doubted"),
    [
        *((f"name({SCORE})", code, set(), code in ("de", "zh")) for code in TENS),
        ("name(guesses_left * len(secret_word))", "en", {"score_is_right"}, False),
        (f"name({SCORE} + 20)", "es", {"score_is_right"}, False),
        ("name(guesses_left)", "de", {"score_is_right"}, False),
        ('"prima" if guesses_left > 5 else "gut" if guesses_left > 2 else "knapp"', "de", {"score_is_right"}, False),
    ],
)
def test_a_score_may_be_in_words(score, code, lost, is_doubted):
    assert verdict(judged("hangman", scoring(score, code))) == (lost, is_doubted)


@pytest.mark.parametrize(
    ("said", "limit", "is_right", "is_doubted"),
    [
        ("count", 3, True, False),
        ('"zero one two three four".split()[count], "guesses"', 9, True, False),
        ('"Al", "- primer segundo tercer cuarto".split()[count], "intento"', 9, True, False),
        ('"null ein zwei drei vier".split()[count], "Versuche"', 9, True, True),
        ('"zero one two three four".split()[count - 1], "guesses"', 9, False, False),
        ('"- 1st 2nd 3rd 4th".split()[count - 1], "guess"', 9, False, False),
        ('"Amazing" if count < 3 else "Good"', 9, False, False),
        ('"null ein zwei drei".split()[count], "Versuche"', 3, True, True),
        ('"Amazing" if count < 3 else "That was close"', 3, False, False),
        ('"two or three or four guesses"', 9, False, False),
    ],
)
def test_a_guessing_game_may_count_in_words(said, limit, is_right, is_doubted):
    report = answer_to(own_assignment(GUESS_NUMBER), GUESSING.format(said=said, limit=limit)).report
    assert verdict(report) == (set() if is_right else {"counts_guesses"}, is_doubted)


@pytest.mark.parametrize(("said", "points"), [("'seven'", 2), ("'siete'", 2), ("'eight'", 1), ("7, 'in one go'", 2)])
def test_an_authors_rule_on_numbers_takes_names_and_is_not_upset_by_them(said, points):
    task = (
        "def add(): print(int(input()) + int(input()))\ntask = ProgramTask(add)\n"
        "@task.rule()\ndef adds(play): assert play(3, 4).numbers == [7]\n"
        "@task.rule()\ndef no_other(play): assert 1 not in play(3, 4).numbers"
    )
    assert answer_to(own_assignment(task), f"input(); input(); print({said})").report.points == points
