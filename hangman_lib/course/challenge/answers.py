"""Model answers for the `challenge` assignment."""

from hangman_lib.course.hangman.answers import (  # noqa: F401
    get_available_letters,
    get_guessed_word,
    is_word_guessed,
    printed_texts,
)
from hangman_lib.course.writing import as_written, docstring, quoted
from hangman_lib.games.rules import Rules
from hangman_lib.language import tr


def scrabble_score(word: str) -> float:
    """Return the tile values of the different letters in word, added up and divided by its length."""
    tiles = {"ae": 0, "ilnorstu": 1, "dg": 2, "bcmp": 3, "fhvwy": 4, "k": 5, "jx": 8, "qz": 10}
    total = 0
    for letters, value in tiles.items():
        for letter in letters:
            if letter in word:
                total += value
    return total / len(word)


def words_for(words: list[str], word_difficulty: object) -> list[str]:
    """Return the words of that difficulty, in order. Raise ValueError if it is not a difficulty."""
    if word_difficulty is None or word_difficulty == "none":
        return list(words)
    if word_difficulty == "easy":
        return [word for word in words if scrabble_score(word) < 1]
    if word_difficulty == "hard":
        return [word for word in words if scrabble_score(word) > 1]
    if isinstance(word_difficulty, list | tuple) and len(word_difficulty) == 2:
        low, high = word_difficulty
        return [word for word in words if low <= scrabble_score(word) <= high]
    raise ValueError(f"{word_difficulty} is not a word difficulty")


def clean_word(word: str) -> str:
    """Return word in lower case. Raise ValueError unless it holds only the letters a to z."""
    for character in word:
        if character.lower() not in "abcdefghijklmnopqrstuvwxyz":
            raise ValueError(f"The word may not hold {character!r}")
    return word.lower()


@as_written
def custom_hangman(rules: Rules) -> str:
    if list(rules.levels.values()) == [11, 8, 6]:
        # Translators: keep easy, medium and hard, which are values in the code.
        about = tr("Play one game of Hangman, which is lost on the 11th (easy), 8th (medium) or 6th (hard) mistake.")
    else:
        # Translators: keep easy, medium and hard, which are values in the code.
        about = tr(
            "Play one game of Hangman, which is lost on mistake {easy} (easy), {medium} (medium) or {hard} (hard).",
            **rules.levels,
        )
    # Translators: the model game prints a number after this.
    lives = quoted(tr("Lives:"))
    # Translators: the model game prints the word after this. It must differ from what a winner is told.
    lost = quoted(tr("You've run out of lives. The word was:"))
    said = printed_texts()
    return f"""\
def custom_hangman(secret_word: str, game_difficulty: str = "easy") -> None:
    {docstring(about)}
    lives = {{"easy": {rules.easy}, "medium": {rules.medium}, "hard": {rules.hard}}}[game_difficulty]
    letters_guessed: list[str] = []

    while lives > 0 and not is_word_guessed(secret_word, letters_guessed):
        print({said["word"]}, get_guessed_word(secret_word, letters_guessed))
        print({lives}, lives)
        print({said["available"]}, get_available_letters(letters_guessed))
        guess = input({said["prompt"]}).strip().lower()

        if len(guess) != 1 or guess not in "abcdefghijklmnopqrstuvwxyz":
            print({said["no letter"]})
        elif guess in letters_guessed:
            print({said["repeat"]})
        else:
            letters_guessed.append(guess)
            if guess in secret_word:
                print({said["hit"]})
            else:
                print({said["miss"]})
                lives -= 1

    if lives > 0:
        print({said["won"]}, secret_word)
    else:
        print({lost}, secret_word)
"""


def matching_words(words: list[str], pattern: str, letters_guessed: list[str]) -> list[str]:
    """Return the words, in order, that would look like pattern after these guesses."""
    matches = []
    for word in words:
        shown = ""
        for letter in word:
            shown += letter if letter in letters_guessed else "_"
        if shown == pattern:
            matches.append(word)
    return matches


def next_guess(candidates: list[str], letters_guessed: list[str]) -> str:
    """Return a good letter to guess next, when the secret word is one of candidates."""
    best_letter = ""
    best_count = -1
    for letter in get_available_letters(letters_guessed):
        count = len([word for word in candidates if letter in word])
        if count > best_count:
            best_letter = letter
            best_count = count
    return best_letter
