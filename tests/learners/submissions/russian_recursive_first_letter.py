# fails: get_guessed_word one_letter_at_a_time score_is_right
# -*- coding: utf-8 -*-
import random
import string

slova = open("words.txt").read().split()


def is_word_guessed(secret_word, letters_guessed):
    if secret_word == "":
        return True
    return secret_word[0] in letters_guessed and is_word_guessed(secret_word[1:], letters_guessed)


def get_guessed_word(secret_word, letters_guessed):
    otvet = ""
    for bukva in secret_word:
        if bukva in letters_guessed:
            otvet += bukva
        else:
            otvet += "_ "
    print(otvet)


def get_available_letters(letters_guessed):
    return "".join(b for b in string.ascii_lowercase if b not in letters_guessed)


def hod(secret_word, bukvy, popytki):
    if is_word_guessed(secret_word, bukvy):
        print("Победа! Очки:", popytki + len(set(secret_word)))
    elif popytki <= 0:
        print("Вы проиграли. Слово:", secret_word)
    else:
        print("Осталось попыток:", popytki)
        print("Доступные буквы:", get_available_letters(bukvy))
        bukva = input("Введите букву: ").lower()[0]
        if not bukva.isalpha():
            print("Это не буква")
        elif bukva in bukvy:
            print("Уже было")
        else:
            bukvy = bukvy + [bukva]
            if bukva in secret_word:
                print("Есть такая буква!")
            else:
                print("Нет такой буквы")
                popytki -= 2 if bukva in "aeiou" else 1
        get_guessed_word(secret_word, bukvy)
        hod(secret_word, bukvy, popytki)


def hangman(secret_word):
    print("Я загадал слово из", len(secret_word), "букв")
    hod(secret_word, [], 6)


if __name__ == "__main__":
    hangman(random.choice(slova))
