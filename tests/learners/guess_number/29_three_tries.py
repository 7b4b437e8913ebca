# fails: survives_a_word counts_guesses
import random

def new_number():
    return random.randint(1, 10)

def hint(g, n):
    if g > n:
        print("too big")
    else:
        print("too small")

n = new_number()
print("You have three tries to find my number (1 to 10)")
g = int(input("First try: "))
if g == n:
    print("You win!")
else:
    hint(g, n)
    g = int(input("Next try: "))
    if g == n:
        print("You win!")
    else:
        hint(g, n)
        g = int(input("Last try: "))
        if g == n:
            print("You win!")
        else:
            print("You lose, my number was", n)
input()
