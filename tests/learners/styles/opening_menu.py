MENU = """
#################
#  1) Play      #
#  2) Rules     #
#  3) Quit      #
#################"""


def wants_to_play():
    while True:
        print(MENU)
        choice = input("Select an option: ").strip()
        if choice == "1":
            return True
        if choice == "3":
            return False
        print("Find the word letter by letter. Wrong vowels cost double." if choice == "2" else "Not on the menu.")


def hangman(secret_word):
    if not wants_to_play():
        return
    state = {"Word length": len(secret_word), "Attempts": 6}
    entered = []
    while state["Attempts"] > 0 and not is_word_guessed(secret_word, entered):
        state["Alphabet"] = get_available_letters(entered).upper()
        for caption, value in state.items():
            print(caption.ljust(16, "."), value)
        letter = input("Letter".ljust(16, ".") + " ").lower()
        while letter not in list(get_available_letters(entered)):
            letter = input("One unused letter only: ").lower()
        entered.append(letter)
        if letter not in secret_word:
            state["Attempts"] -= 2 if letter in "aeiou" else 1
        print("In the word".ljust(16, "."), letter in secret_word)
        print("Progress".ljust(16, "."), get_guessed_word(secret_word, entered).upper())
    if state["Attempts"] > 0:
        print("Final score".ljust(16, "."), state["Attempts"] * len(set(secret_word)))
    else:
        print("Solution".ljust(16, "."), secret_word.capitalize())
