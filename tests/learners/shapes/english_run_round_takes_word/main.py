# fails: announces_length shows_available_letters vowel_costs_two one_letter_at_a_time score_is_right
# run_round(word) plays its argument; several letters are a charged try at the word; a replay loop.
import random
from wordbank import WORDS


def pick():
    return random.choice(WORDS)


def mask(word, tried):
    return " ".join(c if c in tried else "_" for c in word)


def run_round(word):
    word = word.upper()
    tried = []
    strikes_left = 6
    while strikes_left > 0:
        print("\n" + mask(word, tried), "   strikes left:", strikes_left)
        entry = input("Letter (or the whole word if you feel lucky): ").upper()
        if not entry.isalpha():
            print("Letters only please.")
        elif entry in tried:
            print("You did that one.")
        elif len(entry) > 1:
            if entry == word:
                print("Wow, got it in one go. You win!")
                return True
            print("That isn't the word.")
            strikes_left -= 1
        else:
            tried.append(entry)
            if entry in word:
                print("Nice one.")
                if "_" not in mask(word, tried):
                    print("You win! It was", word)
                    return True
            else:
                print("No luck.")
                strikes_left -= 1
    print("You got hanged. I was thinking of", word)
    return False


def main():
    again = "y"
    while again == "y":
        run_round(pick())
        again = input("Another round? y/n ").lower()


if __name__ == "__main__":
    main()
