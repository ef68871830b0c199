"""The car park's limits. docs/limits.md explains them."""

TRAFFIC_SIDE = 12
