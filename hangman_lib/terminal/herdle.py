"""The `herdle` command."""

import argparse

from hangman_lib.games.difficulty import clean_word
from hangman_lib.games.herdle import LENGTH, MARKINGS
from hangman_lib.terminal import command, dialogue, herdle_round, word_source


def main() -> int:
    parser = command.Parser("herdle", "Find today's five-letter word. Type ? for a hint.")
    parser.add_argument("--word", help="play this word")
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="play the word of that day")
    parser.add_argument("--practice", action="store_true", help="play a random word")
    parser.add_argument(
        "--marking", type=str.lower, choices=MARKINGS, default="herdle", help="wordle counts repeated letters"
    )
    parser.add_argument("--arrows", action="store_true", help="show where a misplaced letter belongs: < or >")
    parser.add_argument("--hard", action="store_true", help="each guess must use the letters found so far")
    parser.add_argument("--any-letters", action="store_true", help="take any five letters as a guess")
    parser.add_word_options()
    return command.run(parser, lambda: _play(parser.parse_args()))


def _play(options: argparse.Namespace) -> None:
    if sum([options.word is not None, options.date is not None, options.practice, options.friend]) > 1:
        raise ValueError("Give only one of --word, --date, --practice and --friend.")
    answers = word_source.for_herdle(options.words, options.column)
    word = dialogue.ask_hidden(_friends_word) if options.friend else options.word
    secret = herdle_round.choose_word(answers, word, options.date, options.practice)
    herdle_round.play(secret, answers, options.any_letters, options.marking, options.arrows, options.hard)


def _friends_word(typed: str) -> str:
    """Return the word in lower case. The rules' own complaint would show a nearly right word to the guesser."""
    if len(typed) != LENGTH:
        raise ValueError(f"The word must have {LENGTH} letters, not {len(typed)}.")
    return clean_word(typed)
