# fails: uses_secret_word starts_with_six shows_available_letters vowel_costs_two score_is_right
# A dictionary of words with hints; the budget is the word's length plus 2; input is checked well.
import random

soal = {
    "jerapah": "hewan berleher panjang",
    "bandung": "kota kembang",
    "rendang": "masakan khas Padang",
    "sepeda": "kendaraan roda dua tanpa mesin",
    "pelangi": "muncul setelah hujan",
}

kata, petunjuk = random.choice(list(soal.items()))
kesempatan = len(kata) + 2
sudah = []
menang = False

print("=== TEBAK KATA ===")
print(f"Petunjuk : {petunjuk} ({len(kata)} huruf)")

while kesempatan and not menang:
    print(f"\nSisa kesempatan : {kesempatan}")
    print("Sudah dicoba    :", ", ".join(sudah))
    try:
        huruf = input("Masukkan huruf  : ").lower()
        assert huruf.isalpha()
        assert len(huruf) == 1
    except AssertionError:
        print("Harus satu huruf saja ya")
        continue
    if huruf in sudah:
        print("Huruf itu sudah pernah")
        continue
    sudah += [huruf]
    if kata.count(huruf) > 0:
        print("Benar!")
    else:
        print("Salah!")
        kesempatan -= 1
    hasil = [h if h in sudah else "_" for h in kata]
    print(" ".join(hasil))
    menang = hasil == list(kata)

print("Selamat kamu menang" if menang else "Yah kalah, jawabannya " + kata)
