# fails: uses_secret_word starts_with_six shows_available_letters vowel_costs_two non_letter_is_free
# fails: one_letter_at_a_time repeat_is_free ends_on_win score_is_right
# open: tells_win_from_loss
# eval(input()) reads a level (12, 9 or 4 lives); the win compares a list with a string and never fires.
import random

WordBank = ["crystal", "journey", "monster", "pumpkin", "rocket", "umbrella", "whisper"]

print("Intro to Programming - Hangman lab")
print("1 = Easy   2 = Medium   3 = Hard")
Level = eval(input("Pick your level: "))
Lives = 9
if (Level == 1):
    Lives = 12
if (Level == 3):
    Lives = 4

Num = int(random.random() * len(WordBank))
Word = WordBank[Num]
Blanks = list("?" * len(Word))
print("The word is", len(Word), "letters long")

while (Lives > 0):
    print("Lives =", Lives)
    Guess = input("Enter you're guess: ").lower()
    Spot = Word.find(Guess)
    if (Spot < 0):
        print("Incorect")
        Lives = Lives - 1
    else:
        print("Corect")
        for I in range(len(Word)):
            if (Word[I] == Guess):
                Blanks[I] = Guess
    print(Blanks)
    if (Blanks == Word):
        print("WINNER WINNER")
        break

if (Lives == 0):
    print("Out of lives, it was", Word)
