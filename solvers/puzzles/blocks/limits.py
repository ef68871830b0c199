"""The limits of sliding blocks. docs/limits.md explains them."""

BLOCKS_SIDE = 8
