import pytest

from solvers.judging.marking import mark_output_or_path
from solvers.judging.problems import find_problem
from solvers.search.budget import Budget

LOCK = 'deadends = ["0001"], target = "0002"'
OPEN_MAZE = "2\n0 0\n0 0"
LADDER = '"aa"\n"bb"\n["ab","ba","bb"]'
CIRCUITS = "2\n1 1\n/\n1 2\n//"


@pytest.mark.parametrize(
    ("name", "given", "pasted", "verdict", "said"),
    [
        ("leetcode-752", LOCK, " 4\r\n", "right", "accepts"),
        ("leetcode-752", LOCK, "2", "wrong", "2 is too few"),
        ("leetcode-752", LOCK, "4.0", "wrong", "Step 1 is illegal"),
        ("leetcode-752", LOCK, "four", "format", "not in the judge's form"),
        ("leetcode-752", LOCK, "0000 -> 1000 -> 1001 -> 1002 -> 0002", "right", "4 moves"),
        ("leetcode-752", LOCK, '["1000","1001","1002","0002"]', "right", "4 moves"),
        ("leetcode-752", LOCK, "０１００，０１０１，０１０２，０００２", "right", "4 moves"),
        ("leetcode-752", LOCK, "1+ 4+ 4+ 1-", "right", "4 moves"),
        ("leetcode-752", LOCK, "0000 0001 0002", "wrong", "Step 1 is illegal: 0001 is a dead end"),
        ("leetcode-752", LOCK, "1000 2000 2001", "wrong", "Step 2 leaves every shortest route"),
        ("leetcode-752", LOCK, "1000 1001", "wrong", "does not end at the goal"),
        ("leetcode-773", "[[1,2,3],[0,4,5]]", "123045 123405 123450", "right", "2 moves"),
        ("leetcode-127", LADDER, "2", "wrong", "the judge expects 3"),
        ("leetcode-127", LADDER, "aa → BA → bb", "right", "2 moves"),
        ("leetcode-126", LADDER, "[['aa','ba','bb'],['aa','ab','bb']]", "right", "accepts"),
        ("leetcode-126", LADDER, '[["aa","ab","bb"]]', "wrong", "missing: aa → ba → bb"),
        ("leetcode-126", LADDER, '[["aa","bb"]]', "wrong", "Step 1 is illegal"),
        ("leetcode-542", "[[0,1,1]]", "[[0, 1, 1]]", "wrong", "[0][2] should be 2, not 1"),
        ("leetcode-542", "[[0,1]]", "[[false,true]]", "format", "list of rows"),
        ("leetcode-815", "[[1,2],[2,3]]\n1\n3", "1 2 3", "right", "2 moves"),
        ("leetcode-909", "[[-1,-1],[-1,3]]", "1 4", "right", "1 move."),
        ("leetcode-675", "[[1,2],[0,3]]", "(0,0) (0,1) (1,1)", "right", "2 moves"),
        ("leetcode-864", '["a@A"]', "(0,1) (0,0)", "right", "1 move."),
        ("leetcode-864", '["a@A"]', "0,2", "wrong", "Step 1 is illegal: Door A is locked"),
        ("leetcode-864", '["a.@A"]', "0,0", "wrong", "No single move leads to “0,0”"),
        ("leetcode-864", '["@","a","A"]', "D", "right", "1 move."),
        ("leetcode-200", '[["1","0","1"]]', "0,0 0,2", "right", "2 moves"),
        ("acwing-1076", OPEN_MAZE, "0 0\n0 1\n1 1", "right", "accepts"),
        ("acwing-1076", OPEN_MAZE, "0 0\n1 0\n1 1", "right", "accepts"),
        ("acwing-1076", OPEN_MAZE, "1 0\n1 1", "wrong", "beginning with 0 0"),
        ("acwing-1076", OPEN_MAZE, "0 0\n1 1", "wrong", "No single move leads to “1 1”"),
        ("acwing-844", "2 2\n0 1\n0 0", "RD", "wrong", "A wall is in the way"),
        ("acwing-188", "3 2\nK..\n..H", "0,0 1,2", "right", "1 move."),
        ("acwing-1100", "5 17", "5 10 9 18 17", "right", "4 moves"),
        ("acwing-1100", "5 17", "-1 *2 *2 +1", "right", "4 moves"),
        ("acwing-179", "x 1 3 4 2 5 7 8 6", "rdrd", "right", "accepts"),
        ("acwing-179", "x 1 3 4 2 5 7 8 6", "rdrdud", "wrong", "Step 5 leaves"),
        ("acwing-1107", "5 8 7 6 3 2 1 4", "2\nBA", "wrong", "alphabetically first: AB"),
        ("acwing-175", CIRCUITS, "1\nNO SOLUTION", "right", "accepts"),
        ("acwing-175", CIRCUITS, "1\n-1", "wrong", "Answer 2 is wrong"),
        ("acwing-175", CIRCUITS, "1", "wrong", "2 answers, not 1"),
        ("acwing-190", "aa bb\na b", "aa ab bb", "right", "2 moves"),
        ("acwing-178", "3 3\n1 3 2\n1 2 1\n2 3 1\n1 3 1", "1 2 3", "right", "2 moves"),
    ],
)
def test_an_output_or_a_path_is_marked(name, given, pasted, verdict, said):
    problem = find_problem(name)
    judged = problem.kind.judged(name, given)
    mark = mark_output_or_path(problem.exercise, judged, pasted, Budget(30))
    assert (mark.verdict, said in mark.why) == (verdict, True), mark.why
