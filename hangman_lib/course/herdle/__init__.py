from hangman_lib.language import N_

# Translators: the name of a game like Wordle. Keep it, or write it in your own script.
TITLE, BUILDS_ON = N_("Herdle"), ""
SUMMARY = N_("A word game of five letters, built one improvement at a time.")
TASKS = "mark_exact mark_elsewhere update_available mark_arrows herdle_game word_of_the_day mark_counted".split()
GAMES = ["herdle_game"]
