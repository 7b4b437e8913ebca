# fails: survives_a_word
import random

def son_top(x=100):
    son = random.sample(range(1, x + 1), k=1).pop()
    print(f"Men 1 dan {x} gacha son o'yladim, toping-chi!")
    urinish = 0
    while True:
        urinish += 1
        taxmin = int(input(">>> "))
        if taxmin == son:
            return urinish
        if taxmin < son:
            print("Xato, men o'ylagan son kattaroq")
        else:
            print("Xato, men o'ylagan son kichikroq")

ism = input("Ismingiz: ")
yana = 1
while yana:
    print(f"Barakalla {ism}, {son_top()} ta urinishda topdingiz!")
    yana = int(input("Yana o'ynaymizmi? ha(1) / yo'q(0): "))
