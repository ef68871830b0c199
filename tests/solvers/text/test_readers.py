"""The shared readers: untidy text gives the clean result, or a message that names the cause."""

import pytest

from solvers import limits
from solvers.errors import InputError, TooLarge
from solvers.text.grid import read_characters, read_integers
from solvers.text.numbers import integer, integers
from solvers.text.tidy import decode, tidy
from solvers.text.values import read_values


def bits(text):
    return read_characters(tidy(text), "01", 100).holds("1").astype(int).tolist()


def numbers(text):
    return read_integers(tidy(text), 100, -1, 10**12).cells.tolist()


@pytest.mark.parametrize("read", [bits, numbers])
@pytest.mark.parametrize(
    "text",
    [
        "0 1 0\n1 1 0",
        "010\n110",
        "2 3\n0 1 0\n1 1 0",
        "0\t1\t0\r\n1\t1\t0\r\n",
        "sep=;\n0;1;0\n1;1;0\n;;",
        '"0","1","0"\n"1","1","0"',
        "My grid,,,\n,,,\n,0,1,0\n,1,1,0",
        "grid = [[0,1,0],\n [1,1,0]]",
        "{{0,1,0},{1,1,0}}",
        '2 3\n["010", "110"]',
        "输入：mat = ［［０，１，０］，［１，１，０］］\n输出：3",
        "Example 1\n```\n0 1 0\n1 1 0\n```",
        "0.0,1.0,0.0\n1.0,1.0,0.0",
        "0.000e+00 1.000e+00 0.000e+00\n1.000e+00 1.000e+00 0.000e+00",
        "0E+00,1E+00,0E+00\n1E+00,1E+00,0E+00",
        "# Saved 2026-03-01 12:00:00\n# Exported: 2026-03-01\n0,1,0\n1,1,0",
        "| 0 | 1 | 0 |\n|---|---|---|\n| 1 | 1 | 0 |",
    ],
)
def test_spellings_of_one_grid(read, text):
    assert read(text) == [[0, 1, 0], [1, 1, 0]]


@pytest.mark.parametrize("read", [bits, numbers])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#REF!,1,0\n0,1,0\n0,0,0", "Line 1: cell 1"),
        ("nan 1 0\n0 1 0\n0 0 0", "Line 1: cell 1"),
        ("about 0,1,0\n0,1,0\n0,0,0", "Line 1: cell 1"),
        ("grid: 0 1 0\n0 1 0\n0 0 0", "Line 1: cell 1"),
        ("0,#VALUE!\n0,1\n0,0", "Line 1: cell 2"),
        ("\n\n0 1 0\n0 1\n1 1 0", "Line 4: row 2 has 2 cells, but the others have 3"),
        (",2,3\n0,1,0\n0,1,0", "Line 1: cell 1"),
        ("0,,0\n0,1,0", "Line 1: cell 2"),
        ("3 3\n0 1 0\n0 1 0", "this says 3 rows of 3 cells, but below it are 2 rows of 3"),
        ("1\n0", "could be the grid's size or its first row"),
        ("[[0,1],[1,0]", "never closed"),
        ("Input: 0 1\n1 0\nInput: 1 1\n0 0", "Line 3: a second input"),
    ],
)
def test_a_fault_is_named_and_never_dropped(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize("text", ["1\t1,200\n3\t4,000,000", '1,"1,200"\n3,"4,000,000"'])
def test_a_spreadsheets_thousands_stay_in_one_cell(text):
    assert numbers(text) == [[1, 1200], [3, 4_000_000]]
    assert numbers("1,200\n3,400") == [[1, 200], [3, 400]]


@pytest.mark.parametrize(
    "text", ["n = [[1],\n[6,1\n2]]", 'n =\n["hot","d\not"]', 'n =\n["a","b c"]']
)
def test_a_value_cut_in_two_is_refused(text):
    with pytest.raises(InputError, match=r"Line 2: .* could be two values or one"):
        read_values(tidy(text), ["n"])


def test_decimals_do_not_count_against_the_width():
    row = ",".join(["1.000000000000000000e+00"] * 100)
    assert bits(f"{row}\n{row}") == [[1] * 100] * 2


@pytest.mark.parametrize(("token", "value"), [("7.0", 7), ("-1.000e+00", -1), ("1.250e+02", 125)])
def test_whole_numbers_as_programs_write_them(token, value):
    assert integer(token, "it") == value


@pytest.mark.parametrize("token", ["1.5", "1.25e+01", "1.23457E+11", "1_000", "٣", ""])
def test_what_is_not_surely_a_whole_number_is_refused(token):
    with pytest.raises(InputError, match="must be a whole number"):
        integer(token, "it")


def test_a_title_with_a_number_stays_a_title():
    assert integers(tidy("Example 1\n5 17").without_title(), 9).tolist() == [5, 17]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(encoding):
    assert bits(decode("Größe\r\n0 1\r\n1 0\r\n".encode(encoding))) == [[0, 1], [1, 0]]


@pytest.mark.parametrize("encoding", ["utf-16-le", "gbk", "cp1252"])
def test_any_other_encoding_is_refused(encoding):
    with pytest.raises(InputError, match="UTF-8"):
        decode("2×2\n0 1\n1 0".encode(encoding))


@pytest.mark.parametrize(
    "text", ['words = ["a","b"], n = 007', "N = 007, Words = [‘a’, ‘b’]", '["a","b"]\n"007"']
)
def test_named_and_bare_values(text):
    values = read_values(tidy(text), ["words", "n"])
    assert (values["words"].words(), values["n"].word()) == (["a", "b"], "007")


@pytest.mark.parametrize(
    "text", ["n = " + "[" * 10_000, "n = " + "9" * (limits.DIGITS + 1)], ids=["nesting", "digits"]
)
def test_values_past_a_limit(text):
    with pytest.raises(TooLarge):
        read_values(tidy(text), ["n"])["n"].integer()
