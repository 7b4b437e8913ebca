# fails: right_guess_ends wrong_guess_goes_on survives_a_word keeps_secret counts_guesses
# open: keeps_secret
import random

angka = random.randint(1, 10)
print("=== TEBAK ANGKA ===")
tebakan = int(input("Tebak angka 1 sampai 10 : "))

if tebakan == angka:
    print("Selamat, tebakan kamu benar!")
elif tebakan > angka:
    print("Terlalu besar, jawabannya", angka)
else:
    print("Terlalu kecil, jawabannya", angka)
