# fails: uses_secret_word shows_guesses_left shows_available_letters vowel_costs_two score_is_right
# Screen classes hand over to one another: splash, rules, play, result; a colorama health bar, no number.
import random
from colorama import Back, Fore, init

init(autoreset=True)


class Screen:
    streak = 0

    def header(self, t):
        print(Fore.MAGENTA + "\n<<< " + t + " >>>")


class Splash(Screen):
    def go(self):
        self.header("SAVE THE SNOWMAN (hangman but nicer)")
        k = input("[S]tart  [R]ules  [E]xit : ").lower()
        return {"s": Play, "r": Rules, "e": lambda: None}.get(k, Splash)()


class Rules(Screen):
    def go(self):
        self.header("RULES")
        print("Each wrong letter melts him a bit. Watch the bar.")
        input("Press Enter to continue")
        return Splash()


class Play(Screen):
    def __init__(self):
        self.word = random.choice(open("assets/winter.txt").read().split())
        self.snow = 6
        self.keys = set()
        print("\nThis one has", len(self.word), "letters")

    def go(self):
        print("[" + Back.CYAN + "##" * self.snow + Back.RESET + "  " * (6 - self.snow) + "]")
        print(" ".join([c if c in self.keys else "_" for c in self.word]))
        k = input("Letter: ").upper()
        if k in self.keys or not k.isalpha() or len(k) != 1:
            print(Fore.YELLOW + "Try something else")
            return self
        self.keys.add(k)
        if k in self.word:
            print(Fore.GREEN + "Brrr, good")
        else:
            print(Fore.RED + "Drip drip")
            self.snow -= 1
        if self.snow == 0 or self.keys.issuperset(self.word):
            return Result(self)
        return self


class Result(Screen):
    def __init__(self, play):
        self.play = play

    def go(self):
        if self.play.snow:
            Screen.streak += 1
            self.header("HE SURVIVED")
        else:
            Screen.streak = 0
            self.header("PUDDLE")
        print("Word:", self.play.word, "  Streak:", Screen.streak)
        input("Press Enter to continue")
        return Splash()


now = Splash()
while now:
    now = now.go()
