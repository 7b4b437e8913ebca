TITLE, BUILDS_ON = "Herdle", ""
SUMMARY = "A word game of five letters, built one improvement at a time."
TASKS = "mark_exact mark_elsewhere update_available mark_arrows herdle_game word_of_the_day mark_counted".split()
GAMES = ["herdle_game"]
