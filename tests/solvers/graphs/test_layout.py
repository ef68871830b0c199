from itertools import combinations
from math import dist

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from solvers.graphs.adjacency import Adjacency, sorted_order
from solvers.graphs.layout import arrange

SEATS = [(x, y) for y in range(4) for x in range(4)]


@given(st.lists(st.integers(0, 5) | st.integers(2**58, 2**62)))
def test_sorted_order_is_stable_for_any_size_of_key(keys):
    expected = sorted(range(len(keys)), key=keys.__getitem__)
    assert sorted_order(np.array(keys, np.int64)).tolist() == expected


def test_adjacency_groups_positions_by_key():
    grouped = Adjacency.by_key(np.array([2, 0, 2]), 4)
    assert [grouped[node].tolist() for node in range(4)] == [[1], [], [0, 2], []]


def test_a_clean_drawing_keeps_its_seats():
    assert arrange(6, [(0, 1), (1, 5), (4, 0), (2, 2)], SEATS) == SEATS[:6]


def test_a_tangled_ring_is_untangled_the_same_way_each_time():
    ring = [0, 5, 2, 7, 4, 9, 1, 6, 3, 8]
    links = list(zip(ring, ring[1:] + ring[:1], strict=True))
    spots = arrange(10, links, SEATS)
    assert spots == arrange(10, links[::-1], SEATS)
    assert all(one != other for one, other in combinations(spots, 2))
    assert all(dist(spots[one], spots[other]) < 1.5 for one, other in links)
    middles = {tuple(np.add(spots[one], spots[other])) for one, other in links}
    assert len(middles) == len(links)
