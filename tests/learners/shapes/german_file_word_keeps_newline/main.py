# fails: uses_secret_word starts_with_six shows_available_letters vowel_costs_two repeat_is_free
# fails: non_letter_is_free one_letter_at_a_time score_is_right
# The word keeps its newline from readlines(), which the author works round with len - 1; a last Enter.
import random

datei = open("woerter.txt", "r")
zeilen = datei.readlines()
datei.close()

wort = random.choice(zeilen)
laenge = len(wort) - 1   # keine Ahnung warum, sonst ist ein Strich zu viel
anzeige = ["-"] * laenge
versuche = 8
gewonnen = 0

print("GALGENMÄNNCHEN")
print("Mein Wort hat " + str(laenge) + " Buchstaben.")

while versuche != 0 and gewonnen == 0:
    print("Noch " + str(versuche) + " Versuche")
    eingabe = input("Buchstabe: ")
    eingabe = eingabe.lower()
    treffer = False
    i = 0
    while i < laenge:
        if wort[i] == eingabe:
            anzeige[i] = eingabe
            treffer = True
        i = i + 1
    if treffer == True:
        print("Richtig")
    else:
        print("Leider falsch")
        versuche = versuche - 1
    print("".join(anzeige))
    if "-" not in anzeige:
        gewonnen = 1

if gewonnen == 1:
    print("Super, du hast es geschafft!")
else:
    print("Verloren. Das Wort war " + wort)
input("Enter drücken zum Beenden")
