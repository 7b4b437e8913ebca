"""Hints. A solver reads only what the player can see, and its effort is bounded by counts, never by the clock."""
