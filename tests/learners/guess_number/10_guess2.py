# fails: right_guess_ends wrong_guess_goes_on tells_high_from_low survives_a_word counts_guesses
# open: keeps_secret
import random

def check(guess, answer):
    if guess == answer:
        print("Correct!")
        return True
    if guess > answer:
        print("Lower")
    else:
        print("Higher")
    return False

def main():
    answer = random.randint(1, 100)
    done = False
    while not done:
        guess = input("Guess a number between 1 and 100: ")
        done = check(guess, answer)

main()
