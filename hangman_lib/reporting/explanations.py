"""Says in plain words why code stopped."""

import re
from collections.abc import Mapping, Sequence

from hangman_lib.language import N_, all_of, sentences, tr
from hangman_lib.running.world.libraries.loading import ON_PYPI
from hangman_lib.source import problems
from hangman_lib.source.problems import Problem
from hangman_lib.wording import as_code

ONE_SIGN = N_("One `=` stores a value. To compare two values, write `==`.")
STUCK = N_("This never finishes, so it was stopped.")
STOPPED = {
    problems.ENDLESS: N_(
        "This never finishes, or takes more steps than the judge allows, so it was stopped. "
        "Check that the loop's condition can become false."
    ),
    problems.SLOW: N_(
        "It was stopped, because it does more work than the judge allows. Look for work that is done again and again."
    ),
    problems.OWN_SECRET: "",
    problems.FORBIDDEN: "",
    problems.FLOOD: N_(
        "This prints without end, so it was stopped. Check that the loop can finish, or waits for `input`."
    ),
    problems.OVERFULL: N_("This writes too much to files, so it was stopped. Check that the loop can finish."),
    problems.WAITING: N_("This waits for `input`, but this function should use only its arguments."),
    problems.EXITED: N_("This ends the whole program. Use `return` to hand back your answer."),
    problems.DELEGATED: N_(
        "Handing the task to the library earns nothing. Take only earlier tasks' functions from it."
    ),
}

# In each table, the first pattern that fits "Kind: detail", over the line of code, explains the error.
# Python's own words prove these.
CERTAIN = {
    r"SyntaxError: expected an indented block": N_("After a line that ends with a colon, the next has to be indented."),
    r"SyntaxError: .*(indent|tabs)": N_("Lines in the same block must start with the same number of spaces."),
    r"SyntaxError: 'return' outside": N_("This line is outside the function. Indent it, like the lines above it."),
    r"SyntaxError: .*'=='.*\n(?:(?:if|elif|while|assert|return)\b|print\()": ONE_SIGN,
    r"SyntaxError: .*\n(def|class)[_A-Z]": N_("A space is missing after the first word of this line."),
    r"SyntaxError: invalid syntax\n(assert|if|elif|while) .*[^=<>!] = ": ONE_SIGN,
    r"SyntaxError: cannot assign to": N_("What stands on the left of one `=` has to be a variable."),
    r"SyntaxError: attempted relative import": N_("Import a file beside this one by its name alone, with no dot."),
    r"SyntaxError: expected ':'\nelse +[^#]": N_("`else` takes no test. For a second test, write `elif`."),
    r"SyntaxError: expected ':'": N_("A line that opens a block has to end with a colon."),
    r"SyntaxError: .*forgot a comma": N_("Two values stand side by side here. Put a comma or a sign between them."),
    r"SyntaxError: .*was never closed": N_("A bracket opens on this line, and nothing closes it."),
    r"SyntaxError: unterminated": N_("A text starts on this line, and no quotation mark of the same kind ends it."),
    r"NotImplementedError": N_("This line is left over from the stub. Delete it."),
    r"NameError: name '(?P<name>random|time|sys|os|math|turtle|pytest)'": N_(
        "Add the line `import {name}` at the top of your code."
    ),
    r"NameError: name 'timedelta'": N_("Add the line `from datetime import timedelta` at the top of your code."),
    r"NameError: name 'plt'": N_("Add the line `import matplotlib.pyplot as plt` at the top of your code."),
    r"NameError: name 'pd'": N_("Add the line `import pandas as pd` at the top of your code."),
    r"NameError: name 'np'": N_("Add the line `import numpy as np` at the top of your code."),
    r"NameError: fixture '": N_(
        "pytest takes each parameter of a test for a fixture. Check its spelling, or take it out."
    ),
    r"NameError: name 'raw_input'": N_("That is Python 2's name for it. Write `input`."),
    r"NameError: name '(true|false|none)'": N_("`True`, `False` and `None` start with a capital letter."),
    r"TypeError: .*\binput\(\) takes": N_("`input` takes one string. Join the pieces with an f-string."),
    r"AttributeError: .*\.set\(\) got an unexpected keyword": N_(
        "matplotlib has no option of that name. Check its spelling, which is American, as in `color`."
    ),
    r"AttributeError: module 'matplotlib' has": N_(
        "Plots are drawn by a part of it: `import matplotlib.pyplot as plt`."
    ),
    r"AttributeError: 'Axes' object has no attribute '(?P<name>[xy](label|lim|ticks|scale))'": N_(
        "On a set of axes, it is called `set_{name}`."
    ),
    r"TypeError: sequence item \d+: expected str": N_("`join` takes only strings. Turn each item into one with `str`."),
    r"TypeError: Random.choice\(\) takes": N_("`choice` takes one list. Put square brackets round the items."),
    r"ValueError: x and y must (have same first|be the same size)": N_("The two lists to plot differ in length."),
    r"TypeError: '(int|float)' object is not subscriptable": N_(
        "Square brackets cannot look inside a number. For its digits, turn it into text with `str`."
    ),
    r"TypeError: (int|float)\(\) argument must be .* not 'list'": N_("This converts a whole list. Convert each item."),
    r"TypeError: 'Text' object is not callable": N_("On a set of axes, the title is set with `set_title`."),
    r"AttributeError: 'builtin_function_or_method' object has no attribute '(rand|choice|sample|shuffle|uniform)": N_(
        "`from random import random` gives only one function. For the whole module, write `import random`."
    ),
    r"(Type|Attribute)Error: .*builtin_function_or_method": N_(
        "A function or method is named but not called, here or above. It needs round brackets, as in `.lower()`."
    ),
    r"TypeError: .*'datetime.date(time)?' and 'datetime.date(time)?'": N_("Make both with `date`, not `datetime`."),
    r"(Type|Attribute)Error: (?!.*'str'|.*concatenate|type object).*timedelta": N_(
        "One date minus another is a length of time. Its `.days` is the number."
    ),
    r"TypeError: \w+\(\) takes no arguments$": N_(
        "The class has no `__init__` to take them. Check its spelling, and that it is indented inside the class."
    ),
    r"TypeError: 'str' object does(n't| not) support item": N_("A string cannot be changed in place. Build a new one."),
    r"ValueError: (list.remove|.*not in list|substring not found)": N_("The item is not there. Test with `in` first."),
    r"ValueError: invalid mode": N_('A mode is a letter: `"r"` to read, `"w"` to write, or `"a"` to add to the end.'),
    r"ModuleNotFoundError": N_("Check the spelling of its name. If it is a file of your own, hand that in too."),
    r"ZeroDivisionError": N_("This divides by zero."),
    r"RecursionError": N_(
        "The function calls itself more deeply than Python allows. Does each call get nearer the end?"
    ),
    r"MemoryError": N_("This uses more memory than there is. Look for a value that keeps growing."),
}
# These say only what holds of any such error. A problem's own `reason` takes their place.
GENERAL = {
    r"SyntaxError": N_("Python cannot read this line. The slip is on it, or just above."),
    r"UnboundLocalError": N_("The variable is used before it has a value."),
    r"NameError": N_(
        "Python does not know that name. Check its spelling, and that it is given a value before this line. "
        "If another cell makes it, run that cell."
    ),
    r"TypeError: .*(positional argument|keyword argument|takes .* argument)": N_(
        "The call does not give the arguments that the function takes."
    ),
    r"TypeError: .*indices must be": N_("Square brackets need a position. `for x in ...` gives the items themselves."),
    r"TypeError: .*not callable": N_("Round brackets call a function, and what stands before them here is not one."),
    r"(Type|Attribute)Error: .*NoneType": N_("A value here is `None`, as from a function that has no `return`."),
    r"TypeError: can only concatenate str": N_("`+` joins a string only to a string. Use `str(...)` or an f-string."),
    r"TypeError": N_("A value here is not of the type that this operation needs."),
    r"(Attribute|Import)Error: (module '|cannot import name)": N_(
        "That module has nothing of this name. Check the spelling in both places."
    ),
    r"AttributeError": N_("That value has nothing of this name. Check the spelling, and what type of value it is."),
    r"IndexError": N_("That position does not exist. Positions run from 0 to one less than the length."),
    r"KeyError": N_("There is no such key."),
    r"FileNotFoundError: .*: '[^/]+/[^']+'$": N_(
        "Check the names. To write in a folder, make it first, with `os.makedirs`."
    ),
    r"FileNotFoundError": N_("Check its name. If it is a file of your own, put it beside your code and hand it in."),
}
MOST_VALUES = 4


def explain(problem: Problem) -> str:
    """Return what `problem` means and what to do about it, after Python's own words if it had any."""
    if problem.kind in (problems.KILLED, problems.TIMED_OUT):
        return sentences(tr("Your code had to be stopped."), tr(problem.detail))
    if problem.kind in STOPPED:
        return sentences(tr(STUCK), problem.reason) if problem.reason else tr(STOPPED[problem.kind])
    error = f"{problem.kind}: {tr(problem.detail)}".removesuffix(": ")
    if package := missing_package(problem):
        return sentences(f"{error}.", how_to_install([package]))
    advice = _looked_up(problem, CERTAIN) or problem.reason or _looked_up(problem, GENERAL)
    return sentences(error + ("" if error.endswith((".", "?")) else "."), _values_in(problem), advice)


def _looked_up(problem: Problem, table: Mapping[str, str]) -> str:
    error = f"{problem.kind}: {problem.detail}\n{problem.code}"
    matches = ((re.match(pattern, error, re.MULTILINE), text) for pattern, text in table.items())
    return next((tr(text, **found.groupdict()) for found, text in matches if found), "")


def _values_in(problem: Problem) -> str:
    """Where the reason is known, only those that it speaks of matter."""
    are_all_telling = not problem.reason and problem.kind != "AttributeError"
    telling = (each for each in problem.culprits if are_all_telling or f"`{each.code}`" in problem.reason)
    known = [each for each in telling if each.value][:MOST_VALUES]
    values = [tr("{name} was {value}", name=as_code(each.code), value=as_code(each.value)) for each in known]
    return tr("At that moment, {values}.", values=all_of(values)) if values else ""


def missing_package(problem: Problem) -> str:
    """Return the well-known package that the code could not import, or nothing."""
    found = problem.kind == "ModuleNotFoundError" and re.fullmatch(r"No module named '(\w+)'", problem.detail)
    return found[1] if found and found[1] in ON_PYPI else ""


def how_to_install(packages: Sequence[str]) -> str:
    return tr(
        "This Python lacks {packages}. Run `pip install {names}` in a terminal, or `%pip install {names}` in a "
        "notebook, and try again.",
        packages=all_of([f"`{each}`" for each in packages]),
        names=" ".join(ON_PYPI.get(each, each) for each in packages),
    )
