"""`python -m benchmarks [SUITE ...]` prints a Markdown table for each suite."""

import argparse
import pkgutil
from importlib import import_module
from pathlib import Path

SUITES = Path(__file__).parent / "suites"


def main() -> None:
    names = [module.name for module in pkgutil.iter_modules([str(SUITES)])]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("suites", nargs="*", help=f"default: all of {', '.join(names)}")
    parser.add_argument(
        "--boards",
        type=Path,
        action="append",
        default=[],
        help="sliding boards or XSB levels to use instead of seeded ones; may be repeated",
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - set(names):
        parser.error(f"no such suite: {', '.join(sorted(unknown))}")
    print("| Work | Fewest | Peer | Result | Target |\n|---|---|---|---|---|")
    for name in arguments.suites or names:
        for row in import_module(f"benchmarks.suites.{name}").rows(arguments):
            verdict = {None: "", True: ", met", False: ", **missed**"}[row.met]
            cells = (row.work, row.ours, row.peer, row.result, row.target + verdict)
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
