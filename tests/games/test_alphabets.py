# ruff: noqa: RUF001

import unicodedata
from string import ascii_lowercase

import pytest

from hangman_lib.games import Refusal
from hangman_lib.games.alphabet import A_TO_Z, alphabet_of, in_a_to_z
from hangman_lib.games.difficulty import clean_word, scores_of
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.herdle import Herdle, check_guess
from hangman_lib.games.own_words import parse_word_list
from hangman_lib.games.solvers.hangman import hangman_hint
from hangman_lib.games.solvers.herdle import herdle_hint
from hangman_lib.games.word_choice import dictionary_for, fives, herdle_list, secret_words
from hangman_lib.games.words import hangman_words, herdle_answers
from hangman_lib.language import Language, speaking
from tests.games.languages import GREEK, RUSSIAN, SPANISH


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def played(word, guesses, words=()):
    game = Hangman(word, alphabet=alphabet_of([word, *words]))
    for guess in guesses:
        game = game.guess(guess)
    return game


@pytest.mark.parametrize(
    ("language", "words", "letters"),
    [
        ("en", SPANISH, "abcdefghijklmnñopqrstuvwxyz"),
        ("es", ["árbol"], "abcdefghijklmnñopqrstuvwxyz"),
        ("es", ["apple"], ascii_lowercase),
        ("en", ["apple", "café", "garçon", "pão"], ascii_lowercase),
        ("de", ["bär"], "aäbcdefghijklmnoöpqrsßtuüvwxyz"),
        ("pl", ["żółw", "koń"], "abcdefghijklłmnńoópqrstuvwxyzż"),
        ("en", RUSSIAN, "абвгдежзийклмнопрстуфхцчшщъыьэюя"),
        ("en", ["їжак", "ніч"], "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
        ("en", GREEK, "αβγδεζηθικλμνξοπρστυφχψω"),
    ],
)
def test_a_list_gets_its_usual_alphabet_and_one_key_for_each_letter(language, words, letters):
    with speaking(Language(language)):
        alphabet = alphabet_of(words)
    assert alphabet.letters == letters
    assert sorted("".join(alphabet.keyboard)) == sorted(letters)
    assert all(alphabet.spells(alphabet.fold(word)) for word in words)


@pytest.mark.parametrize(
    ("word", "guesses", "pattern"),
    [
        ("árbol", "a", "á____"),
        ("mamá", ["Á"], "_a_á"),
        ("niño", "n", "n___"),
        ("niño", [decomposed("Ñ")], "__ñ_"),
        ("κόσμος", "σο", "_όσ_ος"),
        ("κόσμος", "ς", "__σ__ς"),
        ("καΐκι", "Ι", "__ΐ_ι"),
        ("чайки", "и", "____и"),
        ("ёлка", "е", "ё___"),
        ("ılık", "I", "ı_ı_"),
        ("kırmızi", "İ", "______i"),
    ],
)
def test_a_guess_uncovers_its_accented_forms(word, guesses, pattern):
    assert played(word, guesses).pattern == pattern


def test_costs_and_scores():
    assert [played("мир", miss).left for miss in "аяюйьб"] == [4, 4, 4, 5, 5, 5]
    assert [played("λόγος", miss).left for miss in "ηώβ"] == [4, 4, 5]
    assert played("mamá", "ma").score == 12
    with pytest.raises(Refusal, match="already guessed"):
        played("mamá", "aá")
    with pytest.raises(Refusal, match="another language"):
        played("мир", "m")
    with pytest.raises(Refusal, match="single letter"):
        played("cafe", "é")


def test_capitals_keep_a_words_length():
    words = parse_word_list("İZMİR\nIŞIK\nDAĞ".encode()).words
    assert words == ("izmir", "ışık", "dağ")
    assert [alphabet_of(words).upper(word) for word in words] == ["İZMİR", "IŞIK", "DAĞ"]
    assert parse_word_list("Ice\nİstanbul\nSTRAẞE".encode()).words == ("ice", "istanbul", "straße")
    assert alphabet_of(["straße"]).upper("straßeΐ") == "STRAẞEΐ"
    assert check_guess("İZMİR", "izmir") == "YYYYY"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("words", [SPANISH, RUSSIAN, GREEK[:3]])
def test_lists_in_any_unicode_form(words, encoding):
    for text in ("\r\n".join(words).upper(), decomposed("\n".join(words))):
        assert parse_word_list(text.encode(encoding)) == (words, ())


def test_windows_code_pages():
    assert parse_word_list("\n".join(["Palabra", *SPANISH]).encode("cp1252")).words == SPANISH
    for words, encoding in [(RUSSIAN, "cp1251"), (GREEK, "cp1253")]:
        with pytest.raises(ValueError, match="save the file as UTF-8"):
            parse_word_list("\n".join(words).encode(encoding))


def test_strays_in_an_english_list():
    listed = parse_word_list("apple\nlemon\nmango\nolive\npurée\nмир\nappле\n林檎".encode())
    assert [entry for _, entry, _ in listed.skipped] == ["мир", "appле", "林檎"]
    assert "not in the alphabet of the other words" in listed.report()
    assert alphabet_of(listed.words).keyboard == A_TO_Z.keyboard
    assert {"green", "puree"} <= dictionary_for(listed.words)


def test_a_custom_word_keeps_to_the_alphabet_in_force():
    assert clean_word(decomposed("Ñandú"), alphabet_of(SPANISH)) == "ñandú"
    for word, alphabet, named in [("niño", A_TO_Z, "a to z, not 'ñ'"), ("мuр", alphabet_of(RUSSIAN), "not 'u'")]:
        with pytest.raises(ValueError, match=named):
            clean_word(word, alphabet)


def test_herdle_takes_any_five_letters_of_the_alphabet():
    assert dictionary_for(fives(GREEK)) is None
    game = Herdle("λόγος", alphabet=alphabet_of(GREEK), hard=True).guess("ΣΣΣΣΣ")
    assert game.rows == [("σσσσσ", "yyyyY")]
    with pytest.raises(Refusal, match="five of these letters"):
        game.guess("hello")
    assert game.guess(decomposed("Λόγος")).won and game.guess("λογοσ").won


@pytest.mark.parametrize("words", [SPANISH, RUSSIAN, GREEK])
@pytest.mark.parametrize("is_listed", [True, False])
def test_hints_are_always_taken(words, is_listed):
    alphabet = alphabet_of(words)
    for word in words:
        listed = [each for each in words if is_listed or each != word]
        game = Hangman(word, alphabet=alphabet)
        while not game.over:
            game = game.guess(hangman_hint(game, listed).guess)
        assert game.won or not is_listed
        if len(word) == 5:
            herdle = Herdle(word, alphabet=alphabet)
            while not herdle.over:
                herdle = herdle.guess(herdle_hint(herdle, listed).guess)
            assert herdle.won or not is_listed


def test_a_hint_counts_only_words_with_the_accents_on_show():
    assert hangman_hint(played("papá", "a"), ["papa", "papá", "mamá"]).fitting == 2


def test_scores_in_other_alphabets():
    assert scores_of(["árbol", "arbol", "ñu"]) == [1.2, 1.2, 4.5]
    assert scores_of(["мама", "рама"]) == [0, 0.25]


def test_a_learner_gets_only_words_from_a_to_z():
    assert in_a_to_z(SPANISH) == ["arbol", "pinguino", "gato"]
    assert in_a_to_z(RUSSIAN) == []


def test_a_language_brings_its_own_words():
    with speaking(Language("es-MX")):
        words, (answers, alphabet) = secret_words(), herdle_list(["gato"])
        assert secret_words(["gato"]) == ["gato"] and dictionary_for(answers) is None
    assert len(words) > 900 and len(answers) > 400 and len(alphabet.letters) == 27
    assert parse_word_list("\n".join(words).encode()) == (tuple(words), ())
    assert {len(word) for word in words} <= set(range(4, 13))
    with speaking(Language("xx")):
        assert secret_words() == hangman_words() and herdle_list() == (list(herdle_answers()), A_TO_Z)
        assert dictionary_for(herdle_answers())
