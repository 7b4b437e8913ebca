# fails: repeat_is_free
# Problem Set 2, hangman.py
import random
import string

WORDLIST_FILENAME = "words.txt"


def load_words():
    print("Reading the word list...")
    inFile = open(WORDLIST_FILENAME, "r")
    words = inFile.readline().split()
    print(len(words), "words read.")
    return words


wordlist = load_words()


def is_word_guessed(secret_word, letters_guessed):
    for char in secret_word:
        if char not in letters_guessed:
            return False
    return True


def get_guessed_word(secret_word, letters_guessed):
    result = ""
    for char in secret_word:
        result += char if char in letters_guessed else "_ "
    return result


def get_available_letters(letters_guessed):
    return "".join([c for c in string.ascii_lowercase if c not in letters_guessed])


def hangman(secret_word):
    guesses = 6
    warnings = 3
    letters_guessed = []
    print("Welcome to the game Hangman!")
    print("I am thinking of a word that is", len(secret_word), "letters long.")
    print("You have", warnings, "warnings left.")
    while guesses > 0 and not is_word_guessed(secret_word, letters_guessed):
        print("-------------")
        print("You have", guesses, "guesses left.")
        print("Available letters:", get_available_letters(letters_guessed))
        guess = input("Please guess a letter: ").lower()
        if len(guess) != 1 or not guess.isalpha() or guess in letters_guessed:
            if warnings > 0:
                warnings -= 1
                print("Oops! That is not a new letter. You have", warnings, "warnings left:", end=" ")
            else:
                guesses -= 1
                print("Oops! You have no warnings left so you lose one guess:", end=" ")
        else:
            letters_guessed.append(guess)
            if guess in secret_word:
                print("Good guess:", end=" ")
            else:
                guesses -= 2 if guess in "aeiou" else 1
                print("Oops! That letter is not in my word:", end=" ")
        print(get_guessed_word(secret_word, letters_guessed))
    if guesses > 0:
        print("Congratulations, you won!")
        print("Your total score for this game is:", guesses * len(set(secret_word)))
    else:
        print("Sorry, you ran out of guesses. The word was", secret_word + ".")


if __name__ == "__main__":
    hangman(random.choice(wordlist))
