# fails: is_word_guessed hit_is_free ignores_case
import string

VOWELS = "aeiou"


def is_word_guessed(secret_word, letters_guessed):
    for guess in letters_guessed:
        if guess not in secret_word:
            return False
    return True


def get_guessed_word(secret_word, letters_guessed):
    i = 0
    answer = ""
    while i < len(secret_word):
        if secret_word[i] in letters_guessed:
            answer = answer + secret_word[i]
        else:
            answer = answer + "_ "
        i = i + 1
    return answer


def get_available_letter(letters_guessed):
    answer = ""
    for letter in string.ascii_lowercase:
        if not letter in letters_guessed:
            answer = answer + letter
    return answer


def hangman(secret_word):
    turns = 6
    guessed = ""
    print("Hello! Length of the word:", len(secret_word))
    while turns > 0:
        print("Turns:", turns)
        print("Letters:", get_available_letter(guessed))
        letter = input("Type a letter ")
        if len(letter) != 1 or letter not in get_available_letter(guessed):
            print("You can't use that")
            continue
        guessed = guessed + letter
        turns = turns - 1
        if letter in secret_word:
            print("It is in the word", get_guessed_word(secret_word, guessed))
        else:
            if letter in VOWELS:
                turns = turns - 1
            print("It is not in the word", get_guessed_word(secret_word, guessed))
        # is_word_guessed kept stopping too soon so I do it this way
        if get_guessed_word(secret_word, guessed) == secret_word:
            print("You did it! Your score is", turns * len(set(secret_word)))
            return
    print("Out of turns! The word:", secret_word)


hangman("banana")
