# fails: uses_secret_word shows_guesses_left shows_available_letters vowel_costs_two repeat_is_free
# fails: non_letter_is_free one_letter_at_a_time score_is_right
# Many small helpers and a file in a subfolder; the count on show is one too few; the board is a list.
import random


def abertura():
    print("#########################")
    print("#   Forca das cidades   #")
    print("#########################")


def sorteia_cidade():
    cidades = []
    with open("arquivos/cidades.txt", encoding="utf-8") as arq:
        for linha in arq:
            cidades.append(linha.strip())
    return cidades[random.randrange(0, len(cidades))]


def le_palpite():
    return input("Seu palpite: ").strip().lower()


def preenche(palpite, cidade, lacunas):
    pos = 0
    for letra in cidade:
        if (letra == palpite):
            lacunas[pos] = letra
        pos += 1


def final(ganhou, cidade):
    if (ganhou):
        print("Mandou bem, pode viajar!")
    else:
        print("Que pena, a cidade era {}".format(cidade))


def jogar():
    abertura()
    cidade = sorteia_cidade()
    lacunas = ["_"] * len(cidade)
    print("O nome tem", len(cidade), "letras")
    falhas = 0
    while (falhas < 6 and "_" in lacunas):
        print("Restam {} tentativas".format(5 - falhas))
        palpite = le_palpite()
        if (palpite in cidade):
            print("Tem sim")
            preenche(palpite, cidade, lacunas)
        else:
            print("Não tem")
            falhas += 1
        print(lacunas)
    final("_" not in lacunas, cidade)


if (__name__ == "__main__"):
    jogar()
