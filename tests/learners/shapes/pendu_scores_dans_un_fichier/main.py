# fails: uses_secret_word announces_length starts_with_six shows_available_letters vowel_costs_two
# fails: repeat_is_free score_is_right
# French main() program: settings in a sibling module, a JSON score file, recursive input checking.
import json
import os
from random import choice

from donnees import *


def charger_scores():
    if os.path.exists(FICHIER):
        with open(FICHIER) as f:
            return json.load(f)
    return {}


def demander_lettre():
    l = input("Proposez une lettre : ").lower()
    if len(l) > 1 or not l.isalpha():
        print("Saisie incorrecte.")
        return demander_lettre()
    return l


def cacher(mot, lettres):
    return "".join([c if c in lettres else "*" for c in mot])


def main():
    scores = charger_scores()
    joueur = input("Votre pseudo : ").capitalize()
    scores.setdefault(joueur, 0)
    encore = "o"
    while encore == "o":
        mot = choice(MOTS)
        bonnes = []
        coups = NB_COUPS
        while cacher(mot, bonnes) != mot and coups > 0:
            print("Mot : {} (il reste {} coups)".format(cacher(mot, bonnes), coups))
            l = demander_lettre()
            if l in mot:
                bonnes.append(l)
                print("Bien vu.")
            else:
                coups -= 1
                print("Raté.")
        if coups:
            scores[joueur] += coups
            print("Gagné ! Total de", joueur, ":", scores[joueur])
        else:
            print("PENDU ! Il fallait trouver", mot)
        with open(FICHIER, "w") as f:
            json.dump(scores, f)
        encore = input("Une autre partie (o/n) ? ").lower()


main()
