"""Reads who won from two endings that are known to differ, in Hangman and Herdle alike."""

from hangman_lib.authoring import Game, fail
from hangman_lib.course.game_judge.screens import shared_verdict
from hangman_lib.course.game_judge.vocabulary import Sign, signs_in
from hangman_lib.language import tr


def doubt_on_endings(win: Game, loss: Game, ordinary: str, won: str, lost: str, word: str) -> str:
    """Fail if an ending names the wrong result. Return why a person should read them, or no text.

    `won` and `lost` are the text of each ending, and `ordinary` is all that came before.
    """
    usual = signs_in(f"{win.screens[0]}\n{ordinary}")
    to_winner, to_loser = (signs_in(text.lower().replace(word, "")) - usual for text in (won, lost))
    # "Game over" says nothing if both are told it.
    shared_hints = {sign for sign in to_winner & to_loser if not sign.outright}
    wins, losses = _strongest(to_winner - shared_hints), _strongest(to_loser - shared_hints)
    right = [sign for sign in wins if sign.of_a_win] + [sign for sign in losses if not sign.of_a_win]
    is_swapped = bool(wins and losses) and not right
    opens_alike = shared_verdict(ordinary, won, lost, word)

    advice = tr("Check which message your `if` prints for a win, and which for a loss.")
    if losses and all(sign.of_a_win and (sign.outright or is_swapped) for sign in losses):
        fail(loss, tr("The player lost, but the last message is one for a winner."), advice=advice)
    if wins and all(not sign.of_a_win and sign.outright for sign in wins):
        fail(win, tr("The player won, but the last message is one for a loser."), advice=advice)
    if opens_alike and not right and any(sign.of_a_win for sign in signs_in(opens_alike)):
        fail(loss, tr("The player lost, and is told `{text}`, just as a winner is.", text=opens_alike), advice=advice)

    wrong = [sign for sign in (*wins, *losses) if sign not in right]
    if any(sign.outright for sign in wrong) or (wrong and not right):
        return tr("One ending has words that would suit the other, and the judge cannot tell what they mean there.")
    if opens_alike and not right:
        return tr(
            "The two endings differ only where they give the score and the word, "
            "and the judge cannot read whether that says who won."
        )
    return ""


def _strongest(signs: set[Sign]) -> list[Sign]:
    """What is said outright overrules a hint, as in "Sorry, you won"."""
    return [sign for sign in signs if sign.outright] or list(signs)
