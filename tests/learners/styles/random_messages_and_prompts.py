import random

CHEERS = ["Nice one!", "Bingo.", "You must be psychic.", "Spot on, captain!", "That fits."]
JEERS = ["Ouch.", "Not even close!", "The rope creaks...", "Swing and a miss.", "Afraid not."]
SHRUGS = ["Eh?", "I need one new letter.", "That will not do, but no harm done."]
PROMPTS = ["Your move: ", "Go on, then > ", "Which letter next? ", "Feeling lucky? ", "Name a letter... "]
COUNTS = ["{} tries to go.", "You can still afford {}.", "Tries in hand: {}", "Only {} left, friend."]
POOLS = ["Take your pick of {}", "{} are on offer", "Still in the bag: {}"]


def say(lines, *values):
    print(random.choice(lines).format(*values))


def hangman(secret_word):
    said, tries = [], 6
    say(["Mine has {} letters.", "Here comes a word of {} letters!"], len(secret_word))
    while True:
        say(COUNTS, tries)
        say(POOLS, get_available_letters(said))
        reply = input(random.choice(PROMPTS)).lower()
        if len(reply) != 1 or not reply.isalpha() or reply in said:
            say(SHRUGS)
        else:
            said.append(reply)
            say(CHEERS if reply in secret_word else JEERS)
            if reply not in secret_word:
                tries -= 2 if reply in "aeiou" else 1
        print(get_guessed_word(secret_word, said))
        if is_word_guessed(secret_word, said):
            return say(["Bravo, {} points!", "You got me. Have {} points."], tries * len(set(secret_word)))
        if tries <= 0:
            return say(["It was {} all along.", "Never heard of {}?"], secret_word)
