from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, wraps
from random import Random
from typing import Any

from hangman_lib.authoring import GameTask, Subject, Task, restated
from hangman_lib.course.challenge import answers
from hangman_lib.course.game_judge import cost_rules as costs
from hangman_lib.course.game_judge import display_rules as display
from hangman_lib.course.game_judge import ending_rules as endings
from hangman_lib.course.game_judge.player import GameRules, Player, probe
from hangman_lib.games.rules import Rules
from hangman_lib.language import N_, tr


@dataclass
class Levels:
    """A player for each level."""

    subject: Subject
    random: Random
    lives: Mapping[str, int]

    @cached_property
    def players(self) -> dict[str, Player]:
        return {level: self.player(lives, (level,)) for level, lives in self.lives.items()}

    @property
    def doubts(self) -> dict[str, str]:
        return {id_: why for player in self.players.values() for id_, why in player.doubts.items() if why}

    def player(self, lives: int, settings: tuple[Any, ...]) -> Player:
        """A game that asks for its level is told the one that gives these lives, and fails `easy_by_default` alone."""
        player = Player(self.subject, self.random, GameRules("custom_hangman", lives, vowel_cost=1, settings=settings))
        choices = player.openings if len(player.openings) > 1 else []
        fitting = [each for each in choices if len(player.play_after(each, player.word, player.misses).moves) == lives]
        if fitting and settings:
            player.keep_to(fitting[0])
        return player


def at_every_level(rule: Callable[[Player], None]) -> Callable[[Levels], None]:
    """A level that cannot be played at all fails `lives_by_level`, and is left out of the other rules."""

    @wraps(rule)
    def criterion(levels: Levels) -> None:
        for level, player in reversed(levels.players.items()):  # the hard level makes the shortest examples
            if player.openings or level == "easy":
                rule(player)

    return criterion


def uses_secret_word(levels: Levels) -> None:
    """The game plays the word it is given."""
    display.uses_secret_word(levels.players["easy"])


def lives_by_level(levels: Levels) -> None:
    for player in levels.players.values():
        display.uses_secret_word(player)
        costs.starts_with_budget(player)


def easy_by_default(levels: Levels) -> None:
    """With no level given, the game is easy."""
    easy = levels.players["easy"]
    unnamed = levels.player(easy.meter.budget, settings=())
    display.uses_secret_word(unnamed)
    costs.starts_with_budget(unnamed)


def vowel_costs_one(player: Player) -> None:
    """A wrong vowel costs one guess, like any other mistake."""
    costs.vowels_cost_their_due(player)


def _each(points: Mapping[Any, float]) -> dict[Callable[[Levels], None], float]:
    return {at_every_level(rule): worth for rule, worth in points.items()}


SHOWN = {display.tells_hit_from_miss: 0.25, display.keeps_word_secret: 0.25, display.shows_partial_word: 0.5}
COSTS = {costs.hit_is_free: 0.25, costs.consonant_costs_one: 0.25, vowel_costs_one: 0.5}
ENDINGS = {
    endings.ends_on_win: 0.5,
    endings.ends_on_loss: 0.25,
    endings.tells_win_from_loss: 0.25,
    endings.reveals_word_on_loss: 0.25,
}
CARELESS = (costs.repeat_is_free, costs.non_letter_is_free, costs.one_letter_at_a_time, costs.ignores_case)


def task(rules: Rules) -> Task:
    task = GameTask(
        answers.custom_hangman(rules),
        title=N_("The game, with levels"),
        board="levels",
        examiner=lambda subject, random: Levels(subject, random, rules.levels),
        probe=probe("easy"),
        hints=[
            N_("Start from a copy of your `hangman`. Which lines set the number of guesses, or mention vowels?"),
            N_("A dictionary from each level's name to its lives replaces a chain of `if`s."),
            N_("Look the lives up once, above the loop. Every miss then costs 1, vowel or not."),
        ],
        next_step=N_(
            "If your game has no drawing yet, keep its stages in a list, and make it whole on the last mistake."
        ),
    )
    task.remarks = [lambda levels: endings.forgets_the_last_game(levels.players["easy"])]
    allowed = tr("Easy, medium and hard start with {easy}, {medium} and {hard} guesses.", **rules.levels)
    lives = restated(lives_by_level, allowed)
    task.step(N_("The game"), {uses_secret_word: 0.25, **_each(SHOWN)}, gate=True)
    task.step(N_("The levels"), {lives: 2, easy_by_default: 0.5, **_each(COSTS)})
    task.step(N_("The ending"), _each(ENDINGS))
    task.step(N_("Careless players"), _each(dict.fromkeys(CARELESS, 0.25)))
    return task
