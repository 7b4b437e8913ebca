"""Where Herdle's statistics are kept: in a file, or in a visitor's browser. No trouble with either stops a game."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hangman_lib.language import N_, tr
from hangman_lib.widgets.statistics import NewerFormat, Statistics, as_text, from_text

LOCK_SECONDS = 1.0

Change = Callable[[Statistics], Statistics]


class Store:
    """After any trouble what is stored is left alone, the statistics go on in memory, and `notice` says why."""

    place = ""
    NEWER = N_("Your games are not being saved: {file} comes from a newer version.")
    DAMAGED = N_("Your games are not being saved: {file} is damaged (delete it to start afresh).")
    UNREADABLE = N_("Your games are not being saved: {file} cannot be read.")
    UNWRITABLE = N_("Your games are not being saved: {file} cannot be written.")
    to_keep = ""  # for the browser

    def __init__(self) -> None:
        self.notice = ""
        self.latest = Statistics()

    def load(self) -> str | None:
        raise NotImplementedError

    def save(self, text: str) -> None:
        raise NotImplementedError

    def read(self) -> Statistics:
        if not self.notice:
            try:
                self.latest = Statistics() if (text := self.load()) is None else from_text(text)
            except NewerFormat:
                self.give_up(self.NEWER)
            except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
                self.give_up(self.DAMAGED)
            except OSError:
                self.give_up(self.UNREADABLE)
        return self.latest

    def update(self, change: Change) -> None:
        """Apply `change` to what is stored now, so that no other board's games are lost."""
        self.latest = change(self.read())
        if not self.notice:
            try:
                self.save(as_text(self.latest))
            except OSError:
                self.give_up(self.UNWRITABLE)

    def give_up(self, notice: str) -> None:
        self.notice = tr(notice, file=self.place)


class StatisticsFile(Store):
    def __init__(self) -> None:
        super().__init__()
        home = os.environ.get("HANGMAN_LIB_HOME") or "~/.hangman_lib"
        self.path = Path(os.path.expanduser(home)) / "herdle.json"  # noqa: PTH111 (Path's raises without a home)
        self.place = str(self.path)

    def load(self) -> str | None:
        with suppress(FileNotFoundError):
            return self.path.read_text(encoding="utf-8-sig")
        return None

    def save(self, text: str) -> None:
        # Renaming would replace even a file that its owner has made read-only.
        if self.path.exists() and not (os.access(self.path, os.W_OK) and self.path.stat().st_mode & 0o222):
            raise PermissionError(self.path)
        draft = self.path.with_suffix(f".{os.getpid()}.tmp")
        try:
            draft.write_text(text + "\n", encoding="utf-8")
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)

    def update(self, change: Change) -> None:
        lock = self.path.with_suffix(".lock")
        with suppress(OSError):  # if this fails so will the write, which reports it
            _acquire(lock)
        try:
            super().update(change)
        finally:
            with suppress(OSError):
                lock.rmdir()


class BrowserStore(Store):
    """For Voilà, whose visitors share one home folder."""

    NEWER = N_("Your games are not being saved: this site’s data in your browser comes from a newer version.")
    DAMAGED = N_(
        "Your games are not being saved: this site’s data in your browser is damaged (delete it to start afresh)."
    )
    UNWRITABLE = N_("Your games are not being saved: this site’s data in your browser cannot be written.")
    _text = ""

    def load(self) -> str | None:
        return self._text or None

    def save(self, text: str) -> None:
        self._text = self.to_keep = text

    def receive(self, kept: object) -> None:
        """Take what the browser holds, which is None if it refuses to keep anything."""
        if isinstance(kept, str):
            self._text = kept
        else:
            self.give_up(self.UNWRITABLE)


def players_store() -> Store:
    # A kernel that Voilà starts ahead of its visitor has only the second variable.
    is_voila = os.environ.get("SERVER_SOFTWARE", "").startswith("voila") or "VOILA_PREHEAT" in os.environ
    return BrowserStore() if is_voila else StatisticsFile()


def _acquire(lock: Path) -> None:
    """Keep other kernels out. Making a folder is atomic on every system."""
    lock.parent.mkdir(parents=True, exist_ok=True)
    # A write takes a millisecond. A lock that outlasts the wait was left by a killed kernel, and becomes ours.
    deadline = time.monotonic() + LOCK_SECONDS
    while time.monotonic() < deadline:
        try:
            return lock.mkdir()
        except FileExistsError:
            time.sleep(0.002)
    return None
