# fails: survives_a_word counts_guesses
import random
random.seed()

geheim = random.randrange(1, 101)
name = input("Wie heißt du? ")
print("Hallo", name + "! Errate meine Zahl von 1 bis 100.")

versuch = 1
eingabe = -1
while eingabe != geheim:
    eingabe = int(input("Zahl: "))
    if eingabe < geheim:
        print(eingabe, "ist zu klein")
    if eingabe > geheim:
        print(eingabe, "ist zu groß")
    versuch = versuch + 1

print("Super,", name + "! Geschafft nach", versuch, "Versuchen.")
