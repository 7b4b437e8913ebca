# fails: survives_a_word
from random import randrange

tutulan = randrange(1, 100)
can = int(input("Kaç hakta bilirsin? "))
sayac = 0

while sayac < can:
    sayac += 1
    t = int(input("tahmin: "))
    if t == tutulan:
        print(f"Bravo, {sayac}. denemede bildin.")
        break
    elif t < tutulan:
        print("daha büyük")
    else:
        print("daha küçük")
    if sayac == can:
        print(f"Hakkın kalmadı, sayı {tutulan} idi")
