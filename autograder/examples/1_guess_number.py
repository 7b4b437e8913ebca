# %% [markdown]
# # Guess the number
#
# **Your goal:** write a game. It draws a whole number from 1 to 100, and the player guesses until they find it.
#
# ## Draw a number, and read one
#
# `random.randint` draws a number, and may give either end. `input` always gives a string, and `isdigit` tells you
# whether `int` can turn it into a number. Run this a few times.

# %%
import random

print("You threw", random.randint(1, 6))
print("42".isdigit(), "many".isdigit(), int("42") + 1)

# %% [markdown]
# ## The rules
#
# Use any wording you like. Write one rule at a time, and run the check after each.
#
# 1. The right number ends the game.
# 2. After a wrong guess, ask for another.
# 3. Tell the player whether a guess is too high or too low.
# 4. A word in place of a number must not crash or end the game.
# 5. Keep the number secret while the game goes on.
# 6. After the winning guess, show how many guesses were made.

# %%
# This cell is the author's. Students get a stub, a check, hints and a board in its place.
import random

from hangman_lib.authoring import ProgramTask


def guess_number():
    """Play one game of Guess the number."""
    secret, guess, guesses = random.randint(1, 100), None, 0
    while guess != secret:
        typed = input("Your guess: ").strip()
        if not typed.isdigit():
            print("Please type a whole number.")
            continue
        guess, guesses = int(typed), guesses + 1
        if guess != secret:
            print("Too high." if guess > secret else "Too low.")
    print("Right! Guesses:", guesses)


hints = ["Draw the number once, above a `while` loop.", "Test `isdigit()` before you call `int`."]
task = ProgramTask(guess_number, secrets=range(1, 101), hints=hints)


@task.rule(points=1)
def right_guess_ends(play):
    """The right number ends the game."""
    before, game = play(13, secret=37), play(13, 37, secret=37)
    assert before.asks_again and before.rounds == 1, "The player needs a second guess at the same number."
    assert game.over or (game.asks_again and game.rounds > 1), "Leave the loop when the guess equals the number."


@task.rule(points=1)
def wrong_guess_goes_on(play):
    """After a wrong guess, the game asks for another."""
    game = play(13, 88, secret=37)
    assert game.asks_again and game.rounds == 1, "Keep asking in a loop, and draw the number above it."


@task.rule(points=1)
def tells_high_from_low(play, random):
    """Too high and too low get different replies."""
    guess = random.randint(20, 80)
    high, low = play(guess, secret=17), play(guess, secret=83)
    assert high.reply.replace("17", "") != low.reply.replace("83", ""), "Compare with `<` or `>`, and say which."


@task.rule(points=1)
def survives_a_word(play):
    """A word in place of a number does no harm."""
    assert play("banana", secret=37).asks_again, "Test what was typed before you call `int`, and ask again."


@task.rule(points=1)
def keeps_secret(play):
    """The number is not shown while the player is guessing."""
    assert 37 not in play(13, 88, secret=37).all_numbers, "Is there a `print` left over from testing?"


@task.rule(points=1)
def counts_guesses(play):
    """The winner is told how many guesses they made."""
    wrong_guesses = [[61, 13, 88], [88, 21, 13], [13], [88], [88, 61], [13, 88]]
    due = {play(*wrong, 37, secret=37): len(wrong) + 1 for wrong in wrong_guesses}
    assert play.shows(due), "Count every guess, the winning one too, and print the count."
