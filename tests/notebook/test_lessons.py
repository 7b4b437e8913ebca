import nbformat
import pytest

from scripts.notebooks import usual_notebooks, write
from tests.helpers import ROOT, TASKS, run


def test_the_committed_notebooks_are_not_stale(tmp_path):
    write(usual_notebooks(), tmp_path)

    def contents(root):
        paths = [path for path in root.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts]
        return {path.relative_to(root): path.read_text(encoding="utf-8") for path in paths}

    assert contents(ROOT / "notebooks") == contents(tmp_path), "run `make notebooks`"


def test_the_learners_copies_are_valid_and_hold_a_stub_and_a_check_for_each_task():
    built = usual_notebooks().values()
    graded = {}
    for notebook in built:
        nbformat.validate(notebook)
        graded |= {
            cell.metadata.nbgrader.grade_id: cell.source for cell in notebook.cells if "nbgrader" in cell.metadata
        }
    assert len(graded) == 2 * len(TASKS)
    assert all(
        graded[f"{task.name}_answer"].endswith("    # YOUR CODE HERE\n    raise NotImplementedError()")
        for task in TASKS
    )
    assert not any("HIDDEN" in source for source in graded.values())


@pytest.mark.slow
@pytest.mark.parametrize(("hidden_cases", "language"), [(None, "en"), ("secret", "en"), ("secret", "es")])
def test_nbval_runs_every_notebook(tmp_path, hidden_cases, language):
    write(usual_notebooks(hidden_cases, language), tmp_path)
    done = run("python", "-m", "pytest", "--nbval-lax", "--nbval-current-env", "-q", ".", cwd=tmp_path)
    assert " passed" in done.stdout
