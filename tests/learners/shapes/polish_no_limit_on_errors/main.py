# fails: uses_secret_word starts_with_six shows_guesses_left shows_available_letters ends_on_loss
# fails: score_is_right
# open: consonant_costs_one vowel_costs_two y_is_consonant hit_is_free repeat_is_free non_letter_is_free
# open: tells_win_from_loss reveals_word_on_loss
# No limit on errors at all: nothing is ever charged and the game cannot be lost.
import random

hasla = ["samolot", "zeszyt", "herbata", "komputer", "rower", "telefon", "kanapka"]
random.shuffle(hasla)
haslo = hasla[0]

tablica = {}
for nr in range(len(haslo)):
    tablica[nr] = "_"

print("WISIELEC")
print("Liczba liter:", len(haslo))
# TODO dodac zycia i rysowanie szubienicy

zostalo = len(haslo)
while zostalo > 0:
    litera = input("Podaj litere: ").lower()
    if len(litera) != 1:
        print("Miala byc jedna litera")
        continue
    if haslo.find(litera) == -1:
        print("Pudlo, probuj dalej")
    else:
        print("Trafione")
        for nr, znak in enumerate(haslo):
            if znak == litera and tablica[nr] == "_":
                tablica[nr] = znak
                zostalo -= 1
    print(" ".join(tablica.values()))

print("Brawo! Haslo odgadniete")
