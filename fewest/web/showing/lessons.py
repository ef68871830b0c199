"""The lessons' words. Each kind offers the puzzles for them, as `Kind.lessons`."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.words import Phrase, phrase


class Lesson(NamedTuple):
    title: Phrase
    gist: Phrase
    when: Phrase
    exercise: Phrase  # what to try on the live search
    why: Phrase
    cost: Phrase
    mistakes: Sequence[Phrase]


LESSONS = {
    "bfs": Lesson(
        phrase("Breadth-first search"),
        phrase("Try everything one move away, then everything two moves away."),
        phrase("Use it when every move costs the same, and you want the fewest moves."),
        phrase("Step through it and watch the ring grow. Then move a wall, or try depth-first."),
        phrase(
            "The queue only ever holds states at some distance d, followed by states at d + 1. So "
            "states come out in order of distance, and the first way found to each one is a "
            "shortest way."
        ),
        phrase(
            "Each state enters the queue once and each move is looked at once: O(V + E) time and "
            "O(V) memory. On an n by m grid that is O(nm)."
        ),
        [
            phrase(
                "Marking a state when it leaves the queue, not when it enters. The same state then "
                "piles up many times over."
            ),
            phrase("Forgetting that the start may be the goal, or may itself be forbidden."),
            phrase(
                "Checking only the upper bounds. In Python, index -1 quietly means the far edge."
            ),
        ],
    ),
    "path": Lesson(
        phrase("Recovering the path"),
        phrase("Remember where each state came from, and walk back from the goal."),
        phrase("Use it when the judge wants the moves themselves, and not just how many."),
        phrase("Go line by line and watch parent being set. Then go to the end to see the path."),
        phrase(
            "A state's parent is set once, on its first visit, and is one move nearer the start. "
            "So following parents from the goal reaches the start in the fewest moves. For every "
            "shortest path, keep every parent from the level above."
        ),
        phrase(
            "One link for each state, and time in proportion to the path's length. Copying a whole "
            "path into each queue entry multiplies the cost by that length."
        ),
        [
            phrase("Printing the path backwards, or leaving out the start."),
            phrase("Overwriting a parent on a later, longer visit."),
            phrase(
                "Trying moves in the wrong order. If the judge wants the alphabetically first "
                "answer, try them alphabetically, searching from the start."
            ),
        ],
    ),
    "flood-fill": Lesson(
        phrase("Flood fill"),
        phrase("Mark all that is joined to one cell, and count how often you must begin."),
        phrase(
            "Use it to count or measure connected regions. Distances do not matter, so a stack "
            "works as well as a queue."
        ),
        phrase(
            "Compare the queue with the stack. Then add a line diagonal = true and count again."
        ),
        phrase(
            "A fill reaches every cell joined to its seed, and no other. So an unmarked cell "
            "always belongs to a region that has not been counted yet."
        ),
        phrase("Each cell is marked once, however many regions there are: O(nm) time in all."),
        [
            phrase("Using four neighbours where the problem joins eight, or the other way round."),
            phrase("Recursion. One region of a million cells overflows the call stack."),
            phrase("Spreading only down and to the right, which splits a region shaped like a U."),
        ],
    ),
    "multi-source": Lesson(
        phrase("Many sources"),
        phrase("Put every source in the queue before you begin."),
        phrase("Use it when each cell needs its distance to the nearest of several sources."),
        phrase("Watch where two waves meet. Then add another 1: no cell is ever taken twice."),
        phrase(
            "Imagine one extra state, a move away from every source. Breadth-first search from it "
            "has exactly the sources in its queue after one step, and goes on as usual."
        ),
        phrase(
            "One search, O(nm), whatever the number of sources. A search from each source, or from "
            "each cell, can cost O(n²m²)."
        ),
        [
            phrase("Adding the sources one at a time and running the queue dry in between."),
            phrase("Using 0 both for a source and for a cell that has not been reached."),
        ],
    ),
    "states": Lesson(
        phrase("States as nodes"),
        phrase("A whole board is one node, and a move is an edge."),
        phrase(
            "Use it when there is no map to walk on, but there are arrangements and moves between "
            "them: a lock, a board of tiles, a string."
        ),
        phrase(
            "Each box in the tree is a whole board. Find an expansion that adds fewer than three, "
            "and see why."
        ),
        phrase(
            "Breadth-first search never needs the whole graph. It only asks for the states one "
            "move away, and whether it has seen a state before. The state must hold all that "
            "decides what can happen next, and nothing else."
        ),
        phrase(
            "The number of states, times the moves from each. Count them first: four wheels have "
            "10,000, this board has 40,320, and the 8-puzzle reaches 181,440."
        ),
        [
            phrase(
                "Changing a board in place, so that every entry in the queue is the same object. "
                "Use a string or a tuple."
            ),
            phrase(
                "Flattening a board and letting the gap step from the end of one row to the start "
                "of the next."
            ),
            phrase(
                "Keeping the seen states in a list. Each look-up then reads them all; use a set."
            ),
        ],
    ),
    "0-1-bfs": Lesson(
        phrase("0-1 BFS"),
        phrase("Free steps go to the front of a deque, and paid steps to the back."),
        phrase("Use it when every move costs 0 or 1, and you want the least total."),
        phrase(
            "Watch free wires jump the queue. Then race it against breadth-first, which counts "
            "every wire."
        ),
        phrase(
            "The deque only ever holds costs d and then d + 1, so it is sorted, as Dijkstra's heap "
            "would be. A state's cost is final when it comes out, but not yet when it goes in."
        ),
        phrase("O(V + E), without the heap's log V. A state enters the deque at most twice."),
        [
            phrase(
                "Marking a state as done when it is pushed. A free way to it may turn up "
                "afterwards."
            ),
            phrase("Stopping when the goal is pushed, for the same reason."),
            phrase(
                "Mixing up corners and tiles. A board of n by m tiles has n + 1 by m + 1 corners."
            ),
        ],
    ),
    "bidirectional": Lesson(
        phrase("Searching from both ends"),
        phrase("Grow from the start and from the goal, and stop where they meet."),
        phrase(
            "Use it when you know the goal, can run moves backwards, and the levels grow quickly."
        ),
        phrase(
            "Watch which side takes each turn. Then race it against breadth-first and compare the "
            "counts."
        ),
        phrase(
            "If the sides have grown a and b whole levels without touching, no way is shorter than "
            "a + b + 1. So any meeting in the next whole level is a shortest way."
        ),
        phrase(
            "With b moves from each state and an answer of d moves, about 2 × b^(d/2) states in "
            "place of b^d. Growing the smaller side first saves more."
        ),
        [
            phrase(
                "Taking one state from each side in turn. With half a level done, the first "
                "meeting may be a move too long."
            ),
            phrase("Using the forward rules on the goal's side, when moves work one way only."),
            phrase("Missing a start that equals the goal, or a goal that is not allowed."),
        ],
    ),
    "a-star": Lesson(
        phrase("A* search"),
        phrase("Take the state whose moves so far, plus an estimate of the rest, are least."),
        phrase(
            "Use it when there are too many states for breadth-first search, and you can cheaply "
            "bound the moves that are left."
        ),
        phrase(
            "Each box shows g, the moves made; h, the estimate; and f, their sum. Switch on "
            "Predict and pick the least f."
        ),
        phrase(
            "If h never overestimates, some state on a shortest way is always waiting with f no "
            "greater than the answer. So the goal cannot come off the heap with a larger g."
        ),
        phrase(
            "A heap operation for each state reached, and memory for them all. The nearer h is to "
            "the truth, the fewer there are; with h = 0 it is Dijkstra's algorithm."
        ),
        [
            phrase("An estimate that can be too high, such as one that counts the gap as a tile."),
            phrase("Marking a state when it is pushed, so that a cheaper way to it is refused."),
            phrase(
                "Searching an unsolvable board, where no estimate helps. Check the parity first."
            ),
        ],
    ),
    "kth-shortest": Lesson(
        phrase("The K-th shortest walk"),
        phrase("Let A* go on past the goal, and count the arrivals."),
        phrase("Use it when walks may repeat vertices, and you want the K-th cheapest."),
        phrase(
            "The last number in the text is K. Raise it, and watch the walks start to go round the "
            "loop."
        ),
        phrase(
            "Dijkstra's algorithm, run backwards from the target, gives each vertex its exact cost "
            "to go, h. Then g + h is the cheapest way to finish a walk, so finished walks come "
            "off the heap cheapest first."
        ),
        phrase(
            "No vertex needs to come out more than K times, so there are at most K × M heap "
            "operations, and usually far fewer."
        ),
        [
            phrase("Counting the walk with no edges when the start is the target."),
            phrase(
                "Pushing vertices that cannot reach the target. With a loop among them, the search "
                "never ends."
            ),
            phrase("Keeping a set of seen vertices, or counting walks of equal cost as one."),
        ],
    ),
    "ida-star": Lesson(
        phrase("IDA*"),
        phrase("Search depth-first under a bound on g + h, and raise the bound until it works."),
        phrase(
            "Use it when A* would run out of memory, and few different ways lead to the same state."
        ),
        phrase("Watch the tree being thrown away when a round ends, and the bound going up."),
        phrase(
            "A round tries every way whose f stays within the bound. The next bound is the least f "
            "that was cut off, so no length is skipped, and the first way found is shortest."
        ),
        phrase(
            "Memory for one line of play only. Earlier rounds are done again, but each round is "
            "usually several times larger than all those before it."
        ),
        [
            phrase(
                "Sharing one set of seen states between branches, which blocks a shorter way to "
                "them."
            ),
            phrase("Letting a move undo the one before it, which multiplies the work."),
            phrase("Running it on an unsolvable board. The bound just keeps rising."),
        ],
    ),
}
