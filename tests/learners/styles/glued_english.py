def hangman(secret_word):
    g = []
    t = 6
    print("my word is" + str(len(secret_word)) + "letters long")
    while t > 0 and is_word_guessed(secret_word, g) == False:
        print("you have" + str(t) + "guesses")
        print("you can use" + get_available_letters(g))
        x = input("type one").lower()
        if len(x) == 1 and x.isalpha() and x not in g:
            g = g + [x]
            if x in secret_word:
                print("good" + get_guessed_word(secret_word, g))
            else:
                t = t - 1
                if x in "aeiou":
                    t = t - 1
                print("bad" + get_guessed_word(secret_word, g))
        else:
            print("cant do that" + get_guessed_word(secret_word, g))
    if t > 0:
        print("you got" + str(t * len(set(secret_word))) + "points")
    else:
        print("the word was" + secret_word + "sorry")
