# fails: uses_secret_word announces_length starts_with_six vowel_costs_two score_is_right
# Words come from a sibling package, some with ñ; hearts stand beside the count; the alphabet holds ñ.
import random
from datos.palabras import PALABRAS

ABECEDARIO = 'abcdefghijklmnñopqrstuvwxyz'


def pedir_letra(libres):
    while True:
        letra = input('Ingresa una letra: ').strip().lower()
        if len(letra) != 1 or letra not in ABECEDARIO:
            print('Eso no es una letra válida')
        elif letra not in libres:
            print('Ya la usaste, elige otra')
        else:
            return letra


def tablero(palabra, libres, vidas):
    print('Vidas:', '♥' * vidas, vidas)
    print('Disponibles:', libres)
    print(' '.join(['_' if l in libres else l for l in palabra]))


def run():
    palabra = random.choice(PALABRAS)
    libres = ABECEDARIO
    vidas = 5
    print('¡Adivina la palabra!')
    while True:
        tablero(palabra, libres, vidas)
        letra = pedir_letra(libres)
        libres = libres.replace(letra, '')
        if letra in palabra:
            print('¡Muy bien!')
        else:
            print('Esa no está')
            vidas -= 1
        if not any(l in libres for l in palabra):
            print('¡Ganaste! La palabra era ' + palabra)
            break
        if vidas == 0:
            print('¡Perdiste! La palabra era ' + palabra)
            break


if __name__ == '__main__':
    run()
