# fails: survives_a_word
import random

gondolt = round(random.random() * 99) + 1
db = 0
print("Gondoltam egy számra 1 és 100 között.")
while True:
    db += 1
    tipp = int(input(f"{db}. tipp: "))
    if tipp == gondolt:
        break
    if tipp < gondolt:
        print("Nagyobbra gondoltam.")
    else:
        print("Kisebbre gondoltam.")
print(f"Eltaláltad {db} tippből!")
