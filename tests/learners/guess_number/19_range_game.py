# fails: survives_a_word
import random
import math

low = int(input("Enter the lowest number: "))
high = int(input("Enter the highest number: "))

x = random.randint(low, high)
chances = math.ceil(math.log2(high - low + 1)) + 1
print("\n\tYou get", chances, "chances\n")

count = 0
won = False
while count < chances and not won:
    count += 1
    guess = int(input("Guess:- "))
    if guess == x:
        print("Congrats, that took", count, "tries")
        won = True
    elif guess < x:
        print("Too small!")
    else:
        print("Too big!")

if not won:
    print("It was %d, better luck next time" % x)
