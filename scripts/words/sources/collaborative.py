"""The Crossword Nexus Collaborative Word List: entries without spaces, rated 0 to 100."""

from words.letters import as_word
from words.sources.packages import Files

# The lowest rating of each band. Below POOR, the list itself advises against an entry.
POOR = 26
WEAK = 40
FAIR = 45
AVERAGE = 50
GOOD = 61
BEST = 80


def read(files: Files) -> dict[str, int]:
    rows = (line.split(";") for line in files["blacksquare/xwordlist.dict"].decode().splitlines())
    return {entry: int(score) for text, score, *_ in rows if (entry := as_word(text))}
