import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_lib.games.own_words import parse_word_list, read_word_list

FRUIT = ("apple", "banana", "cherry")


@pytest.mark.parametrize(
    "text",
    [
        "apple\nbanana\ncherry",
        "\n Apple \r\n\r\nBANANA\rcherry\xa0\n\n",
        "apple, banana, cherry",
        "apple,\nbanana,\ncherry,\n",
        '"apple"\n"banana"\n"cherry"',
        "1. apple\n2) banana\n• cher\u200bry",
        "Word\napple\nbanana\ncherry",
        "Spelling words\n\nWord\napple\nbanana\ncherry",
        "Class 4, week 2\napple\nbanana\ncherry",
        'apple\n"not closed\nbanana\ncherry',
        "1,apple\n2,banana\n3,cherry",
        "Fruit,Week\napple,1\nbanana,1\ncherry,2\nTotal,4",
        "Fruit,Clue\napple,keeps doctors away\nbanana,long and yellow\ncherry,on top",
        "word,hint\napple\nbanana\ncherry\n",
        "Colour\tWord\ngreen\tapple\nyellow\tbanana\nred\tcherry",
        "Fruit;;\n;;\nNo;Word;Clue\n1;apple;red, round\n2;banana;long, yellow\n3;cherry;small, red",
        "Details,,More\nword,clue,week\napple,a,1\nbanana,b,1\ncherry,c,2",
        'word,clue\napple,"two\nlines"\nbanana,"a ""long"" one"\ncherry,red',
        "sep=|\nword|week\napple|1\nbanana|1\ncherry|2",
    ],
)
def test_layouts(text):
    assert parse_word_list(text.encode()).words == FRUIT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(encoding, tmp_path):
    (path := tmp_path / "words.txt").write_bytes("apple\r\ncafé\r\nbanana\r\ncherry\r\n".encode(encoding))
    assert read_word_list(path) == (("apple", "café", "banana", "cherry"), ())


def test_a_word_that_could_be_a_heading_is_kept_further_down():
    listed = parse_word_list(b"about\nword\nanswer\ntotal")
    assert listed.words == ("about", "word", "answer", "total")
    assert listed.report() == ""


def test_the_report_gives_each_line_and_reason():
    assert parse_word_list(b"Words\napple\n\nice cream\nAPPLE\nfig\nlemon,mango\ngrape", length=5).report() == (
        "Skipped 5 entries of the word list:\n"
        "  line 1: 'Words' is a title, heading or total\n"
        "  line 4: 'ice cream' is more than one word\n"
        "  line 5: 'APPLE' repeats line 2\n"
        "  line 6: 'fig' is not 5 letters long\n"
        "  line 7: 'lemon,mango' holds ',', which is not a letter"
    )


def test_a_long_report_is_cut_short():
    listed = parse_word_list(b"apple\n" * 101)
    assert len(listed.skipped) == 100
    assert listed.report().endswith("and 80 more")


@pytest.mark.parametrize("column", ["french", " French ", 2, "2"])
def test_a_column_is_chosen_by_heading_or_number(column):
    assert parse_word_list(b"Word,French\napple,pomme\npear,poire", column=column).words == ("pomme", "poire")


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (b" \n", {}, "is empty"),
        (b"word,clue\n", {}, "no words under them"),
        (b"PK\3\4\x14\0\6\0\x08\0\0\0!\0", {}, "Save a spreadsheet as CSV"),
        (b"12\n34", {}, "no usable word: on line 1"),
        (b"word\nfig", {"length": 5}, "'fig' is not 5 letters long"),
        (b"English,French\napple,pomme\npear,poire", {}, "`column` option: 1 ('English'), 2 ('French')"),
        (b"a,b\nc,d", {"column": 0}, "a number from 1 to 2"),
        (b"a,b\nc,d", {"column": "word"}, "no column 'word'"),
    ],
)
def test_an_unusable_list_names_the_cause(data, options, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        parse_word_list(data, **options)


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_opened(name, tmp_path):
    with pytest.raises(ValueError, match="cannot be read"):
        read_word_list(tmp_path / name)


PIECES = st.sampled_from([*',;\t\n\n\r" 1é\0', "word", "Total", "apple", "hint", "sep=", "# coding: hex"])


@given(
    st.binary() | st.lists(PIECES, max_size=30).map(lambda pieces: "".join(pieces).encode()),
    st.none() | st.just(5),
    st.none() | st.integers(-1, 3) | st.sampled_from(["word", ""]),
)
def test_any_file_gives_words_or_a_one_line_cause(data, length, column):
    try:
        words = parse_word_list(data, length, column).words
    except ValueError as error:
        assert re.fullmatch(r".*word list.*\.", str(error))
    else:
        assert words
        assert all(re.fullmatch(r"[^\W\d_]{5}" if length else r"[^\W\d_]+", word) for word in words)
