# fails: nothing
from random import randint


def proverka(s):
    return s.isdigit() and 1 <= int(s) <= 100


def igra():
    zagadano = randint(1, 100)
    popytki = 0
    print('Я загадал число от 1 до 100')
    while True:
        s = input()
        if not proverka(s):
            print('Нужно целое число от 1 до 100, давай заново')
            continue
        popytki += 1
        if int(s) < zagadano:
            print('Маловато')
        elif int(s) > zagadano:
            print('Многовато')
        else:
            print(f'Угадал! Потрачено попыток: {popytki}')
            return


print('Игра "Угадай число"')
while True:
    igra()
    otvet = input('Сыграем ещё? (д/н) ').lower()
    while otvet not in ('д', 'н'):
        otvet = input('Введи д или н: ').lower()
    if otvet == 'н':
        print('Пока!')
        break
