# fails: uses_secret_word starts_with_six vowel_costs_two non_letter_is_free
# Three classes, a name, hints from a JSON file; a digit is complained of and still charged; the score is right.
import json
import random
from string import ascii_uppercase


class Player:
    def __init__(self):
        self.name = input("Як тебе звати? ")
        self.attempts = 8


class Cell:
    def __init__(self, letter):
        self.letter = letter
        self.opened = False

    def show(self):
        return self.letter if self.opened else "_"


class Game:
    def __init__(self, player):
        with open("words.json", encoding="utf-8") as f:
            self.task = random.choice(json.load(f))
        self.player = player
        self.word = self.task["word"].upper()
        self.cells = [Cell(x) for x in self.word]
        self.keyboard = list(ascii_uppercase)

    def step(self):
        print("Спроб:", self.player.attempts)
        print("Літери:", *self.keyboard)
        x = input("Твій хід: ").upper()
        if len(x) != 1:
            print("Потрібен один символ")
        elif x not in ascii_uppercase:
            print("Це не англійська літера!")
            self.player.attempts -= 1
        elif x not in self.keyboard:
            print("Вже було")
        else:
            self.keyboard.remove(x)
            for cell in self.cells:
                if cell.letter == x:
                    cell.opened = True
            if x in self.word:
                print("Так!")
            else:
                print("Мимо")
                self.player.attempts -= 1
        print(*[cell.show() for cell in self.cells])

    def start(self):
        print("Підказка:", self.task["hint"], "- літер:", len(self.word))
        while self.player.attempts > 0:
            self.step()
            if all(cell.opened for cell in self.cells):
                print("Перемога,", self.player.name, "- бали:", self.player.attempts * len(set(self.word)))
                return
        print("Поразка. Слово:", self.word)


Game(Player()).start()
