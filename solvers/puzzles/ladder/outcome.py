"""What lies between two words: their shortest ladders, or why there are none."""

from dataclasses import dataclass

from solvers.errors import quote
from solvers.puzzles.ladder.search import Island, meet
from solvers.puzzles.ladder.shortest import ShortestLadders
from solvers.puzzles.ladder.wordlist import WordList
from solvers.search.budget import Budget
from solvers.words import NOTHING, Phrase, listing, phrase, plural


@dataclass(frozen=True)
class Outcome:
    ladders: ShortestLadders | None
    reason: Phrase = NOTHING
    expanded: int = 0


def search_between(words: WordList, origin: str, goal: str, budget: Budget) -> Outcome:
    if origin == goal:
        return Outcome(ShortestLadders(words, origin, []))
    if goal not in words:
        why = phrase(
            "The last word, {word}, is not in {source}.", word=quote(goal), source=words.title
        )
        return Outcome(None, why)
    found = meet(words.graph(budget), words.near(origin), words.numbers[goal], budget)
    if isinstance(found, Island):
        return Outcome(None, _why_apart(words, origin, goal, found), found.expanded)
    return Outcome(ShortestLadders(words, origin, found.layers), expanded=found.expanded)


def _why_apart(words: WordList, origin: str, goal: str, island: Island) -> Phrase:
    end, other = (goal, origin) if island.around_goal else (origin, goal)
    reached = [word for word in words.spell(island.words) if word != end]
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
