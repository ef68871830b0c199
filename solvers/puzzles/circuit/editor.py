"""The circuit's visual editor."""

import numpy as np

from solvers.building.editing import Edit
from solvers.errors import IllegalMove, InputError
from solvers.puzzles.circuit.limits import CIRCUIT_SIDE
from solvers.puzzles.circuit.rules import Circuit


def edit(circuit: Circuit, change: Edit) -> Circuit:
    match change.verb:
        case "size":
            return _resized(circuit, *change.size(1, CIRCUIT_SIDE))
        case "turn":
            return _turned(circuit, change.detail)
        case "turn-at":
            row = change.fields.integer("row", None, 1, circuit.rows)
            column = change.fields.integer("column", None, 1, circuit.columns)
            return _turned(circuit, f"{row - 1},{column - 1}")
        case "turn-all":
            return Circuit(~circuit.wires)
        case "mend":
            return circuit if circuit.joinable else _resized(circuit, *mended_size(circuit))
    raise change.unknown()


def mended_size(circuit: Circuit) -> tuple[int, int]:
    """The shorter side grows by one, which makes rows + columns even and passes no limit."""
    rows, columns = circuit.rows, circuit.columns
    return (rows + 1, columns) if rows < columns else (rows, columns + 1)


def _turned(circuit: Circuit, move: str) -> Circuit:
    try:
        return Circuit(circuit.wires_in(circuit.apply(circuit.start, move)))
    except IllegalMove as refusal:
        raise InputError(refusal.message) from None


def _resized(circuit: Circuit, rows: int, columns: int) -> Circuit:
    """New tiles repeat the old ones."""
    kept = circuit.wires[:rows, :columns]
    return Circuit(np.pad(kept, ((0, rows - len(kept)), (0, columns - kept.shape[1])), "wrap"))
