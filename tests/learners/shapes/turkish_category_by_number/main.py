# fails: uses_secret_word starts_with_six shows_available_letters vowel_costs_two non_letter_is_free
# fails: ignores_case score_is_right
# A numbered category menu read with int(), 5 lives, and a score of ten points a life.
import random

hayvanlar = ["penguen", "kelebek", "timsah", "karga", "kanguru"]
sehirler = ["antalya", "trabzon", "samsun", "malatya", "edirne"]
meyveler = ["portakal", "karpuz", "greyfurt", "ananas", "kestane"]

print("""ADAM ASMACA
1) Hayvanlar
2) Şehirler
3) Meyveler""")
secim = int(input("Kategori seçiniz: "))
if secim == 1:
    kelime = random.choice(hayvanlar)
elif secim == 2:
    kelime = random.choice(sehirler)
else:
    kelime = random.choice(meyveler)

can = 5
dogrular = set()
yanlislar = set()
print("Kelime", len(kelime), "harfli")

while True:
    print("Kalan can:", can)
    harf = input("Harf giriniz: ")
    if len(harf) != 1:
        print("Tek harf giriniz!")
    elif harf in dogrular or harf in yanlislar:
        print("Bunu zaten denediniz")
    elif harf in kelime:
        dogrular.add(harf)
        print("Doğru tahmin")
    else:
        yanlislar.add(harf)
        can -= 1
        print("Yanlış tahmin")

    for h in kelime:
        if h in dogrular:
            print(h, end=" ")
        else:
            print("_", end=" ")
    print()

    if dogrular == set(kelime):
        print("Tebrikler kazandınız! Puanınız:", can * 10)
        quit()
    if can < 1:
        print("Kaybettiniz. Kelime:", kelime)
        quit()
