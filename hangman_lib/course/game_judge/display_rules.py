"""Criteria on what a game shows."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from hangman_lib.authoring import CannotTell, Game, fail, spelt_out, whole_numbers
from hangman_lib.course.game_judge import screens
from hangman_lib.course.game_judge.player import Player
from hangman_lib.course.game_judge.words import BY_LENGTH, MAIN, letters_of, missing, unguessed
from hangman_lib.language import examples, ntr, tr


def uses_secret_word(player: Player) -> None:
    """The game plays the word it is given."""
    if player.heeds_the_word:
        return
    game = player.play(player.word, player.hits[0])
    if game.problem:
        fail(game, tr("The game broke before it could be played."))
    if not game.moves:
        fail(game, tr("The game ended without asking for a guess."), advice=tr("Ask for a letter with `input`."))
    fail(
        game,
        tr(
            "{letter} is in {word} but not in {other}, and your game answers the same for both.",
            letter=player.hits[0],
            word=player.word,
            other=player.twin,
        ),
        advice=tr("Test each guess against the argument `secret_word`. Do not pick, or ask for, another word."),
    )


def announces_length(player: Player) -> None:
    """The number of letters is shown before the first guess."""
    for word in (player.word, player.long_word, player.short_word):
        game = player.play(word, "")
        is_shown = len(word) in whole_numbers(game.screens[0], named_too=True)
        if not is_shown and (word == player.word or player.takes(word)):
            if _spells_out_length(player):
                player.doubts["announces_length"] = tr("The length seems to be in words that the judge cannot read.")
                return
            message = ntr(
                "The word has {count} letter, but the number {count} is not shown at the start.",
                "The word has {count} letters, but the number {count} is not shown at the start.",
                len(word),
            )
            fail(game, message, advice=tr("Print `len(secret_word)` before you ask for the first guess."))


def tells_hit_from_miss(player: Player) -> None:
    """A hit and a miss get different messages."""
    vowel = player.hits[-1]
    without_vowel = next(word for word in examples(MAIN) if vowel not in word)
    for letter, twin in ((player.hits[0], player.twin), (vowel, without_vowel)):
        if _signs(player, player.word, letter) == _signs(player, twin, letter):
            message = tr(
                "{letter} is not in {word}, but the game says the same to it as when it is in the word.",
                letter=letter,
                word=twin,
            )
            fail(player.play(twin, letter), message, advice=tr("Use `if` and `else` to print one of two messages."))


def keeps_word_secret(player: Player) -> None:
    """The word is not shown before the end."""
    hit, miss = player.hits[0], player.misses[0]
    safe_misses = player.meter.misses_to_lose - 1 if player.meter_if_any else 2
    for guesses in ([], [hit], [miss], ["7"], [hit, hit], player.hits[:-1], player.misses[:safe_misses]):
        game = player.play(player.word, guesses)
        for turn, screen in enumerate(game.rounds):
            if (times := screens.times_shown(screen, player.word)) and times > _times_in_wording(player):
                message = tr(
                    "The secret word, {word}, is on show while the player is still guessing.", word=player.word
                )
                fail(game, message, turn, tr("Is there a `print` left over from testing?"))


def shows_partial_word(player: Player) -> None:
    """The word so far is shown after each guess."""
    rounds = [(player.word, game, turn) for game, turn in _rounds(player, first=1)]
    long_game = player.play(player.long_word, player.last_to_find)
    if not long_game.over and player.takes(player.long_word):
        rounds.append((player.long_word, long_game, 1))
    for word, game, turn in rounds:
        guessed = game.moves[:turn]
        if not screens.shows_word_so_far(game.screens[turn], word, guessed, player.given(word)):
            so_far = "".join(letter if letter in guessed else "_ " for letter in word).strip()
            message = tr(
                "After the guess {letter} the word so far is `{so_far}`, but that is not shown.",
                letter=guessed[-1],
                so_far=so_far,
            )
            advice = tr("Add the guess to your list first, then show the word: after hits and misses.")
            fail(game, message, turn, advice)


def shows_available_letters(player: Player) -> None:
    """The letters not yet guessed are shown before each round."""
    for game, turn in _rounds(player, first=0):
        available = unguessed("".join(game.moves[:turn]))
        if not screens.shows_letters(game.screens[turn], available):
            message = tr(
                "Before guess {turn} the available letters are `{letters}`, but they are not shown.",
                turn=turn + 1,
                letters=available,
            )
            advice = tr("Show them at the start of every round, and take out misses as well as hits.")
            fail(game, message, turn, advice)


def shows_guesses_left(player: Player) -> None:
    """The number of guesses left is shown before each round."""
    rounds = [(game, turn, _fair_counts(player, game.moves[:turn])) for game, turn in _rounds(player, first=0)]
    if player.meter_if_any:
        meter = player.meter
        game = player.play(player.word, meter.misses(player.word)[: meter.misses_to_lose - 1])
        rounds += [(game, turn, [meter.budget - turn * meter.step]) for turn in range(2, len(game.rounds))]
    for symbol in screens.symbol_counts(rounds[0][0].screens[0]):
        if all(game.screens[turn].count(symbol) in counts for game, turn, counts in rounds) and player.meter_if_any:
            return  # a row of hearts says it as well as a number
    unshown = [(game, turn, counts[0]) for game, turn, counts in rounds if not _shows_count(game, turn, counts)]
    for game, turn, left in unshown:
        is_opening_alone = not any(later for _, later, _ in unshown) and len(game.rounds) > 1
        if left in player.spelt_counts or (is_opening_alone and screens.may_name_a_number(*game.screens[:2])):
            player.doubts["shows_guesses_left"] = tr("The guesses left may be in words that the judge cannot read.")
            continue
        message = ntr(
            "Before guess {turn} the player has {count} left, but that number is not shown.",
            "Before guess {turn} the player has {count} left, but that number is not shown.",
            left,
            turn=turn + 1,
        )
        fail(game, message, turn, tr("Show the number at the start of every round, after any miss is charged."))


def _shows_count(game: Game, turn: int, counts: Sequence[int]) -> bool:
    is_shown = not set(counts).isdisjoint(whole_numbers(game.screens[turn], named_too=True))
    return is_shown or _warns_of_last(game, turn, counts[0])


def _spells_out_length(player: Player) -> bool:
    """True if each length that the judge cannot read has words of its own."""

    def holds(words: Sequence[str]) -> bool:
        seen = [(player.play(word, "").screens[0], len(word)) for word in words]
        unread = {length for screen, length in seen if length not in whole_numbers(screen, named_too=True)}
        return unread <= spelt_out(seen)

    drawn = [word for word in (player.word, player.twin, player.short_word, player.long_word) if player.takes(word)]
    return len(drawn) > 1 and holds(drawn) and holds([*drawn, *filter(player.takes, examples(BY_LENGTH))])


def _times_in_wording(player: Player) -> int:
    """Return how often one screen holds the word when the secret is another: in Italian, piccolo is just "small"."""
    hits, misses = letters_of(player.twin), missing(player.misses, player.twin)
    games = (player.play(player.twin, guesses) for guesses in (["7", hits[0], *hits], misses))
    return max(screens.times_shown(screen, player.word) for game in games for screen in game.screens)


def _signs(player: Player, word: str, letter: str) -> tuple[object, ...]:
    """Return all by which a game may answer a first guess: its messages, lone letters and colours."""
    game = player.play(word, letter)
    return player.reply(word, letter), screens.lone_letters(game.screens[-1]) - {letter}, game.colours


def _rounds(player: Player, first: int) -> Iterator[tuple[Game, int]]:
    """Yield the rounds of some short games of hits and misses, the shortest first."""
    hits, misses, vowel = player.hits, player.misses, player.missed_vowels[-1]
    scripts = (hits[0] + misses[0] + hits[-1] + vowel + hits[1], misses[0] + hits[1] + misses[1] + hits[0] + hits[2])
    games = [player.play(player.word, script) for script in scripts]
    if all(len(game.rounds) < 2 for game in games):
        raise CannotTell(tr("Not judged until the game goes on to ask for a second guess."))
    for turn in range(first, len(scripts[0]) + 1):
        yield from ((game, turn) for game in games if turn < len(game.rounds))


def _fair_counts(player: Player, guesses: tuple[str, ...]) -> list[int]:
    """Return the count that this game really has, and that by the rules: a wrong cost has its own criterion."""
    spent = player.rules.charge_for(player.word, guesses)
    if not player.meter_if_any:
        return [player.rules.budget - spent, player.rules.budget]
    with suppress(CannotTell):
        return [player.left(guesses), player.meter.budget - spent]
    return [player.meter.budget - spent]


def _warns_of_last(game: Game, turn: int, left: int) -> bool:
    """True for a new message, such as "Last chance!", in place of the number 1."""
    now, before = (screens.messages(game.screens[each], game.moves) for each in (turn, turn - 1))
    return left == 1 and any(words for words, _ in now - before)
