def hangman(secret_word):
    hearts = ["❤️"] * 6
    bag = []
    print("🎯", "🔲" * len(secret_word), f"({len(secret_word)})")
    while hearts:
        print("".join(hearts) + "🖤" * (6 - len(hearts)), f"×{len(hearts)}")
        print("🔤", "·".join(get_available_letters(bag)))
        tap = input("👉 ").lower()
        if len(tap) != 1 or not tap.isalpha():
            face = "🚫"
        elif tap in bag:
            face = "🔁"
        else:
            bag.append(tap)
            face = "✅" if tap in secret_word else "❌"
            if tap not in secret_word:
                del hearts[-2 if tap in "aeiou" else -1 :]
        print(face, get_guessed_word(secret_word, bag))
        if is_word_guessed(secret_word, bag):
            print(f"🏆{len(hearts) * len(set(secret_word))}⭐")
            return
    print(f"💀{secret_word}💀")
