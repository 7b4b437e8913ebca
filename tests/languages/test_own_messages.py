"""A course's own .po file."""

import json
import re

import pytest

from autograder.course.errors import CourseError
from autograder.course.translations import coverage, language_of, template, updated
from hangman_lib.language import in_points, speaking, tr
from tests.helpers import contents, run
from tests.publishing.editing import FIRST, text_of, told

MEANT = "Did you mean `{name}`?"
GUESSES = "The player starts with {{ rules.guesses }} guesses."
POINTS = 'msgid "{count} point"\nmsgid_plural "{count} points"\n'


def entry(english, own):
    return f"msgid {json.dumps(english)}\nmsgstr {json.dumps(own, ensure_ascii=False)}\n\n"


def header(charset, translator="Ada"):
    fields = f'"Last-Translator: {translator}\\n"\n"Content-Type: text/plain; charset={charset}\\n"'
    return f'msgid ""\nmsgstr ""\n{fields}\n\n'


def own_language(root, code, content):
    (root / "locale").mkdir(exist_ok=True)
    (root / f"locale/{code}.po").write_bytes(content if isinstance(content, bytes) else content.encode())
    return language_of(root, code.replace("_", "-"))


def test_an_instructor_adds_a_language(course):
    assert 'language = "fr"' in told(course, "translate", "fr")
    path = course / "locale/fr.po"
    path.write_text(path.read_text("utf-8").replace(entry("Your turn", ""), entry("Your turn", "À vous")), "utf-8")
    (course / "course.toml").write_text('language = "fr"')
    said = told(course, "build", "hangman")
    assert f"{len(template()) - 1:,} messages are missing" in said
    assert "## À vous" in text_of(course / FIRST)
    assert "A game of Hangman has to know" in text_of(course / FIRST)
    told(course, "translate", "fr")
    assert "À vous" in path.read_text("utf-8")


def test_one_reworded_message_reaches_a_students_check(course):
    own_language(course, "en", entry(MEANT, "Perhaps `{name}`?"))
    assert "missing" not in told(course, "build", "hangman")
    check = "import hangman_lib; hangman_lib.check('is_word_guesed')"
    assert "Perhaps `is_word_guessed`?" in run("python", "-c", check, cwd=course / "release/hangman").stdout


def test_a_regional_file_lies_over_our_spanish(tmp_path):
    with speaking(language := own_language(tmp_path, "es_MX", entry(MEANT, "¿No será `{name}`?"))):
        assert (tr(MEANT, name="a"), in_points(2)) == ("¿No será `a`?", "2 puntos")
    assert len(list(coverage(tmp_path, language))) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (entry(MEANT, "¿`{nombre}`?"), "{nombre} is no blank of this message, which has {name}"),
        (entry(MEANT, "¿Cómo?"), "leaves out {name}"),
        (entry(MEANT, "{name} {name.__class__}"), "{name.__class__} is no blank"),
        (entry(MEANT, "{name} }"), "} is no blank"),
        (entry("Your turn", "Te\ntoca"), "must stay on one line"),
        (entry("Your turn", "{{ 1 / 0 }}"), "which has none"),
        (entry(GUESSES, "{{ rules.guesses }} {% endif %}"), "{% is no blank"),
        (entry(GUESSES, "{{ rules.intentos }}"), "{{ rules.intentos }} is no blank"),
        (POINTS + 'msgstr[0] "un punto"\nmsgstr[1] "{n} puntos"\n', "{n} is no blank"),
        (entry("{count} point", "{count} punto"), "needs its msgid_plural"),
        ("Your turn = Te toca", "cannot be read"),
        ('msgid "Your turn\nmsgstr "Te toca"', "cannot be read"),
        ("msgid Your turn\nmsgstr Te toca", "cannot be read"),
    ],
)
def test_a_wrong_translation_is_refused_with_its_line(tmp_path, text, cause):
    with pytest.raises(CourseError, match=rf"es.po, line 4\b.*{re.escape(cause)}"):
        own_language(tmp_path, "es", entry("Late", "Tarde") + text)


def test_a_refused_file_changes_nothing(course):
    (course / "locale").mkdir()
    (course / "locale/en.po").write_text(entry(MEANT, "{nme}?"))
    before = contents(course / "release")
    assert "en.po, line 1" in told(course, "release", ok=False)
    assert contents(course / "release") == before


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-8", "\r")])
def test_a_file_as_people_save_it(tmp_path, encoding, end):
    text = header("UTF-8") + entry("Late", "Très tard")
    assert own_language(tmp_path, "fr", text.replace("\n", end).encode(encoding)) == own_language(tmp_path, "fr", text)
    with speaking(language_of(tmp_path, "fr")):
        assert tr("Late") == "Très tard"


def test_plurals_follow_the_language(tmp_path):
    forms = 'msgstr[0] "{count} балл"\nmsgstr[1] "{count} балла"\nmsgstr[2] "{count} баллов"\n'
    with speaking(own_language(tmp_path, "ru", POINTS + forms)):
        assert [in_points(n).split()[1] for n in (21, 2, 5, 0.5)] == ["балл", "балла", "баллов", "балла"]


def test_a_fuzzy_or_mistyped_message_is_not_used(tmp_path):
    language = own_language(tmp_path, "fr", entry("Lat", "Tard") + "#, fuzzy\n" + entry(MEANT, "{oops}"))
    with speaking(language):
        assert tr(MEANT, name="a") == "Did you mean `a`?"
    assert "perhaps mistyped. See line 1." in list(coverage(tmp_path, language))[-1]


@pytest.mark.parametrize("value", ['"Spanish"', '"sp"', '"../es"', "true", '""'])
def test_what_is_no_language_is_refused(course, value):
    (course / "course.toml").write_text(f"language = {value}")
    assert 'must be the code of a language, such as "es"' in told(course, "build", ok=False)


def test_a_message_that_is_added_below_its_empty_twin_counts(tmp_path):
    with speaking(own_language(tmp_path, "fr", entry("Late", "") + entry("Late", "Tard"))):
        assert tr("Late") == "Tard"


def test_a_regional_course_falls_back_on_the_file_of_its_language(tmp_path):
    own_language(tmp_path, "fr", entry("Late", "Tard") + entry("Your turn", "À vous"))
    with speaking(language := language_of(tmp_path, "fr-CA")):
        assert tr("Your turn") == "À vous"
    assert "2 from locale/fr.po" in next(coverage(tmp_path, language)).replace("\\", "/")
    fresh = updated(tmp_path, "fr-CA").decode()
    assert "#. Now: À vous" in fresh
    with speaking(own_language(tmp_path, "fr_CA", fresh + entry("Late", "En retard"))):
        assert (tr("Late"), tr("Your turn")) == ("En retard", "À vous")
    with speaking(language_of(tmp_path, "fr")):
        assert tr("Late") == "Tard"


@pytest.mark.parametrize(
    ("code", "charset", "late"),
    [("pl", "ISO-8859-2", "Późno"), ("ru", "KOI8-R", "Поздно"), ("ja", "Shift_JIS", "表の予定")],
)
def test_a_declared_charset_is_honoured_even_in_the_header(tmp_path, code, charset, late):
    text = header(charset, translator=late) + f"# {late}\n" + entry("Late", late)
    with speaking(own_language(tmp_path, code, text.encode(charset))):
        assert tr("Late") == late


@pytest.mark.parametrize(
    ("declared", "encoding"), [("UTF-8", "cp1252"), ("UTF-8", "utf-16"), ("CHARSET", "cp1252"), ("ISO-8859-2", "utf-8")]
)
def test_a_file_that_an_editor_saved_in_another_encoding_is_read(tmp_path, declared, encoding):
    with speaking(own_language(tmp_path, "fr", (header(declared) + entry("Late", "Très tard")).encode(encoding))):
        assert tr("Late") == "Très tard"


def test_what_msgmerge_keeps_of_earlier_messages_is_read(tmp_path):
    changed = '#, fuzzy\n#| msgid "Your go"\n' + entry("Your turn", "À vous")
    gone = '#, fuzzy\n#~| msgid ""\n#~| "Older"\n#~ msgid "Old"\n#~ msgstr "Vieux"\n'
    with speaking(own_language(tmp_path, "fr", header("UTF-8") + entry("Late", "Tard") + changed + gone)):
        assert (tr("Late"), tr("Your turn")) == ("Tard", "Your turn")
