# fails: uses_secret_word shows_available_letters vowel_costs_two non_letter_is_free one_letter_at_a_time
# fails: score_is_right
# Hinglish main(): a category typed by name, "hint" as a command, a high-score file, win and replay in one prompt.
import random

data = {
    "fruits": [("apricot", "orange colour ka"), ("mango", "phalon ka raja"), ("coconut", "paani wala")],
    "sports": [("cricket", "bat aur ball"), ("hockey", "stick se khelte hai")],
}


def save(points):
    best = int(open("highscore.txt").read())
    if points > best:
        f = open("highscore.txt", "w")
        f.write(str(points))
        f.close()
        print("Naya high score!!")


def main():
    cat = ""
    while cat not in data:
        cat = input("Category chuno (fruits / sports): ").lower()
    word, clue = random.choice(data[cat])
    done = []
    life = 6
    print("Word me", len(word), "letters hai. Madad ke liye hint likho")
    print("_ " * len(word))
    while life:
        print("❤️" * life, f"({life})")
        g = input("Letter batao: ").lower()
        if g == "hint":
            print("Hint:", clue)
            continue
        if g in done:
            print("Ye to ho chuka bhai")
            continue
        done.append(g)
        if g in list(word):
            print("Sahi jawab ✅")
        else:
            print("Galat ❌")
            life -= 1
        s = ""
        for ch in word:
            s += ch + " " if ch in done else "_ "
        print(s)
        if s.find("_") == -1:
            save(life * 100)
            again = input(f"Jeet gaye! Score {life * 100}. Phir khelna hai? (haan/nahi) ")
            break
    if life == 0:
        again = input(f"Haar gaye, word tha {word}. Phir khelna hai? (haan/nahi) ")
    if again == "haan":
        main()


main()
