# fails: uses_secret_word announces_length starts_with_six shows_guesses_left shows_available_letters
# fails: vowel_costs_two repeat_is_free ignores_case reveals_word_on_loss score_is_right
# "play" must be typed, the menu returns after a game, capitals are refused, a repeated hit is charged.
import random
import string

stats = {"won": 0, "lost": 0}


def problem_with(text):
    if len(text) != 1:
        return "One character at a time."
    if text not in string.ascii_lowercase:
        return "Small English letters only."
    return ""


def game():
    target = random.choice(("haskell", "fortran", "pascal", "clojure", "erlang"))
    found = set()
    mistakes = 0
    while mistakes < 8:
        print()
        print("".join(ch if ch in found else "-" for ch in target))
        text = input("Your letter > ")
        if problem_with(text):
            print(problem_with(text))
        elif text in found:
            print("Nothing new there.")
            mistakes += 1
        elif text in target:
            found.add(text)
        else:
            print("The word has no such letter.")
            mistakes += 1
        if len(found) == len(set(target)):
            print("You escaped the rope!")
            return "won"
    print("The rope got you.")
    return "lost"


def menu():
    print("HANGMAN: programming languages")
    while True:
        command = input('Write "play" to start, "stats" for your record or "exit" to leave: ')
        if command == "play":
            stats[game()] += 1
        elif command == "stats":
            print(stats)
        elif command == "exit":
            break


menu()
