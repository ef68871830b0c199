"""How large a puzzle of this kind may be."""

KTH_VERTICES = 10_000
KTH_EDGES = 1_000_000
KTH_K = 10_000
KTH_WEIGHT = 1_000_000_000
