# fails: uses_secret_word shows_guesses_left one_letter_at_a_time score_is_right
# Indonesian; plays a global drawn by index on load; the count shows only after a miss; several letters are played.
import random
import string

berkas = open("kata.txt")
semua = berkas.read().split()
rahasia = semua[random.randint(0, len(semua) - 1)]
tebakan = []


def is_word_guessed(secret_word, letters_guessed):
    benar = ""
    for h in secret_word:
        if h in letters_guessed:
            benar += h
    return benar == secret_word


def get_guessed_word(secret_word, letters_guessed):
    tampil = ""
    for n in range(len(secret_word)):
        tampil += secret_word[n] if secret_word[n] in letters_guessed else "_ "
    return tampil.strip()


def get_available_letters(letters_guessed):
    sisa = set(string.ascii_lowercase).difference(letters_guessed)
    return "".join(sorted(sisa))


def hangman(secret_word):
    kesempatan = 6
    print("Selamat datang! Kata saya punya", len(rahasia), "huruf")
    while not is_word_guessed(rahasia, tebakan):
        print("Huruf tersedia:", get_available_letters(tebakan))
        h = input("Tebak: ").lower()
        if h.isalpha():
            if h not in tebakan:
                tebakan.append(h)
                if h not in rahasia:
                    if h in ["a", "i", "u", "e", "o"]:
                        kesempatan -= 2
                    else:
                        kesempatan -= 1
                    print("Tidak ada. Kesempatan tinggal", kesempatan)
                else:
                    print("Ada!")
            else:
                print("Sudah pernah")
        else:
            print("Bukan huruf")
        print(get_guessed_word(rahasia, tebakan))
        if kesempatan <= 0:
            print("Kalah, katanya adalah", rahasia)
            exit()
    print("Hore, menang!")


if __name__ == "__main__":
    hangman(rahasia)
