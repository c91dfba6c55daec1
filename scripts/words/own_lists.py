"""Our own allow, deny and override lists, in the lists/ folder. They are model-labelled."""

from pathlib import Path

FOLDER = Path(__file__).parent / "lists"


def read(name: str) -> frozenset[str]:
    """The words of a list. White space separates them, and # starts a comment."""
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
