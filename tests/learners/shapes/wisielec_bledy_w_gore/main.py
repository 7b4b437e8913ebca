# fails: uses_secret_word shows_guesses_left shows_available_letters vowel_costs_two repeat_is_free
# fails: non_letter_is_free one_letter_at_a_time ignores_case score_is_right
# Polish script: a function called hangman only draws; errors count upward; an empty line crashes on [0].
import random, sys

def hangman(bledy):
    czesci = ["O", "/", "|", "\\", "/", "\\"]
    c = [czesci[i] if i < bledy else " " for i in range(6)]
    print(" ,--.")
    print(" |  " + c[0])
    print(" | " + c[1] + c[2] + c[3])
    print(" | " + c[4] + " " + c[5])

hasla = "samolot komputer herbata drabina telefon wakacje".split()
haslo = hasla[random.randrange(len(hasla))]
tablica = list("_" * len(haslo))
bledy = 0
print("WISIELEC")
print("Liczba liter w haśle:", len(haslo))

while 1:
    print(*tablica)
    print("Błędy:", bledy)
    litera = input("Podaj literę: ")[0]
    indeksy = [i for i in range(len(haslo)) if haslo[i] == litera]
    if len(indeksy) == 0:
        print("Nie ma takiej litery")
        bledy += 1
        hangman(bledy)
    else:
        print("Dobrze!")
    for i in indeksy:
        tablica[i] = litera
    if bledy == 6:
        print("Koniec gry, hasło to " + haslo)
        sys.exit(0)
    if "".join(tablica) == haslo:
        print("Brawo, wygrywasz!")
        sys.exit(0)
