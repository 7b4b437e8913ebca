# fails: uses_secret_word shows_available_letters vowel_costs_two repeat_is_free one_letter_at_a_time
# fails: score_is_right
# Portuguese: "do you know the word?" after each letter; hints from CSV; a repeated miss is charged.
import csv
from random import choice
from time import sleep


def linha():
    print('-' * 42)


def sortear():
    with open('banco.csv', newline='', encoding='utf-8') as arq:
        tudo = list(csv.reader(arq))[1:]
    return choice(tudo)


def fim(ganhou, palavra):
    linha()
    sleep(0.3)
    if ganhou:
        print('VOCÊ VENCEU!'.center(42))
    else:
        print('GAME OVER'.center(42))
    print(f'A palavra era {palavra}'.center(42))
    linha()
    if input('De novo? [S/N] ').strip().upper() == 'S':
        jogo()


def jogo():
    palavra, dica = sortear()
    oculta = ['_'] * len(palavra)
    chances = 6
    linha()
    print(f'DICA: {dica}, com {len(palavra)} letras')
    print(*oculta)
    while True:
        print(f'Chances: {chances}/6')
        entrada = input('Letra: ').strip().upper()
        if not entrada.isalpha():
            print('ERRO! Só letras.')
            continue
        letra = entrada[0]
        if letra in palavra:
            print(f'Acertou, aparece {palavra.count(letra)}x')
            oculta = [p if p == letra else o for p, o in zip(palavra, oculta)]
        else:
            print('Errou')
            chances -= 1
        print(*oculta)
        if chances == 0:
            return fim(False, palavra)
        if oculta.count('_') == 0:
            return fim(True, palavra)
        if input('Já sabe a palavra? [S/N] ').strip().upper() == 'S':
            return fim(input('Então chuta: ').strip().upper() == palavra, palavra)


jogo()
