# fails: uses_secret_word announces_length shows_available_letters vowel_costs_two repeat_is_free
# fails: non_letter_is_free one_letter_at_a_time ignores_case score_is_right
# The word is drawn in the class body, the constructor plays, and the game ends by sys.exit(message).
import random
import sys


class Spanzuratoarea:
    cuvinte = ["padure", "castron", "fereastra", "morcovi", "caiet", "pisoias", "bicicleta"]
    cuvant = random.choice(cuvinte)
    afisat = ["_"] * len(cuvant)
    vieti = 6

    def __init__(self):
        print("Bine ai venit la Spanzuratoarea")
        while True:
            self.stare()
            self.incearca(input("Introdu o litera: "))
            self.verifica()

    def stare(self):
        print("Cuvant: " + " ".join(Spanzuratoarea.afisat))
        print("Vieti: " + str(Spanzuratoarea.vieti))

    def incearca(self, litera):
        if Spanzuratoarea.cuvant.count(litera) == 0:
            Spanzuratoarea.vieti -= 1
            print("Gresit!")
            return
        print("Corect!")
        for i in range(len(self.cuvant)):
            if self.cuvant[i] == litera:
                self.afisat[i] = litera

    def verifica(self):
        if self.vieti == 0:
            print("Ai pierdut, cuvantul era " + self.cuvant)
            sys.exit("La revedere")
        if "_" not in self.afisat:
            print("Ai castigat!")
            sys.exit("La revedere")


joc = Spanzuratoarea()
