# fails: repeat_is_free one_letter_at_a_time reveals_word_on_loss
import random
import string

wordlist = open("words.txt").read().split()


def is_word_guessed(secret_word, letters_guessed):
    return "_" not in get_guessed_word(secret_word, letters_guessed)


def get_guessed_word(secret_word, letters_guessed):
    pieces = ["_ "] * len(secret_word)
    for i, c in enumerate(secret_word):
        if c in letters_guessed:
            pieces[i] = c
    return "".join(pieces)


def get_available_letters(letters_guessed):
    return "".join(filter(lambda c: c not in letters_guessed, string.ascii_lowercase))


def match_with_gaps(my_word, other_word):
    my_word = my_word.replace(" ", "")
    return len(my_word) == len(other_word) and all(a in ("_", b) for a, b in zip(my_word, other_word))


def show_possible_matches(my_word):
    print(" ".join(w for w in wordlist if match_with_gaps(my_word, w)) or "No matches")


def play(secret_word, hints):
    guesses_remaining, warnings_remaining, used = 6, 3, []
    print(f"Hangman! The word is {len(secret_word)} letters long and you get {warnings_remaining} warnings.")
    while guesses_remaining > 0:
        print(f"{warnings_remaining} warnings left\n{guesses_remaining} guesses left")
        print(f"Available letters: {get_available_letters(used)}")
        guess = input("Please guess a letter: ").lower()
        if hints and guess == "*":
            show_possible_matches(get_guessed_word(secret_word, used))
        elif guess not in string.ascii_lowercase or guess in used:
            if warnings_remaining == 0:
                guesses_remaining -= 1
            else:
                warnings_remaining -= 1
            print(f"You can't guess that: {get_guessed_word(secret_word, used)}")
        elif guess in secret_word:
            used.append(guess)
            print(f"Good guess: {get_guessed_word(secret_word, used)}")
        else:
            used.append(guess)
            guesses_remaining -= 2 if guess in "aeiou" else 1
            print(f"Not in my word: {get_guessed_word(secret_word, used)}")
        if is_word_guessed(secret_word, used):
            print(f"You won! Total score: {guesses_remaining * len(set(secret_word))}")
            return
    print("Sorry, you ran out of guesses. The word was else.")


def hangman(secret_word):
    play(secret_word, False)


def hangman_with_hints(secret_word):
    play(secret_word, True)


if __name__ == "__main__":
    # hangman(random.choice(wordlist))
    hangman_with_hints(random.choice(wordlist))
