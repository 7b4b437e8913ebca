# %% [markdown]
# # Two dice
#
# **Your goal:** write `roll_two()`, which gives the sum of two dice.
#
# ## Chance
#
# Run this several times. What are the smallest and the largest numbers that it can show?

# %%
import random

print(random.randint(1, 3))

# %% [markdown]
# ## Your turn
#
# Roll two dice, each from 1 to 6, and return their sum. A 7 should come far more often than a 2. Why?

# %%
# This cell is the author's. Students get a stub, a check and hints in its place.
import random

from hangman_lib.authoring import ChanceTask


def roll_two():
    """Return the sum of two dice."""
    return random.randint(1, 6) + random.randint(1, 6)


task = ChanceTask(roll_two, hints=["Call `random.randint` once for each die."])


@task.always(points=1)
def in_range(result):
    """The sum is a whole number from 2 to 12."""
    return result in range(2, 13)


task.same_chances(points=2)


@task.mistake("Every sum is as likely as any other. Roll each die by itself.")
def one_draw():
    return random.randint(2, 12)
