# fails: counts_guesses
import random

def khel():
    number = random.randint(1, 100)
    mauke = 9
    print("1 se 100 ke beech number guess karo, aapke paas 9 mauke hain")
    while mauke > 0:
        a = input("Number daalo: ")
        if a.isdigit() == False:
            print("Bhai sirf number daalo")
            continue
        a = int(a)
        mauke = mauke - 1
        if a == number:
            print("Jeet gaye!", mauke, "mauke bach gaye")
            break
        elif a > number:
            print("Thoda chhota socho.", mauke, "mauke bache")
        else:
            print("Thoda bada socho.", mauke, "mauke bache")
    else:
        print("Game over, number tha", number)

khel()
