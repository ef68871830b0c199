from hypothesis import strategies as st

from tests.oracles import fewest_steps


@st.composite
def cases(draw):
    names = draw(st.sampled_from([range(9), range(11, 18), range(16), range(10**17, 10**17 + 7)]))
    stop = st.sampled_from(names)
    routes = draw(st.lists(st.lists(stop, max_size=4), max_size=10))
    served = st.sampled_from([one for route in routes for one in route] or names)
    return routes, draw(served | stop), draw(served)


def text(case):
    return "routes = {}, source = {}, target = {}".format(*case)


def par(case):
    routes, source, target = case

    def neighbors(stop):
        return [other for route in routes if stop in route for other in route]

    return fewest_steps(source, neighbors, target.__eq__)
