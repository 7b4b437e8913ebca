"""Tasks whose function draws at random. It is judged by what always holds, and by how often each result comes."""

import math
import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from typing import Any

from hangman_lib.judging.answer import Way
from hangman_lib.judging.comparing.trials import written_call
from hangman_lib.judging.criteria import Criterion, Failure, Function, require_points
from hangman_lib.judging.tools import first_use
from hangman_lib.kinds.mistakes import TaskWithMistakes
from hangman_lib.language import N_, number, tr
from hangman_lib.reporting.results import CallExample, Finding, Report
from hangman_lib.running.cases import Arguments, Case, Subject
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.statements import Statements
from hangman_lib.values import copied, is_known, shown
from hangman_lib.wording import shortened

DRAWS, MODELS_DRAWS, BATCH = 6_000, 30_000, 500  # a batch is one statement, with the judge's limits to itself
RISK = 1e-7  # that a right answer fails
MOST_RESULTS = 60  # that are counted each by itself. More are counted by their parts, or by tenths of their range
REPEATS = "a pair of calls gave one result twice"
# Answer keys count results under the names that `_facts` gives them, in every language. For each, what a learner reads.
FACTS = {
    REPEATS: N_(
        "In {draws} calls of `{call}`, a pair of calls gave one result twice in {share} of them. "
        "About {right} is right."
    ),
    "the result was `(?P<result>.*)`": N_(
        "In {draws} calls of `{call}`, the result was `{result}` in {share} of them. About {right} is right."
    ),
    "the result lay from (?P<low>.*) up to (?P<high>.*)": N_(
        "In {draws} calls of `{call}`, the result lay from {low} up to {high} in {share} of them. "
        "About {right} is right."
    ),
    "the result had (?P<length>.*) parts": N_(
        "In {draws} calls of `{call}`, the result had a length of {length} in {share} of them. About {right} is right."
    ),
    "part (?P<place>.*?) was `(?P<part>.*)`": N_(
        "In {draws} calls of `{call}`, part {place} was `{part}` in {share} of them. About {right} is right."
    ),
    "the result was of type (?P<name>.*)": N_(
        "In {draws} calls of `{call}`, the result was of type {name} in {share} of them. About {right} is right."
    ),
}

Sample = Callable[[int], list[Any]]  # gives the results of one of the calls


class ChanceTask(TaskWithMistakes):
    """`calls` are the arguments to try it with."""

    try_out = None

    def __init__(
        self,
        model: Function,
        title: str = "",
        hints: Sequence[str] = (),
        *,
        calls: Sequence[Arguments] = ((),),
        **options: Any,
    ) -> None:
        super().__init__(model, title, hints, **options)
        if not calls or not all(type(each) is tuple for each in calls) or not is_known(list(calls)):
            raise ValueError("`calls` must list a tuple of plain values for each call, as in calls=[(6,), (20,)]")
        self.calls = list(calls)

    def always(self, points: float = 1) -> Callable[[Function], Function]:
        """Add a criterion: the decorated function is true of `(result, *arguments)` in every call."""

        def register(rule: Function) -> Function:
            self.add(Criterion.of(rule, points, partial(self._expect_always, rule)))
            return rule

        require_points(points)
        return register

    def same_chances(self, points: float = 1) -> None:
        """Add the criterion that each result comes about as often as it does from the model."""
        require_points(points)
        self.add(
            Criterion("same_chances", N_("Each result comes as often as it should."), points, self._expect_chances)
        )

    def recorded_key(self) -> Mapping[str, Any]:
        return {"tallies": self._tallies}

    def prove(self, twin: "ChanceTask", seed: str) -> None:
        for (_, program), tallies in zip(self.mistakes, self._tallies[1:], strict=True):
            if not any(
                _surprise(one["counts"], MODELS_DRAWS, other, len(self.calls))
                for one, other in zip(tallies, self._tallies[0], strict=True)
            ):
                raise self.workshop.about(
                    program, f"The mistake `{program.__name__}` has the model's chances, or too nearly."
                )

    def has_other_chances(self, results: Sequence[Any], place: int) -> bool:
        """True if chance cannot explain how these results of one of the calls differ from the model's."""
        tally = self._tallies[0][place]
        return bool(_surprise(_counts(results, tally["cuts"]), len(results), tally, len(self.calls)))

    def never_given(self, results: Sequence[Any], place: int) -> list[Any]:
        """Return those of the results of one of the calls that the model was never seen to give.

        A model that gave many a result only once has more to give, and then none is returned.
        """
        seen = self._models_results(place)
        is_complete = sum(times == 1 for times in seen.values()) <= 1
        return [each for each in results if is_complete and shown(each) not in seen]

    def examiner_for(self, subject: Subject, seed: str, way: Way) -> Sample:
        return cache(partial(self._sample, subject, BATCH if subject.is_for_guesses else DRAWS))

    def vetted(self, report: Report, statements: Statements) -> Report:
        """The judge gives every run the same chances, and so would not notice a fixed seed."""
        use = first_use(["seed"], [each for each in statements if each.binds & set(self.names)])
        if use and re.search(r"seed\(\s*[\d'\"]", use.code):
            finding = Finding(tr("Line {line} sets the seed, so every call gives the same.", line=use.line))
            return self._forfeited(report, finding, "")
        return super().vetted(report, statements)

    def _sample(self, subject: Subject, draws: int, place: int) -> list[Any]:
        arguments = self.calls[place]
        batch = f"[{written_call(self.name, arguments)} for _ in range({BATCH})]"
        outcome = subject.run(Case((batch,) * (draws // BATCH)))
        for step in (*outcome.earlier, outcome):
            if step.problem or type(step.value) is not list:
                raise Failure(
                    Finding(
                        tr("This call did not finish."), CallExample(written_call(self.name, arguments)), step.problem
                    )
                )
        return [result for step in (*outcome.earlier, outcome) for result in step.value]

    def _expect_always(self, rule: Function, sample: Sample) -> None:
        for place, arguments in enumerate(self.calls):
            call, results = written_call(self.name, arguments), {shown(each): each for each in sample(place)}
            if len(results) == 1 and self._tallies[0][place]["counts"][REPEATS] < MODELS_DRAWS * 0.45:
                message = tr("`{call}` returns `{result}` every time.", call=call, result=shortened("".join(results)))
                raise Failure(Finding(message, diagnosis=self._diagnosis(sample)))
            for result in results.values():
                if not _is_true(rule, result, arguments):
                    message = tr("`{call}` sometimes returns `{result}`.", call=call, result=shortened(shown(result)))
                    raise Failure(Finding(message, diagnosis=self._diagnosis(sample)))

    def _expect_chances(self, sample: Sample) -> None:
        for place, tally in enumerate(self._tallies[0]):
            counts, draws = _counts(sample(place), tally["cuts"]), len(sample(place))
            if what := _surprise(counts, draws, tally, len(self.calls)):
                own, right = counts.get(what, 0) / draws, tally["counts"].get(what, 0) / MODELS_DRAWS
                call = written_call(self.name, self.calls[place])
                message = _about_share(what, call, own, right)
                if not right and (stray := re.fullmatch("the result was `(.*)`", what, re.DOTALL)):
                    message = tr("`{call}` returned `{result}`, and should not.", call=call, result=stray[1])
                raise Failure(Finding(message, diagnosis=self._diagnosis(sample)))

    def _diagnosis(self, sample: Sample) -> str:
        if all(each is None for each in sample(0)):
            return tr("Your function has to give its result back with `return`. To `print` it is not enough.")
        for (message, _), tallies in zip(self.mistakes, self._tallies[1:], strict=True):
            if not any(
                _surprise(_counts(sample(n), each["cuts"]), DRAWS, each, len(tallies)) for n, each in enumerate(tallies)
            ):
                return tr(message)
        return ""

    @cached_property
    def _models_results(self) -> Callable[[int], Counter[str]]:
        model = LocalSubject(self.program_of(self.model_source))
        return cache(lambda place: Counter(map(shown, self._sample(model, MODELS_DRAWS, place))))

    @cached_property
    def _tallies(self) -> list[list[dict[str, Any]]]:
        """How often each result comes, for the model and each mistake, and for each call."""
        if self.key is not None:
            return self.key["tallies"]  # type: ignore[no-any-return]
        tallies: list[list[dict[str, Any]]] = []
        for program in self._programs:
            source = f"{self.workshop.source_of(program)}\n{self.name} = {program.__name__}"
            try:
                samples = [
                    self._sample(LocalSubject(self.program_of(source)), MODELS_DRAWS, n) for n in range(len(self.calls))
                ]
            except Failure as failure:
                raise self.workshop.about(program, f"`{program.__name__}` fails: {failure.finding.problem}.") from None
            cuts = [each["cuts"] for each in tallies[0]] if tallies else list(map(_cuts, samples))
            tallies.append(
                [{"cuts": own, "counts": _counts(each, own)} for each, own in zip(samples, cuts, strict=True)]
            )
        return tallies


def _about_share(fact: str, call: str, own: float, right: float) -> str:
    shares = {"share": f"{own:.1%}", "right": f"{right:.{int(right < 0.05)}%}"}
    return next(
        tr(message, draws=number(DRAWS), call=call, **shares, **found.groupdict())
        for name, message in FACTS.items()
        if (found := re.fullmatch(name, fact, re.DOTALL))
    )


def _is_true(rule: Function, result: Any, arguments: Arguments) -> bool:
    with suppress(Exception):  # it was written for another make of result
        return bool(rule(result, *copied(arguments)))
    return False


def _cuts(results: Sequence[Any]) -> list[float] | None:
    """Return None if there are few results. Otherwise, for numbers, return where their tenths meet."""
    if len(set(map(shown, results))) <= MOST_RESULTS:
        return None
    numbers = sorted(each for each in results if type(each) in (int, float))
    return sorted(set(numbers[len(numbers) // 10 :: len(numbers) // 10 or 1]))


def _counts(results: Sequence[Any], cuts: list[float] | None) -> dict[str, int]:
    texts, counts = list(map(shown, results)), Counter[str]()
    by_text = dict(zip(texts, results, strict=True))
    for text, times in Counter(texts).items():
        counts.update(dict.fromkeys(_facts(text, by_text[text], cuts), times))
    # Only pairs that do not overlap are independent, as the bound needs.
    counts[REPEATS] = sum(one == other for one, other in zip(texts[::2], texts[1::2], strict=False))
    return dict(counts)


def _facts(text: str, result: Any, cuts: list[float] | None) -> Iterator[str]:
    if cuts is None:
        yield f"the result was `{shortened(text.removesuffix('.0'), 60)}`"
    elif type(result) in (int, float):
        low, high = ([-math.inf, *cuts, math.inf][bisect(cuts, result) + end] for end in (0, 1))
        yield f"the result lay from {low:.3g} up to {high:.3g}"
    elif isinstance(result, str | list | tuple):
        yield f"the result had {len(result)} parts"
        yield from (
            f"part {place} was `{shortened(shown(result[place]), 60)}`"
            for place in (0, 1, -1)
            if len(result) > abs(place)
        )
    else:
        yield f"the result was of type {type(result).__name__}"


def _surprise(counts: Mapping[str, int], draws: int, tally: Mapping[str, Any], calls: int) -> str:
    """Return the fact whose count is the furthest from the tally's, if chance would explain it less than RISK.

    Given a fact's total, its count among our draws is hypergeometric, and Chernoff's bound for the binomial holds.
    """
    share, facts = draws / (draws + MODELS_DRAWS), sorted({*counts, *tally["counts"]})

    def evidence(fact: str) -> float:
        ours, theirs = counts.get(fact, 0), tally["counts"].get(fact, 0)
        parts = ((ours, share), (theirs, 1 - share))
        return sum(count * math.log(count / ((ours + theirs) * part)) for count, part in parts if count)

    worst = max(facts, key=lambda fact: (fact != REPEATS and evidence(fact) > 50, evidence(fact)))
    return worst if evidence(worst) > math.log(2 * len(facts) * calls / RISK) else ""
