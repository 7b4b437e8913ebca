# fails: uses_secret_word starts_with_six shows_available_letters hit_is_free vowel_costs_two
# fails: repeat_is_free non_letter_is_free one_letter_at_a_time ignores_case score_is_right
# Every input uses one of 12 turns, and a yes or no (name the whole word?) follows each guess.
import random
import sys

slova = 'teacher kitchen window morning holiday pencil blanket'.split()
slovo = slova[random.randrange(len(slova))]
otkr = ['#' for b in slovo]

print('Виселица. Учим английские слова!')
print('Букв в слове:', len(slovo))

for hod in range(12, 0, -1):
    print('Осталось ходов:', hod)
    bukva = input('Введите букву: ')
    mesta = [i for i in range(len(slovo)) if slovo[i] == bukva]
    if mesta:
        print('Есть такая буква!')
    else:
        print('Нет такой буквы')
    for i in mesta:
        otkr[i] = bukva
    print(*otkr)
    if '#' not in otkr:
        print('Победа! Вы открыли все буквы')
        sys.exit()
    otvet = input('Хотите назвать слово целиком? (да/нет) ')
    if otvet == 'да':
        if input('Слово: ') == slovo:
            print('Победа! Вы угадали')
            sys.exit()
        print('Неверно')

print('Вы проиграли. Было загадано', slovo)
