"""Makes release/ from source/ with nbgrader's own steps, but in memory, so that a failure changes nothing."""

import copy
import warnings
from contextlib import chdir
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath
from typing import Any

from nbformat import NotebookNode
from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory
from nbgrader.nbgraderformat import MetadataValidator
from nbgrader.preprocessors import CheckCellMetadata, ClearSolutions, SaveCells
from traitlets.config.loader import Config, PyFileConfigLoader
from traitlets.utils.importstring import import_item

from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.publishing.notebooks import Notebooks
from hangman_lib.judging.stubs import empty_body
from hangman_lib.language import tr
from hangman_lib.source.answer_cells import our_cell_id
from hangman_lib.source.replies import UNANSWERED


class Copier:
    """Follows the course's nbgrader_config.py, as for a header or another stub."""

    def __init__(self, course: Course) -> None:
        self._course, path = course, course.root / "nbgrader_config.py"
        try:
            self._config = PyFileConfigLoader(str(path)).load_config() if path.exists() else Config()
        except Exception as error:
            raise CourseError(f"{path} cannot be run: {error!r}.") from None

    def copies(self, assignment: str, notebooks: Notebooks) -> tuple[Notebooks, Notebooks]:
        """Return the notebooks as the gradebook keeps them, with their hidden tests, and as students get them."""
        both = {name: self._copy(assignment, name, notebook) for name, notebook in notebooks.items()}
        return {name: each[0] for name, each in both.items()}, {name: each[1] for name, each in both.items()}

    def is_handed_out(self, path: str) -> bool:
        ignored = self._config.CourseDirectory.get("ignore", CourseDirectory.ignore.default())
        parts = PurePosixPath(path).parts
        return not any(fnmatch(part, pattern) for part in parts for pattern in (*ignored, "*.ipynb"))

    def _copy(self, assignment: str, name: str, source: NotebookNode) -> tuple[NotebookNode, NotebookNode]:
        kept = notebook = copy.deepcopy(source)
        folder = self._course.source(assignment)
        where = {"assignment": assignment, "notebook": Path(name).stem}
        resources: Any = {"metadata": {"path": str(folder)}, "nbgrader": where}
        stubs = ClearSolutions.code_stub.default() | {"python": empty_body()}
        steps = self._config.GenerateAssignment.get("preprocessors", GenerateAssignment.preprocessors.default())
        config = Config(ClearSolutions=Config(code_stub=stubs, text_stub=tr(UNANSWERED)))
        config.merge(self._config)
        try:
            with (
                chdir(self._course.root),
                warnings.catch_warnings(action="ignore"),
            ):  # about a header's cells with no id
                for step in (import_item(each) if isinstance(each, str) else each for each in steps):
                    if step is SaveCells:
                        kept = copy.deepcopy(notebook)
                    elif step is CheckCellMetadata:  # which would print a traceback, and leave the cause out
                        MetadataValidator().validate_nb(notebook)
                    else:
                        notebook, resources = step(config=config)(notebook, resources)
        except Exception as error:
            cause = str(error).strip().partition("\n")[0].removesuffix(".")
            raise CourseError(f"nbgrader refuses {folder / name}: {cause}. Mend that cell.") from None
        own = {cell.id for cell in source.cells}
        for cells in (kept.cells, notebook.cells):  # a header's would get random ids, and so differ in every build
            for place, cell in enumerate(each for each in cells if each.get("id") not in own):
                cell.id = our_cell_id(f"{name} added {place}")
        return kept, notebook
