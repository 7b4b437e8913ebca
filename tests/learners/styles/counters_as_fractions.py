TOTAL = 6
COST = dict.fromkeys("aeiou", 2)


def hangman(secret_word):
    played = []
    spent = 0
    while spent < TOTAL:
        found = sum(c in played for c in secret_word)
        pool = get_available_letters(played)
        print(f"+-- uncovered {found}/{len(secret_word)} letters --- guesses {TOTAL - spent}/{TOTAL} --+")
        print(f"| {pool} ({len(pool)}/26)")
        entry = input("| play: ").strip().lower()
        if entry not in list(pool):
            print("| ignored: choose one from the list")
            continue
        played.append(entry)
        if entry not in secret_word:
            spent += COST.get(entry, 1)
        print(
            "| [{}] {}".format("present" if entry in secret_word else "absent", get_guessed_word(secret_word, played))
        )
        if is_word_guessed(secret_word, played):
            left, distinct = TOTAL - spent, len(set(secret_word))
            print(f"+-- solved: {left} x {distinct} = {left * distinct} --+")
            return True
    print(f"+-- failed with 0/{TOTAL}: {secret_word} --+")
    return False
