# fails: right_guess_ends tells_high_from_low counts_guesses
import random

number = random.randint(1, 10)
print("my first game!!")

while True:
    guess = input("guess my number from 1 to 10: ")
    if guess == number:
        print("you win")
        break
    else:
        print("nope try again")
