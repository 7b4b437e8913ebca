"""Finds, by trying, where a game that gets its own secret can be given ours."""

from collections.abc import Iterator, Sequence

from hangman_lib.judging.playing.dialogue import Dialogue, Inputs
from hangman_lib.judging.task import Probe
from hangman_lib.running.cases import Plant, Planted, Sighting, Subject
from hangman_lib.running.world.memory_disk import WORD_LIST


def takes_the_secret(subject: Subject, probe: Probe) -> bool:
    dialogue = Dialogue(subject, "", probe.unlike_moves)
    return any(True for _ in dialogue.openings(probe.arguments, lambda opening: probe.plays(subject, opening)))


def find_plant(subject: Subject, probe: Probe) -> tuple[Plant, Sighting] | None:
    """Return a plant that the game heeds after each of its shortest openings, and the first place where it goes."""
    surveyed = Planted(subject, Plant())
    found: list[tuple[Plant, Sighting]] = []

    def can_be_planted(opening: Inputs) -> bool:
        trials = _trials(surveyed.play(probe.arguments, opening).sightings, opening)
        # A menu may lead to several places that draw the secret, but most of its ways lead to one.
        for plant, sighting, typed in sorted(trials, key=lambda trial: all(trial[0] != each for each, _ in found)):
            if probe.plays(Planted(subject, plant), typed):
                found.append((plant, sighting))
                return True
        return False

    if not list(Dialogue(surveyed, "", probe.unlike_moves).openings(probe.arguments, can_be_planted)):
        return None
    first, sighting = found[0]
    alike = [plant for plant, _ in found if plant.capitals == first.capitals]
    sites = frozenset(site for plant in alike for site in plant.sites)
    return Plant(sites, first.capitals, max(plant.turns for plant in alike)), sighting


def _trials(sightings: Sequence[Sighting], opening: Inputs) -> Iterator[tuple[Plant, Sighting, Inputs]]:
    """Yield each plant to try, with what is left to type: a planted answer is typed by the subject."""
    for sighting in sightings:
        letters = list(sighting.value.lower().replace(" ", ""))
        if len(letters) > 4 and (letters == sorted(letters) or len(set(letters)) > 17):
            continue  # the alphabet or the vowels, on which a game's replies depend too
        typed = opening[: sighting.turn] + opening[sighting.turn + 1 :] if sighting.typed else opening
        is_ours = sighting.value.strip() in WORD_LIST  # the list that it stands in for may have been in capitals
        for capitals in (True, False) if sighting.value.isupper() else (False, True)[: 1 + is_ours]:
            yield Plant(frozenset([sighting.site]), capitals, len(typed)), sighting, typed
