"""Criteria on what each kind of guess costs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice, pairwise
from string import ascii_lowercase

from hangman_lib.authoring import CannotTell, Failure, Game, fail, whole_numbers
from hangman_lib.course.game_judge import screens
from hangman_lib.course.game_judge.player import Player
from hangman_lib.course.game_judge.screens import Message
from hangman_lib.course.game_judge.words import CONSONANTS, VOWELS, missing, unguessed
from hangman_lib.language import N_, ntr, sentences, tr

REPEATS = 12  # more than any allowance of warnings


def starts_with_budget(player: Player) -> None:
    """The player starts with the right number of guesses."""
    budget, meter = player.rules.budget, player.meter_if_any
    # Translators: the number is of guesses.
    rule = tr("The player starts with {budget}.", budget=budget)
    if not meter:
        if budget not in whole_numbers(player.play(player.word, "").screens[0], named_too=True):
            message = sentences(tr("The game does not count guesses yet."), rule)
            advice = tr("Show the number of guesses, and lower it after each miss.")
            fail(player.play(player.word, ""), message, advice=advice)
        return
    if meter.budget != budget:
        shown = meter.counter and meter.budget in whole_numbers(player.play(player.word, "").screens[0])
        game = player.play(player.word, [] if shown else meter.misses(player.word))
        if shown or not game.over:
            gives = ntr(
                "Your game gives the player {count} guess.", "Your game gives the player {count} guesses.", meter.budget
            )
            fail(game, sentences(gives, rule))
        ends = ntr("Your game ends after {count} miss.", "Your game ends after {count} misses.", len(game.moves))
        fail(game, sentences(ends, rule))
    usual = player.play(player.word, meter.misses(player.word))
    for word in (player.short_word, player.long_word):
        game = player.play(word, meter.misses(word))
        differs = len(meter.misses(word)) > len(usual.moves) != len(game.moves)
        if usual.over and game.moves and differs and player.takes(word):
            fail(game, sentences(tr("The number of guesses depends on the word."), rule), _first_sign(game))
    for opening in player.openings[1:]:
        game = player.play_after(opening, player.word, meter.misses(player.word))
        if len(game.moves) != len(usual.moves):
            message = sentences(tr("The number of guesses depends on the answer to your opening question."), rule)
            fail(game, message, _first_sign(game))


def hit_is_free(player: Player) -> None:
    """A letter that is in the word costs nothing."""
    hits, rule = player.hits, tr("A hit costs nothing.")
    trials = [("", hits[0]), ("", hits[-1]), (player.misses[0], hits[1]), (hits[:2], hits[2])]
    fair = [(after, hit) for after, hit in trials if not _wins_too_soon(player, after, hit)]
    for after, hit in fair or trials:
        player.expect_cost([hit], 0, after=after, did=tr("You found the letter {letter}.", letter=hit), rule=rule)
    word, hit = player.long_word, player.last_to_find
    if player.meter.survival(word) == player.meter.lasts and not player.play(word, hit).over and player.takes(word):
        player.expect_cost([hit], 0, word=word, did=tr("You found the letter {letter}.", letter=hit), rule=rule)


def consonant_costs_one(player: Player) -> None:
    """A wrong consonant costs one guess."""
    rule = tr("A wrong consonant costs 1.")
    for letter in missing(player.misses, "xh"):
        player.expect_cost([letter], 1, did=_missed(letter), rule=rule)
    for letter in missing(CONSONANTS, player.misses + player.other_word):
        player.expect_cost([letter], 1, word=player.other_word, did=_missed(letter), rule=rule)


def vowels_cost_their_due(player: Player) -> None:
    """A wrong vowel costs what the rules say."""
    cost = player.rules.vowel_cost
    rule = tr("A wrong vowel costs {cost}.", cost=cost)
    for vowel in VOWELS:
        word = player.other_word if vowel in player.word else player.word
        player.expect_cost([vowel], cost, word=word, did=_missed(vowel), rule=rule)
    first, second = player.missed_vowels[0], player.missed_vowels[1]
    player.expect_cost([second], cost, after=[first], did=_missed(second), rule=rule)


def y_is_consonant(player: Player) -> None:
    """A wrong y costs what a consonant costs."""
    cost = player.cost(player.misses[0])
    player.expect_cost(["y"], cost, did=tr("You missed with y."), rule=tr("In this game y is a consonant."))


def repeat_is_free(player: Player) -> None:
    """A letter guessed before costs nothing, however often."""
    rules = player.rules
    repeats, cost = REPEATS if rules.warnings is None else max(1, rules.warnings), rules.first_slip_costs
    rule = _by_warnings(
        player,
        free=N_("A letter that was guessed before costs nothing, however often."),
        warned=N_("A letter that was guessed before costs no guess while a warning is left."),
        charged=N_("A letter that was guessed before costs one guess."),
    )
    letters = [player.misses[0], player.hits[0], player.missed_vowels[0], player.hits[-1]]
    playable = [letter for letter in letters if not player.play(player.word, letter).over]
    for letter in playable or letters:  # a letter that ends the game the first time is another rule's fault
        lasts = not player.play(player.word, letter * (repeats + 1)).over
        all_free = lasts and not (player.meter_if_any and player.cost(letter * repeats, letter))
        for times in (1,) if all_free else range(1, repeats + 1):
            with _advising(_about_a_repeat(player, letter, times)):
                player.expect_cost([letter], cost, after=letter * times, did=_repeated(letter), rule=rule)
    if len(playable) > 1:
        player.expect_cost(playable[:1], cost, after=playable[:2], did=_repeated(playable[0]), rule=rule)


def non_letter_is_free(player: Player) -> None:
    """A digit or a symbol costs nothing."""
    rule = _by_warnings(
        player,
        free=N_("Anything that is not a letter costs nothing."),
        warned=N_("Anything that is not a letter costs no guess while a warning is left."),
        charged=N_("Anything that is not a letter costs one guess."),
    )
    for typed in "7%":
        player.expect_cost([typed], player.rules.first_slip_costs, did=_typed(typed), rule=rule)


def one_letter_at_a_time(player: Player) -> None:
    """An empty line, or several letters, is refused at no cost."""
    unrelated = player.misses[1] + player.misses[0] + player.misses[2]
    pairs = [first + second for first, second in pairwise(ascii_lowercase)]
    run = next(pair for pair in pairs if missing(pair, player.word + VOWELS) == pair)
    piece = next(first + second for first, second in pairwise(player.word) if first != second)
    rule = _by_warnings(
        player,
        free=N_("Anything but a single letter is refused, and costs nothing."),
        warned=N_("Anything but a single letter is refused, and costs no guess while a warning is left."),
        charged=N_("Anything but a single letter is refused, and costs one guess."),
    )
    for typed in ("", unrelated[:2], run, piece, unrelated):
        piece_of = next((whole for whole in (ascii_lowercase, player.word) if typed in whole), "")
        why = tr(
            "On a string, `in` finds a piece of any length, so `{test}` is true.", test=f'"{typed}" in "{piece_of}"'
        )
        advice = tr("Refuse a guess whose length is not 1, before any other test.")
        with _advising(sentences(why if piece_of else "", advice)):
            player.expect_cost([typed], player.rules.first_slip_costs, did=_typed(typed), rule=rule)
    for typed in ("", piece, run):
        game = player.play(player.word, [typed])
        uncovers = typed == piece and _uncovers(player, piece)
        reply = player.reply(player.word, [typed])
        if uncovers or any(praise and praise <= reply for praise in _praise(player, ignoring=typed)):
            message = (
                tr("You typed {typed}, and the game took it for a hit. It should be refused.", typed=typed)
                if typed
                else tr("You typed nothing, and the game took it for a hit. It should be refused.")
            )
            why = tr("`{test}` is True.", test=f'"{typed}" in "{player.word}"') if typed in player.word else ""
            fail(game, message, advice=sentences(why, tr("Check the length of a guess first.")))


def warnings_run_out(player: Player) -> None:
    """Once no warning is left, each repeat or bad input costs one guess."""
    warnings, hit, miss = player.rules.warnings or 0, player.hits[0], player.misses[0]
    kinds = {
        repeat_is_free: [hit, miss],
        non_letter_is_free: ["7"],
        one_letter_at_a_time: ["", player.misses[2] + player.misses[1]],
    }
    # A kind of slip that goes wrong within the allowance has been paid for under its own rule.
    slips = [slip for rule, typed in kinds.items() if _holds(rule, player) for slip in typed]
    if not slips or not player.meter:
        raise CannotTell(tr("Not judged until a repeat or a bad input is dealt with as the rules above say."))
    rule = ntr(
        "All kinds of slip share {count} warning. After that, each costs one guess.",
        "All kinds of slip share {count} warnings. After that, each costs one guess.",
        warnings,
    )
    for slip in slips:
        did = (
            tr("You typed {typed} with no warning left.", typed=slip)
            if slip
            else tr("You pressed Enter on an empty line with no warning left.")
        )
        for earlier in ([slip], slips):
            spent = [hit, miss, *islice(cycle(earlier), warnings), player.hits[1]]
            for after in (spent, [*spent, slip]):
                player.expect_cost([slip], 1, after=after, did=did, rule=rule)
    game = player.play(player.word, [hit, miss, *slips[:1] * (warnings + player.meter.budget)])
    if not game.over and player.meter.lasts == player.meter.misses_to_lose:
        fail(game, sentences(tr("These slips use up every guess, but the game asks for another."), rule))


def ignores_case(player: Player) -> None:
    """A capital is the same guess as its small letter."""
    hit, miss, vowel = player.hits[0], player.misses[0], player.missed_vowels[0]
    big_hit, big_miss = hit.upper(), miss.upper()
    for typed in (big_hit, big_miss, vowel.upper(), miss + big_miss, big_miss + miss, hit + big_hit, big_hit + hit):
        small = typed.lower()
        is_alike = _effects(player, typed) == _effects(player, small)
        if not (is_alike and player.reply(player.word, small) <= player.reply(player.word, typed)):
            message = tr(
                "Typing {typed} does not do the same as typing {small}.", typed=", ".join(typed), small=", ".join(small)
            )
            advice = tr("Turn the guess into lower case straight after `input`, before any test of it.")
            fail(player.play(player.word, typed), message, advice=advice)


@contextmanager
def _advising(advice: str) -> Iterator[None]:
    """Add `advice` to a failure that has none, unless the game broke, which explains itself."""
    try:
        yield
    except Failure as failure:
        finding = failure.finding
        raise Failure(finding if finding.problem or finding.diagnosis else finding._replace(diagnosis=advice)) from None


def _about_a_repeat(player: Player, letter: str, times: int) -> str:
    """Say only what the game's replies show."""
    if times > 1:
        return ntr(
            "The first repeat was free, and this one was not.",
            "The first {count} repeats were free, and this one was not.",
            times - 1,
        )
    if player.reply(player.word, letter) - player.reply(player.word, letter * 2):
        return tr(
            "The game notices the repeat, and goes on to count it. "
            "Once it has refused a guess, nothing more should happen."
        )
    hit = player.hits[0]
    if letter != hit and player.reply(player.word, hit) - player.reply(player.word, hit * 2):
        return tr("The game notices a repeated hit, but not a repeated miss. Are misses remembered too?")
    return tr("The game answers a repeat just like a new guess. Test for a repeat before you test for a hit or a miss.")


def _by_warnings(player: Player, free: str, warned: str, charged: str) -> str:
    """Return the rule on a slip as this course has it: with no warnings at all, with some, or with 0."""
    return tr(free if player.rules.warnings is None else warned if player.rules.warnings else charged)


def _missed(letter: str) -> str:
    if letter in VOWELS:
        # Translators: the player guessed this letter, and it is not in the word.
        return tr("You missed the vowel {letter}.", letter=letter)
    # Translators: the player guessed this letter, and it is not in the word.
    return tr("You missed the consonant {letter}.", letter=letter)


def _repeated(letter: str) -> str:
    return tr("You guessed {letter} again.", letter=letter)


def _typed(typed: str) -> str:
    return tr("You typed {typed}.", typed=typed) if typed else tr("You pressed Enter on an empty line.")


def _holds(rule: Callable[[Player], None], player: Player) -> bool:
    try:
        rule(player)
    except (Failure, CannotTell):
        return False
    return True


def _first_sign(game: Game) -> int:
    """Return the screen of a lost game that shows its budget: the first if it says so, or else the last."""
    return 0 if len(game.moves) in whole_numbers(game.screens[0]) else -1


def _uncovers(player: Player, piece: str) -> bool:
    """True if the letters appear in their places, and not just in an echo that any word would get."""
    last = [player.play(word, [piece]).screens[-1] for word in (player.word, player.twin)]
    own, twin = (screens.shows_word_so_far(screen, player.word, piece) for screen in last)
    if not own or twin:
        return False
    # A game that draws the word from the last guess alone has not taken them in, and has paid for that elsewhere.
    hit = next(letter for letter in player.hits if letter not in piece)
    then = player.play(player.word, [piece, hit])
    return then.over or not screens.shows_word_so_far(then.screens[-1], player.word, hit)


def _wins_too_soon(player: Player, after: str, hit: str) -> bool:
    """True if the game ends by this hit with guesses to spare, which is the ending's fault and not a cost."""
    game = player.play(player.word, after + hit)
    return game.over and not game.problem and player.left(after) > player.rules.dearest_miss


def _effects(player: Player, typed: str) -> tuple[object, ...]:
    left, game = player.meter_if_any and player.meter.left(player.word, typed), player.play(player.word, typed)
    so_far = screens.shows_word_so_far(game.screens[-1], player.word, typed.lower(), player.given(player.word))
    return game.over, left, so_far, screens.shows_letters(game.screens[-1], unguessed(typed.lower()))


def _praise(player: Player, ignoring: str) -> list[set[Message]]:
    """Return, for two hits, the messages that only a hit gets."""
    others = (player.misses[0], [player.misses[1] + player.misses[0]], "")
    ordinary = set().union(*(player.reply(player.word, guesses, ignoring) for guesses in others))
    return [player.reply(player.word, hit, ignoring) - ordinary for hit in (player.hits[0], player.hits[2])]
