from string import ascii_lowercase


def hangman(secret_word):
    mask = ["*"] * len(secret_word)
    unused = set(ascii_lowercase)
    strikes = 0
    print("".join(mask), "<-", len(mask), "letters")
    while "*" in mask and strikes < 6:
        print(*sorted(unused))
        print(6 - strikes)
        ch = input(": ").lower()
        if ch not in unused:
            print("skip")
            continue
        unused.remove(ch)
        places = [i for i, c in enumerate(secret_word) if c == ch]
        for i in places:
            mask[i] = ch
        if not places:
            strikes += 2 if ch in "aeiou" else 1
        print("".join(mask), "(yes)" if places else "(no)")
    if "*" in mask:
        print("lost:", secret_word)
    else:
        print("won:", (6 - strikes) * (len(set(mask))))
