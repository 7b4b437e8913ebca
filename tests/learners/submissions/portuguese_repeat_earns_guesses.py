# fails: is_word_guessed shows_guesses_left repeat_is_free
import random
import string


def carregar():
    arquivo = open("palavras.txt")
    return arquivo.read().split()


def is_word_guessed(secret_word, letters_guessed):
    return secret_word in "".join(letters_guessed)


def get_guessed_word(secret_word, letters_guessed):
    saida = ""
    for letra in secret_word:
        if letra in letters_guessed:
            saida += letra
        if letra not in letters_guessed:
            saida += "_ "
    return saida


def get_available_letters(letters_guessed):
    return "".join(letra for letra in string.ascii_lowercase if letra not in letters_guessed)


def hangman(secret_word):
    chances = 6
    chutes = []
    faltam = set(secret_word)
    print("JOGO DA FORCA -", len(secret_word), "letras")
    while faltam and chances > 0:
        print("Letras livres:", get_available_letters(chutes))
        chute = input("Qual letra? ").lower()
        if len(chute) != 1 or not chute.isalpha():
            print("Digite só uma letra")
            continue
        if chute in chutes:
            print("Repetida, vou devolver a chance")
            chances += 2 if chute in "aeiou" else 1
        else:
            chutes.append(chute)
        if chute in secret_word:
            faltam.discard(chute)
            print("Acertou!", get_guessed_word(secret_word, chutes))
        else:
            chances -= 2 if chute in "aeiou" else 1
            print("Errou!", get_guessed_word(secret_word, chutes))
            print("Restam", chances, "chances")
    if faltam:
        print("Enforcado! A palavra era", secret_word)
    else:
        print("Parabéns! Pontos:", chances * len(set(secret_word)))


lista = carregar()
if __name__ == "__main__":
    hangman(random.choice(lista))
