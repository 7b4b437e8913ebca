# fails: uses_secret_word announces_length shows_guesses_left shows_available_letters vowel_costs_two
# fails: repeat_is_free non_letter_is_free one_letter_at_a_time ignores_case score_is_right
# The class holds only state and main() drives it; lower() follows the repeat check; a menu that returns.
from random import shuffle


class Akasztofa:
    def __init__(self):
        szavak = ["asztalok", "kalapos", "ablak", "csillag", "villamos", "doboz", "telefon"]
        shuffle(szavak)
        self.szo = szavak[-1]
        self.jok = []
        self.rosszak = []

    def tipp(self, betu):
        if betu in self.jok:
            return "Ezt már kitaláltad"
        betu = betu.lower()
        if betu in list(self.szo) and betu not in self.jok:
            self.jok.append(betu)
            return "Talált"
        self.rosszak.append(betu)
        return "Nem talált"

    def allas(self):
        s = ""
        for b in self.szo:
            s = s + (b if b in self.jok else "_") + " "
        return s

    def nyert(self):
        return "_" not in self.allas()

    def vesztett(self):
        return len(self.rosszak) >= 6


def main():
    while True:
        print("1 - Új játék")
        print("2 - Kilépés")
        valasz = input("Választás: ")
        if valasz == "2":
            break
        if valasz == "1":
            j = Akasztofa()
            while not (j.nyert() or j.vesztett()):
                print(j.allas(), " hibák:", len(j.rosszak))
                print(j.tipp(input("Betű: ")))
            if j.nyert():
                print("Nyertél!")
            else:
                print("Vesztettél, a szó:", j.szo)


if __name__ == "__main__":
    main()
