"""The secret words that games are judged with, and the letters to guess at them.

No word is likely in a game's own messages. None holds h, q, x or y, which learners turn into commands. Each main word
has seven letters, five of them distinct, so neither its length nor its score is easily mistaken for another number.
The same holds of the words that `examples` gives for them in another language.
"""

from functools import lru_cache
from random import Random
from string import ascii_lowercase

from hangman_lib.language import examples

VOWELS = "aeiou"
# In the order of guessing, with the likeliest commands last. Without q, since it so often quits.
CONSONANTS = "tmrdlkpgwfvbcsnjzxh"

MAIN = (
    *("airmail", "balloon", "bassoon", "cabbage", "canteen", "cascade", "flannel", "gazelle", "lettuce", "leaflet"),
    *("palette", "pennant", "raccoon", "regatta", "tobacco", "terrace", "tractor", "vanilla", "paprika", "fanfare"),
    *("piccolo", "coconut", "drummer", "opossum", "outpost", "rooster", "trooper", "termite", "emperor", "blubber"),
    *("scissor", "torrent", "stutter", "nurture", "insulin", "buffoon", "circuit", "fritter", "soloist", "colonel"),
)
SHORT = ("boot", "wool", "reef", "gull", "moon", "leek", "pump", "roof")
LONG = ("blueberries", "caterpillar", "marmalades", "peppermint", "woodpecker", "tambourines", "crocodiles")
# Two words of each length, alike in nothing else, for a game that gives the length in words.
BY_LENGTH = (
    *("reef", "plum", "llama", "tulip", "banana", "walrus", "opossum", "penguin"),
    *("assassin", "flamingo", "peppermint", "tambourine", "blueberries", "cauliflower"),
)


def vowel_cover(random: Random) -> tuple[str, str]:
    """Return two main words with no vowel in common, so that each vowel can be missed in one of them."""
    main = examples(MAIN)
    word = random.choice(main)
    return word, random.choice([other for other in main if not set(word) & set(other) & set(VOWELS)])


def letters_of(word: str) -> str:
    """Return the word's distinct letters: consonants first, and of those a repeated one first."""
    return "".join(sorted(dict.fromkeys(word), key=lambda letter: (letter in VOWELS, -word.count(letter))))


@lru_cache(maxsize=4096)
def missing(letters: str, word: str) -> str:
    return "".join(letter for letter in letters if letter not in word)


def unguessed(guesses: str) -> str:
    return missing(ascii_lowercase, guesses)
