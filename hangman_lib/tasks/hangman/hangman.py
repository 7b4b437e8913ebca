from hangman_lib.judging.task import Task
from hangman_lib.reference.classic import hangman
from hangman_lib.tasks.game_judge import cost_rules as costs
from hangman_lib.tasks.game_judge import display_rules as display
from hangman_lib.tasks.game_judge import ending_rules as endings
from hangman_lib.tasks.game_judge.player import Player, Rules, probe

task = Task(
    hangman,
    title="The game",
    examiner=lambda subject, random: Player(subject, random, Rules("hangman", budget=6, vowel_cost=2)),
    probe=probe(),
    remarks=[endings.forgets_the_last_game],
    next_step="Is your function long? Move the asking and refusing into a function of its own, and check again.",
    hints=[
        "Take one step at a time, and check after each. For step 1 you need only `print`, `input` and one `if`.",
        "Two variables hold the whole game: a list of letters guessed, and the guesses left. Set them above the loop.",
        "Keep going `while` there are guesses left and the word is not guessed. Each pass: show, ask, react.",
        "React with one chain of `if` and `elif`: not a single letter; guessed before; in the word; a vowel; the rest.",
        "Only the last three of those add the letter to the list, and only the last two cost guesses.",
        "Below the loop, find out why it ended. `len(set(secret_word))` counts the different letters for the score.",
    ],
)


def starts_with_six(player: Player) -> None:
    """The player starts with 6 guesses."""
    costs.starts_with_budget(player)


def vowel_costs_two(player: Player) -> None:
    """A wrong vowel costs two guesses."""
    costs.vowels_cost_their_due(player)


task.step(
    "Step 1: One guess",
    {
        display.uses_secret_word: 0.5,
        display.announces_length: 0.5,
        display.tells_hit_from_miss: 0.5,
        display.keeps_word_secret: 0.5,
    },
    gate=True,
)
task.step(
    "Step 2: Keep asking",
    {display.shows_partial_word: 1, display.shows_available_letters: 0.5, endings.ends_on_win: 1},
)
task.step(
    "Step 3: Count the guesses",
    {
        starts_with_six: 0.5,
        display.shows_guesses_left: 0.5,
        costs.hit_is_free: 1,
        costs.consonant_costs_one: 1,
        vowel_costs_two: 1,
        costs.y_is_consonant: 0.5,
    },
)
task.step(
    "Step 4: The ending",
    {
        endings.ends_on_loss: 0.5,
        endings.tells_win_from_loss: 0.5,
        endings.reveals_word_on_loss: 0.5,
        endings.score_is_right: 1,
    },
)
task.step(
    "Step 5: Careless players",
    {costs.repeat_is_free: 1, costs.non_letter_is_free: 0.5, costs.one_letter_at_a_time: 0.5, costs.ignores_case: 0.5},
)
