# fails: uses_secret_word announces_length starts_with_six shows_available_letters vowel_costs_two
# fails: non_letter_is_free score_is_right
# French script that asks "lettre ou mot?" before every guess; words read from a file; 7 chances.
# TP pendu - NSI premiere
import random

f = open("dico.txt", "r")
lignes = f.readlines()
f.close()
mot = random.choice(lignes)
mot = mot[:-1]   # enleve le retour a la ligne

chances = 7
trouve = []
for k in mot:
    trouve.append("*")
deja = []
fini = 0

while fini == 0:
    print("\nMot :", "".join(trouve))
    print("Il te reste", chances, "chance(s)")
    rep = input("Tu veux proposer une lettre ou le mot ? (l/m) ")
    if rep == "m" or rep == "M":
        essai = input("Le mot : ")
        if essai.upper() == mot:
            fini = 1
        else:
            print("Non ce n'est pas ca")
            chances = chances - 1
    elif rep == "l" or rep == "L":
        x = input("Ta lettre : ").upper()
        while len(x) != 1:
            x = input("J'ai dit UNE lettre : ").upper()
        if x in deja:
            print("Deja proposee !")
        elif x in mot:
            print("Oui, bien vu")
            for k, c in enumerate(mot):
                if c == x:
                    trouve[k] = x
        else:
            print("Et non...")
            chances = chances - 1
        deja.append(x)
    else:
        print("Reponds l ou m")
    if trouve == list(mot):
        fini = 1
    if chances == 0:
        fini = 2

if fini == 1:
    print("Gagne !! C'etait bien", mot)
if fini == 2:
    print("PENDU ! Il fallait trouver", mot)
