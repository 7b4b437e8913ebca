"""What the kinds of rewording share."""

METHODS = sorted({name for kind in (str, list, dict, set) for name in dir(kind) if not name.startswith("_")})
OFF_BY_ONE = "A number on line {line} is out by one. Work the example through by hand."
WRONG_KIND = "A value on line {line} is not the kind of thing that is needed there. What is it, and what should it be?"
WRONG_PART = "On line {line}, do you need a position, an item, or a part of the item?"
WRONG_BRACKETS = "Look at the kind of brackets on line {line}."
