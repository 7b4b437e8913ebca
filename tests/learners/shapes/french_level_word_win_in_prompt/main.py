# fails: uses_secret_word announces_length shows_available_letters vowel_costs_two non_letter_is_free
# fails: one_letter_at_a_time score_is_right
# A level typed as a word picks the list; the ending and "rejouer ?" share a prompt; input()[0] crashes on "".
import random

NIVEAUX = {
    "facile": ["maison", "tomate", "cuisine", "soleil", "cadeaux"],
    "moyen": ["horloge", "dauphin", "guitare", "montagne"],
    "difficile": ["sphinx", "rythmes", "klaxon", "toboggan"],
}


def choisir_niveau():
    niveau = ""
    while niveau not in NIVEAUX:
        niveau = input("Niveau ? (facile / moyen / difficile) ").lower()
    return niveau


def partie():
    mot = random.choice(NIVEAUX[choisir_niveau()])
    bonnes, mauvaises = [], []

    def masque():
        return "".join([c if c in bonnes else "*" for c in mot])

    while len(mauvaises) < 6:
        print("Mot :", masque(), "| chances :", 6 - len(mauvaises), "| ratées :", mauvaises)
        c = input("Proposez une lettre : ")[0].lower()
        if c in bonnes + mauvaises:
            print("Déjà proposée")
        elif c in mot:
            print("Bien vu")
            bonnes.append(c)
        else:
            print("Raté")
            mauvaises.append(c)
        if masque() == mot:
            return input("Félicitations, vous avez gagné ! Rejouer ? (o/n) ")
    return input("Dommage, le mot était " + mot + ". Rejouer ? (o/n) ")


def main():
    while partie() == "o":
        print("C'est reparti")
    print("Au revoir")


main()
