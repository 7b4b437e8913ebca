# %% [markdown]
# # A bank account
#
# **Your goal:** write a class, whose objects each remember their own balance.
#
# ## `self` is the object
#
# A method keeps things in `self`. What will each counter show? Decide, then run it.


# %%
class Counter:
    def __init__(self):
        self.count = 0

    def click(self):
        self.count += 1


front, back = Counter(), Counter()
front.click()
print(front.count, back.count)

# %% [markdown]
# ## Your turn
#
# | Statement | What it does |
# |---|---|
# | `account = Account(30)` | Opens an account with 30 in it |
# | `account.balance` | Gives what is in it |
# | `account.withdraw(10)` | Takes 10 out. If there is not enough, it raises `ValueError`, and changes nothing |
# | `str(account)` | Gives `"Balance: 20"` |

# %%
# This cell is the author's. Students get a stub, a check and hints in its place.
from hangman_lib.authoring import ClassTask


class Account:
    """Money that can be taken out, but never overdrawn."""

    def __init__(self, balance):
        self.balance = balance

    def withdraw(self, amount):
        """Take amount out. Raise ValueError if there is not enough."""
        if amount > self.balance:
            raise ValueError("Not enough money")
        self.balance -= amount

    def __str__(self):
        return f"Balance: {self.balance}"


task = ClassTask(Account, hints=["Keep the money in `self.balance`.", "Test the amount before you take it out."])


@task.cases(points=2, basic=True)
def withdrawals(random):
    """A withdrawal lowers the balance, right down to 0."""
    for balance in random.sample(range(10, 100), 5):
        for amount in (1, 7, balance):  # the edge is always tried, and not left to chance
            yield f"""
                account = Account({balance})
                account.withdraw({amount})
                account.balance
                str(account)
            """


@task.cases(points=1)
def overdraft(random):
    """Too large a withdrawal raises ValueError, and changes nothing."""
    for _ in range(10):
        yield f"""
            account = Account({random.randint(1, 50)})
            account.withdraw(60)
            account.balance
        """


@task.mistake("You take the money out before you raise the error. Test first.")
class TakesItFirst(Account):
    def withdraw(self, amount):
        self.balance -= amount
        if self.balance < 0:
            raise ValueError("Not enough money")
