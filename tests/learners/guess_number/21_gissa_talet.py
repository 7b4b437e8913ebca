# fails: right_guess_ends survives_a_word counts_guesses
import random

def main():
    talet = random.randint(1, 100)
    antal = 0
    while True:
        gissning = int(input("Gissa ett tal (1-100): "))
        antal += 1
        if gissning < talet:
            print("För lågt")
        elif gissning > talet:
            print("För högt")
        else:
            print("Rätt! Du behövde " + antal + " gissningar")
            break

main()
