"""Finds the model's asides: values that it works out and shows, though the lesson gives no sign of asking for them."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import product

from hangman_lib.judging.scheme.answers import Answers, Uses
from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.rows import Key, Piece, Row
from hangman_lib.judging.scheme.screens import RECENT
from hangman_lib.judging.scheme.vocabulary import stems
from hangman_lib.judging.tokens import Value, Values, find, values_in, words_in

CLAUSE = re.compile(r"[,.;!?] | - | and | \((?=[^)]*$)")
SUBORDINATE = re.compile(r"(\([^)]*|\b(with|at|in|which \w+|leaving|of( the| your)?))\W*$")
PREPOSITION = re.compile(r"(?i)\b(of|for|after|over|from|in|at|with|on|across|de|en|tras) \W?$")
COPULA = re.compile(r"( \w+){0,2} (is|are|makes?|equals?|comes? to|son|es) ")
COUNTED = re.compile(r" (([^\W\d]+ )?[^\W\d]{3,}(s\b|\(s\))|(out )?of \d)")  # "3 red hats", or "3 of 7"
GREETING = re.compile(r"(?i)\W*(welcome|hello|hi\b|good ?(morning|bye)|thank|bye|dear|hola|bienvenid|gracias)")
COUNTING = stems(["count", "number"])
MOST_COLUMNS = 4


class Asides:
    """The `sure` ones are known for what they are, such as a row's number. The `likely` ones are only not named.

    All are among the `candidates`, which leave out what the author or the lesson has fixed.
    """

    def __init__(self, answers: Answers, lesson: Lesson, phrases_in: Callable[[Row], Iterable[Values]]) -> None:
        self._answers, self._lesson, self._phrases_in = answers, lesson, phrases_in
        is_fixed = lesson.is_exact or lesson.options.layout or answers.are_listed
        keys = answers.keys - answers.asked_echoes if lesson.asked and not is_fixed else set()
        uses = {key: each for key, each in answers.uses.items() if key in keys and not self._follows_its_phrase(each)}
        signs = (self._is_a_setting, self._hangs_on, self._is_a_heading, self._is_an_extra_count, self._only_confirms)
        self.sure = {key for key, each in uses.items() if _greets(each) or any(sign(each) for sign in signs)}
        self.sure |= {key for key in keys if _repeats_the_prompt(answers.uses[key])}
        self.likely = {key for key, each in uses.items() if not self._is_named(each)} - self.sure
        for key, each in uses.items():
            if result := self._result_led_up_to(each):
                self.likely -= {key} if key in self.likely | self.sure else {result.key}  # its caption was the result's
                self.sure.add(key)
        results = {key: each for key, each in answers.uses.items() if key in answers.keys - self.sure}
        closing = [key for key, each in results.items() if is_once(each) and each[0][0].screen.is_last]
        if 1 < len(closing) <= lesson.longest_list:  # there is one for each thing that it asks for, in other words
            self.likely -= {key for key in closing if len(answers.of(results[key][-1][0])) == 1}
        replies = [key for key, each in results.items() if not each[0][0].screen.is_last]
        for topic, own in (("an ending", closing), ("a reply", replies)):
            if lesson.speaks_of(topic) and self.likely.issuperset(own):  # it asks for one, in other words
                self.likely -= set(own[:1])
        self.candidates = set(uses)

    def _beside(self, row: Row, hole: Piece) -> list[Piece]:
        """Return the other answers of the same screen."""
        others = (use for key in self._answers.keys - {hole.key} for use in self._answers.uses[key])
        return sorted(each for at, each in others if each.tokens and at.screen is row.screen)

    def _follows_its_phrase(self, uses: Uses) -> bool:
        """True where the lesson asks for a phrase "followed by" something, and this comes next."""
        row, hole = uses[-1]
        start = max((each.end for each in self._answers.of(row) if each.start < hole.start), default=0)
        said = (each for each in self._phrases_in(row) if find(each, values_in(row.text[start : hole.start])))
        return any(self._lesson.says_of(each, "what follows") for each in said)

    def _is_a_setting(self, uses: Uses) -> bool:
        """True for one fixed number, or for the numbers that were given or a column of them, beside a result."""
        row, hole = uses[-1]
        shown = defaultdict[int, list[Value]](list)
        for at, each in uses:
            shown[id(at.run)] += each.values
        typed = {id(at.run): [each for each in at.run.inputs if not isinstance(each, str)] for at, _ in uses}
        is_fixed = len({each.values for _, each in uses}) == 1 and _is_a_number(hole)
        has_a_result = any(len({h.text for _, h in self._answers.uses[e.key]}) > 1 for e in self._beside(row, hole))
        columns = product(range(MOST_COLUMNS), range(2, MOST_COLUMNS + 1)) if hole.filling != "asked" else ()
        is_a_column = any(all(own == typed[run][at::step] for run, own in shown.items()) for at, step in columns)
        return has_a_result and (is_fixed or ((shown == typed or is_a_column) and _is_a_number(hole)))

    def _hangs_on(self, uses: Uses) -> bool:
        """True for the last number of "3 of 7" or of "Ann, with 12", on a line that is shown once."""
        (row, hole), lesson = uses[-1], self._lesson
        before = [each for each in self._beside(row, hole) if each in row.holes and each.start < hole.start]
        is_linked = before and SUBORDINATE.search(row.text[before[-1].end : hole.start])
        if not (is_linked and is_once(uses) and _is_a_number(hole)):
            return False
        if _is_a_number(before[-1]):
            return hole.filling == "length" or not stems(caption_of(row, hole)) & lesson.asked
        return not (lesson.speaks_of("a winner's score") or (hole.filling == "length" and lesson.speaks_of("length")))

    def _result_led_up_to(self, uses: Uses) -> Piece | None:
        """Return the later answer that a number only leads up to, as in "A trip of 24 km emits 4.08 kg"."""
        row, hole = uses[-1]
        later = next((each for each in self._answers.of(row) if each.start > hole.start), None)
        if not (later and is_once(uses) and _is_a_number(hole)) or CLAUSE.search(row.text, hole.end, later.start):
            return None
        leads = PREPOSITION.search(row.text[: hole.start]) or COPULA.match(row.text, hole.end, later.start)
        is_counted = self._lesson.counted & stems(caption_of(row, hole)) and _is_a_count(uses)
        return later if leads and not is_counted and not self._answers.places[hole.key] else None

    def _is_a_heading(self, uses: Uses) -> bool:
        """True for the number of a row or of a question."""
        row, _ = uses[-1]
        has_more = all(len(self._answers.of(at)) > 1 or any(self._phrases_in(at)) for at, _ in uses)
        leads_to_a_prompt = row.screen.lines[-1].is_prompt and not self._lesson.counts
        return _counts_up(uses) and not self._lesson.speaks_of("numbering") and (has_more or leads_to_a_prompt)

    def _is_an_extra_count(self, uses: Uses) -> bool:
        """True for a length or for the size of the input, if others fit the counts that are asked for better."""
        (row, hole), lesson = uses[-1], self._lesson
        if (
            _counts_up(uses)
            or (lesson.speaks_of("numbering") and not row.screen.is_last)
            or not (hole.filling == "length" or is_the_size(uses))
        ):
            return False
        if not lesson.counts:
            return not any(each.values[1:] and lesson.has(each.values) for each in row.spelled)

        def fit(uses: Uses) -> tuple[bool, bool, int, bool]:
            caption = stems(caption_of(*uses[-1]))
            return bool(caption & COUNTING), not is_once(uses), len(caption & lesson.counted), not is_the_size(uses)

        rivals = (self._answers.uses[key] for key in self._answers.keys - {hole.key})
        counts = (each for each in rivals if _are_whole(each) and not _counts_up(each))
        fitter = (each for each in counts if fit(each) > fit(uses) and (_is_a_count(each) or not _is_a_sum(each)))
        better = {caption_of(*each[-1])[:1] for each in fitter if _is_a_count(each) or len(each[-1][0].holes) < 3}
        return len(better) >= lesson.counts

    def _only_confirms(self, uses: Uses) -> bool:
        """True for a refused input, and for a value with a command or refusal for which the lesson asks for none."""
        lesson, refusals = self._lesson, set.intersection(*(set(self._phrases_in(row)) for row, _ in uses))
        row, hole = uses[-1]
        is_given = len(hole.tokens) > 1 and _is_given(uses)
        if is_given and len(self._answers.of(row)) > 1 and all(any(self._phrases_in(at)) for at, _ in uses):
            return True
        if any(at.screen.is_last for at, _ in uses) and lesson.speaks_of("leaving"):
            return False
        typed = ({values_in(at.screen.entries.get(name, ""))[:1] for at, _ in uses} for name in RECENT)
        others = (at for key in self._answers.keys - {hole.key} for at, _ in self._answers.uses[key])
        most = 1 + any(not at.screen.is_last for at in others)  # what follows every command is no confirmation
        commands = next((e for e in typed if len(e) <= most and all(e) and all(map(lesson.has, e))), set())
        is_bare_refusal = any(not lesson.says_of(phrase, "a value") for phrase in refusals)
        return is_bare_refusal or (bool(commands) and all(map(lesson.asks_no_value_of, commands)))

    def _is_named(self, uses: Uses) -> bool:
        """True if the lesson asks for it by its variable, its caption or its own words, or if it has none of those."""
        (row, hole), lesson = uses[-1], self._lesson
        caption = caption_of(row, hole)
        if hole.filling in ("asked", "length") or not hole.tokens or _counts_up(uses) or is_the_size(uses):
            return True
        if self._answers.places[hole.key] in lesson.places - {0} and not self._beside(row, hole):
            return True
        if not hole.tokens[0].is_number:
            own, is_alone = () if row.run.given.issuperset(hole.values) else hole.values, len(row.holes) == 1
            caption = caption or (row.wording if is_alone else ())
            return not caption or bool(stems((*caption, *own)) & lesson.asked)
        if _is_a_count(uses) and not lesson.counts and len(self._answers.of(row)) > 1:
            return False
        if not stems(caption):
            caption = tuple(word for word in words_in(CLAUSE.split(row.text[: hole.start])[-1]) if word in row.wording)
        is_listed = bool(hole.names) and lesson.speaks_of("more than names")
        is_given = len(self._answers.of(row)) > 1 and _is_given(uses) and not is_listed
        return (
            bool(stems(caption) & (lesson.asked | (COUNTING if lesson.counts else set())))
            if stems(caption)
            else not is_given
        )


def unrounded_among(answers: Answers, lesson: Lesson) -> set[Key]:
    """Where the lesson asks for decimal places in some answers by name, return those that have other names."""
    captions = {key: stems(caption_of(*answers.uses[key][-1])) for key in answers.keys if answers.places[key]}
    named = [{key for key, caption in captions.items() if caption & clause} for clause in lesson.rounded]
    return {key for key in captions if captions[key]}.difference(*named) if all(named) and named else set()


def caption_of(row: Row, hole: Piece) -> Values:
    """Return the model's words on each side of a hole, as far as its clause goes."""
    own = [each for each in row.spelled if len(each.key) == 2]
    before = [CLAUSE.split(row.text[each.start : hole.start])[-1] for each in own if each.start <= hole.start][-1:]
    after = [CLAUSE.split(row.text[hole.end : each.end])[0] for each in own if each.start > hole.start][:1]
    return tuple(word for word in words_in(" ".join(before + after)) if word in row.wording)


def _counts_up(uses: Uses) -> bool:
    """True if it goes 1, 2, 3 in each run, or each time that it starts again."""
    runs = defaultdict(list)
    for row, hole in uses:
        runs[id(row.run)].append(int(hole.text) if _are_whole([(row, hole)]) else 0)
    steps = [(before, number) for each in runs.values() for before, number in zip([0, *each], each, strict=False)]
    return all(number in (1, before + 1) for before, number in steps) and any(number > 1 for _, number in steps)


def _are_whole(uses: Uses) -> bool:
    return all(hole.text.isdecimal() and len(hole.text) < 9 for _, hole in uses)


def is_the_size(uses: Uses) -> bool:
    """True if it keeps step with the number of lines or items that were given. A case may use other data."""
    for way in (0, 1) if _are_whole(uses) else ():
        gaps = Counter(int(hole.text) - row.run.sizes[way] for row, hole in uses)
        if len({row.run.sizes[way] for row, _ in uses}) > 2 and max(gaps.values()) >= 0.8 * len(uses):
            return True
    return False


def _is_a_number(hole: Piece) -> bool:
    return bool(hole.tokens) and all(token.is_number for token in hole.tokens)


def _is_a_count(uses: Uses) -> bool:
    """True for a length, and for a whole number before what it counts."""
    row, hole = uses[-1]
    return hole.filling == "length" or (_are_whole(uses) and bool(COUNTED.match(row.text, hole.end)))


def _is_a_sum(uses: Uses) -> bool:
    """True for a total, and for a value that is picked from the input."""
    return _is_given(uses) or bool(stems(caption_of(*uses[-1])) & stems(["total", "max", "min"]))


def _greets(uses: Uses) -> bool:
    """True for part of a name that was typed, in a greeting."""
    return all(GREETING.match(row.text) and words_in(hole.text) for row, hole in uses) and _is_given(uses)


def _repeats_the_prompt(uses: Uses) -> bool:
    """True for such as a question's number, if the reply says it again."""
    before = (row.run.screens[row.turn - 1].lines if row.turn and not row.screen.is_last else [] for row, _ in uses)
    prompts = [" ".join(each.text for each in lines if each.is_prompt) for lines in before]
    is_in_each = all(find(hole.values, values_in(text)) for (_, hole), text in zip(uses, prompts, strict=True) if text)
    return is_in_each and len(set(prompts) - {""}) > 1


def is_once(uses: Uses) -> bool:
    return len({id(row.screen) for row, _ in uses}) == len(uses)


def _is_given(uses: Uses) -> bool:
    return all(row.run.given.issuperset(hole.values) for row, hole in uses)
