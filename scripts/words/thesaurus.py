"""The word finder's thesaurus: WordNet's groups of synonyms as a tree, without its definitions."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from words.letters import as_entry
from words.scoring import DOUBTFUL, FLOOR
from words.sources.wordnet import Sense

# One rude synonym proves little (ROOSTER has one); a group with two is itself rude.
RUDE_SYNONYMS = 2
WELL_KNOWN_PHRASE = 60
PLAIN = re.compile(r"[A-Za-z][A-Za-z' -]*")


def derive(
    senses: Iterable[Sense], fill: Mapping[str, str], dictionary: Mapping[str, str]
) -> list[str]:
    """A line for each group, after the group that it is a kind of: its depth, then its members."""
    groups: dict[str, list[Sense]] = defaultdict(list)
    for sense in senses:
        groups[sense.synset].append(sense)
    children: dict[str, list[str]] = defaultdict(list)
    for synset, members in groups.items():
        children[members[0].parent].append(synset)

    def lines(synset: str, depth: int) -> Iterator[str]:
        members = _kept(groups[synset], fill, dictionary)
        # The kinds of a group that has no member left become kinds of the group above.
        below = [line for it in children[synset] for line in lines(it, depth + bool(members))]
        if len(members) > 1 or (members and (below or (depth and _stands_alone(members[0], fill)))):
            yield chr(ord("0") + depth) + ",".join(members)
        yield from below

    return [line for root in children[""] for line in lines(root, 0)]


def _kept(group: list[Sense], fill: Mapping[str, str], dictionary: Mapping[str, str]) -> list[str]:
    rude = sum("x" in dictionary.get(as_entry(sense.text) or "", "") for sense in group)
    if rude >= RUDE_SYNONYMS:
        return []
    return [sense.text for sense in group if _is_familiar(sense, fill)]


def _is_familiar(sense: Sense, fill: Mapping[str, str]) -> bool:
    """The fill list has nothing offensive, and its scores say what a solver might know."""
    if sense.is_disparaging or not PLAIN.fullmatch(sense.text):
        return False
    return _score(sense.text, fill) >= (DOUBTFUL if sense.text.isalpha() else FLOOR)


def _stands_alone(text: str, fill: Mapping[str, str]) -> bool:
    """Whether it is worth a line without a synonym or a kind, which few phrases are."""
    return text.isalpha() or _score(text, fill) >= WELL_KNOWN_PHRASE


def _score(text: str, fill: Mapping[str, str]) -> int:
    score = re.match(r"\d+", fill.get(as_entry(text) or "", ""))
    return int(score[0]) if score else 0
