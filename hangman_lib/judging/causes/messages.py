"""What is said of a slip that shows in more than one way: by an error, or by a line that goes wrong in silence."""

from hangman_lib.language import N_

DID_YOU_MEAN = N_("Did you mean `{meant}`? A name has to be spelt the same each time, capitals too.")
NOT_CALLED = N_("Line {line} names `{name}`, but does not call it. A call needs round brackets.")
NO_SELF = N_("`self` has to be the first parameter of each method. Add it to `def {method}` on line {line}.")
NESTED_METHOD = N_(
    "`def {name}` on line {line} is indented inside `{other}`. Move it left, to line up with that `def`."
)
PLAIN_VARIABLE = N_(
    "Line {line} puts the value into a plain variable, which is gone when the method ends. "
    "To keep it in the object, write `self.{name} =` there."
)
