"""The Crossword Nexus Collaborative Word List: entries without spaces, scored 0 to 100."""

from words.letters import as_word
from words.sources.packages import Files


def read(files: Files) -> dict[str, int]:
    rows = (line.split(";") for line in files["blacksquare/xwordlist.dict"].decode().splitlines())
    return {entry: int(score) for text, score, *_ in rows if (entry := as_word(text))}
