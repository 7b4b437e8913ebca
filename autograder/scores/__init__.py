"""The gradebook, and all that is read from it or filled from it."""
