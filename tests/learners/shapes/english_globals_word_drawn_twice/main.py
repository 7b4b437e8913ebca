# fails: uses_secret_word shows_available_letters vowel_costs_two repeat_is_free one_letter_at_a_time
# fails: ignores_case score_is_right
# Globals everywhere; the word is drawn on load and again in setup(); "press enter"; a number in every prompt.
import random

things = ["toaster", "cushion", "mirror", "curtain", "wardrobe", "bathtub", "kettle"]
theWord = random.choice(things)
hidden = []
chances = 0
turn = 0


def setup():
    global theWord, hidden, chances, turn
    theWord = random.choice(things)
    hidden = ["_"] * len(theWord)
    chances = 6
    turn = 1
    print("Its something in your house and has " + str(len(theWord)) + " letters")


def takeTurn():
    global chances, turn
    print("chances: " + str(chances))
    l = input("Guess #" + str(turn) + ": ")
    turn += 1
    if l != "" and l.isalpha() == False:
        print("thats not a letter silly")
        return
    if l in theWord:
        print("yep")
        for i, x in enumerate(theWord):
            if x == l:
                hidden[i] = l
    else:
        print("nah")
        chances -= 1
    print(" ".join(hidden))


def checkEnd():
    if "".join(hidden) == theWord:
        print("gg you won")
        return True
    elif chances <= 0:
        print("rip. the word was " + theWord)
        return True


def start():
    input("HANGMAN by jayden. press enter to begin")
    setup()
    while not checkEnd():
        takeTurn()


start()
