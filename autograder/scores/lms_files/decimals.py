"""Numbers as gradebooks write them, with either decimal mark."""

import re
from collections import Counter
from collections.abc import Iterable

NUMBER = r"\d+(?:[.,]\d+)*"


def read_number(cell: str) -> float | None:
    """Return the value of `cell`, taking its last `.` or `,` as the decimal mark, as Canvas does."""
    if not re.fullmatch(rf"-?[.,]?{NUMBER}([eE][-+]?\d\d?)?", cell):
        return None
    return float(re.sub(r"[.,](?=.*[.,])", "", cell).replace(",", "."))


def write_number(value: float, mark: str = ".") -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".").replace(".", mark)


def decimal_mark(cells: Iterable[str]) -> str | None:
    """Return the mark that most of `cells` use. One before three digits may group thousands, and says nothing."""
    found = (re.fullmatch(r"-?\d[\d.,]*?([.,])(?:\d{1,2}|\d{4,})%?", cell) for cell in cells)
    marks = Counter(match[1] for match in found if match and match[0].count(match[1]) == 1)
    return marks.most_common(1)[0][0] if marks else None
