# fails: survives_a_word keeps_secret counts_guesses
import random

EASY = 10
HARD = 5

banner = r"""
  ___ _  _ ___ ___ ___
 / __| || | __/ __/ __|
| (_ | || | _|\__ \__ \
 \___|\__/|___|___/___/
"""

def pick_lives():
  mode = input("Type 'easy' or 'hard': ")
  if mode == "easy":
    return EASY
  return HARD

def compare(guess, target, lives):
  if guess > target:
    print("Too high.")
    return lives - 1
  elif guess < target:
    print("Too low.")
    return lives - 1
  print(f"Yes! It was {target}.")
  return lives

def game():
  print(banner)
  print("I picked a number between 1 and 100.")
  target = random.randint(1, 100)
  print(f"(testing) answer = {target}")
  lives = pick_lives()
  guess = 0
  while guess != target:
    print(f"{lives} lives left.")
    guess = int(input("Make a guess: "))
    lives = compare(guess, target, lives)
    if lives == 0:
      print("No lives left, you lose.")
      return

game()
