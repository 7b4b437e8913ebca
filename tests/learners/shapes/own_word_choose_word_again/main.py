# fails: uses_secret_word vowel_costs_two repeat_is_free
# Overwrites its argument with choose_word(wordlist); vowels cost one; every repeat is charged.
import random
import string

def load_words():
    print("Loading words from file...")
    with open("words.txt") as fh:
        words = fh.read().split()
    print(len(words), "words loaded")
    return words

def choose_word(wordlist):
    return random.choice(wordlist)

wordlist = load_words()

def is_word_guessed(secret_word, letters_guessed):
    flags = [letter in letters_guessed for letter in secret_word]
    return False not in flags

def get_guessed_word(secret_word, letters_guessed):
    return "".join(map(lambda letter: letter if letter in letters_guessed else "_ ", secret_word))

def get_available_letters(letters_guessed):
    return string.ascii_lowercase.translate(str.maketrans("", "", "".join(letters_guessed)))

def hangman(secret_word):
    secret_word = choose_word(wordlist)
    good, bad = [], []
    print("Let's play. The secret word contains", len(secret_word), "letters.")
    while len(bad) < 6:
        print("\nGuesses left ->", 6 - len(bad))
        print("Letters left ->", get_available_letters(good + bad))
        letter = input("Letter -> ").lower()
        if not (len(letter) == 1 and letter.isalpha()):
            print("Not a letter, try again")
        elif letter in secret_word and letter not in good:
            good.append(letter)
            print("Correct!")
        else:
            bad.append(letter)
            print("Incorrect!")
        print(get_guessed_word(secret_word, good))
        if is_word_guessed(secret_word, good):
            unique = len(good)
            print("You did it! Score ->", unique * (6 - len(bad)))
            return
    print("Better luck next time, the word was", secret_word)

if __name__ == "__main__":
    secret_word = choose_word(wordlist)
    hangman(secret_word)
