# fails: uses_secret_word shows_guesses_left shows_available_letters vowel_costs_two non_letter_is_free
# fails: one_letter_at_a_time score_is_right
# A random index picks the word, all is upper-cased, and errors count upward with no limit on show.
from random import randint

frutas = ('abacaxi', 'morango', 'goiaba', 'laranja', 'melancia', 'pitanga', 'caju')
palavra = frutas[randint(0, len(frutas) - 1)].upper()
digitadas = []
erros = 0

print('-=' * 15)
print('JOGO DA FORCA'.center(30))
print('-=' * 15)
print('É uma fruta com {} letras'.format(len(palavra)))

while True:
    tela = ''
    for l in palavra:
        tela += l if l in digitadas else '.'
    print('\nPalavra: {}'.format(tela))
    if tela == palavra:
        print('\033[32mPARABÉNS, você venceu!\033[m')
        break
    print('Erros: {}'.format(erros))
    chute = str(input('Qual a letra? ')).strip().upper()
    if chute in digitadas:
        print('Essa já foi, presta atenção')
        continue
    digitadas.append(chute)
    if chute in palavra:
        print('\033[32mAcertou\033[m')
    else:
        print('\033[31mErrou\033[m')
        erros += 1
    if erros > 5:
        print('ENFORCADO! Era {}'.format(palavra))
        break
print('FIM')
