# fails: survives_a_word counts_guesses
# -*- coding: utf-8 -*-
from random import *

prix = randint(1, 1000)
coups = 0
print("*** LE JUSTE PRIX ***")
print("La vitrine vaut entre 1 et 1000 euros")
rep = int(input("Votre première proposition ? "))
while rep != prix:
    coups = coups + 1
    if rep < prix:
        print("C'est plus !")
    else:
        print("C'est moins !")
    rep = int(input("Et maintenant ? "))
print("Gagné en", coups, "coup(s) !")
