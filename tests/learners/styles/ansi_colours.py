RED, GREEN, YELLOW, GREY, BOLD = "31", "1;32", "38;5;214", "90", "1"


def paint(text, code):
    return f"\033[{code}m{text}\033[0m"


def hangman(secret_word):
    picks = []
    health = 6
    print(paint(" H A N G M A N ", "7;36"), paint(len(secret_word), BOLD), "tiles")
    while health > 0:
        print("Health", paint(health, GREEN if health > 2 else RED))
        print("".join(paint(c, YELLOW if c in "aeiou" else GREY) for c in get_available_letters(picks)))
        key = input("\033[4mkey\033[24m ").lower()
        if len(key) != 1 or not key.isalpha():
            print(paint("A single letter, please", YELLOW))
        elif key in picks:
            print(paint("Spent already", YELLOW))
        elif key in secret_word:
            picks.append(key)
            print(paint("Match", GREEN))
        else:
            picks.append(key)
            health -= 2 if key in "aeiou" else 1
            print(paint("No match", RED))
        print("".join(paint(c, GREEN) if c.isalpha() else c for c in get_guessed_word(secret_word, picks)))
        if is_word_guessed(secret_word, picks):
            print(paint("Cleared!", GREEN), paint(health * len(set(secret_word)), BOLD), "points")
            break
    else:
        print(paint("Hanged.", RED), paint(secret_word, "1;4"))
