# %% [markdown]
# # Testing leap years
#
# **Your goal:** write tests that a right function passes, and that catch wrong ones.
#
# ## `assert` says what must be true
#
# It does nothing if its test holds, and stops with an error if not. Change the 4 to 5, and run it again.

# %%
assert len("leap") == 4

# %% [markdown]
# ## Your turn
#
# `is_leap(year)` is True for a year that divides by 4. The exception is a year that divides by 100, which is a leap
# year only if it divides by 400 too.
#
# Write `assert` lines about `is_leap`. Think of a year for each part of the rule.

# %%
# This cell is the author's. Students get a stub, a check and hints in its place.
from hangman_lib.authoring import TestsTask


def is_leap(year):
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def test_is_leap():
    assert is_leap(2024)
    assert not is_leap(2023)
    assert not is_leap(1900)
    assert is_leap(2000)


task = TestsTask(test_is_leap, of=is_leap, hints=["`assert not is_leap(...)` tests a year that is no leap year."])


@task.fault(points=1)
def any_year(year):
    """They catch a function that takes ordinary years for leap years."""
    return year % 100 != 0 or year % 400 == 0


@task.fault(points=1)
def every_fourth(year):
    """They catch a function that forgets the rule for centuries."""
    return year % 4 == 0


@task.fault(points=1)
def no_century(year):
    """They catch a function that has no century as a leap year."""
    return year % 4 == 0 and year % 100 != 0
