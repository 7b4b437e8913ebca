# fails: survives_a_word
import random


def chiedi(segreto, tentativo):
    n = int(input("Inserisci un numero: "))
    if n == segreto:
        print("Bravo! Hai indovinato al tentativo n.", tentativo)
    elif n > segreto:
        print("Troppo alto")
        chiedi(segreto, tentativo + 1)
    else:
        print("Troppo basso")
        chiedi(segreto, tentativo + 1)


def main():
    print("Ho pensato un numero da 1 a 100")
    chiedi(random.choice(range(1, 101)), 1)


main()
