from hangman_lib.language import N_

# Translators: the name of the game, and of the first assignment.
TITLE, BUILDS_ON = N_("Hangman"), ""
SUMMARY = N_(
    "The computer knows a secret word, and the player tries to find it, one letter at a time, before the guesses run "
    "out. You will write small functions, then put them together into a game that a friend can play."
)
TASKS = "is_word_guessed get_guessed_word get_available_letters hangman".split()
GAMES = ["hangman"]
