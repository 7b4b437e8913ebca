"""If one of these fails after a message was changed, run `make messages`, and translate what is new."""

import ast
from gettext import GNUTranslations
from io import BytesIO

import pytest

from autograder.course.translations import LESSON, as_file, compiled, is_translated, parsed, template
from hangman_lib.language import LOCALE, Language, all_of, in_points, ntr, speaking, tr
from scripts.messages import extracted

OURS = sorted(LOCALE.glob("*/messages.po"))


def catalogue_of(path):
    return parsed(path, path.read_bytes(), path.parent.name)


def is_python(text):
    try:
        return bool(ast.parse(text).body)
    except SyntaxError:
        return False


def test_the_template_has_every_message_in_the_code():
    assert as_file(extracted()).decode() == (LOCALE / "messages.pot").read_text("utf-8")


@pytest.mark.parametrize("path", OURS, ids=lambda path: path.parent.name)
class TestOurLanguages:
    def test_no_message_is_missing(self, path):
        done = {each.id for each in catalogue_of(path) if is_translated(each) and all(each.string)}
        assert [each.id for each in template() if each.id and each.id not in done] == []

    def test_the_compiled_file_is_up_to_date(self, path):
        files = (compiled(path, path.read_bytes(), path.parent.name), path.with_suffix(".mo").read_bytes())
        fresh, stored = (GNUTranslations(BytesIO(each))._catalog | {"": ""} for each in files)
        assert fresh == stored

    def test_a_lessons_example_is_still_python(self, path):
        catalogue = catalogue_of(path)
        examples = [
            each.id for each in template() if LESSON in each.auto_comments and "(" in each.id and is_python(each.id)
        ]
        assert len(examples) > 40
        assert [each for each in examples if not is_python(catalogue[each].string)] == []


def test_spanish_is_among_them():
    with speaking(Language("es-MX")):
        assert [in_points(each) for each in (1, 0.5, 1200)] == ["1 punto", "0.5 puntos", "1200 puntos"]
        assert all_of(["a", "b", "c"]) == "a, b y c"
    assert in_points(1200) == "1,200 points"


def test_a_text_that_is_no_message_stays_as_it_is():
    with speaking(Language("es")):
        assert [tr(""), tr("Return {} or {x}."), ntr("{count} yak", "{count} yaks", 2)] == [
            "",
            "Return {} or {x}.",
            "2 yaks",
        ]
