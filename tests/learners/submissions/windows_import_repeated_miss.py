# fails: shows_available_letters repeat_is_free score_is_right
import msvcrt
import random
import string
from winsound import Beep


def is_word_guessed(secret_word, letters_guessed):
    flag = True
    for ch in secret_word:
        if ch not in letters_guessed:
            flag = False
    return flag


def get_guessed_word(secret_word, letters_guessed):
    shown = secret_word
    for ch in secret_word:
        if ch not in letters_guessed:
            shown = shown.replace(ch, "_ ")
    return shown


def get_available_letters(letters_guessed):
    rest = ""
    for ch in string.ascii_lowercase:
        if ch not in letters_guessed:
            rest += ch
    return rest


def hangman(secret_word):
    good = []
    tries = 6
    print("*** HANGMAN ***")
    print("Number of letters:", len(secret_word))
    while tries > 0 and not is_word_guessed(secret_word, good):
        print("Tries (", tries, ")")
        print("Letters (", get_available_letters(good), ")")
        ch = input("Your guess\n> ").lower()
        if len(ch) != 1 or ch not in string.ascii_lowercase:
            print("One letter only!!")
        elif ch in good:
            print("You have that already")
        elif ch in secret_word:
            good.append(ch)
            print("Yes!!")
        elif ch in ["a", "e", "i", "o", "u"]:
            tries = tries - 2
            print("No!! And it's a vowel")
        else:
            tries = tries - 1
            print("No!!")
        print(get_guessed_word(secret_word, good))
    if tries > 0:
        print("WINNER. Score:", tries * len(secret_word))
    else:
        print("LOSER. Word:", secret_word)


if __name__ == "__main__":
    hangman(random.choice(open("words.txt").read().split()))
    msvcrt.getch()
