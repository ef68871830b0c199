"""XSB as it is found in files and pastes."""

import pytest

from solvers.errors import InputError, TooLarge
from solvers.puzzles.crates import KIND
from solvers.text.notes import Notes

CLEAN = "  ####\n###  #\n#@$ .#\n# *  #\n######"
ROWS = CLEAN.split("\n")
OTHER = "#####\n#@$.#\n#####"


def guesses(text):
    KIND.read(text, notes=(notes := Notes()))
    return [guess.said for guess in notes.guesses]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(" ", "-"),
        CLEAN.replace(" ", "_"),
        CLEAN.translate(str.maketrans("@$*", "pbB")),
        CLEAN.translate({ord(mark): ord(mark) + 0xFEE0 for mark in "#@$*."} | {32: 0x3000}),
        CLEAN.replace("\n", "\n\n"),
        "2-4#|3#2-#|#@$-.#|#-*2-#|6#",
        "2 4#|3#2 #|\n#@$ .#|# *2 #|2(3(#))|",
        "\n".join(f"    {row}" for row in ROWS),
        "\n".join(f"\t{row}" for row in ROWS),
        "\n".join(" ".join(row) for row in ROWS),
        "\n".join(",".join(row).replace(" ", "") for row in ROWS),
        "\n".join("\t".join(row).replace(" ", "") for row in ROWS),
        "\n".join(f"{row}  ; row {number}" for number, row in enumerate(ROWS)),
        f"level = {ROWS}",
        "String[] map = {\n" + ",\n".join(f'    "{row}"' for row in ROWS) + "\n};",
        str([list(row) for row in ROWS]),
        f"5 6\n{CLEAN}",
        f"; 12\n\n{CLEAN}\nTitle: Twelve\nAuthor: A. Model\nSolution\nrRR",
        f"### Level 1 ###\n----------\n{CLEAN}\n----------",
        f"#1\n{CLEAN}",
    ],
)
def test_every_form_reads_alike_with_no_guess(text):
    assert KIND.read(text).text() == CLEAN
    assert guesses(text) == []


@pytest.mark.parametrize("indent", ["", "    "])
def test_a_first_row_that_lost_its_spaces_is_put_back(indent):
    text = "\n".join(indent + row for row in ROWS).strip()
    assert KIND.read(text).text() == CLEAN
    assert guesses(text) == ["The first row was moved sideways, so that it closes the wall."]


def test_a_level_with_no_wall_round_it_ends_at_its_edge():
    assert KIND.read("@ $ .").text() == "@-$-."
    assert "has a gap" in guesses("#####\n#@$.\n#####")[0]


def test_of_many_levels_the_first_is_read():
    text = f"; 1\n{CLEAN}\n\n; 2\n{OTHER}"
    assert KIND.read(text).text() == CLEAN
    assert guesses(text) == ["This holds 2 levels, and the first was read."]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("#####\n# $.#\n#####", "There is no player"),
        ("#####\n#@$.#\n#+$ #\n#####", "Line 3: there is a second player"),
        ("######\n#@$$.#\n######", "There are 2 crates but only 1 target"),
        ("#####\n#@ .#\n#####", "no crate"),
        ("#####\n#@$ #\n#####", "no target"),
        ("Title\n#####\n#@$.#\n# x #\n#####", "Line 4: “x” is not part"),
        ("#####\n#@$$#\n# 箱 #\n#####", "Line 3: “箱” is not part"),
        ("5#|#@$.2(#|5#", "“2” is not part"),
        ("just words", "no level here"),
        ("#" + ", " * 200 + "x", "no level here"),
    ],
)
def test_bad_input_names_its_cause(text, why):
    with pytest.raises(InputError, match=why):
        KIND.read(text)


@pytest.mark.parametrize(
    "text",
    [
        "51#|#@$.#|5#",
        "#@$.#\n" + "#####\n" * 50,
        "#@$.#|" + "999(" * 30 + "#" + ")" * 30,
        "9" * 5000 + "#|#@$.#",
        "#@33*#|#32*#",
    ],
)
def test_too_much_is_refused(text):
    with pytest.raises(TooLarge, match="at most"):
        KIND.read(text)


@pytest.mark.parametrize(
    ("layout", "titles", "title", "credit"),
    [
        (
            "; Sheds\n\n; Copyright: A. Model\n; Two.\n;\n; 1\n\n{}\n\n; 2 'Lean-to'\n\n{}",
            ["1", "2 Lean-to"],
            "Sheds",
            "A. Model",
        ),
        ("; 1\n'Barn'\n\n{}\n\n; 2\n\n{}\n", ["1 Barn", "2"], "", ""),
        (";1\n{}\nSolution: r3\n\n;2\n{}\nSolution: r1", ["1", "2"], "", ""),
        ("Sheds\n\n{}\n; Barn\n\n{}\n; Hut\n", ["Barn", "Hut"], "Sheds", ""),
        (
            "Title: Sheds\nComment:\nAny text\nComment-End:\n\n{}\nTitle: Barn\nAuthor: A\n\n"
            "{}\nTitle: Hut\nAuthor: B",
            ["Barn", "Hut"],
            "Sheds",
            "A, B",
        ),
        ("Title: Barn\nAuthor: A\n{}\n\nTitle: Hut\nAuthor: A\n{}", ["Barn", "Hut"], "", "A"),
        (
            ":: #@$.# ::\nCollection: Sheds\nAuthor: A\n\nBarn\n\n{}\n\nSolution/Moves\nrRRlu\n\n"
            "Hut\n\n{}\n\nSolution\nR",
            ["Barn", "Hut"],
            "Sheds",
            "A",
        ),
        ("Level 1\r\n{}\r\n\r\nLevel 2\r\n{}", ["Level 1", "Level 2"], "", ""),
        ("Sheds\n\n{}\n\n{}", ["", ""], "Sheds", ""),
    ],
)
def test_a_collection_keeps_its_titles_and_credit(layout, titles, title, credit):
    found = KIND.collection(layout.format(CLEAN, OTHER))
    assert [KIND.read(level.text).text() for level in found.levels] == [CLEAN, OTHER]
    assert [level.title for level in found.levels] == titles
    assert (found.title, found.credit) == (title, credit)


def test_coded_levels_may_stand_one_to_a_line():
    found = KIND.collection("5#|#@$.#|5#\n6#|#@$-.#|6#\n5#|#.$@#|5#")
    assert [KIND.read(level.text).shape for level in found.levels] == [(3, 5), (3, 6), (3, 5)]
