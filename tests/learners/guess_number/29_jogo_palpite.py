# fails: tells_high_from_low survives_a_word
from random import randint
from time import sleep

pc = randint(0, 10)
print('-=-' * 15)
print('Pensei em um número de 0 a 10. Duvido acertar!')
print('-=-' * 15)
sleep(2)
jogador = int(input('Qual é o número? '))
cont = 1
while jogador != pc:
    jogador = int(input('Errou! Tenta de novo: '))
    cont += 1
print('ACERTOU com {} palpites!'.format(cont))
