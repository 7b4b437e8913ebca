# %% [markdown]
# # Stairs
#
# **Your goal:** draw with a turtle and a loop.
#
# ## A turtle walks, and turns
#
# It starts in the middle, facing right, and leaves a line behind it. Run this, and then change the angle.

# %%
import turtle

turtle.forward(80)
turtle.left(120)
turtle.forward(80)

# %% [markdown]
# ## Your turn
#
# Write `draw_stairs(steps, size)`. Each step goes up by `size`, and then right by `size`.
# Start where the turtle starts.

# %%
# This cell is the author's. Students get a stub, a check and hints in its place.
import turtle

from hangman_lib.authoring import TurtleTask


def draw_stairs(steps, size):
    """Draw stairs that climb to the right."""
    for _ in range(steps):
        turtle.left(90)
        turtle.forward(size)
        turtle.right(90)
        turtle.forward(size)


task = TurtleTask(draw_stairs, hints=["Draw one step first. Then put those lines in a loop."])


@task.cases(points=2)
def any_stairs(random):
    """There are as many steps as were asked for, each of the right size."""
    for steps in range(1, 7):
        yield (steps, random.randint(15, 50))
