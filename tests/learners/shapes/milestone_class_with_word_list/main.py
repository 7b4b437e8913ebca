# fails: uses_secret_word starts_with_six shows_guesses_left shows_available_letters shows_partial_word
# fails: vowel_costs_two score_is_right
# Bootcamp class that is given a list and draws from it; lives only after a miss, the word only after a hit.
import random


class Hangman:
    '''
    Milestone 4 - the game as a class.

    word_list: words to choose from
    num_lives: how many wrong answers are ok
    '''

    def __init__(self, word_list, num_lives=5):
        self.word = random.choice(word_list)
        self.blanks = ['_'] * len(self.word)
        self.to_find = len(set(self.word))
        self.num_lives = num_lives
        self.history = []
        print(f'The hidden word is {len(self.word)} characters long')
        print(self.blanks)

    def check(self, letter):
        if letter in self.word:
            print(f'Well done, {letter} is there.')
            for idx, char in enumerate(self.word):
                if char == letter:
                    self.blanks[idx] = char
            self.to_find -= 1
            print(self.blanks)
        else:
            self.num_lives -= 1
            print(f'Unlucky, no {letter}. {self.num_lives} lives remain.')

    def ask(self):
        letter = input('Enter a single letter: ').lower()
        if len(letter) != 1 or not letter.isalpha():
            print('That is not a single letter.')
        elif letter in self.history:
            print('You tried that.')
        else:
            self.history.append(letter)
            self.check(letter)


def play_game(word_list):
    game = Hangman(word_list)
    while True:
        if game.num_lives == 0:
            print('You lost! I was thinking of', game.word)
            break
        elif game.to_find > 0:
            game.ask()
        else:
            print('You beat the game!')
            break


play_game(['spinach', 'carrot', 'pumpkin', 'lettuce', 'radish'])
