"""Model answers for the `hangman` assignment."""

from hangman_lib.course.writing import as_written
from hangman_lib.games.rules import Rules


def is_word_guessed(secret_word: str, letters_guessed: list[str]) -> bool:
    """Return True if every letter of secret_word is in letters_guessed, and False if not."""
    for letter in secret_word:
        if letter not in letters_guessed:
            return False
    return True


def get_guessed_word(secret_word: str, letters_guessed: list[str]) -> str:
    """Return secret_word with "_ " in place of each letter that is not in letters_guessed."""
    shown = ""
    for letter in secret_word:
        if letter in letters_guessed:
            shown += letter
        else:
            shown += "_ "
    return shown


def get_available_letters(letters_guessed: list[str]) -> str:
    """Return the letters from a to z that are not in letters_guessed, as one string."""
    available = ""
    for letter in "abcdefghijklmnopqrstuvwxyz":
        if letter not in letters_guessed:
            available += letter
    return available


@as_written
def hangman(rules: Rules) -> str:
    warnings = f"\n    warnings_left = {rules.warnings}" if rules.warnings else ""
    return f'''\
def hangman(secret_word: str) -> None:
    """Play one game of Hangman for secret_word, using input() and print()."""
    guesses_left = {rules.guesses}{warnings}
    letters_guessed: list[str] = []
    print("Welcome to Hangman!")
    print(f"The word has {{len(secret_word)}} letters.")

    while guesses_left > 0 and not is_word_guessed(secret_word, letters_guessed):
        print()
        print("Guesses remaining:", guesses_left)
        print("Available letters:", get_available_letters(letters_guessed))
        print("Word:", get_guessed_word(secret_word, letters_guessed))
        guess = input("Guess a letter: ").strip().lower()

        if len(guess) != 1 or guess not in "abcdefghijklmnopqrstuvwxyz"{_refusal(rules.warnings)}
        elif guess in secret_word:
            letters_guessed.append(guess)
            print("Good guess!")
        else:
            letters_guessed.append(guess)
            print("Incorrect guess.")
{_charge_for_a_miss(rules.vowel_cost)}

    print()
    if guesses_left > 0:
        print("Congratulations! You've guessed the word:", secret_word)
        print("Your score:", guesses_left * len(set(secret_word)))
    else:
        print("You've run out of guesses. The word was:", secret_word)
'''


def _charge_for_a_miss(vowel_cost: int) -> str:
    if vowel_cost == 1:
        return "            guesses_left -= 1"
    if vowel_cost == 0:
        return """\
            if guess not in "aeiou":
                guesses_left -= 1"""
    return f"""\
            if guess in "aeiou":
                guesses_left -= {vowel_cost}
            else:
                guesses_left -= 1"""


def _refusal(warnings: int | None) -> str:
    if warnings is None:
        return """:
            print("Please enter a single letter.")
        elif guess in letters_guessed:
            print("You've already guessed that letter.")"""
    warn = """if warnings_left > 0:
                warnings_left -= 1
                print("Warnings remaining:", warnings_left)
            else:
                """
    return f""" or guess in letters_guessed:
            print("Please enter a single letter that you have not guessed yet.")
            {warn if warnings else ""}guesses_left -= 1"""
