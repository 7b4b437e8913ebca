TITLE, BUILDS_ON = "The Hangman challenge", "hangman"
SUMMARY = "A Hangman with levels, which learns to play itself."
TASKS = "scrabble_score words_for clean_word custom_hangman matching_words next_guess".split()
GAMES = ["custom_hangman"]
