# fails: uses_secret_word announces_length starts_with_six shows_available_letters vowel_costs_two
# fails: repeat_is_free score_is_right
# The first letter is given away, the count sits in the prompt, and bad input is asked for again.
from random import *

liste_mots = ["bonjour", "fromage", "voiture", "chapeau", "ordinateur", "jardin", "poisson"]
mot = choice(liste_mots)
trouve = mot[0]
for k in range(1, len(mot)):
    if mot[k] == mot[0]:
        trouve = trouve + mot[k]
    else:
        trouve = trouve + "_"
essais = 9

print("*** Le jeu du pendu ***")
print("Je t'offre la premiere lettre")
while trouve != mot and essais > 0:
    print(trouve)
    lettre = input("(" + str(essais) + " essais) ta lettre ? ").lower()
    while len(lettre) != 1 or not lettre.isalpha():
        lettre = input("(" + str(essais) + " essais) UNE lettre stp : ").lower()
    if lettre in mot:
        print("oui !")
        for k in range(len(mot)):
            if mot[k] == lettre:
                trouve = trouve[:k] + lettre + trouve[k+1:]
    else:
        print("non...")
        essais -= 1

if trouve == mot:
    print("Bravo c'est gagné, c'était bien", mot)
if essais == 0:
    print("Pendu ! il fallait trouver", mot)
