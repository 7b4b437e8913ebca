# %% [markdown]
# # Splitting the bill
#
# **Your goal:** write a program that asks for a bill and a number of people, and shows what each one pays.
#
# ## What is typed is text
#
# `input` always gives a string, even when it looks like a number. What will this show? Decide, then run it.

# %%
typed = "12"
print(typed * 2)
print(float(typed) * 2)

# %% [markdown]
# ## Your turn
#
# 1. Ask for the bill, such as `45.50`.
# 2. Ask for the number of people. If it is less than 1, ask for it again, as often as it takes.
# 3. Show each person's share, to two decimal places. `f"{share:.2f}"` does that.
#
# The wording is up to you.

# %%
# This cell is the author's. Students get a stub, a check and hints in its place.
from hangman_lib.authoring import ScriptTask


def split_the_bill():
    bill = float(input("Bill? "))
    people = int(input("People? "))
    while people < 1:
        people = int(input("People? "))
    print(f"Each pays {bill / people:.2f}")


hints = [
    "Use `float` for the bill, and `int` for the people.",
    "A `while` loop asks again for as long as its test holds.",
]
task = ScriptTask(split_the_bill, hints=hints)


@task.cases(points=2, basic=True)
def any_bill(random):
    """Each person's share is right."""
    yield "45.50", "2"
    for _ in range(20):
        yield random.randint(500, 20000) / 100, random.randint(1, 9)


@task.cases(points=1)
def too_few_people(random):
    """It asks again while the number of people is less than 1."""
    for _ in range(3):
        yield random.randint(5, 200), 0, random.randint(1, 9)
        yield random.randint(5, 200), -random.randint(1, 5), 0, random.randint(1, 9)


@task.mistake("You ask again only once. An `if` tests once, and a `while` goes on testing.")
def asks_twice():
    bill = float(input("Bill? "))
    people = int(input("People? "))
    if people < 1:
        people = int(input("People? "))
    print(f"Each pays {bill / people:.2f}")
