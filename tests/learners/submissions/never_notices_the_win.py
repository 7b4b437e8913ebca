# fails: get_guessed_word ends_on_win tells_win_from_loss score_is_right
import random


def load_words():
    with open("words.txt") as file:
        return file.read().split()


def is_word_guessed(secret_word, letters_guessed):
    return len([c for c in secret_word if c not in letters_guessed]) == 0


def get_guessed_word(secret_word, letters_guessed):
    return " ".join([c if c in letters_guessed else "_" for c in secret_word])


def get_available_letters(letters_guessed):
    return "".join([chr(n) for n in range(97, 123) if chr(n) not in letters_guessed])


def hangman(secret_word):
    num_guess = 6
    guess_list = []
    print("I have a word with %d letters" % len(secret_word))
    while num_guess > 0:
        print("%d guesses remain" % num_guess)
        print("pick from %s" % get_available_letters(guess_list))
        user = input("letter: ").lower()
        if user.isalpha() and len(user) == 1:
            if user not in guess_list:
                guess_list.append(user)
                if user in secret_word:
                    print("Congratulations! %s" % get_guessed_word(secret_word, guess_list))
                else:
                    if user in "aeiou":
                        num_guess -= 2
                    else:
                        num_guess -= 1
                    print("Too bad! %s" % get_guessed_word(secret_word, guess_list))
            else:
                print("thats a repeat")
        else:
            print("thats not a letter")
        if guess_list == secret_word:
            print("You won! score %d" % (num_guess * len(set(secret_word))))
            break
    if num_guess <= 0:
        print("Game over, the word is %s" % secret_word)


words = load_words()
if __name__ == "__main__":
    hangman(random.choice(words))
