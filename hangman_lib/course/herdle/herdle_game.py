import re
from collections.abc import Sequence
from typing import NoReturn

from hangman_lib.authoring import CannotTell, GameTask, Task, fail, restated
from hangman_lib.course.game_judge.screens import Message, messages
from hangman_lib.course.game_judge.who_won import doubt_on_endings
from hangman_lib.course.herdle import answers
from hangman_lib.course.herdle.answers import mark_arrows, mark_elsewhere
from hangman_lib.course.herdle.player import GO_ON, HerdlePlayer, probe
from hangman_lib.games.rules import Rules
from hangman_lib.language import N_, example, examples, ntr, tr


def check_guess(guess: str, word: str, marking: str = "herdle", arrows: bool = False) -> str:
    """Stands for the library's own in a learner's game: taking the marks from there is not handing over the game."""
    return mark_arrows(guess, word) if arrows else mark_elsewhere(guess, word)


def task(rules: Rules) -> Task:
    task = GameTask(
        answers.herdle_game(rules),
        title=N_("The game"),
        board="five letters",
        examiner=lambda subject, random: HerdlePlayer(subject, random, rules.attempts),
        probe=probe(),
        hints=[
            N_("Write one attempt first: ask with `input` whether to quit, ask for the guess, and print its marks."),
            N_("Put that in a `while` loop with an attempt counter. A `for` loop would count refused guesses too."),
            N_("`return` leaves the game at once, for a quit and for a win. So only a loss gets below the loop."),
        ],
        next_step=N_("Show the letters still in play with your `update_available`."),
    )
    task.also_lent = [check_guess]
    allowed = ntr(
        "The player gets {count} attempt, with its marks.",
        "The player gets {count} attempts, each with its marks.",
        rules.attempts,
    )
    attempts = restated(six_attempts, allowed)
    task.step("", {marks_the_guess: 1, attempts: 1.5, ends_on_win: 1, tells_win_from_loss: 0.5}, gate=True)
    task.step("", {q_quits: 1, only_q_quits: 0.5, wrong_length_is_free: 1, keeps_word_secret: 0.5})
    return task


def marks_the_guess(player: HerdlePlayer) -> None:
    """After the quit prompt the game asks for a guess, and shows its marks."""
    for guess in player.misses[:3]:
        if not player.marks_last(player.attempts([guess])):
            advice = tr(
                "Each attempt has two inputs: the quit prompt, then the guess. Print `mark_arrows(guess, word)`."
            )
            marks = mark_arrows(guess, player.word)
            message = tr("The marks for {guess} are `{marks}`, but those are not shown.", guess=guess, marks=marks)
            _fail(player, player.attempts([guess]), message, advice)


def six_attempts(player: HerdlePlayer) -> None:
    for made in range(2, player.allowed + 1):
        inputs = player.attempts(player.misses[:made])
        if not player.takes(inputs):
            message = tr("The game ended before attempt {attempt}.", attempt=made)
            _fail(player, inputs, message, tr("Check where your count starts and stops."))
        if not player.marks_last(inputs):
            message = tr("Attempt {attempt} does not get its marks.", attempt=made)
            _fail(player, inputs, message, tr("Ask and mark inside the loop."))
    if not player.is_over(inputs):
        message = ntr(
            "The only attempt is used up, but the game goes on.",
            "All {count} attempts are used up, but the game goes on.",
            player.allowed,
        )
        _fail(player, inputs, message, tr("Check where your count starts and stops."))


def ends_on_win(player: HerdlePlayer) -> None:
    """The game ends when the word is guessed."""
    for before in (0, 2):
        inputs = player.attempts([*player.misses[:before], player.word])
        if not player.takes(inputs):
            raise CannotTell(tr("Not judged until the game goes on after a wrong guess."))
        if not player.is_over(inputs):
            advice = tr("Leave the game with `return` on a win.")
            _fail(player, inputs, tr("The word is guessed, but the game goes on."), advice)


def tells_win_from_loss(player: HerdlePlayer) -> None:
    """A win, even on the last attempt, ends with a different message from a loss."""
    lengths = [made for made in range(1, len(player.misses)) if player.is_over(player.attempts(player.misses[:made]))]
    if not lengths or lengths[0] == 1 or not player.is_over(player.attempts([player.word])):
        raise CannotTell(tr("Not judged until the game ends on a win, and after its last attempt."))
    last, before = player.misses[lengths[0] - 1], player.misses[: lengths[0] - 1]
    win, loss = (player.attempts([*before, guess]) for guess in (player.word, last))
    ordinary = [screen for inputs in (win, loss) for screen in player.play(inputs).screens[:-1]]
    won, lost = (_said(player, [player.play(inputs).screens[-1]]) - _said(player, ordinary) for inputs in (win, loss))
    if not (won - lost and lost - won):
        advice = tr(
            "Test for a win first, and leave with `return`. After a `break`, the lines below the loop still run."
        )
        _fail(player, win, tr("This win ends with the same words as a loss."), advice)
    games = player.play(win), player.play(loss)
    usual, to_winner, to_loser = map(_without_marks, (ordinary, games[0].screens[-1:], games[1].screens[-1:]))
    player.doubts["tells_win_from_loss"] = doubt_on_endings(*games, usual, to_winner, to_loser, player.word)


def q_quits(player: HerdlePlayer) -> None:
    """A lone q at the quit prompt ends the game."""
    if not player.has_quit_prompt:
        advice = tr("Each attempt calls `input` twice: first ask whether to quit, and then ask for the guess.")
        _fail(player, [GO_ON], tr("The game has no quit prompt: its first question already wants the guess."), advice)
    for before in range(player.allowed):
        inputs = [*player.attempts(player.misses[:before]), "q"]
        if not player.takes(inputs) and before > 1:
            break  # too few attempts have their own rule
        if not player.takes(inputs):
            raise CannotTell(tr("Not judged until the game goes on after a wrong guess."))
        if not player.is_over(inputs):
            advice = tr("Ask on every attempt, and `return` on q.")
            _fail(player, inputs, tr("The player typed q, but the game goes on."), advice)


def only_q_quits(player: HerdlePlayer) -> None:
    """Any other reply goes on to the guess, and "queen" is a guess like any other."""
    miss = player.misses[0]
    for inputs in (["", miss], [example("any"), miss], ["qu", miss], [GO_ON, example("queen")]):
        inputs = inputs if player.has_quit_prompt else inputs[1:]
        if not player.marks_last(inputs):
            _fail(
                player, inputs, tr("Nobody typed a lone q, but the guess is not marked."), tr('Compare with `== "q"`.')
            )


def wrong_length_is_free(player: HerdlePlayer) -> None:
    """A guess that is not five letters long is refused, and costs no attempt."""
    usual = _attempts_allowed(player, [])
    for guess in examples(["cat", "planets", ""]):
        if _attempts_allowed(player, player.attempts([guess])) != usual:
            advice = tr("Test `len(guess)` before you mark it, and count the attempt only if it is 5.")
            message = (
                tr("The guess {guess} used up an attempt.", guess=guess)
                if guess
                else tr("An empty guess used up an attempt.")
            )
            _fail(player, player.attempts([guess]), message, advice)
    if usual in (1, len(player.misses)):
        raise CannotTell(tr("Not judged until the game counts its attempts."))


def keeps_word_secret(player: HerdlePlayer) -> None:
    """The word is not shown before the end."""
    game = player.play(moves := player.attempts(player.misses[: player.allowed - 2]))
    for turn, screen in enumerate(game.rounds):
        if (times := screen.lower().count(player.word)) and times > player.times_in_wording(moves):
            message = tr("The word, {word}, is on show.", word=player.word)
            fail(game, message, turn, tr("Is there a `print` left over from testing?"))


def _fail(player: HerdlePlayer, moves: list[str], message: str, advice: str) -> NoReturn:
    game = player.play(moves)
    if not game.moves and not game.problem:
        fail(
            game,
            tr("The game ended without asking for anything."),
            advice=tr("Use `input` for the quit prompt and the guess."),
        )
    fail(game, tr("The game broke here.") if game.problem else message, advice=advice)


def _attempts_allowed(player: HerdlePlayer, first: list[str]) -> int:
    def ends_after(made: int) -> bool:
        return player.play([*first, *player.attempts(player.misses[:made])]).over

    return next(filter(ends_after, range(len(player.misses))), len(player.misses))


def _said(player: HerdlePlayer, screens: list[str]) -> set[Message]:
    """Return the wording of the lines on these screens, less marks and guesses."""
    return messages(_without_marks(screens), [player.word, *player.misses])


def _without_marks(screens: Sequence[str]) -> str:
    return re.sub(r"(?<![A-Za-z])[-Yy<> ]{5,}(?![A-Za-z])", " ", "\n".join(screens))
