from collections.abc import Callable

from hangman_lib.authoring import GameTask, Task, restated
from hangman_lib.course.game_judge import cost_rules as costs
from hangman_lib.course.game_judge import display_rules as display
from hangman_lib.course.game_judge import ending_rules as endings
from hangman_lib.course.game_judge.player import GameRules, Player, probe
from hangman_lib.course.hangman import answers
from hangman_lib.games.rules import Rules
from hangman_lib.wording import in_words


def task(rules: Rules) -> Task:
    game = GameRules("hangman", rules.guesses, rules.vowel_cost, warnings=rules.warnings)
    task = GameTask(
        answers.hangman(rules),
        title="The game",
        board="hangman",
        examiner=lambda subject, random: Player(subject, random, game),
        probe=probe(),
        next_step="Could a friend tell what each part of your game does? A small function with a good name helps.",
        hints=_hints(rules),
    )
    task.remarks = [endings.forgets_the_last_game]
    first = [display.uses_secret_word, display.announces_length, display.tells_hit_from_miss, display.keeps_word_secret]
    how = "Four things, with no loop: print the length, ask with `input`, test the letter with `in`, and print a reply."
    task.step("Step 1: One guess", dict.fromkeys(first, 0.5), gate=True, how=how)

    task.step(
        "Step 2: Keep asking",
        {display.shows_partial_word: 1, display.shows_available_letters: 0.5, endings.ends_on_win: 1},
        how="Start an empty list of guesses. Below it, put the asking and replying inside a `while` loop that "
        "goes on until the word is guessed, and add each guess to the list.",
    )

    vowel = {0: "nothing", 1: "one guess"}.get(rules.vowel_cost, f"{in_words(rules.vowel_cost)} guesses")
    starts = restated(costs.starts_with_budget, f"The player starts with {rules.guesses} guesses.", "starts_with_six")
    vowels = restated(costs.vowels_cost_their_due, f"A wrong vowel costs {vowel}.", "vowel_costs_two")
    charges = {costs.hit_is_free: 1, costs.consonant_costs_one: 1, vowels: 1, costs.y_is_consonant: 0.5}
    task.step(
        "Step 3: Count the guesses",
        {starts: 0.5, display.shows_guesses_left: 0.5, **charges},
        how=f"Start a variable at {rules.guesses} above the loop. Print it on each pass, and lower it where you "
        "reply to a miss.",
    )

    lasts = dict.fromkeys([endings.ends_on_loss, endings.tells_win_from_loss, endings.reveals_word_on_loss], 0.5)
    how = "Let the loop stop when no guesses are left, too. Below it, use `if` and `else` to tell a win from a loss."
    task.step("Step 4: The ending", {**lasts, endings.score_is_right: 1}, how=how)

    how = "Straight after `input`, make the guess small. Then test for a slip before you test for a hit."
    task.step("Step 5: Careless players", _slips(game) | {costs.ignores_case: 0.5}, how=how)
    return task


def _slips(game: GameRules) -> dict[Callable[[Player], None], float]:
    if game.warnings is None:
        return {costs.repeat_is_free: 1, costs.non_letter_is_free: 0.5, costs.one_letter_at_a_time: 0.5}
    return {
        restated(costs.repeat_is_free, f"A letter guessed before {game.about_a_slip}."): 0.5,
        restated(costs.non_letter_is_free, f"A digit or a symbol {game.about_a_slip}."): 0.5,
        restated(costs.one_letter_at_a_time, f"An empty line, or several letters, {game.about_a_slip}."): 0.5,
        costs.warnings_run_out: 0.5,
    }


def _hints(rules: Rules) -> list[str]:
    misses = "a miss" if rules.vowel_cost == 1 else "a vowel; the rest"
    slips = f"Keep the warnings in a variable too, starting at {rules.warnings}. A slip takes one, or else a guess."
    return [
        "Take one step at a time, and check after each. For step 1 you need only `print`, `input` and one `if`.",
        "Two variables hold the game: a list of letters guessed, and the guesses left. Set them above the loop.",
        "Keep going `while` there are guesses left and the word is not guessed. Each pass: show, ask, react.",
        f"React with one chain of `if` and `elif`: not a single letter; guessed before; in the word; {misses}.",
        "The first two of those are slips, which leave the list alone. All the others add the letter to it.",
        *([slips] if rules.warnings else []),
        "Below the loop, find out why it ended. `len(set(secret_word))` counts the different letters for the score.",
    ]
