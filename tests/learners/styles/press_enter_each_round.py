def pause():
    input("Press Enter to continue...")


def hangman(secret_word):
    torches = 6
    runes = []
    print("A stone door blocks the tunnel. Its password has", len(secret_word), "runes.")
    while True:
        print("\nTorches burning:", torches)
        print("Runes you have not touched:", get_available_letters(runes))
        rune = input("Which rune do you touch? ").lower()
        if len(rune) != 1 or not rune.isalpha():
            print("There is no such rune on the door.")
        elif rune in runes:
            print("That rune is cold. Nothing happens.")
        elif rune in secret_word:
            runes.append(rune)
            print("The rune glows!")
        else:
            runes.append(rune)
            torches -= 2 if rune in "aeiou" else 1
            print("An icy wind blows through the tunnel.")
        print("The door reads", get_guessed_word(secret_word, runes))
        if is_word_guessed(secret_word, runes):
            print("The door swings open. You find", torches * len(set(secret_word)), "gold.")
            return
        if torches <= 0:
            print(f'Darkness falls. A voice whispers "{secret_word}".')
            return
        pause()
