# fails: survives_a_word
import random

def speel(laag, hoog):
    getal = random.randint(laag, hoog)
    beurten = 1
    gok = int(input(f"Raad het getal tussen {laag} en {hoog}: "))
    while gok != getal:
        if gok < getal:
            gok = int(input("Hoger! Probeer opnieuw: "))
        else:
            gok = int(input("Lager! Probeer opnieuw: "))
        beurten += 1
    return beurten

nog_eens = "j"
while nog_eens == "j":
    b = speel(1, 100)
    nog_eens = input(f"Goed geraden in {b} beurten! Nog een keer? (j/n) ")
print("Doei")
