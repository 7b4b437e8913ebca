# fails: survives_a_word
import random

cislo = random.randrange(100) + 1
pokusy = 0

try:
    while True:
        tip = int(input("Hádej číslo od 1 do 100: "))
        pokusy += 1
        if tip == cislo:
            print("Trefa! Počet pokusů:", pokusy)
            break
        print("Moc velké." if tip > cislo else "Moc malé.")
except ValueError:
    print("To nebylo číslo, končím.")
