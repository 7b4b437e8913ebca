"""All that an instructor needs: the lessons, the grader and the `hangman-course` command."""
