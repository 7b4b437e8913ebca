# fails: nothing
from random import randint

zahl = randint(1, 100)
versuche = 0
geraten = False

print("Zahlenraten")
print("Ich denke an eine Zahl zwischen 1 und 100.")

while not geraten:
    try:
        tipp = int(input("Dein Tipp: "))
    except ValueError:
        print("Das ist keine Zahl!")
        continue
    versuche += 1
    if tipp > zahl:
        print("Meine Zahl ist kleiner.")
    elif tipp < zahl:
        print("Meine Zahl ist größer.")
    else:
        geraten = True

print("Richtig! Du hast", versuche, "Versuche gebraucht.")
input("Zum Beenden Enter drücken")
