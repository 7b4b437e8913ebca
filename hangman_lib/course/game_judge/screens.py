"""Finds numbers, letters and messages in what a game printed, in any layout or language."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from string import ascii_lowercase

from hangman_lib.authoring import LATIN, MARKS, WORD, is_lone_letter, smallest_words, whole_numbers, words_in
from hangman_lib.course.game_judge.vocabulary import is_readable

# Where a number stands: ("first", n) or ("last", n) among a screen's numbers, or (symbol, 0) for a row of hearts.
Slot = tuple[str, int]
Message = tuple[tuple[str, ...], frozenset[str]]

QUOTED_DIGIT = re.compile(r"'\d'")  # a bad guess in the list of letters tried
SYMBOL = re.compile(rf"[^\w\s{MARKS}]|_")
STROKE = re.compile(r"[-|/\\+=*\u2500-\u257f]")
END_OF_CLAUSE = re.compile("[\n.!?,;\u037e\u060c\u061b\u061f\u0964\u3001\u3002\uff01\uff0c\uff1b\uff1f]")
PAUSE = re.compile(r"[:\u2013\u2014]|\s-")
NOT_A_LETTER = re.compile("[^a-z]+")


def _folded(screen: str) -> str:
    return unicodedata.normalize("NFKC", screen).lower()


def lone_letters(screen: str) -> set[str]:
    """Return the letters that stand for a message, as in "Y" or "Hit: N", and not in a list or a word with blanks."""
    short = (line for line in _folded(screen).splitlines() if len(SYMBOL.findall(line)) < 4)
    lines = (re.findall(rf"(?<![{LATIN}\d_])[a-z](?![{LATIN}\d_])", line) for line in short)
    return {letters[0] for letters in lines if len(letters) == 1}


def symbol_counts(screen: str) -> Counter[str]:
    return Counter(SYMBOL.findall(screen))


def readings(screen: str) -> dict[Slot, int]:
    """Return everything on a screen that might be a counter."""
    found = whole_numbers(QUOTED_DIGIT.sub("", screen))
    return (
        {("last", place): number for place, number in enumerate(reversed(found))}
        | {("first", place): number for place, number in enumerate(found)}
        | {(symbol, 0): count for symbol, count in symbol_counts(screen).items()}
    )


def shows_word(screen: str, word: str) -> bool:
    return times_shown(screen, word) > 0


def times_shown(screen: str, word: str) -> int:
    """Count where the letters stand evenly spaced, so that "cascad_ Enter a letter" does not show cascade."""
    spelt = word[0] + "([^a-z]*)" + r"\1".join(word[1:])
    return len(re.findall(spelt, _folded(screen)))


def shows_word_so_far(screen: str, word: str, guessed: Collection[str], given: Collection[int] = ()) -> bool:
    """True if the word is there with some symbol for each unknown letter, however it is spaced or boxed."""

    def so_far(blank: str) -> str:
        return "".join(letter if letter in guessed or place in given else blank for place, letter in enumerate(word))

    screen = _folded(screen)
    if so_far("_") in screen.replace(" ", ""):
        return True
    return any(so_far(blank * width) in bare for blank, bare in _by_blank(screen) for width in (1, 2, 3))


def given_away(screen: str, word: str) -> set[int]:
    """Return the places at which a row of blanks for `word` already shows its letter."""
    for line in _folded(screen).splitlines():
        for blank, bare in _by_blank(line):
            rows = re.findall(f"(?=({''.join(f'[{letter}{re.escape(blank)}]' for letter in word)}))", bare)
            fullest = max(rows, key=lambda row: row.count(blank), default="")
            if len(word) > fullest.count(blank) >= len(word) / 4:
                return {place for place, shown in enumerate(fullest) if shown != blank}
    return set()


def _by_blank(screen: str) -> Iterator[tuple[str, str]]:
    """Yield each symbol that may be the blank, with the screen less all but it and the letters."""
    for blank in [*(symbol for symbol, _ in symbol_counts(screen).most_common(30)), "x"]:
        yield blank, re.sub(rf"(?!{re.escape(blank)})[\W\d_]", "", screen)


def shows_letters(screen: str, letters: str) -> bool:
    """True if just these letters stand together: in order, as vowels and consonants, or in any order."""
    bare = NOT_A_LETTER.sub("", _folded(screen))
    if letters in bare:
        return True
    for vowels in ("aeiou", "aeiouy"):
        if re.sub(f"[{vowels}]", "", letters) in bare and re.sub(f"[^{vowels}]", "", letters) in bare:
            return True
    wanted = set(letters)
    return any(set(bare[start : start + len(letters)]) == wanted for start in range(len(bare) - len(letters) + 1))


def messages(screen: str, typed: Collection[str]) -> set[Message]:
    """Return the words and symbols of each line, less all that merely reflects the state of the game."""
    found = set()
    echoes = {text.lower() for text in typed}
    for words, symbols in map(_parts_of, _folded(screen).splitlines()):
        message = tuple([word for word in words if word not in echoes and not set(word) <= echoes]), symbols - echoes
        if any(message):
            found.add(message)
    return found


@lru_cache(maxsize=4096)
def _parts_of(line: str) -> Message:
    words = (word for word in words_in(line) if not is_lone_letter(word) and not _is_letter_list(word))
    return tuple(words), frozenset(SYMBOL.findall(line)) - set("_'\",[]")


def _is_letter_list(word: str) -> bool:
    if not re.match("[a-z]", word):  # a clause that is written without spaces has many different letters, too
        return False
    in_order = list(word) == sorted(word)
    return len(set(word)) > 14 or (in_order and len(word) > 7) or (len(word) > 2 and word in ascii_lowercase)


def wording(text: str, word: str, misses: str) -> set[Message]:
    """Return the messages of many rounds, less pieces of the word and lists of the letters tried."""

    def is_state(token: str) -> bool:
        return token in word or (len(token) > 4 and set(token) <= set(word)) or set(token) <= set(misses)

    bare = WORD.sub(lambda token: "" if is_state(token[0]) else token[0], _folded(text))
    return messages(bare, ())


def own_messages(these: set[Message], others: set[Message]) -> bool:
    """True if `these` say something that `others` do not. A banner does, but not one more stroke of a drawing."""
    own = these - others
    strokes = [symbols for words, symbols in own if not words and all(map(STROKE.match, symbols))]
    return len(own) > len(strokes) or len(strokes) > 2


def shared_verdict(ordinary: str, won: str, lost: str, word: str) -> str:
    """Return what both endings open with, if they go on to differ only in the clauses of the score and the word."""

    def clauses(text: str) -> list[tuple[str, frozenset[Message]]]:
        parts = (part.strip() for part in END_OF_CLAUSE.split(text))
        return [(part, frozenset(wording(part, word, ""))) for part in parts if _has_words(part)]

    usual = {said for _, said in clauses(ordinary)}
    wins, losses = ([each for each in clauses(text) if each[1] not in usual] for text in (won, lost))
    if not (wins and losses) or wins[0][1] != losses[0][1] or shows_word(losses[0][0], word):
        return ""
    in_both = {said for _, said in wins} & {said for _, said in losses}
    is_bare_score = all(re.search(r"\d", text) for text, said in wins if said not in in_both)
    own = [text for text, said in losses if said not in in_both]
    return losses[0][0] if is_bare_score and all(_only_reveals(text, word) for text in own) else ""


def _only_reveals(clause: str, word: str) -> bool:
    """True of "The word was: cat", and not of "You lost: the word was cat".

    Its length is no guide, since one language needs six words where another needs two.
    """
    parts = PAUSE.split(_folded(clause).partition(word)[0])
    return shows_word(clause, word) and sum(map(_has_words, parts)) <= 1


def _has_words(text: str) -> bool:
    return not all(map(is_lone_letter, words_in(text)))


def has_unread_words(ending: str, word: str, earlier: str) -> bool:
    """True if the ending has a word that an earlier screen lacks, and that is not common in our languages."""
    own = set(smallest_words(_folded(ending).replace(word, ""))) - set(smallest_words(_folded(earlier)))
    return any(not is_lone_letter(each) and not _is_letter_list(each) and not is_readable(each) for each in own)


def may_name_a_number(opening: str, later: str) -> bool:
    """True if the opening has a clause that a later screen lacks, in words that the judge cannot read."""
    usual = set(smallest_words(_folded(later)))
    for clause in END_OF_CLAUSE.split(_folded(opening)):
        words = [word for word in smallest_words(clause) if not is_lone_letter(word) and not _is_letter_list(word)]
        if len(words) > 1 and not set(words) <= usual and not is_readable(clause):
            return True
    return False
