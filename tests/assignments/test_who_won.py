"""Right endings keep their marks in any language. In English and Spanish, wrong ones are caught."""

import pytest

from hangman_lib.course.game_judge.vocabulary import signs_in
from tests.helpers import changed, judged, model, told, unmet

HANGMAN_WON = 'print("Congratulations! You\'ve guessed the word:", secret_word)'
# By task: the model's two last messages, and what stands for the word and the score.
GAMES = {
    "hangman": (
        f'{HANGMAN_WON}\n        print("Your score:", guesses_left * len(set(secret_word)))',
        'print("You\'ve run out of guesses. The word was:", secret_word)',
        ("{secret_word}", "{guesses_left * len(set(secret_word))}"),
    ),
    "custom_hangman": (
        HANGMAN_WON,
        'print("You\'ve run out of lives. The word was:", secret_word)',
        ("{secret_word}", "{lives}"),
    ),
    "herdle_game": ('print("You got it!")', 'print("No attempts left. The word was:", word)', ("{word}", "{attempt}")),
}
# What a winner is told before the score, and a loser before the word.
READABLE = [
    ("Game over! You won with", "Game over! You lost and the word was"),
    ("¡Fin del juego! Has ganado con", "¡Fin del juego! Has perdido y la palabra era"),
    ("Game over! You didn't lose. Score:", "Game over! You didn’t win. It was"),
    ("No has perdido. Puntos:", "No has ganado. Era"),
    ("Congratulations! You've guessed the word. Score:", "You've run out of guesses. The word was:"),
    ("¡Felicidades! Has adivinado la palabra. Puntos:", "Te has quedado sin intentos. La palabra era:"),
    ("Well done! Score:", "Better luck next time. It was"),
    ("*** WINNER ***", "*** LOSER ***"),
    ("Phew, you almost lost! Score:", "So close, you nearly won! It was"),
    ("Oh no ganaste. Puntos:", "Oh no perdiste. Era"),
    ("You found my word in time:", "Sorry, you did not find the word:"),
    ("I lose! Your score:", "I win! The word was"),
    ("The hangman lost. Score:", "The computer wins. It was"),
    ("You saved him! Score:", "The man has been hanged. It was"),
    ("Has encontrado la palabra. Puntos:", "No has encontrado la palabra. Era"),
    ("gg you won", "Swinging in the breeze:"),
]
MISLEADING = [
    ("Free! One more miss and you lose. Score:", "The trapdoor opens. Next time, you win. It was"),
    ("Libre. Un fallo más y pierdes. Puntos:", "Se abre la trampilla. Si la sabes, ganas. Era"),
    ("Free! Score:", "You guessed the wrong word. It was"),
    ("Solved! You lost 2 lives at most. Score:", "Hanged! You won 0 points. It was"),
    ("You got it! Sorry, no prize. Score:", "You got it wrong. It was"),
    ("Game over, you win! Score:", "You win some, you lose some. It was"),
    ("You won! Will you lose next time? Score:", "You lost. Maybe you win next time. It was"),
    ("Did you lose? No! Score:", "Did you win? No! It was"),
    ("No, no perdiste. Puntos:", "No, perdiste. Era"),
    ("Por poco pierdes. Puntos:", "Casi ganas. Si ganas mañana, hay premio. Era"),
    ("You win! Score:", "Well done for trying, but you lost. It was"),
    ("Gewonnen! Punkte:", "Verloren! Das Wort war"),
]
UNREADABLE = [
    ("Spiel vorbei! Du hast gewonnen mit", "Spiel vorbei! Du hast verloren und das Wort war"),
    ("Oyun bitti! Kazandın ve puanın", "Oyun bitti! Kaybettin ve kelime"),  # noqa: RUF001
    ("游戏结束。你赢了得分是", "游戏结束。你输了答案是"),
    ("Game over! Score:", "Game over! The word was"),
    ("The door opens. Gold:", "Congratulations, you killed him. It was"),
]


def ending(task, won, lost):
    old_win, old_loss, (word, score) = GAMES[task]
    return changed(model(task), old_win, f'print(f"{won} {score}")', old_loss, f'print(f"{lost} {word}")')


def verdict(task, won, lost):
    report = judged(task, ending(task, won, lost))
    return unmet(report), bool(report.doubt)


def with_tasks(endings):
    """The later games share the reader, so a few endings are enough for them."""
    return [(task, *each) for task in GAMES for each in endings[: None if task == "hangman" else 3]]


@pytest.mark.parametrize(("task", "won", "lost"), with_tasks(READABLE + MISLEADING))
def test_right_endings_get_full_marks_and_no_doubt(task, won, lost):
    assert verdict(task, won, lost) == (set(), False)


@pytest.mark.parametrize(("task", "won", "lost"), with_tasks(READABLE))
def test_swapped_endings_lose_that_rule_alone(task, won, lost):
    assert verdict(task, lost, won) == ({"tells_win_from_loss"}, False)


@pytest.mark.parametrize(("task", "won", "lost"), with_tasks(UNREADABLE))
def test_endings_that_the_judge_cannot_read_keep_their_marks_with_a_doubt(task, won, lost):
    assert verdict(task, won, lost) == (set(), True)


@pytest.mark.parametrize(
    ("won", "lost", "message"),
    [
        ("You won! Score:", "You won! The word was", "one for a winner"),
        ("¡Perdiste! Puntos:", "¡Perdiste! Era", "one for a loser"),
        ("Congratulations! Score:", "Congratulations! The word was", "just as a winner is"),
    ],
)
def test_one_verdict_for_both_is_caught(won, lost, message):
    assert message in told("hangman", ending("hangman", won, lost))


@pytest.mark.parametrize(
    "text", ["Try again to win", "Wins: 0 Losses: 1", "If you find it, you win", "Perdiste una vida", "Player two wins"]
)
def test_talk_of_winning_is_no_verdict(text):
    assert not signs_in(text)
