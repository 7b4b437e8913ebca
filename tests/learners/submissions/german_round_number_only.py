# fails: get_available_letters shows_guesses_left non_letter_is_free one_letter_at_a_time score_is_right
# Galgenmännchen, Übungsblatt 2
from random import choice
from string import ascii_lowercase


def is_word_guessed(wort, geraten):
    for b in wort:
        if b not in geraten:
            return False
    return True


def get_guessed_word(wort, geraten):
    anzeige = [b if b in geraten else "_ " for b in wort]
    return "".join(anzeige)


def get_available_letters(geraten):
    rest = [b for b in ascii_lowercase if b not in geraten]
    return " ".join(rest)


def hangman(wort):
    fehler = 0
    runde = 1
    geraten = []
    print("Gesucht ist ein Wort mit", len(wort), "Buchstaben.")
    while fehler < 6 and not is_word_guessed(wort, geraten):
        print("____ Runde", runde, "____")
        print("Noch frei:", get_available_letters(geraten))
        b = input("Dein Buchstabe: ").lower()
        runde += 1
        if len(b) != 1 or not b.isalpha():
            print("Das ist kein Buchstabe!")
        if b in geraten:
            print("Den hattest du schon.")
        elif b in wort:
            geraten.append(b)
            print("Richtig!")
        else:
            geraten.append(b)
            fehler += 2 if b in "aeiou" else 1
            print("Leider falsch.")
        print(get_guessed_word(wort, geraten))
    if fehler < 6:
        print("Gewonnen! Punkte:", len(get_available_letters(geraten).split()) * len(set(wort)))
    else:
        print("Verloren! Das Wort war", wort)


def main():
    with open("woerter.txt") as datei:
        hangman(choice(datei.read().lower().split()))


main()
