"""Modules that an answer is given in place of a library. They are read as text, and run as its own code is."""
