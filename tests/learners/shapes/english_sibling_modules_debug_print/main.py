# fails: uses_secret_word announces_length shows_guesses_left shows_available_letters keeps_word_secret
# fails: vowel_costs_two repeat_is_free non_letter_is_free one_letter_at_a_time reveals_word_on_loss
# fails: score_is_right
# Words and art come from sibling modules; a testing line prints the answer; a hit gets no message.
import random
import my_words
from my_art import pics, title

print(title)
answer = random.choice(my_words.animals)
hp = 6
finished = False

#testing, delete later
print("DEBUG answer =", answer)

board = []
for x in answer:
    board.append("_")

while finished == False:
    g = input("Type a letter: ").lower()

    if g in board:
        print("You have that one already")

    for n in range(0, len(answer)):
        if answer[n] == g:
            board[n] = g

    if g not in list(answer):
        print("Nope, not in there. Ouch!")
        hp = hp - 1

    print(" ".join(board))
    print(pics[hp])

    if hp == 0:
        finished = True
        print("He is dead. You loose")
    if board.count("_") == 0:
        finished = True
        print("You saved him!!")
