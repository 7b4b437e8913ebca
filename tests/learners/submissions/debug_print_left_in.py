# fails: get_guessed_word keeps_word_secret vowel_costs_two score_is_right
import random
import string

f = open("C:\\python course\\week2\\words.txt")
allWords = f.read().split()
f.close()


def is_word_guessed(secretWord, lettersGuessed):
    return set(secretWord) <= set(lettersGuessed)


def get_guessed_word(secretWord, lettersGuessed):
    out = []
    for i in range(len(secretWord)):
        if secretWord[i] in lettersGuessed:
            out.append(secretWord[i])
        else:
            out.append("_")
    return "".join(out)


def get_available_letters(lettersGuessed):
    left = string.ascii_lowercase
    for i in lettersGuessed:
        left = left.replace(i, "")
    return left


def hangman(secretWord):
    print(secretWord)  # TODO take out
    print("Welcom to hangman, the word is " + str(len(secretWord)) + " leters long")
    lettersGuessed = []
    mistakesMade = 0
    while 6 - mistakesMade > 0:
        print("You have " + str(6 - mistakesMade) + " geusses left")
        print("Availible leters: " + get_available_letters(lettersGuessed))
        g = input("Geuss: ").lower()
        if not g.isalpha() or len(g) > 1:
            print("Thats not a leter")
        elif g in lettersGuessed:
            print("You allready said that")
        elif g in secretWord:
            lettersGuessed.append(g)
            print("Corect: " + get_guessed_word(secretWord, lettersGuessed))
        else:
            lettersGuessed.append(g)
            mistakesMade += 1
            print("Worng: " + get_guessed_word(secretWord, lettersGuessed))
        if is_word_guessed(secretWord, lettersGuessed):
            print("Congradulations!")
            return
    print("You loose, it was " + secretWord)


if __name__ == "__main__":
    hangman(random.choice(allWords))
