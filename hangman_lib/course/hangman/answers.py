"""Model answers for the `hangman` assignment."""

from hangman_lib.course.writing import CODE, as_written, docstring, quoted
from hangman_lib.games.rules import Rules
from hangman_lib.language import tr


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
    about = docstring(tr("Play one game of Hangman for secret_word, using input() and print()."))
    welcome = quoted(tr("Welcome to Hangman!"))
    # Translators: the model game prints this for a word of any length, so choose a form that suits any number.
    length = quoted(tr("The word has {length} letters.", length=CODE), "len(secret_word)")
    # Translators: the model game prints a number after this.
    remaining = quoted(tr("Guesses remaining:"))
    # Translators: the model game prints a number after this.
    score = quoted(tr("Your score:"))
    # Translators: the model game prints the word after this. It must differ from what a winner is told.
    lost = quoted(tr("You've run out of guesses. The word was:"))
    said = printed_texts()
    return f"""\
def hangman(secret_word: str) -> None:
    {about}
    guesses_left = {rules.guesses}{warnings}
    letters_guessed: list[str] = []
    print({welcome})
    print({length})

    while guesses_left > 0 and not is_word_guessed(secret_word, letters_guessed):
        print()
        print({remaining}, guesses_left)
        print({said["available"]}, get_available_letters(letters_guessed))
        print({said["word"]}, get_guessed_word(secret_word, letters_guessed))
        guess = input({said["prompt"]}).strip().lower()

        if len(guess) != 1 or guess not in "abcdefghijklmnopqrstuvwxyz"{_refusal(rules.warnings)}
        elif guess in secret_word:
            letters_guessed.append(guess)
            print({said["hit"]})
        else:
            letters_guessed.append(guess)
            print({said["miss"]})
{_charge_for_a_miss(rules.vowel_cost)}

    print()
    if guesses_left > 0:
        print({said["won"]}, secret_word)
        print({score}, guesses_left * len(set(secret_word)))
    else:
        print({lost}, secret_word)
"""


def printed_texts() -> dict[str, str]:
    """Return, as string literals, what this game and the challenge's both print."""
    texts = {
        # Translators: the model game prints the letters not yet guessed after this.
        "available": tr("Available letters:"),
        # Translators: the model game prints the word so far after this, such as _ pp_ e.
        "word": tr("Word:"),
        # Translators: the model game asks this. Use no digit, here or in any other text that it prints.
        "prompt": tr("Guess a letter:") + " ",
        # Translators: the model game's reply to a hit. It must differ from its replies to a miss and to bad input.
        "hit": tr("Good guess!"),
        # Translators: the model game's reply to a miss. It must differ from its reply to a hit.
        "miss": tr("Incorrect guess."),
        "no letter": tr("Please enter a single letter."),
        "repeat": tr("You've already guessed that letter."),
        # Translators: the model game prints the word after this. It must differ from what a loser is told.
        "won": tr("Congratulations! You've guessed the word:"),
    }
    return {name: quoted(text) for name, text in texts.items()}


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
        said = printed_texts()
        return f""":
            print({said["no letter"]})
        elif guess in letters_guessed:
            print({said["repeat"]})"""
    # Translators: the model game prints a number after this.
    remaining = quoted(tr("Warnings remaining:"))
    refusal = quoted(tr("Please enter a single letter that you have not guessed yet."))
    warn = f"""if warnings_left > 0:
                warnings_left -= 1
                print({remaining}, warnings_left)
            else:
                """
    return f""" or guess in letters_guessed:
            print({refusal})
            {warn if warnings else ""}guesses_left -= 1"""
