"""A course's own messages, in locale/CODE.po. They are checked here, and go to students as a .mo in the settings."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from gettext import c2py
from io import BytesIO
from itertools import accumulate, chain
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError, negotiate_locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, PoFileParser, write_po

from autograder.course.errors import CourseError
from hangman_lib.language import DOMAIN, ENGLISH, LOCALE, Language
from hangman_lib.text import decode
from hangman_lib.wording import counted, listed

FOLDER = "locale"
LESSON = "From a lesson: keep each {{ blank }} as it is."
PO_LINE = re.compile(r'|#.*|(msg\w+(\[\d+\])?\s+)?".*"')
CODE = re.compile(r"(?i)([a-z]{2,3})((?:[-_][a-z0-9]{2,8})*)")
BLANK = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")
LESSON_BLANK = re.compile(r"\{\{.*?\}\}|\{[{%#]|```")  # the last two would break the lesson's template
UNFILLED_HEADER = re.compile(rb'(?m)^"[\w-]+: .*(EMAIL@ADDRESS|LL@li|YEAR-MO|PROJECT VERSION|2000-01-01|Babel \d).*\n')
NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # the same messages must compile to the same bytes


class _Catalogue(Catalog):
    """A message that is added at the end of a template takes the place of its empty twin above."""

    def __setitem__(self, id: Any, message: Message) -> None:
        if is_translated(message):
            self.delete(id)
        super().__setitem__(id, message)


def code_of(text: str, root: Path | None = None) -> str:
    """Return a language's code as HTML has it, or nothing if neither Babel nor the course knows it."""
    if not (parts := CODE.fullmatch(text.strip())):
        return ""
    code = parts[1].lower() + parts[2].replace("_", "-")
    return code if _locale(code) or (root and file_of(root, code).exists()) else ""


def file_of(root: Path, code: str) -> Path:
    return _files_in(root).get(code.lower(), root / FOLDER / f"{code}.po")


def language_of(root: Path, code: str) -> Language:
    files = tuple((path, path.read_bytes()) for path in _layers(root, code))
    return Language(code, b64encode(_compiled(files, code)).decode() if files else "")


def compiled(path: Path, content: bytes, code: str) -> bytes:
    """Return a .po file as a .mo file. Any translation with a wrong blank is refused."""
    return _compiled(((path, content),), code)


@cache
def _compiled(files: tuple[tuple[Path, bytes], ...], code: str) -> bytes:
    catalogue = _merged([_checked(path, content, code) for path, content in files])
    for message in [each for each in catalogue if each.id and not is_translated(each)]:
        del catalogue[message.id]
    for message in (each for each in catalogue if each.pluralizable):  # French has a form that only millions need
        message.string = tuple(accumulate(_forms(message.string), lambda before, form: form or before))
    catalogue.creation_date = catalogue.revision_date = NO_DATE
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def _checked(path: Path, content: bytes, code: str) -> Catalog:
    catalogue = parsed(path, content, code)
    if faults := [f"{path}, line {each.lineno}: {fault}" for each in catalogue for fault in _faults_in(each)]:
        raise CourseError("\n".join(faults[:20]))
    return catalogue


def _merged(catalogues: Sequence[Catalog]) -> Catalog:
    """Return the first catalogue, with the translations of each later one laid over it."""
    first, *later = catalogues
    for message in (each for catalogue in later for each in catalogue if is_translated(each)):
        first[message.id] = message
    return first


def parsed(path: Path, content: bytes, code: str) -> Catalog:
    """An editor that saves a file in another encoding leaves its header as it was, so that counts only if it fits."""
    text, encoding = decode(content)
    try:
        catalogue = _catalogue_in(text, code)
        if "utf" not in encoding:
            with suppress(UnicodeDecodeError, LookupError):  # as for the blank "CHARSET" of a template
                catalogue = _catalogue_in(content.decode(catalogue.charset), code)
        c2py(catalogue.plural_expr)
    except PoFileError as error:
        form = 'Write msgid "the English" on one line, and msgstr "yours" on the next, in plain quotation marks.'
        raise CourseError(f"{path}, line {error.lineno + 1} cannot be read: {error.line.strip()}\n{form}") from None
    except (ValueError, LookupError, RecursionError) as error:
        raise CourseError(f"{path} has a header that cannot be read: {error}.") from None
    catalogue.charset = "utf-8"
    return catalogue


def _catalogue_in(text: str, code: str) -> Catalog:
    lines = [re.sub(r"^(msg\S+)\s+", r"\1 ", each) for each in re.split(r"\r\n?|\n", text)]
    catalogue = _Catalogue(_locale(code))
    for place, line in enumerate(lines):
        if not PO_LINE.fullmatch(line.strip()):  # Babel would take any last character for the quotation mark
            raise PoFileError("", catalogue, line, place)
    # Babel takes the earlier English of an obsolete message, which msgmerge keeps, for a wrong keyword.
    PoFileParser(catalogue, abort_invalid=True).parse(["" if each.startswith("#~|") else each for each in lines])
    return catalogue


def is_translated(message: Message) -> bool:
    return bool(message.id) and not message.fuzzy and bool(_forms(message.string)[0])


def coverage(root: Path, language: Language) -> Iterator[str]:
    """Say how much of the course is in its language, and which of its own messages are none of ours."""
    path, total = file_of(root, language.code), len(template())
    own = {file: list(filter(is_translated, _read(file, language.code))) for file in _layers(root, language.code)}
    done = {_key(each) for each in chain(*own.values(), _ours(language)) if is_translated(each)}
    missing = sum(_key(each) not in done for each in template() if each.id) * (language.base != ENGLISH.code)
    yours = "".join(f", {len(messages)} from {file.relative_to(root)}" for file, messages in own.items() if messages)
    yield f"Language {language.code}: {total - missing} of {total} messages{yours}."
    if missing:
        remedy = f"Run `hangman-course translate {language.code}`, and fill in {path.relative_to(root)}."
        yield f"{counted(missing, 'message is', 'messages are')} missing, and will be shown in English. {remedy}"
    for file, messages in own.items():
        if lines := [str(each.lineno) for each in messages if each.id not in template()]:
            yield f"{file.name} translates English that we do not use, perhaps mistyped. See line {listed(lines[:10])}."


def updated(root: Path, code: str) -> bytes:
    """Return the course's .po file with a place for every message. What it has translated stays."""
    catalogue = _read(path := file_of(root, code), code)
    below = _merged([_ours(Language(code)), *(_read(each, code) for each in _layers(root, code) if each != path)])
    catalogue.update(template(), no_fuzzy_matching=True)
    for message in catalogue:
        if message.id and (known := below.get(_key(message))):
            now = (line for form in _forms(known.string) for line in form.split("\n"))
            message.auto_comments = [*message.auto_comments, *(f"Now: {line}" for line in now)]
    catalogue.header_comment = "# Fill in msgstr, and keep each {blank}. An empty msgstr leaves its message as it is."
    catalogue.fuzzy = False
    return as_file(catalogue)


def as_file(catalogue: Catalog) -> bytes:
    write_po(file := BytesIO(), catalogue, width=0, include_lineno=False)
    return UNFILLED_HEADER.sub(b"", file.getvalue()).rstrip() + b"\n"


@cache
def template() -> Catalog:
    """Return every message of ours, in English."""
    return _read(LOCALE / f"{DOMAIN}.pot", ENGLISH.code)


def _files_in(root: Path) -> dict[str, Path]:
    """Return the course's files by code, in small letters. pt_BR.po, as gettext's tools name it, will do for pt-BR."""
    paths = sorted((root / FOLDER).glob("*.[pP][oO]"), reverse=True)
    return {path.stem.replace("_", "-").lower(): path for path in paths}


def _layers(root: Path, code: str) -> list[Path]:
    """Return the files that a course in this language reads: fr.po, and then fr-CA.po, if it has them."""
    files, code = _files_in(root), code.lower()
    wider = negotiate_locale([code], files.keys() - {code}, sep="-", aliases={})
    return [files[each] for each in (wider, code) if each in files]


def _ours(language: Language) -> Catalog:
    return _read(language.folder / f"{DOMAIN}.po", language.code)


def _read(path: Path, code: str) -> Catalog:
    return parsed(path, path.read_bytes() if path.exists() else b"", code)


def _faults_in(message: Message) -> Iterator[str]:
    if not message.id or message.fuzzy or not (ours := template().get(_key(message))):
        return
    if ours.pluralizable != message.pluralizable and any(_forms(message.string)):
        yield "this message needs its msgid_plural, and a msgstr for each form. Copy it from the template."
        return
    pattern = LESSON_BLANK if LESSON in ours.auto_comments else BLANK
    allowed = {blank for form in _forms(ours.id) for blank in pattern.findall(form)}
    for form in filter(None, _forms(message.string)):
        used = set(pattern.findall(form))
        if strange := sorted(used - allowed):
            yield f"{strange[0]} is no blank of this message, which has {listed(sorted(allowed)) or 'none'}."
        elif "\n" in form and "\n" not in _key(ours):  # it may be put into a comment, or an item of a list
            yield "this message must stay on one line. Take out the \\n."
        elif lacking := sorted(allowed - used - {"{count}", "{{", "}}"}):  # a form may say its number in words
            yield f"the translation leaves out {listed(lacking)}."


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _key(message: Message) -> str:
    return _forms(message.id)[0]


def _locale(code: str) -> Locale | None:
    with suppress(ValueError, UnknownLocaleError):
        return Locale.parse(code, sep="-")
    return None
