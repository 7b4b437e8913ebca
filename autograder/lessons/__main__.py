"""`python -m autograder.lessons FOLDER` writes the learner's notebooks."""

import sys
from pathlib import Path

from autograder import lessons

lessons.write(lessons.notebooks(), Path(sys.argv[1]))
