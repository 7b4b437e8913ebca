"""What students are told of a task that draws or gives a table. They are marked only on what that asks for."""

import re
from functools import cached_property

from hangman_lib.judging.tokens import words_in

FEWEST_WORDS = 4  # outside its headings, for a lesson to be one
ORDER = (
    r"\b(in|same|original|keep\w*) (\w+ ){0,3}order\b(?! to)|\border (by|of|from|them|the|it)\b|\bordered (by|from|so)"
    r"|\b(sort|rank|ascending|descending|alphabetical|chronological|left to right|top to bottom|orden)"
    r"|\w+est\b[^.]{0,30}\b(first|last|to (the )?\w+est|left|top)\b|most[^.]{0,25}\b(first|least)"
)
NO_MATTER = (
    r"(not|n['’]t) (matter|important|count|checked|marked)|up to you|(as|however|whichever|whatever) you|ignored"
    r"|any (\w+ )?(order|index)|need not|no need|optional|you (may|can)\b|cualquier|no importa"
)


class Brief:
    """`docstring` is the model's. Where there is no `lesson` to speak of, all that the model does counts."""

    def __init__(self, lesson: str, docstring: str) -> None:
        self.text = f"{lesson}\n\n{docstring}"
        self.is_bare = len(words_in(re.sub(r"(?m)^#.*", "", lesson))) < FEWEST_WORDS

    @cached_property
    def sentences(self) -> list[str]:
        """A list belongs to the sentence that leads up to it."""
        prose = re.sub(r"(?ms)^ *```.*?^ *```|^#[^\n]*", ".\n\n", self.text)
        parts = re.split(r"(?<!e\.g)[.!?](?:\s|$)|(?<!:)\n\n", prose)
        return [" ".join(each.split()) for each in parts if each.strip()]

    def asks(self, pattern: str) -> bool:
        """True if some sentence speaks of this, and does not leave it free."""
        clauses = (
            clause for each in self.sentences for clause in re.split(r";|, but |\((?=[a-z]{2})| [-*] ", each.lower())
        )
        return any(re.search(pattern, each) and not re.search(NO_MATTER, each) for each in clauses)

    def frees(self, pattern: str) -> bool:
        return not self.asks(pattern) and bool(re.search(pattern, self.text.lower()))
