# fails: tells_high_from_low counts_guesses
import random

sagot = str(random.randint(1, 20))
hula = ""
print("Hulaan mo ang numero ko, 1 hanggang 20!")

while hula != sagot:
    hula = input("Hula mo: ")
    if hula != sagot:
        print("Mali, subukan ulit.")

print("Tama ka! Ang galing mo!")
