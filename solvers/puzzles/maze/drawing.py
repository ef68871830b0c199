"""What the maze's templates need."""

from solvers.puzzles.maze.rules import Maze
from solvers.scene import CELL, Scene, View
from solvers.words import place


def scene(maze: Maze, view: View) -> Scene:
    return Scene(
        (0, 0, maze.columns * CELL, maze.rows * CELL),
        f"A {maze.summary()} maze. You are at {place(*view.state)}.",
    )
