"""Plays a game by its moves alone, answering on the way any question that does not want a move.

Such questions ("Your name?", "Press Enter", "Play again?") are known by what they do, not by what they say.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, NoReturn

from hangman_lib.judging.comparing.trials import written_call
from hangman_lib.judging.criteria import Failure
from hangman_lib.judging.playing.words import LATIN, is_lone_letter, smallest_words, without_echoes, words_in
from hangman_lib.reporting.display import COLOUR_CODE, colourless
from hangman_lib.reporting.results import Finding, GameExample
from hangman_lib.running.cases import Arguments, Case, Inputs, Outcome, Planted, Subject
from hangman_lib.source.problems import Problem

UnlikeMoves = Callable[[Arguments, Inputs, str], tuple[str, str]]

PIECE = re.compile(rf"(?<![{LATIN}])[{LATIN}]+(?=_)|(?<=[\d_])[{LATIN}]+")  # of a word with blanks, or the end of "2nd"
# The likeliest answers, which are tried first. A question's own words and the code's follow, in any language.
ACCEPTING = ("Sam", "", "y", "6", "1", "yes")  # 6 before 1, since a number may say how many moves to allow
DECLINING = ("n", "no", "")
MOST_OPENING_QUESTIONS = 6
MOST_OPENINGS_TRIED = 80
MOST_REPEATS = 2  # of one question between two moves, such as "Press Enter"


class Game(NamedTuple):
    """A game as if it had asked for moves alone: `screens[i]` is what was shown before `moves[i]`."""

    moves: Inputs
    screens: tuple[str, ...]
    over: bool
    problem: Problem | None
    record: GameExample
    screen_ends: tuple[int, ...]  # where in the record each of `screens` ends

    @property
    def rounds(self) -> tuple[str, ...]:
        """The screens that end by asking for a move."""
        return self.screens[:-1] if self.over else self.screens

    @property
    def question(self) -> tuple[str, ...]:
        """The words of the last prompt, less those that change from round to round."""
        return question_in(self.screens[-1])

    @property
    def colours(self) -> set[str]:
        """The escape codes in the last screen, which `screens` leave out."""
        return set(COLOUR_CODE.findall("".join(self.record.screens[(-1, *self.screen_ends)[-2] + 1 :])))

    def example(self, marked: int = -1) -> GameExample:
        """Return the game as it was really played, up to the screen `marked`."""
        end = self.screen_ends[min(marked, len(self.screens) - 1)]
        return self.record._replace(screens=self.record.screens[: end + 1], inputs=self.record.inputs[:end], marked=end)


def fail(game: Game, message: str, marked: int = -1, advice: str = "") -> NoReturn:
    """Fail the criterion, showing `game` up to the screen `marked`."""
    stopped_there = marked == -1 or marked >= len(game.screens) - 1
    problem = game.problem if stopped_there else None
    raise Failure(Finding(message, game.example(marked), problem, "" if problem else advice))


@lru_cache(maxsize=4096)
def question_in(screen: str) -> tuple[str, ...]:
    """Return the words of the last line that has any, less those that change from round to round."""
    for line in reversed(COLOUR_CODE.sub("", screen[-600:]).splitlines()):
        if words := [word for word in words_in(PIECE.sub(" ", line)) if not is_lone_letter(word)]:
            return tuple(word for word in words if len(word) < 8 or list(word) != sorted(word))
    return ()


def options_in(screen: str) -> list[str]:
    """Return answers that a question may be offering: its numbers and words, the last ones first."""
    text = COLOUR_CODE.sub("", screen[-400:])
    marked = re.findall(r"""[(\[/'"|]\s*(\w+)(?=\s*[)\]/'"|,])""", text)
    digits = re.findall(rf"(?<![{LATIN}\d_])\d(?![{LATIN}\d_])", text)
    words = [*reversed(words_in(text)[-30:]), *reversed(smallest_words(text)[-30:])]
    return list(dict.fromkeys([*marked, *digits, *words, *map(str.lower, words)]))


class Expecting(Subject):
    """A subject whose code compares something with `answers`, which its questions may want without offering them."""

    def __init__(self, subject: Subject, answers: Sequence[str]) -> None:
        self.subject, self.answers = subject, answers

    def run(self, case: Case) -> Outcome:
        return self.subject.run(case)


def _expected_by(subject: Subject) -> Sequence[str]:
    if isinstance(subject, Planted):
        return _expected_by(subject.subject)
    return subject.answers if isinstance(subject, Expecting) else ()


class Dialogue:
    """`unlike_moves(arguments, inputs, screen)` gives two moves that a game, if it wants one, answers differently."""

    def __init__(self, subject: Subject, name: str, unlike_moves: UnlikeMoves, answers: Sequence[str] = ()) -> None:
        self.subject, self.name, self.unlike_moves = subject, name, unlike_moves
        self.answers = answers  # more that a question before the game may want
        self.opening: Inputs = ()
        self._answers: dict[tuple[str, ...], str | None] = {}  # None for a question that wants a move
        self._games: dict[tuple[Arguments, Inputs, Inputs], Game] = {}

    def openings(self, arguments: Arguments, wants_move: Callable[[Inputs], bool]) -> Iterator[Inputs]:
        """Yield the shortest lists of answers after which the game wants a move."""
        level: list[Inputs] = [()]
        for _ in range(MOST_OPENING_QUESTIONS + 1):
            found = False
            for opening in filter(wants_move, level):
                found = True
                yield opening
            if found:
                return
            level = [further for opening in level for further in self._ways_on(arguments, opening)]
            del level[MOST_OPENINGS_TRIED // 4 :]

    def begin(self, arguments: Arguments, opening: Inputs, early_moves: Sequence[Inputs]) -> None:
        """Start every game with `opening`. Questions met in `early_moves`, too soon for an ending, are agreed to."""
        self.opening = opening
        self.wants_moves_after(arguments, ())
        for moves in early_moves:
            self.play(arguments, moves, going_on=True)

    def wants_moves_after(self, arguments: Arguments, *scripts: Sequence[str]) -> None:
        """Take it as known that the question which follows each of these lists of moves wants a move."""
        for moves in scripts:
            if (transcript := self._run(arguments, (*self.opening, *moves))).waiting:
                self._answers[question_in(transcript.screens[-1])] = None

    def play(self, arguments: Arguments, moves: Sequence[str], going_on: bool = False) -> Game:
        key = (arguments, self.opening, tuple(moves))
        if not (game := self._games.get(key)):
            game = self._games[key] = self._play(arguments, moves, going_on)
        return game

    def forgets(self, arguments: Arguments, moves: Sequence[str]) -> bool:
        """False if these moves, made in a second game straight after the first, end it sooner."""
        first = self.play(arguments, moves).record
        return len(self.subject.run(Case((arguments, arguments), first.inputs)).screens) >= len(first.screens)

    def _run(self, arguments: Arguments, inputs: Sequence[str]) -> Outcome:
        return self.subject.run(Case.game(arguments, inputs))

    def _play(self, arguments: Arguments, moves: Sequence[str], going_on: bool) -> Game:
        inputs, asides = [*self.opening, *moves], set(range(len(self.opening)))
        transcript = self._run(arguments, inputs)
        position = len(self.opening)
        asked: list[tuple[str, ...]] = []  # since the last move
        while position < len(transcript.screens) - (not transcript.waiting):
            if (question := question_in(screen := transcript.screens[position])) not in self._answers:
                here = arguments, tuple(inputs[:position]), screen
                self._answers[question] = None if self._wants_move(*here) else self._best_answer(*here, going_on)
            if (answer := self._answers[question]) is None:
                asked.clear()
            elif asked.count(question) == MOST_REPEATS:
                transcript = self._run(arguments, inputs[:position])  # it leads to no more moves
                break
            else:
                asked.append(question)
                inputs.insert(position, answer)
                asides.add(position)
                transcript = self._run(arguments, inputs)
            position += 1
        return self._without_asides(arguments, transcript, inputs[: len(transcript.screens) - 1], asides)

    def _without_asides(self, arguments: Arguments, played: Outcome, inputs: list[str], asides: set[int]) -> Game:
        ends = [position for position in range(len(inputs)) if position not in asides] + [len(inputs)]
        screens: Sequence[str] = played.screens
        if asides:
            screens = ["\n".join(screens[before + 1 : end + 1]) for before, end in pairwise([-1, *ends])]
        over = not played.waiting or self._answers.get(question_in(played.screens[-1])) is not None
        record = GameExample(written_call(self.name, arguments), played.screens, tuple(inputs), len(inputs), arguments)
        moves = tuple([inputs[end] for end in ends[:-1]])
        return Game(moves, colourless(screens), over, played.problem, record, tuple(ends))

    def _ways_on(self, arguments: Arguments, inputs: Inputs) -> Iterator[Inputs]:
        here = self._run(arguments, inputs)
        seen: set[tuple[str, ...]] = set()
        if not here.waiting:
            return
        offered = dict.fromkeys([*ACCEPTING[:3], *self.answers, *ACCEPTING, *self._options(arguments, inputs)])
        for answer in offered | dict.fromkeys(_expected_by(self.subject)):
            there = self._run(arguments, (*inputs, answer))
            echo = "" if answer.isdigit() else answer  # a number that comes back may be a setting
            shown = tuple(re.findall(r"\w+", without_echoes(there.screens[-1], echo)))
            if answer in self.answers:
                shown += (answer,)  # what such a number set may show only later
            moves_on = question_in(there.screens[-1]) != question_in(here.screens[-1])
            if answer == ACCEPTING[0] and not moves_on:  # "Player 2?" after "Player 1?", which a refusal would repeat
                moves_on = self._run(arguments, (*inputs, answer, answer)).screens[-1] != there.screens[-1]
            if there.waiting and moves_on and shown not in seen:
                seen.add(shown)
                yield (*inputs, answer)

    def _options(self, arguments: Arguments, inputs: Inputs) -> list[str]:
        """Return what the question after `inputs` may be offering, by its own text or by how it refuses an answer."""
        asking, refusing = (self._run(arguments, typed).screens[-1] for typed in (inputs, (*inputs, ACCEPTING[0])))
        asks_again = question_in(refusing) == question_in(asking)
        return options_in(asking) + (options_in(refusing) if asks_again else [])

    def _wants_move(self, arguments: Arguments, inputs: Inputs, screen: str) -> bool:
        moves = self.unlike_moves(arguments, inputs, screen)
        one, other = (self._run(arguments, (*inputs, move)) for move in moves)
        replies = {without_echoes(each.screens[-1], *moves) for each in (one, other)}
        return one.waiting != other.waiting or len(replies) > 1

    def _best_answer(self, arguments: Arguments, inputs: Inputs, screen: str, going_on: bool) -> str:
        def merit(answer: str) -> int:
            after = self._run(arguments, (*inputs, answer))
            if not after.waiting:
                return 0 if going_on or after.problem else 3
            question = question_in(after.screens[-1])
            return 0 if question == question_in(screen) else 2 if self._answers.get(question, "") is None else 1

        answers = [*DECLINING, *self.opening[-1:], *self._options(arguments, inputs), *ACCEPTING]
        return max(dict.fromkeys([*answers, *_expected_by(self.subject)]), key=merit)
