"""Sorts a Blackboard download, whose receipts tell the names, the usernames and the files' original names."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from os.path import commonprefix
from pathlib import PurePosixPath

from autograder.intake.archives import Entry, Refused, refused_entry
from autograder.intake.handed_in import HandedIn
from autograder.intake.lms_names import Named, blackboard
from hangman_lib.text import decode


@dataclass(frozen=True)
class Receipt:
    name: str
    username: str
    originals: dict[str, str]  # by the file's name in the download


def sort_blackboard(found: list[tuple[Named, Entry]], into: HandedIn) -> None:
    receipts = {
        (named.label, named.attempt): receipt
        for named, entry in found
        if not named.file and (receipt := _read_receipt(entry, named.label))
    }
    people = {head: receipt for (head, _), receipt in receipts.items()}
    titles = {head.removesuffix(receipt.username) for head, receipt in people.items()}
    titles = titles or _shared_title({named.label for named, _ in found}, into)
    for named, entry in found:
        known, receipt = people.get(named.label), receipts.get((named.label, named.attempt))
        if not (username := known.username if known else _username(named.label, titles)):
            into.leave(entry, "has no receipt to tell where the assignment's title ends and the username begins")
            continue
        person = replace(named.person, key=username, name=known.name if known else "")
        original = receipt.originals.get(entry.path.name) if receipt else None
        named = replace(named, person=person, label=username, file=original or named.file)
        if named.file:
            into.place(named, entry)
        else:
            into.attempt(named).receipt = entry
    for (_, time), receipt in receipts.items():
        files = into.students[receipt.username][time].files
        if len(files) < len(receipt.originals):
            absent = sorted(set(receipt.originals.values()) - {str(entry.path) for entry in files})
            files += [
                refused_entry(PurePosixPath(name), "is on the receipt, but not in the download") for name in absent
            ]


def _read_receipt(entry: Entry, head: str) -> Receipt | None:
    """Sites translate the labels, so only the shape of the lines is relied on."""
    try:
        text = decode(entry.read())[0].replace("\r", "")
    except Refused:
        return None
    who = re.fullmatch(r"[^:]*: *(.*)\(([^()]+)\)\s*", text.partition("\n")[0][:500])
    if not who or not head.endswith(f"_{who[2]}"):
        return None
    pairs = re.findall(r"(?m)^\t[^:\n]*: (.+)\n\t[^:\n]*: (.+)$", text)
    originals = {stored: re.split(r"[/\\]", original)[-1] for original, stored in pairs if blackboard(stored)}
    return Receipt(who[1].strip(), who[2], originals)


def _shared_title(heads: set[str], into: HandedIn) -> set[str]:
    title = commonprefix(list(heads)).rpartition("_")[0]  # noqa: RUF071 (these are no paths)
    if len(heads) < 2 or not title:
        return set()
    if "_" in title:
        into.notes.append(f"There are no receipts, so the usernames were taken to be what follows {title}_.")
    return {f"{title}_"}


def _username(head: str, titles: Collection[str]) -> str:
    if fitting := [title for title in titles if head.startswith(title)]:
        return head.removeprefix(max(fitting, key=len))
    return head.partition("_")[2] if head.count("_") == 1 else ""
