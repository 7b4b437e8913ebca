# fails: nothing
import random

numero = random.randrange(1, 1001)
tentativi = []

print("INDOVINA IL NUMERO (da 1 a 1000)")
while numero not in tentativi:
    s = input("Prova: ")
    while not s.isdigit():
        s = input("Solo cifre, riprova: ")
    tentativi.append(int(s))
    if int(s) < numero:
        print("Sali")
    elif int(s) > numero:
        print("Scendi")

print("Esatto!")
print("Tentativi fatti:", len(tentativi))
