"""The link store: what is too large for a link, under a hash of its content, for good."""

from solvers.errors import Explained


class StoreDown(Explained):
    pass


class StoreFull(Explained):
    pass
