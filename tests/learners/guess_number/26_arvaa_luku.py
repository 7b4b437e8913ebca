# fails: survives_a_word counts_guesses
import random

luvut = list(range(1, 11))
oikea = random.sample(luvut, 1)[0]

arvaus = int(input("Arvaa luku väliltä 1-10: "))
while arvaus != oikea:
    if arvaus > oikea:
        print("Liian suuri arvaus")
    else:
        print("Liian pieni arvaus")
    arvaus = int(input("Arvaa uudelleen: "))
print("Oikein")
