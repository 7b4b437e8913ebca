# fails: shows_available_letters vowel_costs_two score_is_right
# A dataclass Round(word) with an Enum of outcomes and its own run loop; upper-case inside.
from __future__ import annotations
import random
from dataclasses import dataclass, field
from enum import Enum


class Outcome(Enum):
    HIT = "Nice, that's in there."
    MISS = "Not this time."
    AGAIN = "You've had that one."
    JUNK = "One letter, A to Z."


@dataclass
class Round:
    word: str
    lives: int = 6
    seen: list[str] = field(default_factory=list)

    def __post_init__(self):
        self.word = self.word.upper()

    def __str__(self):
        return " ".join(c if c in self.seen else "_" for c in self.word)

    @property
    def solved(self) -> bool:
        return "_" not in str(self)

    def submit(self, text: str) -> Outcome:
        match list(text.strip().upper()):
            case [c] if c in self.seen:
                return Outcome.AGAIN
            case [c] if c.isalpha():
                self.seen.append(c)
                if c in self.word:
                    return Outcome.HIT
                self.lives -= 1
                return Outcome.MISS
            case _:
                return Outcome.JUNK

    def run(self) -> None:
        print(f"New word, {len(self.word)} letters.")
        while self.lives and not self.solved:
            print(f"{self}   | lives {self.lives} | tried {''.join(self.seen) or 'nothing'}")
            print(self.submit(input(">>> ")).value)
        if self.solved:
            print(f"{self}  - cracked it!")
        else:
            print(f"Swinging in the breeze. It was {self.word}.")


if __name__ == "__main__":
    # learning dataclasses, day 19
    Round(random.choice(["gravity", "orchard", "plumber", "saddle", "mushroom", "kingdom"])).run()
