# fails: tells_high_from_low survives_a_word
# open: tells_high_from_low
import random

num = random.randint(1,100)
print("Guess my number, 1 to 100.")
print("I only tell you if you are hot or cold!")
tries = []

while True:
    g = int(input("Your guess? "))
    if g < 1 or g > 100:
        print("out of bounds")
        continue
    tries.append(g)
    if g == num:
        print(f"FOUND IT in {len(tries)} guesses")
        break
    if len(tries) == 1:
        if abs(num - g) <= 10:
            print("HOT")
        else:
            print("COLD")
    elif abs(num - g) < abs(num - tries[-2]):
        print("HOTTER")
    else:
        print("COLDER")
