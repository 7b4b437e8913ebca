# fails: survives_a_word counts_guesses
import random


def run():
    aleatorio = random.randint(1, 100)
    usuario = int(input('Dime un número del 1 al 100: '))
    while usuario != aleatorio:
        if usuario < aleatorio:
            print('El mío es mayor')
        else:
            print('El mío es menor')
        usuario = int(input('Dime otro: '))
    print('¡Correcto! Era el', aleatorio)


if __name__ == '__main__':
    run()
