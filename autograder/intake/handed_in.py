"""A download sorted by student and attempt. It points to the files, and holds none of their content."""

from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from autograder.intake.archives import Entry
from autograder.intake.lms_names import Named

TAKES_FEEDBACK = (".zip", ".ipynb", ".py")


@dataclass
class Attempt:
    named: Named
    files: list[Entry] = field(default_factory=list)
    receipt: Entry | None = None


@dataclass
class HandedIn:
    system: str
    students: dict[str, dict[str, Attempt]] = field(default_factory=dict)  # by key, then by Named.attempt
    unplaced: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def attempt(self, named: Named) -> Attempt:
        attempt = self.students.setdefault(named.person.key, {}).setdefault(named.attempt, Attempt(named))
        # Each Canvas file has an id of its own, and feedback goes back as one that can hold it.
        answered = max(attempt.named, named, key=lambda each: (each.file.lower().endswith(TAKES_FEEDBACK), each.rank))
        latest = max(attempt.named, named, key=lambda each: each.rank)
        attempt.named = replace(latest, person=answered.person, file=answered.file)
        return attempt

    def place(self, named: Named, entry: Entry) -> None:
        """Give the student `entry`, under the name that it had before the system renamed it."""
        path = PurePosixPath(named.file, *entry.path.parts[1:])
        self.attempt(named).files.append(replace(entry, path=path if path.parts else entry.path))

    def leave(self, entry: Entry, reason: str) -> None:
        self.unplaced.append(f"{entry.path} {reason}.")
