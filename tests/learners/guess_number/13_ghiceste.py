# fails: survives_a_word keeps_secret counts_guesses
import random

numar = random.randint(1, 50)
incercari = 5
print("Ghiceste numarul de la 1 la 50")

while incercari > 0:
    x = int(input("Numarul tau: "))
    if x == numar:
        print("Felicitari, ai ghicit!")
        break
    elif x < numar:
        print("Prea mic")
    else:
        print("Prea mare")
    incercari -= 1
    print("Nu ai ghicit, numarul era", numar)
