# fails: survives_a_word
import random

def rules():
    print("The computer hides a number from 1 to 100 and you have to find it.")

def game():
    hidden = random.randrange(1, 101)
    turns = 0
    while True:
        n = float(input("Enter your number: "))
        turns = turns + 1
        if n == hidden:
            print("Winner winner! Turns taken:", turns)
            exit()
        elif n < hidden:
            print("Bigger number please")
        else:
            print("Smaller number please")

while True:
    cmd = input("Type 'play' to start or 'help' for the rules: ")
    if cmd == "play":
        game()
    elif cmd == "help":
        rules()
