"""What a compiler or a dying program wrote: its cause, and the line in the student's file."""

import re

# The most telling first. Each has the cause as its group.
_CAUSES = [
    re.compile(pattern, re.M)
    for pattern in (
        r"^.*\berror: (?!ld returned|linker)(.*)",
        r"(undefined reference to .*)",
        r"^ *what\(\): +(.*)",
        r"(Assertion .*)",
        r"ERROR: AddressSanitizer: ([\w-]+)",
        r"^(?:Exception in thread \S+ )?(?:[a-z]+\.)*(\w*(?:Exception|Error)\b.*)",
    )
]
_IN_PLAIN_WORDS = {
    **{
        f"{memory}-buffer-{side}flow": "an index is out of bounds"
        for memory in ("heap", "stack", "global", "dynamic-stack")
        for side in ("over", "under")
    },
    "SEGV": "a null pointer, or an index far out of bounds",
    "stack-overflow": "the stack overflowed",
    "heap-use-after-free": "memory was used after it was freed",
}
_OWN_LINE = re.compile(r"\bprogram\.\w+:(\d+)")
_ANY_LINE = re.compile(r"\.(?:java|cpp|cc|c|js|go|rs):(\d+)")
_PYTHONS_LINE = re.compile(r'", line (\d+)')


def cause_and_line(complaint: str) -> tuple[str, int | None]:
    """Python ends its account with the cause and its line. The others begin with them."""
    said = complaint.strip().splitlines() or [""]
    if lines := _PYTHONS_LINE.findall(complaint):
        return said[-1].strip()[:300], int(lines[-1])
    found = next(filter(None, (pattern.search(complaint) for pattern in _CAUSES)), None)
    cause, at = (found[1], found.start()) if found else (said[0], 0)
    place = _OWN_LINE.search(complaint, at) or _OWN_LINE.search(complaint)
    place = place or _ANY_LINE.search(complaint)
    return _IN_PLAIN_WORDS.get(cause, cause).strip()[:300], int(place[1]) if place else None
