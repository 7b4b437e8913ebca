# %% [markdown]
# # Best sellers
#
# **Your goal:** sum up a table with pandas.
#
# ## `groupby` gathers the rows that belong together
#
# Run this, and then change `max` to `sum`.

# %%
import pandas as pd

sales = pd.DataFrame({"fruit": ["fig", "plum", "fig"], "sold": [3, 9, 4]})
sales.groupby("fruit", as_index=False)["sold"].max()

# %% [markdown]
# ## Your turn
#
# Write `best_sellers(sales)`. It returns a DataFrame with the columns `fruit` and `sold`, and a row for each fruit with
# how many were sold in all. Sort it so that the best seller is first, and leave `sales` as it was.

# %%
# This cell is the author's. Students get a stub, a check and hints in its place.
import pandas as pd

from hangman_lib.authoring import FunctionTask


def best_sellers(sales):
    """Return each fruit's total, the largest first."""
    totals = sales.groupby("fruit", as_index=False)["sold"].sum()
    return totals.sort_values("sold", ascending=False)


task = FunctionTask(best_sellers, row_order=True, index=False, hints=["`sort_values` takes `ascending=False`."])
task.forbid_side_effects(points=1)


@task.cases(points=2)
def any_sales(random):
    """Each fruit has its total, and the best seller is first."""
    for rows in range(2, 14):
        fruit = random.choices(["fig", "lime", "pear", "plum"], k=rows)
        yield (pd.DataFrame({"fruit": fruit, "sold": [random.randint(1, 20) for _ in fruit]}),)
