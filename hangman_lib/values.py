"""What a value is: how it is taken from running code, sent, stored, shown and compared."""

import cmath
import io
import json
import pickle
import sys
from collections import namedtuple
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from importlib import import_module
from numbers import Number
from typing import Any

from hangman_lib.tables import Table, cell_of, is_a_real_table, is_from_pandas, with_each

MOST_ITEMS, MOST_BITS, DEEPEST = 100_000, 100_000, 10
KNOWN_TYPES = (
    "numbers, strings, bytes, lists, tuples, sets, dictionaries, ranges, dates, arrays, tables, True, False and None"
)
MOST_COLLISIONS = 1_000  # keys that share a hash take quadratic time to gather


class Opaque:
    """Stands for a value that we cannot read, by the name of its type. No model may give one."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def __repr__(self) -> str:
        return f"<{self.kind}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Opaque) and self.kind == other.kind

    def __hash__(self) -> int:
        return hash(self.kind)


Recipe = tuple[Callable[[Any], list[Any]], Callable[..., Any]]
BY_ISO_TEXT: Recipe = (lambda value: [value.isoformat()], lambda kind, text: kind.fromisoformat(text))
BY_HEX_TEXT: Recipe = (lambda value: [value.hex()], lambda kind, text: kind.fromhex(text))
# How to take each of these types apart, and to make it again. They go by name, so that none is imported unasked.
RECIPES: dict[str, Recipe] = {
    **dict.fromkeys(("datetime.date", "datetime.datetime", "datetime.time"), BY_ISO_TEXT),
    **dict.fromkeys(("builtins.bytes", "builtins.bytearray"), BY_HEX_TEXT),
    "datetime.timedelta": (lambda span: [span.days, span.seconds, span.microseconds], lambda kind, *each: kind(*each)),
    "builtins.range": (lambda value: [value.start, value.stop, value.step], lambda kind, *parts: kind(*parts)),
    "builtins.complex": (lambda value: [value.real, value.imag], lambda kind, real, imag: kind(real, imag)),
    "fractions.Fraction": (lambda value: [*value.as_integer_ratio()], lambda kind, top, bottom: kind(top, bottom)),
    "decimal.Decimal": (lambda value: [str(value)], lambda kind, text: kind(text.replace("sNaN", "NaN"))),
}


def plain(value: Any) -> Any:
    """Return a copy of `value` made of known types alone, so that no learner's `__eq__` decides a mark.

    numpy's arrays and scalars become lists and numbers, and pandas's tables become a Table.
    """
    if value is None or type(value) is bool or (type(value) is str and len(value) <= MOST_ITEMS):  # only for speed
        return value
    room = MOST_ITEMS

    def copy(item: Any, depth: int) -> Any:
        nonlocal room
        kind = type(item)
        room -= 1
        if room < 0 or depth > DEEPEST or (kind in (str, bytes, bytearray) and len(item) > MOST_ITEMS):
            raise OverflowError
        if kind is str or kind is bool or kind is float or item is None:
            return item
        if kind is int:
            room -= item.bit_length() // 100
            return item if item.bit_length() < MOST_BITS else Opaque("huge int")
        if kind is list and set(map(type, item)) == {str} and len(item) + sum(map(len, item)) < room:  # only for speed
            room -= len(item)
            return item[:]
        if kind in (list, tuple, set, frozenset):
            return kind([copy(part, depth + 1) for part in item])
        if issubclass(kind, tuple):
            return _named_tuple(*_heading(kind), [copy(part, depth + 1) for part in tuple.__iter__(item)])
        if issubclass(kind, dict):
            return {copy(key, depth + 1): copy(part, depth + 1) for key, part in dict.items(item)}
        if kind.__module__ == "numpy" and hasattr(item, "tolist"):
            return copy(item.tolist(), depth + 1)
        if kind is Table or is_a_real_table(item):
            if kind is not Table and item.size > room:
                raise OverflowError
            return Table(*(copy(part, depth) for part in (item if kind is Table else Table.of(item)).parts))
        if is_from_pandas(kind) and _is_data(item):
            return copy(cell_of(item), depth + 1)
        if recipe := RECIPES.get(_name_of(kind)):
            with suppress(TypeError, ValueError, AttributeError):
                return _made(_name_of(kind), copy(recipe[0](item), depth))
        return Opaque(kind.__name__)

    try:
        return copy(value, 0)
    except OverflowError:
        return Opaque(f"huge {type(value).__name__}")


def written(value: Any) -> str:
    """Return `value` as JSON, the same in every process. This is how it lies in a key, and comes back from a child."""
    return json.dumps(tagged(value))


def is_known(value: Any) -> bool:
    """True if `value` is made of KNOWN_TYPES alone."""
    return '{"opaque": [' not in written(value)  # inside a string, JSON would escape the quotation marks


def tagged(value: Any) -> Any:
    """Return `value` in JSON's own types. Any other becomes `{its type: [its parts]}`."""
    kind = type(value)
    if kind is str or kind is bool or kind is float or value is None:
        return value
    if kind is int:
        return value if value.bit_length() < 64 else {"int": [hex(value)]}  # Python refuses a long decimal
    if kind is list:
        return [item if type(item) is str else tagged(item) for item in value]
    if kind is set or kind is frozenset:
        return {kind.__name__: sorted(map(tagged, value), key=repr)}
    if kind is tuple:
        return {"tuple": tagged(list(value))}
    if issubclass(kind, tuple):
        return {"named tuple": tagged([*_heading(kind), list(value)])}
    if issubclass(kind, dict):
        return {"dict": [[tagged(key), tagged(part)] for key, part in value.items()]}
    if kind.__module__ == "numpy" and hasattr(value, "tolist"):
        return {"numpy": tagged([value.tolist(), value.dtype.str, value.shape if kind.__name__ == "ndarray" else None])}
    if kind is Table or is_a_real_table(value):
        return {"table": tagged(value.parts)} if kind is Table else {"pandas": tagged(Table.of(value).parts)}
    if is_from_pandas(kind) and _is_data(value):
        return tagged(cell_of(value))
    if recipe := RECIPES.get(_name_of(kind)):
        return {_name_of(kind): tagged(recipe[0](value))}
    return {"opaque": [value.kind if kind is Opaque else kind.__name__]}


def read(text: str, is_ours: bool = True) -> Any:
    """Return the value that was `written`, or raise ValueError. Only our own text may make numpy allocate an array."""
    try:
        return _decoder(is_ours).decode(text)
    except (TypeError, AttributeError, ArithmeticError, RecursionError) as error:
        raise ValueError("not a value") from error


def packed(value: Any) -> bytes:
    """Return arguments as they go to a child. Unlike JSON, a pickle keeps a Counter, or one list given twice."""
    _Packer(stream := io.BytesIO()).dump(value)
    return stream.getvalue()


def copied(value: Any) -> Any:
    return pickle.loads(packed(value))


def shown(value: Any) -> str:
    """Return a value as a learner reads it."""
    if "pandas" in sys.modules:  # whose own way takes many lines, and leaves rows out
        value = with_each(value, is_a_real_table, Table.of)
    try:
        return repr(value)
    except ValueError:
        with any_number_of_digits():
            return repr(value)


@contextmanager
def any_number_of_digits() -> Iterator[None]:
    most = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        yield
    finally:
        sys.set_int_max_str_digits(most)


def equal(got: Any, expected: Any) -> bool:
    """True if `got` is the expected answer. A float need only be close, a list is no tuple, and True is not 1."""
    return (type(got) is bool) == (type(expected) is bool) and _close(got, expected)


def is_unchanged(after: tuple[Any, ...], before: tuple[Any, ...]) -> bool:
    """True if `after`, which are plain, are still the arguments `before`. Two NaNs differ, but are written alike."""
    with suppress(ValueError):  # from an array
        if after == before:
            return True
    before = tuple(map(plain, before))
    return after == before or written(after) == written(before)


def _close(got: Any, expected: Any) -> bool:
    if type(got) is not type(expected) and _family(got) != _family(expected):
        return False
    if got == expected:
        return True
    if isinstance(expected, Number):
        return _is_near(got, expected)
    if type(expected) is Table:
        return _close(got.parts[:4], expected.parts[:4])
    if type(expected) is dict:
        return bool(got.keys() == expected.keys()) and all(_close(got[key], expected[key]) for key in expected)
    return isinstance(expected, list | tuple) and len(got) == len(expected) and all(map(_close, got, expected))


def _is_near(got: Any, expected: Any) -> bool:
    """A model that takes the trouble to be exact, with a Fraction or a Decimal, asks the same of an answer."""
    is_rough = type(expected) in (float, complex) or (type(got) in (float, complex) and type(expected) is int)
    with suppress(OverflowError):
        return is_rough and (cmath.isclose(got, expected, abs_tol=1e-9) or (got != got and expected != expected))
    return False


def _family(value: Any) -> object:
    families: tuple[Any, ...] = (Number, tuple, (set, frozenset), (bytes, bytearray))
    return next((place for place, family in enumerate(families) if isinstance(value, family)), type(value))


def _is_data(value: Any) -> bool:
    """True for what pandas has in a cell or an index, and false for such as a GroupBy."""
    names = ("Timestamp", "Timedelta", "Period", "Interval", "Type", "Index", "Array", "Categorical")
    return type(value).__name__.endswith(names)


def _name_of(kind: type) -> str:
    return f"{kind.__module__}.{kind.__name__}"


def _made(name: str, parts: list[Any]) -> Any:
    module, _, kind = name.partition(".")
    return RECIPES[name][1](getattr(import_module(module), kind), *parts)


def _heading(kind: type) -> tuple[str, Any]:
    return kind.__name__, getattr(kind, "_fields", ())


def _named_tuple(name: str, fields: Any, items: list[Any]) -> tuple[Any, ...]:
    """Return a plain tuple if these are not the name and fields of a named one."""
    with suppress(TypeError, ValueError):
        if fields and len(fields) < 100:
            return _tuple_type(name, tuple(fields))(*items)  # type: ignore[no-any-return]
    return tuple(items)


@lru_cache(maxsize=64)
def _tuple_type(name: str, fields: tuple[str, ...]) -> Any:
    return namedtuple(name, fields, rename=True)


@lru_cache
def _decoder(is_ours: bool) -> json.JSONDecoder:
    return json.JSONDecoder(object_hook=partial(_untagged, is_ours=is_ours))


def _untagged(data: dict[str, Any], is_ours: bool) -> Any:
    ((name, parts),) = data.items()
    match name, parts:
        case "tuple", list():
            return tuple(parts)
        case "int", [str(digits)]:
            return plain(int(digits, 16))
        case "set" | "frozenset" | "dict", list():
            keys = [key for key, _ in parts] if name == "dict" else parts
            if len(keys) - len(set(map(hash, keys))) > MOST_COLLISIONS:
                return Opaque(f"huge {name}")
            return {"set": set, "frozenset": frozenset, "dict": dict}[name](parts)
        case "named tuple", [str(kind), fields, list(items)]:
            return _named_tuple(kind, fields, items)
        case "numpy", [items, str(dtype), shape] if is_ours:
            array = import_module("numpy").array(items, dtype)
            return array[()] if shape is None else array.reshape(shape)
        case "table", list():
            return Table(*parts)
        case "pandas", list() if is_ours:
            return Table(*parts).real()
        case "opaque", [str(kind)]:
            return Opaque(kind[:100])
        case _, list() if name in RECIPES:
            return _made(name, parts)
    raise ValueError("not a value")


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """An author's named tuple is in no module, so it goes by its fields."""
        if isinstance(value, tuple) and hasattr(value, "_fields"):
            return _named_tuple, (*_heading(type(value)), list(value))
        return NotImplemented
