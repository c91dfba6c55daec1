"""The front-coded format of the word lists."""

from collections.abc import Iterable, Mapping
from os.path import commonprefix

ZERO = ord("0")
MOST_LETTERS_DROPPED = 9


def encode(comments: Iterable[str], fields_by_word: Mapping[str, str]) -> str:
    lines = [f"# {comment}" for comment in comments]
    previous = ""
    for word in sorted(fields_by_word):
        shared = len(commonprefix([previous, word]))
        lines.append(f"{chr(ZERO + shared)}{word[shared:]};{fields_by_word[word]}")
        previous = word
    return "\n".join(lines) + "\n"


def decode(text: str) -> dict[str, str]:
    fields_by_word = {}
    word = ""
    for line in text.splitlines():
        if not line.startswith("#"):
            # The count comes off first, because a count of 11 is itself a semicolon.
            rest, _, fields = line[1:].partition(";")
            word = word[: ord(line[0]) - ZERO] + rest
            fields_by_word[word] = fields
    return fields_by_word


def can_encode_base(form: str, base: str) -> bool:
    return len(form) - len(commonprefix([form, base])) <= MOST_LETTERS_DROPPED


def encode_base(form: str, base: str) -> str:
    """A digit, for the letters to drop from the end of the form, then the letters to add."""
    if not can_encode_base(form, base):
        raise ValueError(f"{form} is too unlike its base {base} to be coded")
    shared = len(commonprefix([form, base]))
    return f"{len(form) - shared}{base[shared:]}"


def decode_base(form: str, code: str) -> str:
    return form[: len(form) - int(code[0])] + code[1:]
