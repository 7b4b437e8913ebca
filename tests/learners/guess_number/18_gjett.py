# fails: right_guess_ends survives_a_word counts_guesses
import random

tall = random.randint(1, 100)
ferdig = False

while ferdig == False:
    gjett = int(input("Gjett et tall mellom 1 og 100: "))
    if gjett < tall:
        print("For lavt!")
    elif gjett > tall:
        print("For høyt!")
    else:
        print("Riktig!")
        ferdig == True
