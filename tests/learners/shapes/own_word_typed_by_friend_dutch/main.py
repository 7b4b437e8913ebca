# fails: uses_secret_word shows_available_letters non_letter_is_free
# Dutch; asks a friend to type the word over the argument; lists tried letters only; a digit is a miss.
import string


def is_word_guessed(secret_word, letters_guessed):
    over = list(secret_word)
    for letter in letters_guessed:
        while letter in over:
            over.remove(letter)
    return over == []


def get_guessed_word(secret_word, letters_guessed):
    delen = []
    for letter in secret_word:
        if letter in letters_guessed:
            delen.append(letter)
        else:
            delen.append("_")
    return " ".join(delen)


def get_available_letters(letters_guessed):
    return " ".join(l for l in string.ascii_lowercase if l not in letters_guessed)


def hangman(secret_word):
    secret_word = input("Laat een vriend het geheime woord typen: ").lower()
    print("\n" * 20)
    print("Het woord telt", len(secret_word), "letters")
    beurten = 6
    geprobeerd = []
    uitslag = None
    while uitslag is None:
        print("Beurten over:", beurten, "- al geprobeerd:", geprobeerd)
        letter = input("Raad een letter: ").lower()
        if len(letter) != 1 or letter in geprobeerd:
            print("Een nieuwe letter graag")
            continue
        geprobeerd.append(letter)
        raak = letter in secret_word
        if raak:
            print("Raak!")
        else:
            print("Mis!")
            beurten -= 2 if letter in "aeiou" else 1
        print(get_guessed_word(secret_word, geprobeerd))
        if is_word_guessed(secret_word, geprobeerd):
            uitslag = "Gewonnen met " + str(beurten * len(set(secret_word))) + " punten"
        if beurten <= 0:
            uitslag = "Verloren, het was " + secret_word
    print(uitslag)


hangman("")
