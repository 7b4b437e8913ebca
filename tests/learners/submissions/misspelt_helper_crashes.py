# fails: repeat_is_free non_letter_is_free one_letter_at_a_time
import random
import string

WORDLIST_FILENAME = "words.txt"
wordlist = open(WORDLIST_FILENAME).readline().split()


def is_word_guessed(secret_word, letters_guessed):
    return all([letter in letters_guessed for letter in secret_word])


def get_guessed_word(secret_word, letters_guessed):
    guessed_word = ""
    for letter in secret_word:
        if letter not in letters_guessed:
            letter = "_ "
        guessed_word += letter
    return guessed_word


def get_available_letters(letters_guessed):
    available = [letter for letter in string.ascii_lowercase if letter not in letters_guessed]
    return "".join(available)


def unique_letters(word):
    unique = []
    for letter in word:
        if letter not in unique:
            unique.append(letter)
    return len(unique)


def hangman(secret_word):
    letters_guessed = []
    guesses_left = 6
    print("Welcome to Hangman! My word is", len(secret_word), "letters long.")
    print("You have", guesses_left, "guesses.")
    while True:
        print("Available letters:", get_available_letters(letters_guessed))
        letter = str.lower(input("Please guess a letter: "))
        if letter not in list(get_available_letters(letters_guessed)):
            print("Oops! You can't guess that:", get_guesed_word(secret_word, letters_guessed))
            continue
        letters_guessed.append(letter)
        if is_word_guessed(secret_word, letters_guessed):
            print("You got it:", secret_word)
            print("Total score:", guesses_left * unique_letters(secret_word))
            break
        if letter in secret_word:
            print("Good guess:", get_guessed_word(secret_word, letters_guessed))
        else:
            guesses_left -= 2 if letter in "aeiou" else 1
            print("Oops! Not in my word:", get_guessed_word(secret_word, letters_guessed))
        if guesses_left <= 0:
            print("No more guesses. My word was", secret_word)
            break
        print("You have", guesses_left, "guess." if guesses_left == 1 else "guesses.")
        print("-" * 12)


if __name__ == "__main__":
    hangman(random.choice(wordlist))
