"""Tasks, their criteria, and the ways to examine a subject. It knows no kind of task and no game."""
