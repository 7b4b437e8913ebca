"""All that an instructor needs: the lessons, the grader and the `hangman-course` command."""

import sys

# jsonschema, which nbgrader imports, would spend half of our start-up building a grammar that nothing here uses.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
