"""Looks for the phrases and verdicts in what a program shows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hangman_lib.judging.scripts.output import Line, Screen, Seen
from hangman_lib.judging.scripts.phrases import as_written, said_in, swapped
from hangman_lib.judging.scripts.scheme import Due, Scheme
from hangman_lib.judging.scripts.values import Miss, Run
from hangman_lib.judging.tokens import Value, Values, tokens_in, words_in


class Saying(NamedTuple):
    """A phrase on a line. Its `setting` adds the words on each side, by which one use of it is told from another."""

    phrase: Values
    text: str
    line: Line
    setting: tuple[object, ...]


class PhraseReading:
    """A verdict that the program takes up is held to like a quoted phrase. It may have its own words for the others."""

    def __init__(self, scheme: Scheme, runs: Sequence[Run]) -> None:
        self._scheme, self._phrases = scheme, scheme.phrases | scheme.verdicts
        screens = [(seen, s, due) for seen, dues in runs for s, due in zip(seen.screens, dues, strict=False)]
        wordings = ({words_in(line.text) for screen in seen.screens for line in screen.lines} for seen, _ in runs)
        self._usual = set.intersection(*wordings) if runs else set()
        self._apt, strays, in_runs = set[object](), set[object](), defaultdict[object, set[int]](set)
        opening = Counter[object]()
        for seen, screen, due in screens:
            for each in self._sayings(screen, seen):
                in_runs[each.setting].add(id(seen))
                opening[each.setting] += screen.is_first
                self._apt.update([each.setting] * (each.phrase in due.phrases))
                strays.update([each.setting] * (each.phrase not in due.may_say and not screen.is_first))
        always_due = (
            set.intersection(*({p for due in dues for p in due.phrases} for _, dues in runs)) if runs else set()
        )
        constant = (each for each in strays if len(in_runs[each]) == len(runs) > 1)
        self._idle = {each for each in constant if opening[each] or each[0] not in always_due}  # type: ignore[index]
        self._idle |= {each for each in strays if opening[each] >= len(runs) / 2}
        times_due = Counter(phrase for _, _, due in screens for phrase in set(due.phrases))
        times_said = Counter(
            p for seen, s, due in screens for p in {each.phrase for each in self._active(s, seen)} & set(due.phrases)
        )
        taken_up = {each for each in scheme.verdicts if 2 * times_said[each] > times_due[each]}
        are_names = (
            all(" " not in each.text for each in scheme.verdicts.values()) and len(taken_up) > len(scheme.verdicts) / 2
        )
        self._own_words = set() if are_names or scheme.lesson.is_exact else scheme.verdicts.keys() - taken_up
        self._meanings: dict[object, Counter[frozenset[Values]]] = defaultdict(Counter)
        words: dict[Values, set[object]] = {}
        for seen, screen, due in screens if self._own_words else ():
            if verdicts := scheme.verdicts.keys() & set(due.phrases):
                self._meanings[wording := _wording(screen, seen, due)][frozenset(verdicts & self._own_words)] += 1
                words |= {each: words.get(each, set()) | set(wording) for each in verdicts if len(verdicts) == 1}
        self._swapped = set(swapped(words)) & self._own_words
        self.is_unsure = any(not own & set(each) for each, own in words.items() if each in self._own_words)

    def miss(self, seen: Seen, dues: Sequence[Due]) -> Miss | None:
        for turn, (screen, due) in enumerate(zip(seen.screens, dues, strict=False)):
            if miss := self._about_phrases(screen, seen, due) or self._about_own_words(screen, seen, due):
                return miss._replace(turn=turn)
        return None

    def _about_phrases(self, screen: Screen, seen: Seen, due: Due) -> Miss | None:
        said = [each for each in self._active(screen, seen) if each.phrase not in self._own_words]
        wanted, left = [each for each in due.phrases if each not in self._own_words], iter(said)
        for phrase in wanted:
            text = self._phrases[phrase].text
            if not any(each.phrase == phrase for each in left):
                if sum(each.phrase == phrase for each in said) >= wanted.count(phrase):
                    return Miss("order", text)
                is_idle = any(
                    each.phrase == phrase and each.setting in self._idle for each in self._sayings(screen, seen)
                )
                return Miss("always" if is_idle else "unsaid", text)
            if self._scheme.lesson.is_exact and not any(each.text == text for each in said):
                return Miss("format", text)
        times = Counter((each.line.site, each.setting) for each in said) | Counter(each.line.text for each in said)
        for each in (each for each in said if not each.line.is_prompt and not screen.is_first):
            is_in_passing = wanted and each.setting not in self._apt and any(each.setting[1:])
            if each.phrase not in due.may_say and not is_in_passing and not self._phrases[each.phrase].is_a_caption:
                return Miss("not due", each.text)
            if times[each.line.site, each.setting] > wanted.count(each.phrase) > 0:
                return Miss("again", each.text)
        return None

    def _about_own_words(self, screen: Screen, seen: Seen, due: Due) -> Miss | None:
        if due.must_speak and all(
            not words_in(line.text) or words_in(line.text) in self._usual for line in screen.lines
        ):
            return Miss("silent")
        if not (verdicts := [each for each in due.phrases if each in self._scheme.verdicts]) or not self._own_words:
            return None
        meaning, text = frozenset(self._own_words.intersection(verdicts)), self._phrases[verdicts[0]].text
        meanings = self._meanings.get(_wording(screen, seen, due), Counter([meaning]))
        if len(self._meanings) == 1 < len(meanings) or meanings.most_common(1)[0][0] != meaning:
            return Miss("alike", text)
        return Miss("opposite", text) if meaning & self._swapped else None

    def _active(self, screen: Screen, seen: Seen) -> list[Saying]:
        sayings = self._sayings(screen, seen)
        return [
            each
            for each in sayings
            if each.setting not in self._idle or screen.is_first or self._phrases[each.phrase].is_a_caption
        ]

    def _sayings(self, screen: Screen, seen: Seen) -> Iterator[Saying]:
        for line in screen.lines if self._phrases else ():
            for phrase, own in said_in(line.text, self._phrases, seen.given):
                words = [each for each in tokens_in(line.text) if not each.is_number and each.value not in seen.given]
                before = tuple(each.value for each in words if each.end <= own[0].start)[-1:]
                after = tuple(each.value for each in words if each.start >= own[-1].end)[:1]
                yield Saying(phrase, as_written(line.text, own), line, (phrase, before, after))


def _wording(screen: Screen, seen: Seen, due: Due) -> frozenset[Value]:
    words = frozenset(word for line in screen.lines for word in words_in(line.text))
    return words - seen.given - {each.token.value for each in due.answers}
