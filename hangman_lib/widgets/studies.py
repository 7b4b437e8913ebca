"""Charts of what the learner's own functions say about the word list."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from statistics import StatisticsError, correlation, mean
from string import ascii_lowercase

from hangman_lib.course.challenge import strategy
from hangman_lib.course.challenge.strategy import LIVES, TEST_WORDS, contest_words, mistakes_made, win_rate
from hangman_lib.games.difficulty import scrabble_score
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.solvers.hangman import hangman_hint
from hangman_lib.games.words import hangman_words
from hangman_lib.judging.criteria import Failure
from hangman_lib.reporting import rich_text
from hangman_lib.running.cases import Case, Subject
from hangman_lib.widgets.charts import column_chart

BINS = 11


def score_histogram(subject: Subject) -> str:
    """Return a histogram of the whole word list, scored by the learner's function."""
    scores = []
    cases = [Case.call((word,)) for word in hangman_words()]
    for word, outcome in zip(hangman_words(), subject.run_each(cases), strict=True):
        if type(outcome.value) not in (int, float) or not 0 <= outcome.value < 1e6:
            return rich_text.paragraph(rich_text.text(f"The histogram needs a score for every word, such as `{word}`."))
        scores.append(outcome.value)
    width = 0.25 if max(scores) < 10 else max(scores) // BINS + 1  # wrong scores get a chart too
    counts = Counter(min(int(score / width), BINS - 1) for score in scores)
    bars = {f"{n * width:g}{'+' if n == BINS - 1 else ''}": counts[n] for n in range(BINS)}
    return column_chart(f"All {len(scores):,} words, by your scrabble_score", bars, "score, from this value up")


def strategy_study(subject: Subject) -> str:
    """Return the strategy's win rate beside two others, and its mistakes by ScrabbleScore and by length."""
    try:
        mistakes = mistakes_made(strategy.strategy_of(subject), contest_words(), most=len(ascii_lowercase))
    except Failure as failure:
        return rich_text.panel(rich_text.RED, "Your strategy cannot play yet", rich_text.finding_html(failure.finding))
    rates = {
        "a fixed letter order": win_rate(mistakes_made(strategy.fixed_order, contest_words())),
        "your strategy": win_rate(mistakes),
        "the game's own solver": win_rate(mistakes_made(_solver, contest_words())),
    }
    return (
        column_chart(f"Games won, of {TEST_WORDS}, with {LIVES} lives", rates, number_format=".1%")
        + _mistakes_by("ScrabbleScore", scrabble_score, 0.5, mistakes)
        + _mistakes_by("length", len, 1, mistakes)
    )


def _solver(candidates: list[str], letters_guessed: list[str]) -> str:
    game = Hangman(candidates[0], LIVES, vowel_cost=1, guesses="".join(letters_guessed))
    return hangman_hint(game, candidates).guess


def _mistakes_by(name: str, measure: Callable[[str], float], width: float, mistakes: Mapping[str, int]) -> str:
    groups = defaultdict(list)
    for word, count in mistakes.items():
        groups[measure(word) // width * width].append(count)
    try:
        strength = f"{correlation(list(map(measure, mistakes)), list(mistakes.values())):+.2f}"
    except StatisticsError:
        strength = "none"
    bars = {f"{start:g}": mean(groups[start]) for start in sorted(groups)}
    axis = name if width == 1 else f"{name}, from this value up"
    return column_chart(f"Your average mistakes by {name} (correlation {strength})", bars, axis, ".1f")
