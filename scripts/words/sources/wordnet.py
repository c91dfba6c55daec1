"""WordNet: parts of speech, phrases, usage labels, and how often each sense was met."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
READER = Path(__file__).parents[2] / "package" / "wordnet.js"
# A word that is merely disparaging is not kept out of puzzles.
OFFENSIVE_LABELS = frozenset({"slur", "obscene"})


@dataclass(frozen=True)
class Sense:
    text: str
    """As written, with its capitals, and with spaces between the words of a phrase."""
    part_of_speech: str
    labels: frozenset[str]
    uses: int
    """How often the sense was met in WordNet's tagged corpus."""
    synset: str = ""
    """Synonyms have the same."""
    parent: str = ""
    """The synset that this one is a kind of, or that heads its group of adjectives."""
    is_disparaging: bool = False


def read() -> list[Sense]:
    printed = subprocess.run(["node", READER], capture_output=True, check=True).stdout
    return [
        Sense(
            lemma.replace("_", " "),
            part,
            OFFENSIVE_LABELS.intersection(labels),
            uses,
            synset,
            parent,
            is_disparaging=bool(labels),
        )
        for lemma, part, labels, uses, synset, parent in json.loads(printed)
    ]
