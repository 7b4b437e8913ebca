from collections.abc import Callable

from hangman_lib.authoring import GameTask, Task, restated
from hangman_lib.course.game_judge import cost_rules as costs
from hangman_lib.course.game_judge import display_rules as display
from hangman_lib.course.game_judge import ending_rules as endings
from hangman_lib.course.game_judge.player import GameRules, Player, probe
from hangman_lib.course.hangman import answers
from hangman_lib.games.rules import Rules
from hangman_lib.language import N_, ntr, tr


def task(rules: Rules) -> Task:
    game = GameRules("hangman", rules.guesses, rules.vowel_cost, warnings=rules.warnings)
    task = GameTask(
        answers.hangman(rules),
        title=N_("The game"),
        board="hangman",
        examiner=lambda subject, random: Player(subject, random, game),
        probe=probe(),
        next_step=N_("Could a friend tell what each part of your game does? A small function with a good name helps."),
        hints=_hints(rules),
    )
    task.remarks = [endings.forgets_the_last_game]
    first = [display.uses_secret_word, display.announces_length, display.tells_hit_from_miss, display.keeps_word_secret]
    how = N_(
        "Four things, with no loop: print the length, ask with `input`, test the letter with `in`, and print a reply."
    )
    task.step(N_("Step 1: One guess"), dict.fromkeys(first, 0.5), gate=True, how=how)

    task.step(
        N_("Step 2: Keep asking"),
        {display.shows_partial_word: 1, display.shows_available_letters: 0.5, endings.ends_on_win: 1},
        how=N_(
            "Start an empty list of guesses. Below it, put the asking and replying inside a `while` loop that "
            "goes on until the word is guessed, and add each guess to the list."
        ),
    )

    budget = ntr("The player starts with {count} guess.", "The player starts with {count} guesses.", rules.guesses)
    starts = restated(costs.starts_with_budget, budget, "starts_with_six")
    vowels = restated(costs.vowels_cost_their_due, _about_vowels(rules.vowel_cost), "vowel_costs_two")
    charges = {costs.hit_is_free: 1, costs.consonant_costs_one: 1, vowels: 1, costs.y_is_consonant: 0.5}
    task.step(
        N_("Step 3: Count the guesses"),
        {starts: 0.5, display.shows_guesses_left: 0.5, **charges},
        how=tr(
            "Start a variable at {guesses} above the loop. Print it on each pass, and lower it where you "
            "reply to a miss.",
            guesses=rules.guesses,
        ),
    )

    lasts = dict.fromkeys([endings.ends_on_loss, endings.tells_win_from_loss, endings.reveals_word_on_loss], 0.5)
    how = N_(
        "Let the loop stop when no guesses are left, too. Below it, use `if` and `else` to tell a win from a loss."
    )
    task.step(N_("Step 4: The ending"), {**lasts, endings.score_is_right: 1}, how=how)

    how = N_("Straight after `input`, make the guess small. Then test for a slip before you test for a hit.")
    task.step(N_("Step 5: Careless players"), _slips(game) | {costs.ignores_case: 0.5}, how=how)
    return task


def _slips(game: GameRules) -> dict[Callable[[Player], None], float]:
    if game.warnings is None:
        return {costs.repeat_is_free: 1, costs.non_letter_is_free: 0.5, costs.one_letter_at_a_time: 0.5}
    if game.warnings:
        repeat = tr("A letter guessed before costs no guess while a warning is left.")
        non_letter = tr("A digit or a symbol costs no guess while a warning is left.")
        several = tr("An empty line, or several letters, costs no guess while a warning is left.")
    else:
        repeat = tr("A letter guessed before costs one guess.")
        non_letter = tr("A digit or a symbol costs one guess.")
        several = tr("An empty line, or several letters, costs one guess.")
    return {
        restated(costs.repeat_is_free, repeat): 0.5,
        restated(costs.non_letter_is_free, non_letter): 0.5,
        restated(costs.one_letter_at_a_time, several): 0.5,
        costs.warnings_run_out: 0.5,
    }


def _about_vowels(cost: int) -> str:
    if cost == 0:
        return tr("A wrong vowel costs nothing.")
    if cost == 2:
        return tr("A wrong vowel costs two guesses.")
    return ntr("A wrong vowel costs one guess.", "A wrong vowel costs {count} guesses.", cost)


def _hints(rules: Rules) -> list[str]:
    chain = (
        N_("React with one chain of `if` and `elif`: not a single letter; guessed before; in the word; a miss.")
        if rules.vowel_cost == 1
        else N_(
            "React with one chain of `if` and `elif`: "
            "not a single letter; guessed before; in the word; a vowel; the rest."
        )
    )
    slips = tr(
        "Keep the warnings in a variable too, starting at {warnings}. A slip takes one, or else a guess.",
        warnings=rules.warnings,
    )
    return [
        N_("Take one step at a time, and check after each. For step 1 you need only `print`, `input` and one `if`."),
        N_("Two variables hold the game: a list of letters guessed, and the guesses left. Set them above the loop."),
        N_("Keep going `while` there are guesses left and the word is not guessed. Each pass: show, ask, react."),
        chain,
        N_("The first two of those are slips, which leave the list alone. All the others add the letter to it."),
        *([slips] if rules.warnings else []),
        N_(
            "Below the loop, find out why it ended. `len(set(secret_word))` counts the different letters for the score."
        ),
    ]
