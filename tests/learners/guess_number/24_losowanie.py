# fails: survives_a_word
import random

x = random.randint(1, 100)
ile = 0

def zgaduj():
    global ile, x
    y = int(input("Jaką liczbę wylosowałem (1-100)? "))
    ile += 1
    if y == x:
        print("Brawo! Udało się za", ile, "razem")
        if input("Jeszcze raz? t/n ") == "t":
            x = random.randint(1, 100)
            ile = 0
            zgaduj()
    elif y > x:
        print("Moja jest mniejsza")
        zgaduj()
    else:
        print("Moja jest większa")
        zgaduj()

zgaduj()
