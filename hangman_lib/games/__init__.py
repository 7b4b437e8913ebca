"""The rules of the games, as immutable states and pure functions. Nothing here reads a key or prints."""


class Refusal(ValueError):
    """A guess that the rules do not take. It costs nothing, and its text tells the player why."""
