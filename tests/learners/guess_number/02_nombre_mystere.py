# fails: counts_guesses
import random

MINI = 1
MAXI = 20
VIES = 5


def demander(a, b):
    n = 0
    while n == 0:
        texte = input(f"Quel est le nombre mystère ({a} à {b}) ? ")
        try:
            n = int(texte)
        except ValueError:
            print("ERREUR : il faut entrer un nombre.")
    return n


mystere = random.randint(MINI, MAXI)
vies = VIES
while vies > 0:
    print("Vies :", "♥" * vies)
    n = demander(MINI, MAXI)
    if n == mystere:
        print("Bravo, c'est gagné")
        break
    print("Il est plus petit" if n > mystere else "Il est plus grand")
    vies -= 1

if vies == 0:
    print(f"Perdu ! C'était {mystere}")
