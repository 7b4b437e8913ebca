"""Criteria on how a game ends."""

from contextlib import suppress

from hangman_lib.authoring import CannotTell, fail, spelt_out, whole_numbers
from hangman_lib.course.game_judge import screens
from hangman_lib.course.game_judge.player import Player
from hangman_lib.course.game_judge.who_won import doubt_on_endings
from hangman_lib.language import N_, ntr, tr

NEEDS_A_WIN = N_("Not judged until the game ends when the word is complete.")
NEEDS_A_LOSS = N_("Not judged until the game ends when the guesses run out.")
PLAY_ON = N_("The game goes on exactly as long as the guesses left are `> 0`.")


def ends_on_win(player: Player) -> None:
    """The game ends when the word is complete."""
    for word, guesses in _wins(player):
        game = player.play(word, guesses)
        if len(game.moves) < len(guesses):
            if game.problem and game.moves[-1:] and game.moves[-1] not in word:
                continue  # the cost rules report a crash on a miss
            fail(
                game, tr("The game stopped before the word was complete."), advice=tr("Keep asking, in a `while` loop.")
            )
        if game.problem:
            fail(game, tr("The word is complete, and then the game broke."))
        if not game.over:
            advice = tr("After each hit, test whether the whole word is guessed, and leave the loop if it is.")
            fail(game, tr("The word is complete, but the game asks for another guess."), advice=advice)


def ends_on_loss(player: Player) -> None:
    """The game ends when the guesses reach zero, or go below it."""
    for guesses, left in _losses(player):
        game = player.play(player.word, guesses)
        if game.problem:
            fail(game, tr("The game broke as the guesses ran out."))
        if len(game.moves) < len(guesses):
            fail(game, tr("The game ended while the player still had a guess left."), advice=tr(PLAY_ON))
        if not game.over:
            below_zero = tr("A miss can take the count straight past 0, so `== 0` is not enough.")
            advice = below_zero if left else tr(PLAY_ON)
            message = ntr(
                "This miss uses up the only guess, but the game asks for another.",
                "These misses use up all {count} guesses, but the game asks for another.",
                player.meter.budget,
            )
            fail(game, message, advice=advice)


def tells_win_from_loss(player: Player) -> None:
    """A win and a loss each end with a message of their own."""
    word, hits = _wins(player)[0]
    misses = player.meter.misses(word)
    win, loss = player.play(word, [*hits, hits[-1]]), player.play(word, misses)
    if len(win.moves) < len(hits):
        raise CannotTell(tr(NEEDS_A_WIN))
    ends = [(win, len(hits)), (loss, min(len(loss.moves), player.meter.misses_to_lose))]
    ordinary = [screen for game, end in ends for screen in game.screens[1:end]]
    endings = (game.screens[end : None if game.over else end + 1] for game, end in ends)
    texts = ["\n".join(shown) for shown in (ordinary, *endings)]
    usual, won, lost = (screens.wording(text, word, "".join(misses)) for text in texts)
    wins_own, losses_own = screens.own_messages(won - usual, lost), screens.own_messages(lost - usual, won)
    advice = tr("Below the loop, use `if` and `else` to print one message for a win and another for a loss.")
    if wins_own and losses_own:
        if win.over and loss.over:
            player.doubts["tells_win_from_loss"] = doubt_on_endings(win, loss, texts[0], texts[1], texts[2], word)
        return
    if not wins_own and (win.problem or not win.over):
        raise CannotTell(tr(NEEDS_A_WIN))
    if not losses_own and (loss.problem or not loss.over):
        raise CannotTell(tr(NEEDS_A_LOSS))
    if wins_own and lost - usual:
        fail(win, tr("The player won, and is also told all that a loser is told."), advice=advice)
    if losses_own and not won - usual:
        fail(win, tr("The player won, but no message says so."), advice=advice)
    if won - usual <= lost:
        fail(loss, tr("The player lost, and is told all that a winner is told."), advice=advice)
    fail(loss, tr("The player lost, but no message says so."), advice=advice)


def forgets_the_last_game(player: Player) -> str:
    if all(player.forgets(guesses) for guesses in (player.hits, player.misses)):
        return ""
    return tr(
        "A second game goes wrong, because it starts with the letters or the guesses that the first one left. "
        "This costs no points. To mend it, give those variables their first values inside the function."
    )


def reveals_word_on_loss(player: Player) -> None:
    """The word is shown when the player loses."""
    seen = False
    for guesses, left in _losses(player):
        game = player.play(player.word, [*guesses, *player.meter.misses(player.word, guesses)])
        if any(screens.shows_word(screen, player.word) for screen in (*game.screens[len(guesses) :], game.screens[-1])):
            seen = True
        elif game.over:
            advice = (
                tr("Here the count went below zero. Does your test say `== 0`?") if left else tr("Print `secret_word`.")
            )
            message = tr("The player lost, but was not told that the word was {word}.", word=player.word)
            fail(game, message, advice=advice)
    if not seen:
        raise CannotTell(tr(NEEDS_A_LOSS))


def score_is_right(player: Player) -> None:
    """A win shows the score: guesses left × different letters in the word."""
    meter, judged = player.meter, False
    for word, guesses in _wins(player):
        # One guess more, for a game that is slow to notice its win. A game that is nearly lost may lose by it.
        game = player.play(word, [*guesses, guesses[-1]])
        if len(game.moves) < len(guesses):
            continue
        letters = len(set(word))
        by_the_rules = meter.budget - player.rules.charge_for(word, guesses)
        lefts = [by_the_rules]
        with suppress(CannotTell):
            before = player.left(guesses[:-1], word)
            lefts = [before, before - player.cost(guesses[-1], word=word), by_the_rules]
        if not meter.counter:  # the budget was only inferred, from an ending that may itself be wrong
            lefts.append(by_the_rules - meter.budget + player.rules.budget)
        ending = "\n".join(game.screens[len(guesses) :])
        shown = set(whole_numbers(ending, named_too=True))
        if not game.over:  # it shows its counters again, and one may happen to equal the score
            shown -= set(whole_numbers("\n".join(game.screens[: len(guesses)]), named_too=True))
        if any(left * letters in shown for left in lefts):
            judged = True
        elif game.over and (len(game.moves) == len(guesses) or lefts[0] > player.rules.dearest_miss):
            if _spells_out_score(player, word, lefts[0] * letters, ending):
                player.doubts["score_is_right"] = tr("The score seems to be in words that the judge cannot read.")
                judged = True
                continue
            message = ntr(
                "The score is {count} guess left × {letters} different letters = {score}, but that is not shown.",
                "The score is {count} guesses left × {letters} different letters = {score}, but that is not shown.",
                lefts[0],
                letters=letters,
                score=lefts[0] * letters,
            )
            fail(game, message, advice=_about_score(word, lefts[0], shown & set(whole_numbers(ending))))
    if not judged:
        raise CannotTell(tr(NEEDS_A_WIN))


def _spells_out_score(player: Player, word: str, score: int, ending: str) -> bool:
    """True if this score, and each other that is not shown, has words of its own in the ending."""
    meter, seen = player.meter, [(ending.lower().replace(word, ""), score)]
    if not screens.has_unread_words(ending, word, player.play(word, player.to_find(word)[:1]).screens[-1]):
        return False  # which spares most games the replays
    for missed in range(meter.misses_to_lose):
        for secret in filter(player.takes, (player.word, player.twin, player.short_word)):
            game = player.play(secret, [*meter.misses(secret)[:missed], *player.to_find(secret)])
            due = (meter.budget - missed * meter.step) * len(set(secret))
            seen += [(game.screens[-1].lower().replace(secret, ""), due)] if game.over else []
        unshown = {due for screen, due in seen if due not in whole_numbers(screen, named_too=True)}
        if len({due for _, due in seen}) > 1 and not unshown <= spelt_out(seen):
            return False
    return score in spelt_out(seen)


def _about_score(word: str, left: int, shown: set[int]) -> str:
    if left * len(word) in shown:
        return tr("You multiply by the length of the word. A letter that occurs twice counts only once.")
    if (left - 1) * len(set(word)) in shown:
        return tr("You count one guess too few. The winning guess is a hit, so it costs nothing.")
    return "" if shown else tr("After a win, print the score.")


def _wins(player: Player) -> list[tuple[str, str]]:
    """Return words with guesses that win them, in a game whose costs may be wrong."""
    meter, word = player.meter_if_any, player.word
    if not meter:
        return [(word, player.hits)]
    with suppress(CannotTell):
        charged = [hit for hit in (player.hits[0], player.hits[-1]) if player.cost(hit) > 0]
        if charged and not player.play(word, charged[0]).over:
            return _costly_wins(player)
    misses = "".join(meter.misses(word)[: min(meter.misses_to_lose, meter.survival(word) or 99) - 1])
    wins = [(word, player.hits), (word, player.hits[:0:-1] + misses[:2] + player.hits[0]), (word, misses + player.hits)]
    with suppress(CannotTell):
        if player.left(player.missed_vowels[0]) > meter.step:
            wins.append((word, player.missed_vowels[0] + player.hits))
    for other, hit in ((player.short_word, ""), (player.long_word, player.last_to_find)):
        lasts = meter.survival(word)
        if meter.survival(other) == lasts and meter.survival(other, hit) in (0, lasts) and player.takes(other):
            wins.append((other, player.to_find(other)[::-1]))
    return wins


def _costly_wins(player: Player) -> list[tuple[str, str]]:
    """Return wins that are short enough for a game that charges for hits: two, lest a wrong score be lucky."""
    word = player.short_word
    hits, miss = player.to_find(word), player.meter.misses(word)[0]
    affordable = player.left(miss + hits[:-1], word) > player.cost(hits[-1], word=word)
    return [(word, hits), (word, miss + hits)] if affordable else [(word, hits)]


def _losses(player: Player) -> list[tuple[list[str], int]]:
    """Return guesses that lose, each with the count that they leave: at zero, and below it."""
    meter = player.meter
    misses = meter.misses(player.word)
    if len(misses) < meter.misses_to_lose:
        raise CannotTell(tr("Not judged until the player starts with fewer guesses."))
    last = meter.misses_to_lose - 1
    losses = [(misses[: last + 1], meter.budget - (last + 1) * meter.step)]
    with suppress(CannotTell):
        vowel = max(player.missed_vowels, key=player.cost)  # the game may have forgotten one
        cost = player.cost(vowel)
        if meter.step < cost < meter.budget and vowel not in misses:
            losses += [([*misses[:used], vowel], meter.budget - used * meter.step - cost) for used in (last, last - 1)]
        if player.cost(player.hits[0]) == 0:
            losses.append(([player.hits[0], *losses[0][0]], losses[0][1]))
    return losses
