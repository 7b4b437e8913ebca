"""Tasks, their criteria, and the ways to examine a subject. It knows no game."""
