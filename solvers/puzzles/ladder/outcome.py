"""What lies between two words: their shortest ladders, or why there are none."""

from dataclasses import dataclass

from solvers.errors import quote
from solvers.puzzles.ladder.search import Island, Meeting, meet
from solvers.puzzles.ladder.shortest import ShortestLadders
from solvers.puzzles.ladder.sieve_search import meet_unindexed
from solvers.puzzles.ladder.wordlist import WordList
from solvers.search.budget import Budget
from solvers.words import NOTHING, Phrase, listing, phrase, plural

# Sieving for a word costs a bit for each listed one. A list of up to 8,000 words is never indexed
# for a search. A longer one is, once the search has spent about as long as indexing takes.
_SIEVED_BITS = 8_000**2


@dataclass(frozen=True)
class Outcome:
    ladders: ShortestLadders | None
    reason: Phrase = NOTHING
    expanded: int = 0


def search_between(words: WordList, origin: str, goal: str, budget: Budget) -> Outcome:
    if origin == goal:
        return Outcome(ShortestLadders(words, origin, []))
    if not (words.sieve.exactly(goal) if words.is_sieved else goal in words):
        why = phrase(
            "The last word, {word}, is not in {source}.", word=quote(goal), source=words.title
        )
        return Outcome(None, why)
    found = _meet(words, origin, goal, budget)
    if isinstance(found, Island):
        return Outcome(None, _why_apart(words, origin, goal, found), found.expanded)
    return Outcome(ShortestLadders(words, origin, found.layers), expanded=found.expanded)


def _meet(words: WordList, origin: str, goal: str, budget: Budget) -> Meeting[str] | Island[str]:
    """The list is indexed only when the search turns out to be long enough to repay that."""
    if words.is_sieved:
        most = _SIEVED_BITS // len(words.sieve)
        if sieved := meet_unindexed(words.sieve, origin, goal, most, budget):
            return sieved
    found = meet(words.graph(budget), words.near(origin), words.numbers[goal], budget)
    spell = words.words.__getitem__
    if isinstance(found, Island):
        return Island(list(map(spell, found.words)), found.around_goal, found.expanded)
    return Meeting([list(map(spell, layer)) for layer in found.layers], found.expanded)


def _why_apart(words: WordList, origin: str, goal: str, island: Island[str]) -> Phrase:
    end, other = (goal, origin) if island.around_goal else (origin, goal)
    reached = [word for word in sorted(island.words) if word != end]
    if not reached:
        return phrase(
            "No word in {source} is one letter from {word}.", source=words.title, word=quote(end)
        )
    return plural(
        "{word} connects only to {n:,} word ({words}), and none is one letter from {other}.",
        "{word} connects only to {n:,} words ({words}), and none is one letter from {other}.",
        len(reached),
        word=quote(end),
        words=listing(reached, most=8),
        other=quote(other),
    )
