"""Numbers and lists as a sentence has them."""

from collections.abc import Sequence

NUMBERS = "no one two three four five six seven eight nine ten".split()


def counted(number: float, one: str, many: str = "") -> str:
    return f"{figure(number)} {one if number == 1 else many or one + 's'}"


def figure(number: float) -> str:
    """Return a count, or points to two places."""
    return f"{number:,.2f}".rstrip("0").removesuffix(".")


def in_words(number: int) -> str:
    return NUMBERS[number] if number < len(NUMBERS) else str(number)


def ordinal(number: int) -> str:
    return f"{number}{'th' if 3 < number < 21 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def shortened(text: str, most: int = 200, start: int = 0) -> str:
    """Return about `most` characters from `start` on, with an ellipsis wherever some are left out."""
    return "…" * bool(start) + text[start : start + most] + "…" * (len(text) > start + most)
