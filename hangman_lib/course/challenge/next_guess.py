from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from hangman_lib.authoring import CallExample, Failure, Finding, Subject, Task
from hangman_lib.course.cases import groups, plain_word, some_of, with_misses
from hangman_lib.course.challenge.answers import next_guess
from hangman_lib.course.challenge.strategy import TEST_WORDS, contest_words, mistakes_made, strategy_of, win_rate
from hangman_lib.course.challenge.sure_letters import APPROACH, probe, with_a_weak_choice
from hangman_lib.language import N_, tr


@dataclass
class Contest:
    subject: Subject
    random: Random

    @cached_property
    def positions(self) -> list[tuple[list[str], list[str]]]:
        """Candidates and guesses as they arise in a game, the smallest first."""
        words = [plain_word(self.random) for _ in range(20)]
        made_up = [([word], with_misses(self.random, word, some_of(self.random, word))) for word in words]
        fixed = [(candidates, list(guesses)) for *candidates, guesses in groups("ox/ ox/o ox/x cat/cot/cte")]
        return [*fixed, *made_up]

    @cached_property
    def rate(self) -> float:
        return win_rate(mistakes_made(strategy_of(self.subject), contest_words()))

    def expect_to_win(self, percent: int) -> None:
        if self.rate < percent / 100:
            share = f"{self.rate:.1%}"
            finding = Finding(tr("Your strategy wins {share} of the {games} games.", share=share, games=TEST_WORDS))
            raise Failure(with_a_weak_choice(finding, self.subject))


class StrategyTask(Task):
    def caller_for(self, subject: Subject, *seed: str) -> Any:
        """A contest is too slow to try on every edit, so the search for a mend goes by the sure letters."""
        return probe.caller_for(subject, *seed)


task = StrategyTask(
    next_guess,
    title=N_("A guessing strategy"),
    board="strategy",
    examiner=Contest,
    stand_ins=["modules"],
    hints=[
        N_("A miss costs a life. Which letter is the least likely to miss?"),
        N_("For each letter that is not guessed yet, count how many of the candidates hold it."),
        N_("Keep the best letter and its count in two variables as you go, and return the letter after the loop."),
    ],
    next_step=N_("Most strategies pick the commonest letter. Could a rarer letter sometimes tell you more?"),
)


@task.criterion(points=0.5, gate=True)
def fresh_letter(contest: Contest) -> None:
    """The answer is one letter that has not been guessed."""
    for position in contest.positions:
        strategy_of(contest.subject)(*position)


@task.criterion(points=0.5)
def possible_letter(contest: Contest) -> None:
    """The letter is in at least one candidate."""
    for candidates, guessed in contest.positions:
        letter = strategy_of(contest.subject)(candidates, guessed)
        if letter not in "".join(candidates):
            call = CallExample(f"next_guess({candidates}, {guessed})", arguments=(candidates, guessed))
            message = tr("This call returns `{letter}`, which is certain to miss.", letter=letter)
            finding = Finding(message, call, approach=tr(APPROACH))
            raise Failure(finding._replace(diagnosis=with_a_weak_choice(finding, contest.subject).diagnosis))


@task.criterion(points=1)
def wins_half(contest: Contest) -> None:
    """It wins at least 50% of the games."""
    contest.expect_to_win(50)


@task.criterion(points=1)
def wins_most(contest: Contest) -> None:
    """It wins at least 88% of the games."""
    contest.expect_to_win(88)
