"""Programs as students really write them, and `fewest stress`."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from app import create_app, main
from fewest.cli import programs
from solvers.judging.problems import find_problem
from tests.solvers.judging.mistakes import MISTAKES, with_mistake


def runs(source, method=None, seconds=20):
    with programs.python(source, method) as run:
        return [run("2\n", seconds), run("3\n", seconds)]


@pytest.mark.parametrize(
    "source",
    [
        "print(2 * int(input()))",
        "print(2 * int(open(0).read()))",
        "import os; os.write(1, b'%d' % (2 * int(os.read(0, 99))))",
        "import sys; sys.stdout.write(str(2 * int(sys.stdin.buffer.read()))); exit()",
        "import threading\nthreading.Thread(target=lambda: print(2 * int(input()))).start()",
        "    if __name__ == '__main__':\r\n    \xa0\xa0print(2 * int(input()))\r\n",
        "class Solution:\n def f(self, n: List[int]):\n  print('debug')\n  return deque([2*n])[0]",
        "def f(n): return 2 * n",
        "  def f(self, n):\r\n    return self.g(n)\r\n\r\n  def g(self, n): return 2 * n\r\n",
        "class Solution(object):\n def f(s, n):\n  ':rtype: int'\n  print n\n"
        "  return (range(n * 4 + 2) + [])[-1] / 2",
    ],
)
def test_every_usual_way_to_read_and_answer_works_twice(source):
    assert [(run.output.strip(), run.error) for run in runs(source, "f")] == [
        ("4", None),
        ("6", None),
    ]


@pytest.mark.parametrize(
    ("source", "error", "line"),
    [
        ("x = 1\nprint(x", "SyntaxError", 2),
        ("def f():\n  return [][0]\nf()", "IndexError", 2),
        ("def f():\n  f()\nf()", "RecursionError", 2),
        ("\nraise SystemExit(3)", "SystemExit: 3", 2),
        ("import os; os._exit(4)", "exit status 4", None),
        ("class Solution: pass", "no attribute 'f'", None),
    ],
)
def test_a_crash_is_named_with_its_line(source, error, line):
    assert [(error in run.error, run.line) for run in runs(source, "f")] == [(True, line)] * 2


def test_an_endless_loop_is_stopped_at_its_line():
    assert {(run.was_stopped, run.line) for run in runs("\nwhile True: pass", None, 0.3)} == {
        (True, 2)
    }


def test_a_program_that_ignores_the_alarm_is_ended():
    with programs.python(
        "import signal\nsignal.signal(2, signal.SIG_IGN)\nwhile 1: pass", None
    ) as run:
        assert run("", 0.1).was_stopped


@pytest.mark.parametrize("code", ["while 1: pass", "while 1: print('x' * 9999)"])
def test_an_endless_command_is_ended(code):
    assert programs.command([sys.executable, "-c", code])("", 0.5).was_stopped


def stress(*arguments):
    return CliRunner().invoke(main, ["stress", *map(str, arguments)])


def test_stress_prints_the_smallest_failure_and_a_link_that_opens(tmp_path):
    edits = MISTAKES["leetcode-752"]["wrong: a dead start"]
    source = with_mistake(find_problem("leetcode-752").program, edits)
    (file := tmp_path / "lock.py").write_text(source, "utf-8-sig")
    result = stress("leetcode-752", "--json", file)
    found = json.loads(result.stdout)
    assert result.exit_code == 1
    assert (found["input"], found["expected"], found["got"]) == ('["0000"]\n"0001"\n', "-1", "1")
    assert create_app().test_client().get(found["link"]).status_code == 200
    assert "Wrong answer. There is no solution" in stress("leetcode-752", file).stdout


def test_stress_refuses_what_it_cannot_run(tmp_path):
    for arguments in (
        ["acwing-1", "a.py"],
        ["acwing-844", tmp_path / "a.py"],
        ["acwing-844", "--", tmp_path / "a"],
    ):
        assert stress(*arguments).exit_code == 2


COW = """
#include <cstdio>
#include <cstdlib>
int steps(int n, int k) {
  if (k <= n) return n - k;
  if (k == 1) return 1;
  if (k % 2 == 0) { int half = 1 + steps(n, k / 2); return half < k - n ? half : k - n; }
  int below = steps(n, k - 1), above = ABOVE;
  return 1 + (below < above ? below : above);
}
int main() { int n, k; scanf("%d %d", &n, &k); printf("%d\\n", steps(n, k)); }
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("above", "status"),
    [("steps(n, k + 1)", "passed"), ("below", "wrong"), ("(abort(), 0)", "crash")],
)
def test_stress_takes_compiled_cpp(tmp_path, above, status):
    compiling = ["g++", "-xc++", "-", "-o", tmp_path / "cow"]
    subprocess.run(compiling, input=COW.replace("ABOVE", above), text=True, check=True)
    result = stress("acwing-1100", "--json", "--", tmp_path / "cow")
    assert (json.loads(result.stdout)["status"], result.exit_code) == (status, status != "passed")
