# fails: survives_a_word counts_guesses
import random

def main():
    rahasia = random.randint(1, 100)
    print("Saya menyimpan angka 1 - 100")
    while True:
        tebak = int(input("Masukkan tebakan: "))
        if tebak == rahasia:
            print("Hore, benar!")
            break
        if tebak < rahasia:
            print("Kekecilan")
        else:
            print("Kebesaran")
        lagi = input("Mau coba lagi? (y/t): ")
        if lagi == "t":
            print("Angkanya adalah", rahasia)
            break

main()
