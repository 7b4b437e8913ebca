# fails: nothing
import random


class NumberGame:
    secret = random.randint(1, 100)

    def __init__(self, player):
        self.player = player
        self.history = []

    def ask(self):
        text = input(f"{self.player}, your guess> ")
        try:
            return int(text)
        except ValueError:
            print(f"'{text}' is not a whole number.")
            return self.ask()

    def play(self):
        while True:
            value = self.ask()
            self.history.append(value)
            if value == self.secret:
                print(f"Well done! Guesses used: {len(self.history)}")
                break
            print("Go higher." if value < self.secret else "Go lower.")
            print("So far:", self.history)


if __name__ == "__main__":
    NumberGame(input("Player name: ").title()).play()
