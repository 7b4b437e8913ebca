from dataclasses import dataclass, field
from enum import Enum


class Outcome(Enum):
    HIT = "accepted"
    MISS = "rejected"


class IllegalMove(Exception):
    pass


@dataclass
class Board:
    word: str
    budget: int = 6
    moves: list = field(default_factory=list)

    @property
    def solved(self):
        return is_word_guessed(self.word, self.moves)

    def apply(self, move):
        if len(move) != 1 or not move.isalpha():
            raise IllegalMove("expected exactly one letter")
        if move in self.moves:
            raise IllegalMove("duplicate move")
        self.moves.append(move)
        if move in self.word:
            return Outcome.HIT
        self.budget -= 2 if move in "aeiou" else 1
        return Outcome.MISS

    def __str__(self):
        return f"<Board budget={self.budget} pool={get_available_letters(self.moves)!r}>"


class Console:
    def __init__(self, board):
        self.board = board

    def turn(self):
        print(self.board)
        try:
            outcome = self.board.apply(input(">>> ").casefold())
        except IllegalMove as problem:
            print(f"IllegalMove: {problem}")
        else:
            print(f"{outcome.value} -> {get_guessed_word(self.board.word, self.board.moves)!r}")

    def run(self):
        board = self.board
        print(f"new board, size={len(board.word)}")
        while board.budget > 0 and not board.solved:
            self.turn()
        print({"score": board.budget * len(set(board.word))} if board.solved else {"solution": board.word})


def hangman(secret_word):
    Console(Board(secret_word)).run()
