# fails: starts_with_six shows_available_letters vowel_costs_two score_is_right
# Gallows(word, lives=5).play() plays the word it is given and checks its input.
import random


class Gallows:
    """A game of hangman."""

    def __init__(self, word, lives=5):
        self.word = word.lower()
        self.lives = lives
        self.history = []

    def __str__(self):
        shown = [c if c in self.history else "_" for c in self.word]
        return f"{' '.join(shown)}  [{self.lives} {'life' if self.lives == 1 else 'lives'}]"

    def solved(self):
        return all(c in self.history for c in self.word)

    def submit(self, letter):
        if len(letter) != 1 or not letter.isalpha():
            raise ValueError("That needs to be a single letter")
        if letter in self.history:
            raise ValueError("No need to try that twice")
        self.history.append(letter)
        if letter not in self.word:
            self.lives -= 1
            return False
        return True

    def play(self):
        print(f"Find my {len(self.word)}-letter word")
        while self.lives > 0 and not self.solved():
            print(self)
            try:
                ok = self.submit(input(">>> ").lower())
            except ValueError as err:
                print(err)
            else:
                print("Found it" if ok else "Missed")
        if self.solved():
            print("Victory!")
        else:
            print(f"Defeat. The word: {self.word}")


if __name__ == "__main__":
    game = Gallows(random.choice(["trumpet", "violin", "bassoon", "piano", "ukulele", "clarinet"]))
    game.play()
