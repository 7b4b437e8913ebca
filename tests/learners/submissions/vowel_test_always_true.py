# fails: consonant_costs_one shows_partial_word ignores_case
import string

import helpers


def is_word_guessed(secret_word, letters_guessed):
    for l in secret_word:
        if l in letters_guessed:
            pass
        else:
            return False
    return True


def get_guessed_word(secret_word, letters_guessed):
    w = ""
    for l in secret_word:
        if l in letters_guessed:
            w += l
        else:
            w += "_" + " "
    return w


def get_available_letters(letters_guessed):
    a = string.ascii_lowercase
    for l in letters_guessed:
        a = a.replace(l, "")
    return a


def hangman(secret_word):
    print("the word has", len(secret_word), "letters")
    n = 6
    lst = []
    while n > 0:
        print("guesses", n)
        print(get_available_letters(lst))
        l = input("guess ")
        if len(l) != 1 or l.isalpha() == False:
            print("invalid")
        elif l in lst:
            print("same letter")
        elif l in secret_word:
            lst += [l]
            print("good guess", get_guessed_word(secret_word, lst))
            if is_word_guessed(secret_word, lst):
                print("you won, score", n * len(set(secret_word)))
                quit()
        else:
            lst += [l]
            print("bad guess")
            if l == "a" or "e" or "i" or "o" or "u":
                n -= 2
            else:
                n -= 1
    print("you lost the word was", secret_word)


if __name__ == "__main__":
    hangman(helpers.random_word())
