# fails: counts_guesses
import random

def pobierz():
    while True:
        try:
            return int(input("Podaj liczbę: "))
        except ValueError:
            print("To nie jest liczba")

def gra():
    wylosowana = random.randint(1, 100)
    liczba = pobierz()
    while liczba != wylosowana:
        if liczba < wylosowana:
            print("Za mało!")
        else:
            print("Za dużo!")
        liczba = pobierz()
    print("Wygrałeś!")

if __name__ == '__main__':
    gra()
