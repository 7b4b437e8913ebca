"""Charts of what the learner's own functions say about the word list."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from statistics import StatisticsError, correlation, mean
from string import ascii_lowercase

from hangman_lib.course.challenge import strategy
from hangman_lib.course.challenge.strategy import LIVES, TEST_WORDS, contest_words, mistakes_made, win_rate
from hangman_lib.games.difficulty import scrabble_score
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.solvers.hangman import hangman_hint
from hangman_lib.judging.criteria import Failure
from hangman_lib.language import number, tr
from hangman_lib.reporting import rich_text
from hangman_lib.running.cases import Case, Subject
from hangman_lib.widgets.charts import column_chart

BINS = 11


def score_histogram(subject: Subject, words: Sequence[str]) -> str:
    """Return a histogram of the whole word list, scored by the learner's function."""
    scores = []
    cases = [Case.call((word,)) for word in words]
    for word, outcome in zip(words, subject.run_each(cases), strict=True):
        if type(outcome.value) not in (int, float) or not 0 <= outcome.value < 1e6:
            why = tr("The histogram needs a score for every word, such as `{word}`.", word=word)
            return rich_text.paragraph(rich_text.text(why))
        scores.append(outcome.value)
    width = 0.25 if max(scores) < 10 else max(scores) // BINS + 1  # wrong scores get a chart too
    counts = Counter(min(int(score / width), BINS - 1) for score in scores)
    bars = {f"{n * width:g}{'+' if n == BINS - 1 else ''}": counts[n] for n in range(BINS)}
    title = tr("All {words} words, by your scrabble_score", words=number(len(scores)))
    return column_chart(title, bars, tr("score, from this value up"))


def strategy_study(subject: Subject) -> str:
    """Return the strategy's win rate beside two others, and its mistakes by ScrabbleScore and by length."""
    try:
        mistakes = mistakes_made(strategy.strategy_of(subject), contest_words(), most=len(ascii_lowercase))
    except Failure as failure:
        title = rich_text.text(tr("Your strategy cannot play yet"))
        return rich_text.panel(rich_text.RED, title, rich_text.finding_html(failure.finding))
    rates = {
        tr("a fixed letter order"): win_rate(mistakes_made(strategy.fixed_order, contest_words())),
        tr("your strategy"): win_rate(mistakes),
        tr("the game's own solver"): win_rate(mistakes_made(_solver, contest_words())),
    }
    by_score, score_link = _mistakes_by(scrabble_score, 0.5, mistakes)
    by_length, length_link = _mistakes_by(len, 1, mistakes)
    won_title = tr("Games won, of {games}, with {lives} lives", games=TEST_WORDS, lives=LIVES)
    score_title = tr("Your average mistakes by ScrabbleScore (correlation {correlation})", correlation=score_link)
    length_title = tr("Your average mistakes by length (correlation {correlation})", correlation=length_link)
    return (
        column_chart(won_title, rates, number_format=".1%")
        + column_chart(score_title, by_score, tr("ScrabbleScore, from this value up"), ".1f")
        # Translators: a chart's axis, the number of letters in a word.
        + column_chart(length_title, by_length, tr("length"), ".1f")
    )


def _solver(candidates: list[str], letters_guessed: list[str]) -> str:
    game = Hangman(candidates[0], LIVES, vowel_cost=1, guesses="".join(letters_guessed))
    return hangman_hint(game, candidates).guess


def _mistakes_by(
    measure: Callable[[str], float], width: float, mistakes: Mapping[str, int]
) -> tuple[dict[str, float], str]:
    """Return the mean mistakes in each band of the measure, and how the two correlate."""
    groups = defaultdict(list)
    for word, count in mistakes.items():
        groups[measure(word) // width * width].append(count)
    try:
        strength = f"{correlation(list(map(measure, mistakes)), list(mistakes.values())):+.2f}"
    except StatisticsError:
        strength = "–"
    return {f"{start:g}": mean(groups[start]) for start in sorted(groups)}, strength
