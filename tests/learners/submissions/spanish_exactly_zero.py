# fails: get_available_letters y_is_consonant ends_on_loss
# Juego del ahorcado
import random

VOCALES = ("a", "e", "i", "o", "u", "y")
ABECEDARIO = "abcdefghijklmnopqrstuvwxyz"

with open("palabras.txt", encoding="utf-8") as archivo:
    PALABRAS = archivo.read().split()


def is_word_guessed(palabra, letras):
    return all(letra in letras for letra in palabra)


def get_guessed_word(palabra, letras):
    texto = ""
    for letra in palabra:
        texto += letra if letra in letras else "_ "
    return texto.strip()


def get_available_letters(letras):
    return ", ".join(letra for letra in ABECEDARIO if letra not in letras)


def pedir_letra(letras):
    letra = input("Escribe una letra: ").lower()
    while len(letra) != 1 or letra not in ABECEDARIO or letra in letras:
        letra = input("No vale, escribe otra: ").lower()
    return letra


def hangman(palabra):
    intentos = 6
    letras = []
    print("¡Bienvenido! La palabra tiene", len(palabra), "letras")
    while intentos != 0:
        print("Intentos restantes:", intentos)
        print("Puedes usar:", get_available_letters(letras))
        letra = pedir_letra(letras)
        letras.append(letra)
        if letra in palabra:
            print("¡Acertaste!")
        elif letra in VOCALES:
            print("Fallaste una vocal")
            intentos -= 2
        else:
            print("Fallaste")
            intentos -= 1
        print(get_guessed_word(palabra, letras))
        if is_word_guessed(palabra, letras):
            print("¡Ganaste! Puntos:", intentos * len(set(palabra)))
            return
    print("Perdiste, la palabra era", palabra)


if __name__ == "__main__":
    hangman(random.choice(PALABRAS))
