"""`python -m autograder.publishing FOLDER` writes the learner's notebooks of the usual course."""

import sys
from pathlib import Path

from autograder.publishing.notebooks import usual_notebooks, write

write(usual_notebooks(), Path(sys.argv[1]))
