"""The judges' pages and the lessons."""

import json
import re
from html import unescape
from itertools import product

import pytest

from fewest.web.showing.lessons import LESSONS
from solvers.folders import KINDS_FOLDER
from solvers.judging.problems import all_problems
from solvers.puzzles.maze.corridors.rules import Corridors


def expected_on(page):
    return unescape(re.search(r'<pre id="expected"[^>]*>\n(.*?)</pre>', page.text, re.S)[1])


@pytest.mark.parametrize("problem", all_problems(), ids=lambda problem: problem.name)
def test_a_judges_page_gives_its_exact_output_and_accepts_it(shared_client, problem):
    url, sample = f"/judge/{problem.name}", problem.exercise.sample
    output = expected_on(shared_client.get(url))
    assert output == problem.kind.judge(problem.name, sample)
    marked = shared_client.post(url, data={"input": sample, "output": output})
    assert "The judge accepts this." in marked.text
    assert url in shared_client.get("/learn").text


def test_a_bad_input_is_kept_and_explained(shared_client):
    page = shared_client.post(
        "/judge/acwing-1100", data={"input": "5 <b>", "output": "</textarea>"}
    )
    assert "must be a whole number" in page.text
    assert "5 &lt;b&gt;</textarea>" in page.text
    assert "&lt;/textarea&gt;</textarea>" in page.text


def test_no_link_can_fill_in_a_program(shared_client):
    page = shared_client.get("/judge/acwing-844?program=evil1&code=evil2&source=evil3")
    assert re.search(r'id="program"[^>]*>\s*</textarea>', page.text)


@pytest.mark.parametrize(
    ("kind", "text", "lines"),
    [
        ("ladder", '"aa"\n"bb"\n["ab","bb"]', ["LeetCode 127 expects <code>3<", "LeetCode 126"]),
        ("flood", "W.\n.W\ndiagonal = true", ["AcWing 1097 expects <code>1<"]),
        ("sliding", "1 2/0 3", []),
        ("maze", "S.G\n...", []),
    ],
)
def test_the_solution_page_says_what_each_fitting_judge_expects(shared_client, kind, text, lines):
    link = shared_client.post(f"/api/v1/{kind}/solve", json={"puzzle": text}).json["link"]
    page = shared_client.get(f"{link}/solution").text
    judges = re.findall(r'href="(/judge/[^"]*)"', page)
    assert len(judges) == len(lines)
    assert all(line in page for line in lines)
    assert all(expected_on(shared_client.get(unescape(url))) for url in judges)


@pytest.mark.parametrize("technique", LESSONS)
def test_a_lesson_has_a_search_that_runs_and_a_problem_to_try(shared_client, technique):
    page = shared_client.get(f"/learn/{technique}").text
    assert "/judge/" in page
    trace = re.search(r'data-trace-url="([^"]*)"', page)[1]
    for algorithm in re.findall(r'data-algorithm="([^"]*)"', page):
        found = shared_client.post(trace, data={"algorithm": algorithm}).json
        assert (found["status"], found["expanded"] > 2) == ("solved", True)


def test_a_lesson_keeps_a_puzzle_that_it_cannot_use(shared_client):
    page = shared_client.get("/learn/a-star?puzzle=1 2 2").text
    assert "1 2 2</textarea>" in page
    assert re.search(r'id="remark"[^>]*>[^<]', page)
    refused = shared_client.post("/fragments/learn/bfs", data={"puzzle": "." * 1001})
    assert "at most 1,000 characters" in refused.text
    assert {shared_client.get(url).status_code for url in ("/learn/x", "/judge/x")} == {404}


@pytest.mark.parametrize("problem", all_problems(), ids=lambda problem: problem.name)
def test_any_puzzle_of_its_kind_and_any_path_get_an_answer(shared_client, problem):
    frozen = (KINDS_FOLDER / problem.kind.name / "contract/frozen.jsonl").read_text("utf-8")
    texts = [json.loads(line)["text"] for line in frozen.splitlines()]
    if problem.kind.name == "maze":
        texts.append(Corridors([(5, 5), (15, 5)], [(0, 1)], 0, 1).text())
    for text, path in product(texts, ["0 0\n0 1", "(0,0) -> (1,0)", "r d", "1 2"]):
        page = shared_client.post(f"/judge/{problem.name}", data={"input": text, "output": path})
        assert page.status_code == 200
