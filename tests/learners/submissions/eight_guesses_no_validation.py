# fails: starts_with_six vowel_costs_two non_letter_is_free one_letter_at_a_time ignores_case score_is_right
import string

from ps2_words import choose_word, load_words


def is_word_guessed(secret_word, letters_guessed):
    """
    true if they got all of it
    """
    count = 0
    for letter in secret_word:
        if letter in letters_guessed:
            count += 1
    if count == len(secret_word):
        return True
    else:
        return False


def get_guessed_word(secret_word, letters_guessed):
    return "".join(letter if letter in letters_guessed else "_ " for letter in secret_word)


def get_available_letters(letters_guessed):
    return "".join(sorted(set(string.ascii_lowercase) - set(letters_guessed)))


def hangman(secret_word):
    print("Let's play Hangman! My word is {} letters long.".format(len(secret_word)))
    so_far = []
    chances = 8
    while True:
        print("_ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _")
        if is_word_guessed(secret_word, so_far):
            print("You win!")
            break
        if chances == 0:
            print("No chances left. The word was {}.".format(secret_word))
            break
        print("You have {} chance(s).".format(chances))
        print("Letters: {}".format(get_available_letters(so_far)))
        letter = input("Enter a letter: ")
        if letter in so_far:
            print("You tried that before: {}".format(get_guessed_word(secret_word, so_far)))
            continue
        so_far.append(letter)
        if letter in secret_word:
            print("Good one: {}".format(get_guessed_word(secret_word, so_far)))
        else:
            chances -= 1
            print("Not in my word: {}".format(get_guessed_word(secret_word, so_far)))


hangman(choose_word(load_words()))
