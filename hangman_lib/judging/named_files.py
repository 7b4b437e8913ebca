"""What a lesson says of the files that a task asks for by name."""

from collections.abc import Sequence

from hangman_lib.language import all_of, ntr, sentences, tr
from hangman_lib.source.projects import FILE_NAME


def require_file_names(names: Sequence[object], is_imported: bool) -> None:
    """Raise ValueError unless these can be the files of one project."""
    example = 'task.require_files("main.py", "helpers.py")'
    if not names or not all(isinstance(name, str) and FILE_NAME.fullmatch(name) for name in names):
        raise ValueError(f"name each Python file by itself, as in {example}")
    first = str(names[0]).removesuffix(".py")
    if "/" in first or (is_imported and not first.isidentifier()):
        raise ValueError(f"the first file holds the answer, so it needs a module's name and no folder, as in {example}")


def told_of_files(names: Sequence[str], imported: str) -> list[str]:
    """`imported` is the function or class that is taken from the first file, unless that is run."""
    files = ntr("Hand in the file {files}.", "Hand in the files {files}.", len(names), files=_listed(names))
    how = tr("It is run as `python {file}` would run it.", file=names[0])
    if imported:
        how = tr("`{name}` is imported from `{file}`, which must not ask for input then.", name=imported, file=names[0])
    return [files, sentences(how, tr("It has to import or define all that it uses, even your earlier answers."))]


def instruction_for(names: Sequence[str], stub: str) -> str:
    """The stub is shown, and not put into a `%%writefile` cell, where running it would wipe out a finished file."""
    where = tr(
        "Write your answer in the file `{file}`, in the same folder as this notebook. "
        "Or write it in the next cell, with `%%writefile {file}` as its very first line, and run that.",
        file=names[0],
    )
    start = f"{tr('Start from this:')}\n\n" + "".join(f"    {line}\n" for line in stub.split("\n")) if stub else ""
    return f"{start}\n{where}".removeprefix("\n")


def placeholder_for(names: Sequence[str]) -> str:
    return "# " + tr("Your answer goes in the file {file}.", file=names[0])


def about_missing(names: Sequence[str]) -> str:
    return ntr(
        "This task needs the file {files}, and it is not there. Check its name, and keep it with your other files.",
        "This task needs the files {files}, and they are not there. Check their names, and keep them together.",
        len(names),
        files=_listed(names),
    )


def _listed(names: Sequence[str]) -> str:
    return all_of([f"`{name}`" for name in names])
