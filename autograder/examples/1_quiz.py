# %% [markdown]
# # A quiz on loops
#
# Work each answer out in your head first. `range(start, stop)` goes up to `stop`, but leaves it out.
#
# ## Which numbers?
#
# Which numbers does `range(2, 5)` give?

# %%
# This cell is the author's. Students get the choices, a cell to answer in and a check in its place.
# It is marked in grading. For practice, add marked_at_once=True, and the check marks it.
from hangman_lib.authoring import ChoiceQuestion

task = ChoiceQuestion(
    "which_numbers",
    ["2, 3, 4, 5", "2, 3, 4", "3, 4, 5"],
    answer="b",
    wrong={"a": "A range leaves its end out.", "c": "A range begins with its start."},
)

# %% [markdown]
# ## How many passes?
#
# How many times does the loop `for n in range(0, 10, 3)` run its body?

# %%
from hangman_lib.authoring import ShortQuestion

task = ShortQuestion("how_many_passes", answer=4, wrong={3: "The first number is 0. Write them all out."})
