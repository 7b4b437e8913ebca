"""Pages for students and for the instructor."""
