"""The content of the course: a module a task, whose `task` is a Task or makes one from the course's rules."""

# Each assignment's title, its summary, its tasks in order, and the assignment that it builds on.
CONTENTS = {
    "hangman": (
        "Hangman",
        "The computer knows a secret word, and the player tries to find it, one letter at a time, before the guesses "
        "run out. You will write small functions, then put them together into a game that a friend can play.",
        "is_word_guessed get_guessed_word get_available_letters hangman",
        "",
    ),
    "challenge": (
        "The Hangman challenge",
        "A Hangman with levels, which learns to play itself.",
        "scrabble_score words_for clean_word custom_hangman matching_words next_guess",
        "hangman",
    ),
    "herdle": (
        "Herdle",
        "A word game of five letters, built one improvement at a time.",
        "mark_exact mark_elsewhere update_available mark_arrows herdle_game word_of_the_day mark_counted",
        "",
    ),
}
GAMES = ("hangman", "custom_hangman", "herdle_game")
