"""Writes Hangman answers as different beginners might: in their own names, words and order, with their own mistakes."""

import tomllib
from pathlib import Path
from random import Random
from textwrap import indent

PIECES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
ALPHABET, INDENT = '"abcdefghijklmnopqrstuvwxyz"', "    "


def answers(random: Random, right: bool, serial: int) -> dict[str, str]:
    """Return answer cells by id. `serial` goes into a name in each, so that no two students share any source."""
    fields = {key: random.choice(choices) for key, choices in PIECES["fields"].items()} | {"abc": ALPHABET}
    fields |= {"c": f"{fields['c']}{serial}", "guess": f"{fields['guess']}{serial}"}
    cells = {}
    for name, helper in PIECES["helpers"].items():
        body = random.choice(helper["right" if right or random.random() < 0.6 else "wrong"]).format_map(fields)
        cells[f"{name}_answer"] = f"def {name}({helper['parameters']}):\n{indent(body, INDENT)}  # {serial}"
    rules = dict(PIECES["right"])
    if not right:
        for mistake in random.sample(PIECES["mistakes"], random.randint(1, 4)):
            rules |= mistake
    fields |= {key: rule.format_map(fields) for key, rule in rules.items()}
    return cells | {"hangman_answer": _game(random).format_map(fields)}


def _game(random: Random) -> str:

    status = [random.choice(ways) for ways in random.sample(PIECES["status"], 3)]
    verdict = random.choice(PIECES["verdicts"]).replace("CHARGE", indent(random.choice(PIECES["charges"]), INDENT))
    one_round = "\n".join([*status, PIECES["ask"], random.choice(PIECES["refusals"]), verdict])
    opening = random.sample(["{left} = {start}", "{tried} = []", 'print("{hello}", len(secret_word))'], 3)
    loop = random.choice(PIECES["loops"]).replace("ROUND", indent(one_round, INDENT))
    return "def hangman(secret_word):\n" + indent("\n".join([*opening, loop]), INDENT)
