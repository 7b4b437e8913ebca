# fails: nothing
import random

print("Welcome to Number Guesser")
top = input("How high should the numbers go? ")
if top.isdigit() and int(top) > 1:
    top = int(top)
else:
    print("I'll just use 100 then.")
    top = 100

r = random.randint(1, top)
guesses = 0

while True:
    mine = input("Take a guess: ")
    if not mine.isdigit():
        print("Please type a number.")
        continue
    guesses += 1
    mine = int(mine)
    if mine == r:
        print("You got it!")
        break
    elif mine > r:
        print("You're above it")
    else:
        print("You're below it")

print("That was", guesses, "guesses")
