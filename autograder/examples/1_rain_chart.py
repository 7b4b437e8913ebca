# %% [markdown]
# # A chart of the rain
#
# **Your goal:** draw a bar chart with matplotlib.
#
# ## A plot takes two lists
#
# One goes across, and the other up. Run this, and then change `plot` to `bar`.

# %%
import matplotlib.pyplot as plt

plt.plot(["Mon", "Tue", "Wed"], [12, 15, 9])
plt.ylabel("Degrees")
plt.show()

# %% [markdown]
# ## Your turn
#
# Write `rain_chart(rain)`. `rain` is a dictionary such as `{"Jan": 80, "Feb": 55}`. Draw a bar for each month, give the
# chart the title `Rainfall`, and label its y axis `mm`. The colours are up to you.

# %%
# This cell is the author's. Students get a stub, a check and hints in its place.
import matplotlib.pyplot as plt

from hangman_lib.authoring import PlotTask


def rain_chart(rain):
    """Draw a bar for each month's rain."""
    plt.bar(list(rain), list(rain.values()))
    plt.title("Rainfall")
    plt.ylabel("mm")
    plt.show()


task = PlotTask(rain_chart, hints=["`list(rain)` gives the months, and `list(rain.values())` their rain."])


@task.cases(points=2)
def any_months(random):
    """There is a bar for each month, with the title and the label."""
    for _ in range(8):
        months = ["Jan", "Feb", "Mar", "Apr", "May"][: random.randint(2, 5)]
        yield ({month: random.randint(0, 120) for month in months},)
