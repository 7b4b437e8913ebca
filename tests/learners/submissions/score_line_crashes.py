# fails: get_available_letters one_letter_at_a_time ends_on_win score_is_right
import random
import string


def is_word_guessed(secret_word, letters_guessed):
    still_hidden = list(secret_word)
    for letter in letters_guessed:
        while letter in still_hidden:
            still_hidden.remove(letter)
    return still_hidden == []


def get_guessed_word(secret_word, letters_guessed):
    lookup = {letter: letter for letter in letters_guessed}
    return "".join(lookup.get(letter, "_ ") for letter in secret_word)


def get_available_letters(letters_guessed):
    letters = list(string.ascii_lowercase)
    for i in range(len(letters_guessed)):
        del letters[0]
    return "Available letters: " + "".join(letters)


def hangman(secret_word):
    game = {"guesses": 6, "letters": []}
    print("HANGMAN - " + str(len(secret_word)) + " letter word")
    while game["guesses"] > 0:
        print("Guesses: " + str(game["guesses"]))
        print(get_available_letters(game["letters"]))
        letter = input("Enter guess: ").lower()
        if len(letter) > 1:
            print("Too long")
        elif letter in game["letters"]:
            print("Already entered")
        elif letter in secret_word:
            game["letters"].append(letter)
            print("Correct " + get_guessed_word(secret_word, game["letters"]))
        elif not letter.isalpha():
            print("Not a letter")
        else:
            game["letters"].append(letter)
            game["guesses"] -= 2 if letter in "aeiou" else 1
            print("Incorrect " + get_guessed_word(secret_word, game["letters"]))
        if is_word_guessed(secret_word, game["letters"]):
            break
    if game["guesses"] <= 0:
        print("You lost. The word was " + secret_word)
    else:
        print("Congratulations, you won!")
        print("Your score is " + game["guesses"] * len(set(secret_word)))


if __name__ == "__main__":
    with open("../ps2/words.txt") as words:
        hangman(random.choice(words.read().split()))
