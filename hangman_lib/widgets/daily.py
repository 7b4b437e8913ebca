"""Herdle in full: the word of the day, practice words, hints, statistics and the grid to share."""

import hashlib
import random
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from hangman_lib.games import Refusal
from hangman_lib.games.alphabet import A_TO_Z, Alphabet
from hangman_lib.games.herdle import HERE, NOWHERE, Herdle, word_of_the_day
from hangman_lib.games.rules import USUAL
from hangman_lib.games.solvers.herdle import herdle_hint
from hangman_lib.language import N_, ntr, sentences, tr
from hangman_lib.widgets.board import HINT, NEW_GAME, Actions, View
from hangman_lib.widgets.herdle import HerdleBoard
from hangman_lib.widgets.statistics import Options, SavedGame
from hangman_lib.widgets.stores import BrowserStore, players_store

SQUARES = {HERE: "\N{LARGE GREEN SQUARE}", NOWHERE: "\N{WHITE LARGE SQUARE}"}
OTHER_SQUARE = "\N{LARGE YELLOW SQUARE}"
TITLES = (
    N_("Word of the day, {day} January"),
    N_("Word of the day, {day} February"),
    N_("Word of the day, {day} March"),
    N_("Word of the day, {day} April"),
    N_("Word of the day, {day} May"),
    N_("Word of the day, {day} June"),
    N_("Word of the day, {day} July"),
    N_("Word of the day, {day} August"),
    N_("Word of the day, {day} September"),
    N_("Word of the day, {day} October"),
    N_("Word of the day, {day} November"),
    N_("Word of the day, {day} December"),
)


class DailyBoard(HerdleBoard):
    def __init__(
        self,
        answers: Sequence[str],
        accepted: Collection[str] | None,
        today: Callable[[], date] = date.today,
        attempts: int = USUAL.attempts,
        alphabet: Alphabet = A_TO_Z,
    ):
        super().__init__(Herdle(answers[0], accepted, attempts=attempts, alphabet=alphabet))
        self._answers, self._accepted, self._today = answers, accepted, today
        # A teacher's list has its own word of the day, and so its own saved game.
        self._list_name = hashlib.sha256(" ".join(sorted(set(answers))).encode()).hexdigest()[:8]
        if attempts != USUAL.attempts:
            self._list_name += f"/{attempts}"
        self._store = players_store()
        self._day: date | None = None
        self._showing_results = self._has_met = False
        self.perform(self._resume)

    def meet(self, browser: dict[str, Any]) -> None:
        """The player's date counts, and not the server's."""
        with suppress(KeyError, TypeError, ValueError):
            today = date(*browser["today"])
            self._today = lambda: today
        if isinstance(self._store, BrowserStore) and "kept" in browser:
            self._store.receive(browser["kept"])
        if not self._has_met and self._day:
            self._resume()
        self._has_met = True

    def deal(self) -> None:
        # Practice must not give away the word of the day.
        daily = word_of_the_day(self._answers, self._today())
        word = random.Random().choice([word for word in self._answers if word != daily] or [daily])
        self._day = None
        self.start(replace(self.game, word=word, guesses=()))

    def start(self, game: Herdle) -> None:
        self._showing_results = game.over
        super().start(game)

    def set_option(self, name: str, value: Any) -> None:
        if value != getattr(self.options, name):
            self._use(replace(self.options, **{name: value}))
            self._store.update(lambda statistics: replace(statistics, options=self.options))

    def actions(self) -> Actions:
        return {
            HINT: None if self.game.over else self._hint,
            # Translators: a button, and the name of what it shows.
            N_("Keyboard") if self._showing_results else N_("Statistics"): self._toggle_results,
            # Translators: a button that opens the word of the day.
            N_("Today"): None if self._day == self._today() else self._open_today,
            NEW_GAME: self.deal,
        }

    def press_letter(self, letter: str) -> None:
        self._showing_results &= self.game.over
        super().press_letter(letter)

    def press_key(self, key: str) -> None:
        if key == "?" and not self.game.over:
            self._hint()
        super().press_key(key)

    def play(self, guess: str) -> None:
        if self._day and len(elsewhere := self._saved().guesses) and elsewhere != tuple(self.game.guesses):
            self.start(replace(self.game, guesses=elsewhere))
            raise Refusal(tr("Today’s game went on in another board. Here it is."))
        super().play(guess)
        self._store.update(lambda statistics: statistics.after(self.game, self._day_key()))
        self._showing_results = self.game.over

    def draw(self) -> View:
        title = tr(TITLES[self._day.month - 1], day=self._day.day) if self._day else tr("Practice")
        results = self._results() if self._showing_results else None
        return {
            **super().draw(),
            "title": title,
            "results": results,
            "notice": self._store.notice,
            "to_keep": self._store.to_keep,
        }

    def _resume(self) -> None:
        self._day = self._today()
        saved = self._saved()
        self._use(self._store.read().options or Options(saved.marking, saved.arrows, saved.hard))
        self._open_today()

    def _use(self, options: Options) -> None:
        self.options, accepted = options, None if options.any_letters else self._accepted
        self.game = replace(
            self.game, marking=options.marking, arrows=options.arrows, hard=options.hard, accepted=accepted
        )

    def _open_today(self) -> None:
        self._day = self._today()
        self.start(replace(self.game, word=word_of_the_day(self._answers, self._day), guesses=self._saved().guesses))

    def _day_key(self) -> str | None:
        return f"{self._day} {self._list_name}" if self._day else None

    def _saved(self) -> SavedGame:
        return self._store.read().daily.get(self._day_key() or "", SavedGame())

    def _toggle_results(self) -> None:
        self._showing_results = not self._showing_results

    def _hint(self) -> None:
        hint = herdle_hint(self.game, self._answers)
        fitting = ntr("{fitting} word fits.", "{fitting} words fit.", hint.fitting, fitting=hint.fitting)
        self.say(sentences(fitting, tr("Try {guess}.", guess=self.alphabet.upper(hint.guess))), "hint")

    def _results(self) -> View:
        statistics = self._store.read()
        wins = statistics.wins_up_to(self.game.attempts)
        # Translators: how many games were won in so many attempts.
        tally = [tr("{wins} in {attempts}", wins=count, attempts=row) for row, count in enumerate(wins, 1)]
        return {
            "figures": [
                # Translators: under a number of games.
                [tr("Played"), statistics.played],
                # Translators: under a number of games.
                [tr("Won"), statistics.won],
                # Translators: under the number of games won in a row.
                [tr("Streak"), statistics.streak],
                [tr("Best streak"), statistics.best_streak],
            ],
            "wins": wins,
            "wins_label": tr("Games won, by attempts: {tally}", tally=", ".join(tally)),
            "latest": len(self.game.guesses) if self.game.won else 0,
            "share": share_grid(self.game, self._day) if self.game.over else "",
        }


def share_grid(game: Herdle, day: date | None) -> str:
    """Return the result without its letters. A star says that every guess kept to hard mode."""
    before = [replace(game, guesses=game.guesses[:row]) for row in range(len(game.guesses))]
    hard = game.hard and not any(map(Herdle.hard_mode_complaint, before, game.guesses))
    result = f"{len(game.guesses) if game.won else 'X'}/{game.attempts}{'*' if hard else ''}"
    # Translators: heads a result to share, such as 3/6.
    heading = f"Herdle {day} {result}" if day else tr("Herdle practice {result}", result=result)
    return "\n".join([heading, *("".join(SQUARES.get(mark, OTHER_SQUARE) for mark in marks) for _, marks in game.rows)])
