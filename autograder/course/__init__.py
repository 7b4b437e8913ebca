"""A course's folder, and the files that are kept in it."""
