"""Numbers and lists as an English sentence has them. For a learner's sentences, see `language`."""

from collections.abc import Sequence


def counted(number: float, one: str, many: str = "") -> str:
    return f"{figure(number)} {one if number == 1 else many or one + 's'}"


def figure(number: float) -> str:
    """Return a count, or points to two places."""
    return f"{number:,.2f}".rstrip("0").removesuffix(".")


def listed(items: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def shortened(text: str, most: int = 200, start: int = 0) -> str:
    """Return about `most` characters from `start` on, with an ellipsis wherever some are left out."""
    return "…" * bool(start) + text[start : start + most] + "…" * (len(text) > start + most)


def as_code(text: str) -> str:
    """Return `text` between backticks, so that Markdown shows it as it is."""
    return f"`{text.replace('`', chr(39))}`"
