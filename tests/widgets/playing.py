"""Plays a board as its JavaScript would."""

from datetime import date

from hangman_lib.widgets.daily import DailyBoard

DAY = date(2026, 3, 14)
GUESSES = {"green", "pearl", "snake", "robin", "lemon", "speed", "allay"}
SIX_MISSES = "green\npearl\nsnake\nrobin\nlemon\nspeed\n"


def press(board, keys):
    for key in keys:
        board.receive({"key": {"\n": "Enter", "\b": "Backspace"}.get(key, key)})
    return board.view


def click(board, label):
    assert any(action["name"] == label and action["enabled"] for action in board.view["actions"])
    board.receive({"action": label})
    return board.view


def said(board):
    return board.view["message"]["text"]


def daily(word="enter", day=DAY):
    return DailyBoard([word], GUESSES, lambda: day)
