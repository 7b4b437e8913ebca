"""Rebuilds hangman_lib/games/wordlists/ from SCOWL and WordNet. docs/words.md says what to install first."""

import argparse
import json
import re
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
WORDLISTS = HERE.parent / "hangman_lib" / "games" / "wordlists"
AMERICAN = ("english", "american")
ALL_SPELLINGS = (*AMERICAN, *"british british_z canadian australian variant_1 variant_2 british_variant_1".split())


def lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def scowl(share: Path, level: int, spellings: Iterable[str] = AMERICAN) -> set[str]:
    """Return the plain words up to that level. The higher the level, the rarer the word."""
    files = [path for spelling in spellings for path in (share / "dict" / "scowl").glob(f"{spelling}-words.*")]
    entries = {entry for path in files if int(path.suffix[1:]) <= level for entry in lines(path)}
    return {entry for entry in entries if re.fullmatch("[a-z]+", entry)}


def wordnet(share: Path, *names: str) -> set[str]:
    """Return the head words of those WordNet files."""
    return {line.partition(" ")[0] for name in names for line in lines(share / "wordnet" / name)}


def offensive(modules: Path, least_rating: int) -> set[str]:
    """Return the words of both block lists, with their endings. cuss rates 1 as maybe profane and 2 as likely."""
    rated = re.findall(r"^  '?([a-z]+)'?: (\d)", "\n".join(lines(modules / "cuss" / "index.js")), re.MULTILINE)
    stems = [word for word, rating in rated if int(rating) >= least_rating]
    stems += json.loads((modules / "naughty-words" / "en.json").read_bytes())
    return {stem + ending for stem in stems for ending in ("", "s", "es", "ed", "ing")}


def reviewed(name: str) -> set[str]:
    """Return the words of a list that is kept beside this script."""
    return {word for line in lines(HERE / name) for word in line.partition("#")[0].split()}


def is_inflected(word: str, known: set[str]) -> bool:
    """Return whether the word looks like a regular plural or past form of a known word."""
    if word.endswith("s") and not word.endswith("ss"):
        stems = [word[:-1], word.removesuffix("es"), re.sub("ies$", "y", word)]
    elif word.endswith("ed") and not word.endswith("eed"):
        stems = [word[:-1], word[:-2], re.sub("ied$", "y", word)]
    else:
        return False
    return any(stem in known for stem in stems if stem != word)


def derive(share: Path, modules: Path) -> dict[str, set[str]]:
    """Return the words of each list, by its file's name."""
    known, restored, added = scowl(share, 50), reviewed("restored_words.txt"), reviewed("added_answers.txt")
    unfit = (offensive(modules, 1) - restored) | reviewed("removed_words.txt")
    base_forms = wordnet(share, "index.noun", "index.verb", "index.adj", "index.adv")
    irregular_plurals = wordnet(share, "noun.exc") - base_forms | {"women"}
    hangman = {word for word in scowl(share, 20) & base_forms if 4 <= len(word) <= 12}
    answers = {word for word in scowl(share, 35) - irregular_plurals if len(word) == 5}
    guesses = {word for word in scowl(share, 80, ALL_SPELLINGS) if len(word) == 5}
    return {
        "hangman.txt": {word for word in hangman - unfit if not is_inflected(word, known)},
        "herdle_answers.txt": {word for word in answers - unfit if not is_inflected(word, known)} | added,
        "herdle_guesses.txt": guesses - (offensive(modules, 2) - restored) - reviewed("refused_words.txt"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", type=Path, help="the node_modules folder that holds cuss and naughty-words")
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where Debian's packages put their data")
    options = parser.parse_args()
    notices = {"LICENSE-SCOWL.txt": "scowl", "LICENSE-WordNet.txt": "wordnet-base"}
    for name, package in notices.items():
        notice = (options.share / "doc" / package / "copyright").read_bytes()
        # What follows is about Debian's own packaging, of which nothing is used.
        (WORDLISTS / name).write_bytes(notice.partition(b"\nFiles: debian/")[0])
    for name, words in derive(options.share, options.modules).items():
        (WORDLISTS / name).write_bytes("".join(f"{word}\n" for word in sorted(words)).encode("ascii"))
        print(f"{name}: {len(words):,} words")


if __name__ == "__main__":
    main()
