# fails: uses_secret_word starts_with_six reveals_word_on_loss score_is_right
# Czech; a level menu sets 10 or 8 guesses and shuffles a built-in list for the word; the score is a sum.
import random
import string

LEHKA = ["kolo", "mrkev", "banka", "strom", "zahrada"]
TEZKA = ["knihovna", "lokomotiva", "vodopad", "sklenice"]


def is_word_guessed(secret_word, letters_guessed):
    return min(p in letters_guessed for p in secret_word)


def get_guessed_word(secret_word, letters_guessed):
    vysledek = ""
    for p in secret_word:
        vysledek += {True: p, False: "_ "}[p in letters_guessed]
    return vysledek


def get_available_letters(letters_guessed):
    abeceda = string.ascii_lowercase
    for p in letters_guessed:
        i = abeceda.find(p)
        abeceda = abeceda[:i] + abeceda[i + 1:]
    return abeceda


def hangman(secret_word):
    if input("Obtížnost: 1 = lehká, 2 = těžká: ") == "2":
        slova, pokusy = TEZKA, 8
    else:
        slova, pokusy = LEHKA, 10
    random.shuffle(slova)
    secret_word = slova[0]
    hadane = []
    print("Počet písmen ve slově:", len(secret_word))
    while True:
        volna = get_available_letters(hadane)
        p = input(f"Pokusy: {pokusy}\nVolná písmena: {volna}\nTvůj tip: ").lower()
        if len(p) != 1 or p not in volna:
            print("Tohle nejde.")
            continue
        hadane += p
        if p in secret_word:
            print("Správně:", get_guessed_word(secret_word, hadane))
            if is_word_guessed(secret_word, hadane):
                print("Výhra! Skóre:", pokusy + len(set(secret_word)))
                break
            continue
        print("Špatně:", get_guessed_word(secret_word, hadane))
        pokusy -= 1
        if p in set("aeiou"):
            pokusy -= 1
        if pokusy < 1:
            print("Prohra, došly ti pokusy.")
            break


if __name__ == "__main__":
    hangman(None)
