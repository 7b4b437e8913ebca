"""Model answers for the `challenge` assignment."""

from hangman_lib.course.hangman.answers import get_available_letters, get_guessed_word, is_word_guessed  # noqa: F401
from hangman_lib.course.writing import as_written
from hangman_lib.games.rules import Rules
from hangman_lib.wording import listed, ordinal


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
    losing = listed([f"{ordinal(lives)} ({level})" for level, lives in rules.levels.items()], "or")
    return f'''\
def custom_hangman(secret_word: str, game_difficulty: str = "easy") -> None:
    """Play one game of Hangman, which is lost on the {losing} mistake."""
    lives = {{"easy": {rules.easy}, "medium": {rules.medium}, "hard": {rules.hard}}}[game_difficulty]
    letters_guessed: list[str] = []

    while lives > 0 and not is_word_guessed(secret_word, letters_guessed):
        print("Word:", get_guessed_word(secret_word, letters_guessed))
        print("Lives:", lives)
        print("Available letters:", get_available_letters(letters_guessed))
        guess = input("Guess a letter: ").strip().lower()

        if len(guess) != 1 or guess not in "abcdefghijklmnopqrstuvwxyz":
            print("Please enter a single letter.")
        elif guess in letters_guessed:
            print("You've already guessed that letter.")
        else:
            letters_guessed.append(guess)
            if guess in secret_word:
                print("Good guess!")
            else:
                print("Incorrect guess.")
                lives -= 1

    if lives > 0:
        print("Congratulations! You've guessed the word:", secret_word)
    else:
        print("You've run out of lives. The word was:", secret_word)
'''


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
