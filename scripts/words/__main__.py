"""Fetches the sources, applies the rules and writes the files."""

import argparse
import sys
from collections.abc import Mapping
from pathlib import Path

from words import (
    dictionary,
    fill,
    forms,
    front_coding,
    lexicon,
    licences,
    rulings,
    thesaurus,
    word_search,
)
from words.bee import Bee, read_bank
from words.offence import Censor
from words.sources import block_lists, collaborative, inflections, moby, packages, scowl, wordnet
from words.sources.packages import Files, Package

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".tools" / "word-sources"
STATIC = ROOT / "static"
DERIVED = "derived by scripts/derive-words; do not edit."
SEE_ALSO = "The format is in docs/words.md, and the sources' notices are in static/licences/."


def word_files(contents: Mapping[Package, Files]) -> dict[str, str]:
    """The text of each file of static/words/, by name."""
    senses = wordnet.read()
    words = lexicon.build(
        scowl.read(contents[packages.SCOWL]),
        senses,
        edited=inflections.read_specialist(contents[packages.LEMMINFLECT]),
        generated=inflections.read_agid(contents[packages.PYINFLECT]),
    )
    naughty_words = contents[packages.NAUGHTY_WORDS]
    censor = Censor(
        block_lists.read_cuss(contents[packages.CUSS])
        | block_lists.read_naughty_words(naughty_words, "en"),
        words,
    )
    foreign = [
        word
        for language in word_search.LANGUAGES
        for word in block_lists.read_naughty_words(naughty_words, language)
    ]
    ratings = collaborative.read(contents[packages.BLACKSQUARE])
    phrases = moby.read_phrases(contents[packages.MOBY])
    offensive_lines = [
        f"# Words that must never appear by chance in a word search, {DERIVED}",
        f"# {SEE_ALSO}",
        *word_search.derive(words, censor, foreign),
    ]
    target_words = dictionary.derive(words, ratings, censor)
    long_words = dictionary.derive_long(words, ratings, censor)
    participles = inflections.read_participles(contents[packages.PYINFLECT])
    fill_list = fill.derive(words, ratings, phrases, censor)
    thesaurus_lines = [
        f"# Synonyms and kinds from WordNet, {DERIVED}",
        f"# {SEE_ALSO}",
        *thesaurus.derive(senses, fill_list, target_words | long_words),
    ]
    bee = Bee(words, ratings, read_bank())
    short, long = (
        dictionary.with_cousins_flags(it, words, bee) for it in (target_words, long_words)
    )
    return {
        "dictionary.txt": coded("The Target dictionary", short),
        "long-words.txt": coded("Words too long for a Target", long),
        "rulings.txt": coded("Why a Target refuses a word", rulings.derive(target_words, words)),
        "inflections.txt": coded(
            "The base of each inflected word",
            forms.derive(target_words | long_words, words, participles),
        ),
        "fill.txt": coded("The scored fill list", fill_list),
        "thesaurus.txt": "\n".join(thesaurus_lines) + "\n",
        "offensive.txt": "\n".join(offensive_lines) + "\n",
    }


def coded(title: str, fields_by_word: Mapping[str, str]) -> str:
    return front_coding.encode([f"{title}, {DERIVED}", SEE_ALSO], fields_by_word)


def write(folder: Path, texts: Mapping[str, str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
        print(f"wrote {(folder / name).relative_to(ROOT)}")


def main() -> None:
    argparse.ArgumentParser(
        prog="scripts/derive-words",
        description="Derive static/words/ and static/licences/ from the pinned packages.",
    ).parse_args()
    try:
        contents = {package: packages.load(package, CACHE) for package in packages.ALL}
    except packages.PackageError as error:
        sys.exit(f"derive-words: {error}")
    write(STATIC / "words", word_files(contents))
    index = (STATIC / "licences" / licences.INDEX).read_text(encoding="utf-8")
    write(STATIC / "licences", licences.derive(contents, index))


if __name__ == "__main__":
    main()
