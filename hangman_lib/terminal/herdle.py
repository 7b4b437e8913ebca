"""The `herdle` command."""

import argparse
import sys

from hangman_lib.games.alphabet import Alphabet
from hangman_lib.games.difficulty import clean_word
from hangman_lib.games.herdle import LENGTH, require_marking
from hangman_lib.language import tr
from hangman_lib.terminal import command, dialogue, herdle_round, word_source


def main() -> int:
    return command.run("herdle", lambda: _play(_parser().read(sys.argv[1:])))


def _parser() -> command.Parser:
    parser = command.Parser("herdle", tr("Find today's five-letter word. Type ? for a hint."))
    parser.add("--word", help=tr("play this word"))
    parser.add("--date", metavar="YYYY-MM-DD", help=tr("play the word of that day"))
    parser.add("--practice", action="store_true", help=tr("play a random word"))
    parser.add(
        "--marking",
        type=str.lower,
        metavar="{herdle,wordle}",
        default="herdle",
        help=tr("wordle counts repeated letters"),
    )
    parser.add("--arrows", action="store_true", help=tr("show where a misplaced letter belongs: < or >"))
    parser.add("--hard", action="store_true", help=tr("each guess must use the letters found so far"))
    parser.add("--any-letters", action="store_true", help=tr("take any five letters as a guess"))
    parser.add_shared_options()
    return parser


def _play(options: argparse.Namespace) -> None:
    require_marking(options.marking)
    if sum([options.word is not None, options.date is not None, options.practice, options.friend]) > 1:
        raise ValueError(tr("Give only one of --word, --date, --practice and --friend."))
    answers, alphabet = word_source.for_herdle(options.words, options.column)
    word = dialogue.ask_hidden(lambda typed: _friends_word(typed, alphabet)) if options.friend else options.word
    secret = herdle_round.choose_word(answers, alphabet, word, options.date, options.practice)
    herdle_round.play(secret, answers, alphabet, options.any_letters, options.marking, options.arrows, options.hard)


def _friends_word(typed: str, alphabet: Alphabet) -> str:
    """Return the word in lower case. The rules' own complaint would show a nearly right word to the guesser."""
    if (length := len(alphabet.lower(typed))) != LENGTH:
        raise ValueError(tr("The word must have 5 letters, not {length}.", length=length))
    return clean_word(typed, alphabet)
