"""Plants disguised copies among independently written games and counts what is found; then times a large report."""

import argparse
import ast
import time
from collections.abc import Callable, Iterator
from itertools import combinations
from pathlib import Path
from random import Random

from autograder.grading.records import Fault, Record, Standing, TaskRecord
from autograder.reports.class_report import report_page
from autograder.reports.similarity import Comparison, compare
from hangman_lib.catalogue import ASSIGNMENTS
from hangman_lib.course.hangman.demo import answers
from hangman_lib.source.needs import definition_of, needed_by
from hangman_lib.source.statements import statements_in

ASSIGNMENT = ASSIGNMENTS["hangman"]
GAME = ASSIGNMENT.tasks[-1]
LEARNERS = Path(__file__).parent.parent / "tests" / "learners"
INDEPENDENT = ("styles", "submissions")  # the folders of Hangman functions that owe nothing to each other
PLANTED_AT_ONCE = 4
Disguise = Callable[[str, Random], str]


def games() -> dict[str, str]:
    """Return each game with the code that it needs, as a record would hold it."""
    found = {}
    for path in sorted(path for folder in INDEPENDENT for path in (LEARNERS / folder).glob("*.py")):
        statements = statements_in(path.read_text(encoding="utf-8"))
        definition = definition_of(GAME.names, statements)
        assert definition, path
        found[path.stem] = "\n\n".join(statement.text for statement in needed_by(definition[0], statements))
    return found


def renamed(code: str, random: Random) -> str:
    tree = ast.parse(code)
    own = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    own |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    new = {name: f"name{random.randrange(10**6)}" for name in sorted(own)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new[node.arg]
        elif isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new.get(name, name) for name in node.names]
    return ast.unparse(tree)


def reworded(code: str, random: Random) -> str:
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " in node.value:
            node.value = f"other words {random.randrange(1000)}"
    return ast.unparse(tree)


def reformatted(code: str, random: Random) -> str:
    lines = ast.unparse(ast.parse(code)).replace("    ", "\t").replace("print(", "print(\n  ").split("\n")
    return "\n".join(line + random.choice(["", "\n", "  # my own work"]) for line in lines)


def blocks(tree: ast.AST) -> list[list[ast.stmt]]:
    bodies = [getattr(node, field, None) for node in ast.walk(tree) for field in ("body", "orelse")]
    return [body for body in bodies if isinstance(body, list) and body]


def reordered(code: str, random: Random) -> str:
    """Shuffle every block, which is more than a copier could do and keep the game working."""
    tree = ast.parse(code)
    for block in blocks(tree):
        random.shuffle(block)
    return ast.unparse(tree)


def edited(code: str, random: Random, edits: int = 4) -> str:
    """Add a statement, drop a print or turn an `if` round, `edits` times."""
    tree = ast.parse(code)
    for _ in range(edits):
        random.choice([add_statement, drop_print, turn_round])(tree, random)
    return ast.unparse(tree)


def add_statement(tree: ast.AST, random: Random) -> None:
    extras = ["print('-' * 20)", "turns = 0", "print('So far', len(seen))", "if debug:\n    print(secret_word)"]
    block = random.choice(blocks(tree)[1:])
    block.insert(random.randrange(len(block) + 1), ast.parse(random.choice(extras)).body[0])


def drop_print(tree: ast.AST, random: Random) -> None:
    prints = [(b, s) for b in blocks(tree) if len(b) > 1 for s in b if ast.unparse(s).startswith("print(")]
    if prints:
        block, statement = random.choice(prints)
        block.remove(statement)


def turn_round(tree: ast.AST, random: Random) -> None:
    if choices := [node for node in ast.walk(tree) if isinstance(node, ast.If) and node.orelse]:
        node = random.choice(choices)
        node.test, node.body, node.orelse = ast.UnaryOp(ast.Not(), node.test), node.orelse, node.body


def everything(code: str, random: Random) -> str:
    for disguise in (edited, renamed, reworded, reordered, reformatted):
        code = disguise(code, random)
    return code


DISGUISES: dict[str, Disguise] = {
    "renamed": renamed,
    "reworded": reworded,
    "reformatted": reformatted,
    "reordered": reordered,
    "4 edits": edited,
    "all of those": everything,
    "12 edits": lambda code, random: edited(code, random, 12),
    "does not parse": lambda code, random: renamed(code, random).replace("):\n", ")\n", 1),
}


def pairs(comparison: Comparison) -> Iterator[tuple[str, str]]:
    for group in comparison.groups:
        yield from combinations(sorted(group.students + ["model"] * (group.left.student is None)), 2)


def planted(honest: dict[str, str], disguise: Disguise, random: Random) -> tuple[int, set[tuple[str, str]]]:
    """Copy each game and the model once, a few to a class. Return how many were found, and the false pairs."""
    sources = honest | {"model": GAME.answer_text(solved=True)}
    names, found, false = random.sample(list(sources), len(sources)), 0, set()
    for start in range(0, len(names), PLANTED_AT_ONCE):
        copies = {f"{name}+": disguise(sources[name], random) for name in names[start : start + PLANTED_AT_ONCE]}
        listed = {(a.rstrip("+"), b.rstrip("+")) for a, b in pairs(compare(ASSIGNMENT, GAME, honest | copies))}
        found += sum(a == b for a, b in listed)
        false |= {(a, b) for a, b in listed if a != b}
    return found, false


def made_up_class(size: int) -> tuple[list[Standing], dict[str, Record]]:
    """Return the demo's code with random marks. Every other game is edited, so that few have the same shape."""
    standings, records = [], {}
    for number in range(size):
        random, student, tasks = Random(number), f"student{number:04}", {}
        cells = answers(random, right=number % 5 in (1, 3), serial=number)
        for task in ASSIGNMENT.tasks:
            code = cells[f"{task.name}_answer"]
            failed = [criterion for criterion in task.criteria if random.random() < 0.3]
            tasks[task.name] = TaskRecord(
                points=task.max_points - sum(criterion.points for criterion in failed),
                max_points=task.max_points,
                attempted=True,
                code=edited(code, random) if task is GAME and number % 2 else code,
                states={each.id: "failed" if each in failed else "passed" for each in task.criteria},
                faults=[Fault(criterion=each.id, title=each.title, diagnosis="", details="…") for each in failed],
            )
        records[student] = record = Record(student=student, status="graded", fingerprint="", tasks=tasks)
        standings.append(
            Standing(student=student, name="", status="graded", max_points=ASSIGNMENT.max_points, points=record.points)
        )
    return standings, records


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tiny", action="store_true")
    arguments = parser.parse_args()
    honest, random = games(), Random(arguments.seed)
    if arguments.tiny:
        honest, arguments.students = dict(list(honest.items())[:8]), 20
    alone = compare(ASSIGNMENT, GAME, honest)
    print(f"{alone.compared} games: usual {alone.usual:.2f}, bar {alone.bar:.2f}, false pairs {list(pairs(alone))}")
    for name, disguise in DISGUISES.items():
        found, false = planted(honest, disguise, random)
        print(f"{name:15} {found} of {len(honest) + 1} copies found, {len(false)} false pairs", *sorted(false))
    for size in (5,) if arguments.tiny else (5, 10, 20):
        classes = [dict(random.sample(list(honest.items()), size)) for _ in range(30)]
        wrong = sum(bool(compare(ASSIGNMENT, GAME, each).groups) for each in classes)
        print(f"Honest classes of {size}: {wrong} of {len(classes)} have a false pair")
    standings, records = made_up_class(arguments.students)
    started = time.perf_counter()
    page = report_page(ASSIGNMENT, standings, records)
    print(f"Report on {len(standings)}: {time.perf_counter() - started:.1f} s, {len(page.encode()) / 1000:.0f} kB")


if __name__ == "__main__":
    main()
