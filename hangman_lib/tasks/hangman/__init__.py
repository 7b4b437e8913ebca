"""The first assignment: three helpers, and then the game."""
