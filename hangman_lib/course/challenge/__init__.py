from hangman_lib.language import N_

TITLE, BUILDS_ON = N_("The Hangman challenge"), "hangman"
SUMMARY = N_("A Hangman with levels, which learns to play itself.")
TASKS = "scrabble_score words_for clean_word custom_hangman matching_words next_guess".split()
GAMES = ["custom_hangman"]
