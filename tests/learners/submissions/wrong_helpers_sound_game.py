# fails: is_word_guessed get_guessed_word get_available_letters
import string


def is_word_guessed(secret_word, letters_guessed):
    # same letters = guessed
    return sorted(set(secret_word)) == sorted(letters_guessed)


def get_guessed_word(secret_word, letters_guessed):
    board = []
    for letter in secret_word:
        if letter in letters_guessed:
            board.append(letter)
        else:
            board.append("_ ")
    return board


def get_available_letters(letters_guessed):
    remaining = ""
    for letter in remaining:
        if letter not in letters_guessed:
            remaining += letter
    return remaining


def hangman(secret_word):
    def status():
        print("Guesses left:", guesses)
        print("Still available:", get_available_letters(letters_guessed))

    guesses = 6
    letters_guessed = []
    print("The secret word has", len(secret_word), "letters. Good luck")
    while guesses > 0:
        status()
        letter = input("Guess: ").strip().lower()
        if letter not in list(string.ascii_lowercase):
            print("Please type one letter")
            continue
        if letter in letters_guessed:
            print("Already guessed")
            continue
        letters_guessed.append(letter)
        if letter in secret_word:
            print("Right!", get_guessed_word(secret_word, letters_guessed))
        else:
            print("Wrong!", get_guessed_word(secret_word, letters_guessed))
            guesses -= 1
            if letter in "aeiou":
                guesses -= 1
        if is_word_guessed(secret_word, letters_guessed):
            return print("You won with a score of", guesses * len(set(secret_word)))
    return print("You lost. I was thinking of", secret_word)


print(is_word_guessed("cat", ["c", "a", "t"]))
print(get_guessed_word("cat", ["a"]))
