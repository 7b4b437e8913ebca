# fails: right_guess_ends wrong_guess_goes_on tells_high_from_low survives_a_word counts_guesses
# open: keeps_secret
import random

lucky = random.choice([1,2,3,4,5,6,7,8,9,10])
name = input("what is your name? ")
pick = int(input("ok " + name + " pick a number 1-10 "))

if pick == lucky:
    print("WOW you are a mind reader")
else:
    print("wrong!! run the program again")
