# fails: get_guessed_word starts_with_six tells_hit_from_miss
# Jeu du pendu
import random

from mots import LISTE_DE_MOTS

alphabet = "abcdefghijklmnopqrstuvwxyz"


def is_word_guessed(mot, lettres):
    for c in mot:
        if c not in lettres:
            return False
    return True


def get_guessed_word(mot, lettres):
    cases = ["_ "] * len(mot)
    for c in lettres:
        if c in mot:
            cases[mot.find(c)] = c
            cases[mot.rfind(c)] = c
    return "".join(cases)


def get_available_letters(lettres):
    return "".join([c for c in alphabet if c not in lettres])


def hangman(mot):
    essais = len(mot) + 4
    lettres = []
    print("Le mot contient", len(mot), "lettres.")
    while essais > 0 and not is_word_guessed(mot, lettres):
        print("Il te reste", essais, "essai(s)")
        print("Lettres possibles :", get_available_letters(lettres))
        c = input("Propose une lettre : ").lower()
        if len(c) != 1 or c not in alphabet or c in lettres:
            print("Proposition refusée")
            continue
        lettres.append(c)
        if c not in mot:
            essais -= 1
            if c in "aeiou":
                essais -= 1
        print("Mot :", get_guessed_word(mot, lettres))
    if essais > 0:
        print("Gagné ! Ton score :", essais * len(set(mot)))
    else:
        print("Perdu ! C'était", mot)


hangman(random.choice(LISTE_DE_MOTS))
