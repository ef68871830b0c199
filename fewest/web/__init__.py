"""Pages, fragments, the API and the link store. The rules are all in `solvers`."""
