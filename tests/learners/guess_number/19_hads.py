# fails: survives_a_word counts_guesses
from random import randint as ri

def bazi():
    javab = ri(1, 99)
    hads = int(input("یک عدد بین ۱ تا ۹۹ حدس بزن: "))
    while hads != javab:
        if hads < javab:
            print("برو بالاتر")
        else:
            print("بیا پایین‌تر")
        hads = int(input())
    print("آفرین، درست گفتی")

bazi()
