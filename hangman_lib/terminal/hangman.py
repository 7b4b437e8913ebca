"""The `hangman` command."""

import argparse
import re
import sys
from collections.abc import Sequence

from hangman_lib.games.alphabet import alphabet_of
from hangman_lib.games.difficulty import WordDifficulty, clean_word
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.rules import nearby_rules
from hangman_lib.language import N_, tr
from hangman_lib.terminal import command, dialogue, hangman_round, word_source

SETTINGS = {
    "game_difficulty": N_("easy (the default), medium or hard: usually lost on the 11th, 8th or 6th mistake"),
    "word_difficulty": N_("easy (the default), hard, none, or a range of ScrabbleScores such as 0.2,0.8"),
    "word": N_("a word for someone else to solve; it overrides the word difficulty"),
}
NUMBER = r"(-?\d*\.?\d+|\d+\.|inf)"
RANGE = re.compile(rf"[\[(]?\s*{NUMBER}\s*(?:[-,:\s]|\.\.)\s*{NUMBER}\s*[\])]?")


def main() -> int:
    return command.run("hangman", lambda: _play(_parser().read(_rejoin_range(sys.argv[1:]))))


def _parser() -> command.Parser:
    parser = command.Parser("hangman", tr("Play one round of Hangman. Type ? for a hint."))
    for name, description in SETTINGS.items():
        parser.add(name.upper(), nargs="?", help=tr(description))
        spellings = dict.fromkeys([f"--{name}", f"--{name.replace('_', '-')}"])
        # Translators: in --help, of an option that can also be given by its position.
        parser.add(*spellings, metavar=name.upper(), help=tr("the same, by name"))
    parser.add(
        "--classic", action="store_true", help=tr("the first week's game: usually six guesses, and two for a vowel")
    )
    parser.add_shared_options()
    return parser


def _play(options: argparse.Namespace) -> None:
    level, difficulty, word = (_setting(options, name) for name in SETTINGS)
    if options.classic and level is not None:
        raise ValueError(tr("--classic has no levels, so it takes no game_difficulty."))
    if options.friend and word is not None:
        raise ValueError(tr("Give either a word or --friend, not both."))
    level = "easy" if level is None else level
    Hangman.challenge("", level)  # refuse a bad level before anything is printed or asked
    words = word_source.for_hangman(options.words, options.column)
    alphabet = alphabet_of(words)
    word = dialogue.ask_hidden(lambda typed: clean_word(typed, alphabet)) if options.friend else word
    if difficulty is None:  # a teacher means the whole list to be played, and the classic game rates no words
        difficulty = (
            "none" if (options.words or word_source.of_the_course() or options.classic) and not word else "easy"
        )
    secret = hangman_round.choose_word(words, _word_difficulty(difficulty), word)
    rules = nearby_rules()
    if options.classic:
        hangman_round.play(Hangman.classic(secret, rules, alphabet), words)
    else:
        hangman_round.play(Hangman.challenge(secret, level, rules, alphabet), words)


def _setting(options: argparse.Namespace, name: str) -> str | None:
    """Return a setting that may come by position or by name."""
    given: list[str] = [value for key in (name.upper(), name) if (value := getattr(options, key)) is not None]
    if len(given) > 1:
        one, other = map(repr, given)
        raise ValueError(
            tr(
                "Give {name} once, by position or by name: it is both {one} and {other}.",
                name=name,
                one=one,
                other=other,
            )
        )
    return given[0] if given else None


def _word_difficulty(text: str) -> WordDifficulty:
    """Return a range as two numbers. Anything else is left for the rules to take or refuse."""
    found = RANGE.fullmatch(text.strip())
    return [float(end) for end in found.groups()] if found else text


def _rejoin_range(arguments: Sequence[str]) -> list[str]:
    """Mend `[0.2, 0.8]`, which the shell splits at the space."""
    joined: list[str] = []
    for argument in arguments:
        if joined and joined[-1].endswith(",") and re.fullmatch(rf"{NUMBER}[\])]?", argument):
            joined[-1] += argument
        else:
            joined.append(argument)
    return joined
