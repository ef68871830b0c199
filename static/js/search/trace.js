// One search's trace, as fewest/web/showing/tracing.py sends it: how many nodes each place holds at a step.

export class Trace {
  #applied = 0;

  constructor(data) {
    Object.assign(this, data);
    this.steps = data.frames.map(([step]) => step);
    // Indexed by mark: twice the place, plus one for the side that starts from the goal.
    this.reached = new Int32Array(2 * data.places.length);
    this.visited = new Int32Array(2 * data.places.length);
    this.marks = new Set(
      data.frames.flatMap(([, , , reached]) => reached.filter((_, at) => at % 2 === 0)),
    );
  }

  /** The most nodes on one level now, leaving out the row that holds all the deep ones. */
  get widest() {
    const single = [...this.marks].filter((mark) => this.places[mark >> 1] !== this.deepest);
    return Math.max(1, ...single.map((mark) => this.reached[mark]));
  }

  /** Move to the last frame that is not past `step`. */
  seek(step) {
    if (step < this.steps[this.#applied - 1]) this.#applied = 0;
    for (; this.steps[this.#applied] <= step; this.#applied++) {
      const [, , cleared, reached, visited] = this.frames[this.#applied];
      if (cleared || this.#applied === 0) {
        this.reached.fill(0);
        this.visited.fill(0);
      }
      add(this.reached, reached);
      add(this.visited, visited);
    }
    const [shown, frontier, , , visited] = this.frames[this.#applied - 1];
    Object.assign(this, { step: shown, frontier });
    this.latest = visited.length === 2 ? visited[0] : null;
    this.finished = this.#applied === this.frames.length;
  }
}

function add(counts, pairs) {
  for (let at = 0; at < pairs.length; at += 2) counts[pairs[at]] += pairs[at + 1];
}
