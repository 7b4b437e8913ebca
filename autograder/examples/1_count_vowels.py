# %% [markdown]
# # Counting vowels
#
# **Your goal:** write `count_vowels(text)`. It returns how many vowels the text has.
#
# ## Keep a count
#
# To count things, start a variable at 0 **above** the loop, and add 1 each time you find one. What will this show?
# Decide, then run it with **Shift+Enter**.

# %%
frosty_nights = 0
for degrees in [4, -2, 5, -1]:
    if degrees < 0:
        frosty_nights += 1
print(frosty_nights)

# %% [markdown]
# **Try it:** move `frosty_nights = 0` inside the loop. Why is the answer wrong now?
#
# ## Your turn
#
# | `text` | Returns | Why |
# |---|---|---|
# | `"banana"` | `3` | Every copy of a vowel counts |
# | `"Apple pie"` | `4` | Capitals count too |
# | `"sky"` | `0` | The vowels are a, e, i, o and u |
#
# Return the number, and do not print it. Use a loop of your own, and not the method `count`.

# %%
# This cell is the author's. Students get a stub, a check, hints and a board in its place.
from hangman_lib.authoring import FunctionTask


def count_vowels(text):
    """Return how many vowels text has."""
    vowels = 0
    for letter in text.lower():
        if letter in "aeiou":
            vowels += 1
    return vowels


task = FunctionTask(
    count_vowels,
    valid=lambda text: True,  # any text is fair, so a failing one may be cut down to the letter that matters
    hints=[
        "Go through the text with `for`, one letter at a time.",
        '`letter in "aeiou"` tells you whether a small letter is a vowel.',
        "Return the count below the loop, once every letter has been seen.",
    ],
)
task.forbid("count")


@task.cases(points=2)
def small_letters(random):
    """Every vowel is counted."""
    yield from [("banana",), ("sky",), ("",), ("aeiou",)]
    for _ in range(30):
        yield ("".join(random.choices("abeikosuy ", k=random.randint(1, 12))),)


@task.cases(points=1)
def capitals(random):
    """Capitals count too."""
    yield from [("Apple pie",), ("AEIOU",), ("SKY",)]


@task.mistake("You count each vowel once, however often it occurs.")
def each_vowel_once(text):
    return len(set(text.lower()) & set("aeiou"))


@task.mistake("You miss the capital vowels. `text.lower()` gives a copy in small letters.")
def small_vowels_only(text):
    return sum(letter in "aeiou" for letter in text)
