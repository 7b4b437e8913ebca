# fails: counts_guesses
import random

# number = 50
number = random.randint(1, 100)

while True:
    vhod = input("Познай числото (1-100): ")
    if not vhod.isdigit():
        print("Невалиден вход. Опитай пак...")
        continue
    if int(vhod) == number:
        print("Позна!")
        break
    elif int(vhod) > number:
        print("Надолу!")
    else:
        print("Нагоре!")
