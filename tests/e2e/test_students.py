"""Lessons, the judges' pages, and testing a program in the browser."""

import re

import pytest
from playwright.sync_api import expect

from solvers.judging.problems import find_problem
from tests.e2e.driving import PHONE, assert_sound, clipboard, link_to, named, press
from tests.e2e.engine import START_MS, wait_until_kept
from tests.e2e.person import KEY_MS, retype, slow_network

LOCK = find_problem("leetcode-752").program


def run_program(page, source=None):
    if source is not None:
        page.locator("#program").fill(source)
    press(page, "Test my program")
    expect(page.locator("#outcome")).to_have_class(re.compile("right|wrong"), timeout=START_MS)
    return page.locator("#outcome").inner_text()


@pytest.mark.engine
def test_a_wrong_lock_is_seen_mended_and_passed(open_page):
    page, posted = open_page(PHONE), []
    page.on("request", lambda request: posted.append(request.post_data or ""))
    page.goto("/learn")
    slow_network(page)
    press(page, page.get_by_role("link", name="LeetCode 752"))
    # As LeetCode takes it: with no imports.
    wrong = LOCK.split("\n", 3)[3].replace('if "0000" in dead', 'if "" in dead')
    assert "Wrong answer" in run_program(page, wrong)
    expect(page.locator("#finding-input")).to_have_text('["0000"]\n"0001"')
    expect(page.locator("#finding-expected")).to_have_text("-1")
    expect(page.locator("#finding-got")).to_have_text("1")
    expect(page.locator("#failing-case .case-board > svg")).to_be_visible()
    assert_sound(page)
    press(page, page.locator("#failing-case").get_by_role("link", name="Watch the search"))
    expect(page.locator("#search")).to_be_visible()
    page.go_back()
    box = page.locator("#program")
    expect(box).to_have_value(wrong)
    expect(page.locator("#finding-got")).to_have_text("1")
    box.focus()
    box.evaluate("(box, at) => box.setSelectionRange(at, at)", wrong.index('"" in') + 1)
    page.keyboard.type("0000", delay=KEY_MS)
    assert "No mistake found" in run_program(page)
    assert not any("openLock" in body for body in posted)


@pytest.mark.engine
def test_endless_loops_leave_the_page_working(open_page):
    page = open_page()
    page.goto("/judge/acwing-1100")
    assert "at line 2" in run_program(page, "input()\nwhile True: pass")
    expect(page.locator(".at-fault")).to_have_text("2")
    assert "would not stop" in run_program(page, "print(sum(range(10**12)))")
    expect(page.locator("#finding-input")).to_have_text("0 0")
    press(page, "Test my program")
    page.get_by_label("Paste an input").fill("5 17")
    expect(page.locator("#expected")).to_have_text("4")
    press(page, "Stop")
    expect(page.locator("#outcome")).to_contain_text("stopped")
    assert "No mistake found" in run_program(page, find_problem("acwing-1100").program)


DEEP = """
class Solution:
    def numIslands(self, grid):
        def sink(r, c):
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == "0":
                return 0
            grid[r][c] = "0"
            return 1 + sum(sink(r + a, c + b) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))
        return sum(sink(r, c) > 0 for r in range(len(grid)) for c in range(len(grid[0])))
"""


@pytest.mark.engine
def test_the_pages_own_limits_are_not_blamed_on_a_program(open_page):
    page = open_page(expected=["call stack", "fatal error"])
    page.goto("/judge/leetcode-200")
    for source, said in [
        (find_problem("leetcode-200").programs["C++"], "fewest stress leetcode-200 program.cpp"),
        (f"import doctest\n{DEEP}", "The limit is ours"),
        (DEEP, "The limit is ours. Inputs passed"),
    ]:
        page.locator("#program").fill(source)
        press(page, "Test my program")
        expect(page.locator("#outcome")).to_contain_text(said, timeout=START_MS)
        expect(page.locator("#finding")).to_be_hidden()


@pytest.mark.engine
def test_a_program_has_no_network_and_no_storage(open_page):
    page = open_page(expected=["Content Security Policy"])
    page.goto("/judge/acwing-1100")
    with page.expect_worker(lambda worker: "sandbox" in worker.url) as started:
        page.locator("#program").fill("import js\nprint(js.fetch)")
    sandbox, names = started.value, ["fetch", "indexedDB", "caches", "navigator", "Worker"]
    while sandbox.evaluate("typeof fetch") == "function":
        page.wait_for_timeout(200)
    assert sandbox.evaluate("names => names.filter(name => name in self)", names) == []
    policy = page.request.get(sandbox.url).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "connect-src" not in policy
    assert "Line 2: AttributeError" in run_program(page)


@pytest.mark.engine
def test_chinese_with_no_network(open_page):
    page = open_page(PHONE)
    page.goto("/")
    wait_until_kept(page)
    page.context.set_offline(True)
    page.context.route(
        "**/*", lambda route: route.abort() if route.request.service_worker else route.fallback()
    )
    press(page, "简体中文")
    expect(page.get_by_role("heading", name="全部谜题")).to_be_visible(timeout=START_MS)
    press(page, "每日谜题")
    expect(page.locator("#day")).to_contain_text("星期")
    page.goto("/judge/acwing-1100")
    page.locator("#program").fill("print(1)")
    press(page, "对拍我的程序")
    expect(page.locator("#outcome")).to_contain_text("1 多了", timeout=START_MS)


@pytest.mark.journey
def test_an_input_gets_the_judges_output_and_a_path_is_replayed(open_page):
    page = open_page(PHONE)
    page.goto("/judge/acwing-1100")
    retype(page.get_by_label("Paste an input"), "5 17")
    expect(page.locator("#expected")).to_have_text("4")
    press(page, page.locator("#judged").get_by_role("button", name="Copy"))
    expect(page.locator("#notice")).to_have_text("Copied.")
    assert clipboard(page) == "4"
    page.get_by_label("Paste your output").fill("5 10 11 17")
    for _ in range(2):
        expect(page.locator("#marked")).to_contain_text("Step 2 leaves every shortest route")
        expect(page.locator(".replay .strays")).to_have_text([re.compile("2\\."), "3. 17"])
        assert_sound(page)
        page.reload()


@pytest.mark.journey
@pytest.mark.quick
def test_a_lesson_lights_its_code_asks_for_predictions_and_follows_an_edit(either_page):
    page = either_page
    page.goto("/learn/bfs")
    lit = page.locator(".code:visible [aria-current]").last
    expect(lit).to_contain_text("deque([graph.start])")
    for line in ("queue.popleft()", "queue.append(child)"):
        press(page, "Next line")
        expect(lit).to_contain_text(line)
    page.get_by_label("Programming language").select_option("C++")
    expect(lit).to_contain_text("queue.push_back(child)")
    page.get_by_label("Programming language").select_option("Java")
    expect(lit).to_contain_text("queue.addLast(child)")
    page.get_by_label("Predict").check()
    expect(page.locator(".frontier")).to_be_hidden()
    press(page, page.locator("[data-guess=wrong]"))
    expect(page.locator("#predicted")).to_contain_text("waited longest")
    expect(page.locator("#predicted")).to_contain_class("missed")
    assert_sound(page)
    press(page, page.locator("[data-guess=right]"))
    expect(page.locator("#predicted")).to_contain_text("0 of 1")
    expect(page.locator("#caption")).to_contain_text("Expansion 2")

    puzzle = page.get_by_label("Change the puzzle")
    puzzle.fill("S.G\nS..")
    expect(page.locator("#remark")).not_to_be_empty()
    puzzle.fill("S.G\n...")
    for _ in range(2):
        expect(page.locator("#caption")).to_contain_text(re.compile("begins|Expansion"))
        expect(page.locator("#slider")).to_have_attribute("max", re.compile("^[23]$"))
        press(page, "Last")
        expect(page.locator(".lane:visible .tally")).to_contain_text("found 2 moves")
        page.reload()


def test_an_edited_lesson_drops_the_old_result(open_page):
    page = open_page(expected=["net::ERR_"])
    page.goto("/learn/flood-fill")
    expect(page.locator("#slider")).not_to_have_attribute("max", "0")
    press(page, "Last")
    expect(page.locator(".lane:visible .tally")).to_contain_text("counted 4 regions")
    page.route("**/trace", lambda route: route.abort())
    page.get_by_label("Change the puzzle").fill("W.\n..")
    expect(page.locator(".lane:visible .tally")).not_to_contain_text("counted")
    expect(page.locator(".lane:visible .ground:not(.ending) > svg")).to_be_visible()


def test_few_states_are_a_tree_with_g_h_and_f_and_many_are_levels(page):
    page.goto(link_to(page, "lock", 'deadends = [], target = "0550"') + "/search?algorithm=astar")
    expect(page.locator("#whole-tree .node")).to_have_text([re.compile(r"0000\s+g 0 h 10\s*f 10")])
    press(page, "Next")
    expect(page.locator("#whole-tree .node")).to_have_count(9)
    press(page, "Last")
    expect(page.locator("#whole-tree")).to_be_hidden()
    expect(page.locator(".tree .current")).to_be_visible()


@pytest.mark.journey
def test_a_chinese_browser_plays_in_chinese_and_can_switch(open_page):
    page = open_page(PHONE, locale="zh-CN")
    page.goto(link_to(page, "eight", "123456078"))
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#count")).to_have_text("1")
    expect(named(page, "撤销")).to_be_visible()
    assert_sound(page)
    expect(page).to_have_url(re.compile("moves="))
    press(page, "English")
    expect(named(page, "Undo")).to_be_visible()
    expect(page.locator("#count")).to_have_text("1")
    page.goto("/?lang=zh")
    expect(page.locator("#solved-today")).to_contain_text("谜题")
    page.goto(link_to(page, "eight", "123456708"))
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("status")).to_contain_text("1 步完成")
