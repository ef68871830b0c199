from solvers.puzzles.sliding.contract.oracle import par, shuffled, text

__all__ = ["cases", "par", "text"]


def cases():
    return shuffled(3, 3)
