"""`fewest.solve`."""

import doctest
import subprocess
import sys

import pytest

import fewest
from app import create_app
from tests.servers import ROOT


@pytest.mark.parametrize(
    ("kind", "text", "options"),
    [
        ("maze", "0 1\n1 0", {"diagonal": True}),
        ("maze", "0 1\n1 0", {}),
        ("kth", "2 2\n1 2 5\n2 1 4\n1 2 2", {}),
    ],
)
def test_it_gives_the_fields_of_the_api(kind, text, options):
    asked = {"puzzle": text, "options": options}
    served = create_app().test_client().post(f"/api/v1/{kind}/solve", json=asked).json
    answer = fewest.solve(kind, text, **options)
    assert answer.stats.algorithm == answer.stats["algorithm"] == served["stats"]["algorithm"]
    assert vars(answer) | {"stats": None} == served | {"stats": None}


def test_it_starts_after_moves_with_a_chosen_search():
    answer = fewest.solve("cow", "5 17", moves=["-1"], algorithm="bfs")
    assert (answer.length, answer.stats.algorithm) == (3, "bfs")


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [("chess", {}, "no kind “chess”; use lock"), ("cow", {"wings": 2}, "no option “wings”")],
)
def test_bad_input_is_a_value_error_that_names_its_cause(kind, options, message):
    with pytest.raises(ValueError, match=message):
        fewest.solve(kind, "5 17", **options)


def test_it_does_not_import_flask():
    program = (
        "import sys, fewest; print(fewest.solve('cow', '5 17').length, 'flask' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert ran.stdout == "4 False\n"


def test_the_manual_is_right():
    manual = (ROOT / "docs" / "api.md").read_text("utf-8").replace("```", "\n")
    example = doctest.DocTestParser().get_doctest(manual, {}, "api.md", None, 0)
    assert doctest.DocTestRunner().run(example) == (0, 3)
