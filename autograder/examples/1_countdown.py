# %% [markdown]
# # Counting down
#
# **Your goal:** write a generator, which hands its values over one at a time.
#
# ## `yield` pauses a function
#
# Each `next` runs the function as far as its next `yield`. In what order will these lines appear?


# %%
def two_steps():
    print("starting")
    yield "left"
    yield "right"


steps = two_steps()
print("made")
print(next(steps))

# %% [markdown]
# ## Your turn
#
# Write `countdown(start)`. It yields `start`, then one less, and so on down to 1. Use `yield`, and not a list.

# %%
# This cell is the author's. Students get a stub, a check and hints in its place.
from hangman_lib.authoring import FunctionTask


def countdown(start):
    """Yield start, start - 1, and so on down to 1."""
    while start > 0:
        yield start
        start -= 1


task = FunctionTask(countdown, hints=["Put the `yield` inside a `while` loop."])
task.require("yield")


@task.cases(points=2)
def one_at_a_time(random):
    """Each `next` gives one less, down to 1."""
    for _ in range(25):
        yield f"""
            numbers = countdown({random.randint(1, 60)})
            next(numbers)
            list(numbers)
        """


@task.mistake("You go on to 0. The last number is 1.")
def down_to_zero(start):
    yield from range(start, -1, -1)
