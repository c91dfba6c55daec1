"""WordNet: parts of speech, phrases, usage labels, and how often each sense was met."""

import re
from collections import Counter
from dataclasses import dataclass

from words.sources.packages import Files

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
# The digit that opens a sense key; 5 is a "satellite" adjective.
PART_BY_KEY_DIGIT = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# The offsets of the synsets that "usage" pointers name, in WordNet 3.1.
USAGE_LABELS = {"06731706": "slur", "07139048": "obscene"}
USAGE_POINTER = re.compile(r" ;u (\d{8}) n ([0-9a-f]{2})")


@dataclass(frozen=True)
class Sense:
    text: str
    """As written, with its capitals, and with spaces between the words of a phrase."""
    part_of_speech: str
    labels: frozenset[str]
    uses: int
    """How often the sense was met in WordNet's tagged corpus."""


def read(files: Files) -> list[Sense]:
    uses = _uses(files)
    senses = []
    for part in PARTS_OF_SPEECH:
        for line in files[f"package/dict/data.{part}"].decode().splitlines():
            if line.startswith(" "):
                continue
            head = line.partition("|")[0]
            offset, _, _, count, *rest = head.split()
            pointers = USAGE_POINTER.findall(head)
            for number, member in enumerate(rest[: 2 * int(count, 16) : 2], start=1):
                lemma = member.partition("(")[0]
                # A pointer from member 0 labels the whole synset.
                labels = frozenset(
                    USAGE_LABELS[target]
                    for target, source in pointers
                    if target in USAGE_LABELS and int(source, 16) in (0, number)
                )
                count_of_uses = uses[lemma.lower(), part, offset]
                senses.append(Sense(lemma.replace("_", " "), part, labels, count_of_uses))
    return senses


def _uses(files: Files) -> Counter[tuple[str, str, str]]:
    uses: Counter[tuple[str, str, str]] = Counter()
    for line in files["package/dict/index.sense"].decode().splitlines():
        key, offset, _, count = line.split()
        lemma, _, code = key.partition("%")
        uses[lemma, PART_BY_KEY_DIGIT[code[0]], offset] = int(count)
    return uses
