import itertools


def hangman(secret_word):
    guesses, warnings, history = 6, 3, []
    print("House rules: 3 warnings, then a telling-off. A wrong vowel costs 2, any other wrong letter 1.")
    print("Today's puzzle has %s letters." % len(secret_word))
    for number in itertools.count(1):
        print()
        print("=== Round %s === warnings left: %s, guesses left: %s" % (number, warnings, guesses))
        print("Not yet called: %s" % " ".join(get_available_letters(history)))
        call = input("Call no. %s: " % number).lower()
        if call in history or len(call) != 1 or not call.isalpha():
            if warnings:
                warnings -= 1
                print("Warning! %s more before a telling-off." % warnings)
            else:
                print("Consider yourself told off. It costs you nothing.")
        else:
            history.append(call)
            if call in secret_word:
                print("The puzzle holds %s of those." % secret_word.count(call))
            else:
                price = 2 if call in "aeiou" else 1
                guesses -= price
                print("No such letter, which costs you %s." % price)
        print("Puzzle: %s" % get_guessed_word(secret_word, history))
        if is_word_guessed(secret_word, history):
            print("Solved in round %s for a score of %s." % (number, guesses * len(set(secret_word))))
            break
        if guesses <= 0:
            print("Beaten in round %s by '%s'." % (number, secret_word))
            break
