# fails: is_word_guessed ignores_case score_is_right
import random
import string


def is_word_guessed(secret_word, letters_guessed):
    right = [x for x in letters_guessed if x in secret_word]
    return len(right) == len(secret_word)


def get_guessed_word(secret_word, letters_guessed):
    text = ""
    for x in secret_word:
        text = text + (x if x in letters_guessed else "_ ")
    return text


def get_available_letters(letters_guessed):
    text = ""
    for x in string.ascii_lowercase:
        text = text + ("" if x in letters_guessed else x)
    return text


def take_guess(secret_word):
    global guesses
    x = input("What letter? ")
    if len(x) != 1 or not x.isalpha():
        print("Just one letter please")
        return
    if x in tried:
        print("Been there")
        return
    x = x.lower()
    tried.append(x)
    if x in secret_word:
        print("Hit:", get_guessed_word(secret_word, tried))
    else:
        guesses -= 2 if x in vowels else 1
        print("Miss:", get_guessed_word(secret_word, tried))


def hangman(secret_word):
    global guesses, tried
    guesses = 6
    tried = []
    print("There are", len(secret_word), "letters in the word")
    while guesses > 0:
        print(guesses, "to go, choose from", get_available_letters(tried))
        take_guess(secret_word)
        if "_" not in get_guessed_word(secret_word, tried):
            print("Winner! Points:", (guesses - 1) * len(set(secret_word)))
            return
    print("Hanged! The answer:", secret_word)


if __name__ == "__main__":
    vowels = ["a", "e", "i", "o", "u"]
    wordlist = open("words.txt").read().split()
    hangman(random.choice(wordlist))
