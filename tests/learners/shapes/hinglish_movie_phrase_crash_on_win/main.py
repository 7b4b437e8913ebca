# fails: uses_secret_word announces_length starts_with_six shows_available_letters vowel_costs_two
# fails: non_letter_is_free one_letter_at_a_time ends_on_win score_is_right
# open: tells_win_from_loss
# Secrets may be phrases; two questions come first; a win crashes (str + int) before it says anything.
import random

movies = ["sholay", "lagaan", "chak de india", "dil chahta hai", "kahaani", "taare zameen par", "padosan"]


def banao(movie, guessed):
    temp = []
    for ch in movie:
        if ch == " ":
            temp.append("/")
        elif ch in guessed:
            temp.append(ch)
        else:
            temp.append("_")
    return " ".join(temp)


def khel(naam):
    movie = random.choice(movies)
    guessed = []
    chance = 8
    print(banao(movie, guessed))
    while chance > 0:
        print(naam, "tumhare paas", chance, "chance bache hai")
        ch = input("Letter batao : ").lower()
        if ch in guessed:
            print("Ye to pehle hi bol chuke ho")
            continue
        guessed.append(ch)
        if ch in movie:
            print("Sahi jawab")
        else:
            print("Galat jawab")
            chance = chance - 1
        if "_" not in banao(movie, guessed):
            print("Jeet gaye! Score : " + chance)
            break
        print(banao(movie, guessed))
    if chance == 0:
        print("Haar gaye dost, movie thi", movie.title())


player = input("Enter your good name : ")
ready = input("Bollywood hangman kheloge? (yes/no) : ")
if ready.lower() in ("no", "n"):
    print("Theek hai bye")
else:
    khel(player)
