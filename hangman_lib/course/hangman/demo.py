"""Writes Hangman answers as different beginners might: in their own names, words and order, with their own mistakes."""

from random import Random
from textwrap import indent

ALPHABET = '"abcdefghijklmnopqrstuvwxyz"'
# For each helper: its parameters, right bodies and wrong bodies.
HELPERS = {
    "is_word_guessed": (
        "secret_word, letters_guessed",
        [
            "for {c} in secret_word:\n    if {c} not in letters_guessed:\n        return False\nreturn True",
            "return all({c} in letters_guessed for {c} in secret_word)",
            "{out} = 0\nfor {c} in secret_word:\n    {out} += {c} in letters_guessed\nreturn {out} == len(secret_word)",
        ],
        [
            "for {c} in secret_word:\n    return {c} in letters_guessed",
            "return set(secret_word) == set(letters_guessed)",
            "return all({c} in secret_word for {c} in letters_guessed)",
            "print(all({c} in letters_guessed for {c} in secret_word))",
        ],
    ),
    "get_guessed_word": (
        "secret_word, letters_guessed",
        [
            '{out} = ""\nfor {c} in secret_word:\n    {out} += {c} if {c} in letters_guessed else "_ "\nreturn {out}',
            'return "".join({c} if {c} in letters_guessed else "_ " for {c} in secret_word)',
        ],
        [
            'return "".join({c} if {c} in letters_guessed else "_" for {c} in secret_word)',
            'return " ".join({c} if {c} in letters_guessed else "_" for {c} in secret_word)',
            'return [{c} if {c} in letters_guessed else "_ " for {c} in secret_word]',
        ],
    ),
    "get_available_letters": (
        "letters_guessed",
        [
            '{out} = {abc}\nfor {c} in letters_guessed:\n    {out} = {out}.replace({c}, "")\nreturn {out}',
            'return "".join({c} for {c} in {abc} if {c} not in letters_guessed)',
        ],
        [
            "return [{c} for {c} in {abc} if {c} not in letters_guessed]",
            '{out} = {abc}\nfor {c} in letters_guessed:\n    {out}.replace({c}, "")\nreturn {out}',
        ],
    ),
}
NAMES = {
    "c": ["letter", "char", "c", "x", "item"],
    "out": ["result", "answer", "text", "so_far", "s"],
    "left": ["guesses", "lives", "remaining", "tries", "chances", "n"],
    "tried": ["letters_guessed", "used", "tried", "seen", "history"],
    "guess": ["guess", "typed", "choice", "attempt", "g"],
}
WORDING = {
    "hello": ["Welcome! Letters in my word:", "HANGMAN. Length:", "Hola. Letras:", "Mot de longueur"],
    "count": ["Guesses left:", "Lives:", "Intentos:", "You can still miss"],
    "ask": ["Guess: ", "Your letter? ", "> ", "Letra: "],
    "hit": ["Good guess!", "Yes!", "Bien", "Found one."],
    "miss": ["Not in my word.", "No!", "Mal", "Sorry."],
    "won": ["You won! Score:", "Points:", "Ganaste:"],
    "lost": ["You lost. It was", "Game over:", "Era"],
}
RIGHT = {
    "start": "6",
    "lower": ".lower()",
    "vowels": "aeiou",
    "bad": "len({guess}) != 1 or not {guess}.isalpha()",
    "repeat": "{guess} in {tried}",
    "alive": "> 0",
    "score": "len(set(secret_word))",
    "reveal": "secret_word",
}
MISTAKES = [
    *[{"lower": ""}, {"bad": "not {guess}.isalpha()"}, {"repeat": "{guess} in {tried} and {guess} in secret_word"}] * 3,
    *[{"vowels": ""}, {"score": "len(secret_word)"}] * 2,
    *[{"vowels": "aeiouy"}, {"start": "8"}, {"alive": "!= 0"}, {"reveal": '"a secret"'}],
]
STATUS = [
    ['print("{count}", {left})', 'print(f"{count} {{{left}}}")', 'print("{count} " + str({left}))'],
    ["print(get_available_letters({tried}))", 'print("[", *get_available_letters({tried}), "]")'],
    ["print(get_guessed_word(secret_word, {tried}))", 'print("=>", get_guessed_word(secret_word, {tried}))'],
]
ASK = '{guess} = input("{ask}"){lower}'
CHARGES = [
    '{left} -= 2 if {guess} in "{vowels}" else 1',
    'if {guess} in "{vowels}":\n    {left} = {left} - 2\nelse:\n    {left} = {left} - 1',
    '{left} -= 1\nif {guess} in list("{vowels}"):\n    {left} -= 1',
]
REFUSALS = [
    'if {bad}:\n    print("One letter, please.")\n    continue\nif {repeat}:\n    print("Again?")\n    continue',
    'if ({bad}) or ({repeat}):\n    print("That will not do.")\n    continue',
    'while ({bad}) or ({repeat}):\n    {guess} = input("Another one: "){lower}',
]
VERDICTS = [
    '{tried}.append({guess})\nif {guess} in secret_word:\n    print("{hit}")\nelse:\n    print("{miss}")\nCHARGE',
    '{tried} += [{guess}]\nprint("{hit}" if {guess} in secret_word else "{miss}")\n'
    "if {guess} not in secret_word:\nCHARGE",
]
WON, LOST = 'print("{won}", {left} * {score})', 'print("{lost}", {reveal})'
DONE = "is_word_guessed(secret_word, {tried})"
LOOPS = [
    f"while {{left}} {{alive}} and not {DONE}:\nROUND\nif {DONE}:\n    {WON}\nelse:\n    {LOST}",
    f"while {{left}} {{alive}}:\nROUND\n    if {DONE}:\n        {WON}\n        return\n{LOST}",
    f"while not {DONE}:\n    if not {{left}} {{alive}}:\n        {LOST}\n        break\nROUND\nelse:\n    {WON}",
]


def answers(random: Random, right: bool, serial: int) -> dict[str, str]:
    """Return answer cells by id. `serial` goes into a name in each, so that no two students share any source."""
    fields = {key: random.choice(choices) for key, choices in (NAMES | WORDING).items()} | {"abc": ALPHABET}
    fields |= {"c": f"{fields['c']}{serial}", "guess": f"{fields['guess']}{serial}"}
    cells = {}
    for name, (parameters, right_bodies, wrong_bodies) in HELPERS.items():
        body = random.choice(right_bodies if right or random.random() < 0.6 else wrong_bodies).format_map(fields)
        cells[f"{name}_answer"] = f"def {name}({parameters}):\n{_indented(body)}  # {serial}"
    rules = dict(RIGHT)
    if not right:
        for mistake in random.sample(MISTAKES, random.randint(1, 4)):
            rules |= mistake
    fields |= {key: rule.format_map(fields) for key, rule in rules.items()}
    return cells | {"hangman_answer": _game(random).format_map(fields)}


def _game(random: Random) -> str:
    status = [random.choice(ways) for ways in random.sample(STATUS, len(STATUS))]
    verdict = random.choice(VERDICTS).replace("CHARGE", _indented(random.choice(CHARGES)))
    one_round = "\n".join([*status, ASK, random.choice(REFUSALS), verdict])
    opening = random.sample(["{left} = {start}", "{tried} = []", 'print("{hello}", len(secret_word))'], 3)
    loop = random.choice(LOOPS).replace("ROUND", _indented(one_round))
    return "def hangman(secret_word):\n" + _indented("\n".join([*opening, loop]))


def _indented(code: str) -> str:
    return indent(code, "    ")
