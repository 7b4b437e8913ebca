# fails: survives_a_word counts_guesses
import random
import time

print("""****************************
Sayı Tahmin Oyunu
1 ile 50 arasındaki sayıyı bulun
****************************""")

sayi = random.randint(1,50)
hak = 7
while True:
    tahmin = int(input("Tahmininiz:"))
    print("Kontrol ediliyor...")
    time.sleep(1)
    if (tahmin < sayi):
        print("Yukarı çık")
        hak -= 1
    elif (tahmin > sayi):
        print("Aşağı in")
        hak -= 1
    else:
        print("Tebrikler! Sayımız:",sayi)
        break
    if (hak == 0):
        print("Hakkınız bitti. Sayımız:",sayi)
        break
