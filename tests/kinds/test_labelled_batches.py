"""The judge's verdicts on batches of labelled answers. Any that it gets wrong is listed here, so that none is added."""

import pytest

from tests.kinds.script_samples import BATCHES, is_misjudged, verdicts

MISJUDGED = {
    "scripts": {"melting_word wrong goes one line too far and melts the last letter too"},
    "aa1": {"times_table wrong 2"},
    "ac1": {"sleep_and_recall wrong 3"},
    "ac2": {"capitals_quiz wrong 3", "print_board wrong 2"},
    "ad1": {"counting_menu wrong 3"},
    "ad2": {"better_buy wrong 1"},
    "af1": {"08_guest_list wrong 1"},
    "af2": {"drip_rate right 1", "drip_rate right 2", "drip_rate right 3", "fever_round right 3"},
    "ag1": {"spelling_test wrong 3", "times_table wrong 2"},
    "ag2": {"ci_summary wrong 2"},
    "ah1": {"egg_stamp wrong 3", "scale_recipe wrong 3"},
    "ah2": {"court_list wrong 3", "lost_deposit wrong 3"},
    "b1": {"stopping_table wrong 3"},
    "c1": {
        "loyalty_card wrong 3",
        "society_vote right 2",
        "society_vote wrong 3",
        "study_room wrong 2",
        "study_room wrong 3",
    },
    "d2": {"tower_escape wrong 3"},
    "f2": {"bank_queue wrong 2", "prime_or_composite wrong 3"},
    "h1": {"led_resistor wrong 3", "stock_dilution wrong 1", "stock_dilution wrong 3"},
    "k1": {"recipe_scaler wrong 3"},
    "k2": {"lab_timer wrong 1"},
    "l1": {"map_scale wrong 3", "quadrat_grid wrong 2"},
    "l2": {"packing_list wrong 3", "sticker_album wrong 1"},
    "m1": {"text_report wrong 3"},
    "p1": {"drip_rate wrong 3"},
    "q1": {"french_verbs wrong 2", "lifespan_report wrong 3", "old_money wrong 2"},
    "q2": {"income_tax wrong 3"},
    "r1": {"times_table wrong 3"},
    "t2": {"base_table wrong 2", "disk_quota wrong 2"},
    "v2": {"phone_book right 1", "word_counts wrong 2"},
    "w1": {"interval_coach right 2", "sleep_study wrong 3", "water_menu wrong 3"},
    "w2": {"walking_diary wrong 1"},
    "y1": {"nitrate_survey right 3"},
}


@pytest.mark.parametrize("batch", BATCHES, ids=lambda path: path.name)
def test_answers_get_the_verdicts_that_they_are_labelled_with(batch):
    found = {f"{name} {label}" for name, label, report in verdicts(batch) if is_misjudged(label, report)}
    assert found == MISJUDGED.get(batch.name, set())
