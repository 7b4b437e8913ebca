"""The judge's verdicts on batches of labelled answers. Any that it gets wrong is listed here, so that none is added."""

import pytest

from tests.kinds.script_samples import BATCHES, is_misjudged, verdicts

MISJUDGED = {
    "scripts": {"melting_word wrong goes one line too far and melts the last letter too"},
    "c1": {
        "library_desk wrong 2",
        "loyalty_card wrong 3",
        "society_vote right 2",
        "society_vote wrong 3",
        "study_room wrong 2",
        "study_room wrong 3",
    },
    "d2": {"bottles_song wrong 1", "tower_escape wrong 3"},
    "e1": {"month_calendar wrong 3"},
    "f2": {"bank_queue wrong 2"},
    "g1": {"survey_chart wrong 2"},
    "g2": {"bin_rota wrong 3"},
    "h1": {"cooling_casting wrong 3", "led_resistor wrong 3", "tracer_decay wrong 3"},
    "j2": {"punch_card wrong 3"},
    "l1": {"quadrat_grid wrong 2"},
    "m1": {"library_card wrong 3"},
    "n2": {"decay_table wrong 2"},
    "p1": {"culture_growth wrong 2"},
    "q1": {"bibliography_entry wrong 3", "french_verbs wrong 2", "phrasebook_menu wrong 3", "print_stanzas wrong 1"},
    "q2": {"income_tax wrong 3"},
    "r1": {"times_table wrong 3"},
    "s1": {"interval_session wrong 1"},
    "s2": {"unit_menu wrong 3"},
}


@pytest.mark.parametrize("batch", BATCHES, ids=lambda path: path.name)
def test_answers_get_the_verdicts_that_they_are_labelled_with(batch):
    found = {f"{name} {label}" for name, label, report in verdicts(batch) if is_misjudged(label, report)}
    assert found == MISJUDGED.get(batch.name, set())
