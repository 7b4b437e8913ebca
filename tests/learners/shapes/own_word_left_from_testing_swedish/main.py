# fails: uses_secret_word y_is_consonant ends_on_loss
# Swedish; a fixed test word left inside the function; y is a vowel, as in Swedish; tests for exactly zero.
import random
import string

ordlista = open("ord.txt", encoding="utf-8").read().split()
VOKALER = "aeiouyåäö"

def is_word_guessed(secret_word, letters_guessed):
    for b in secret_word:
        if b in letters_guessed:
            continue
        else:
            break
    else:
        return True
    return False

def get_guessed_word(secret_word, letters_guessed):
    s = secret_word
    for b in set(secret_word) - set(letters_guessed):
        s = s.replace(b, "_ ")
    return s

def get_available_letters(letters_guessed):
    kvar = [b for b in string.ascii_lowercase if letters_guessed.count(b) < 1]
    return "".join(kvar)

def hangman(secret_word):
    secret_word = "klockan"  # test
    print("Jag tänker på ett ord med", len(secret_word), "bokstäver")

    def runda(kvar, gissat):
        if is_word_guessed(secret_word, gissat):
            print("Du vann! Poäng:", kvar * len(set(secret_word)))
        elif kvar == 0:
            print("Du förlorade, ordet var", secret_word)
        else:
            print("Gissningar kvar:", kvar)
            print("Lediga bokstäver:", get_available_letters(gissat))
            b = input("Gissa: ").lower()
            if len(b) != 1 or not b.isalpha() or b in gissat:
                print("Försök igen")
                return runda(kvar, gissat)
            gissat = gissat + [b]
            if b in secret_word:
                print("Bra gissat:", get_guessed_word(secret_word, gissat))
                return runda(kvar, gissat)
            print("Tyvärr:", get_guessed_word(secret_word, gissat))
            runda(kvar - (2 if b in VOKALER else 1), gissat)

    runda(6, [])

if __name__ == "__main__":
    hangman(random.choice(ordlista))
