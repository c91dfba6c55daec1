"""The Moby Thesaurus, read only for the phrases that it attests."""

from words.letters import as_entry
from words.sources.packages import Files


def read_phrases(files: Files) -> set[str]:
    """Each term of several words, as an entry."""
    lines = files["package/words.txt"].decode().splitlines()
    terms = {term for line in lines for term in line.split(",")}
    return {entry for term in terms if not term.isalpha() and (entry := as_entry(term))}
