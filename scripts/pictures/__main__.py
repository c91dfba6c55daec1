"""Trains one model or both, and writes static/pictures/models.bin once it has both."""

import argparse
from pathlib import Path

from pictures.fonts import load_faces
from pictures.network import first_weights, pack, unpack
from pictures.training import MODELS, share_right, train

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pictures", description=__doc__)
    parser.add_argument("--only", choices=MODELS, help="keep the other model from the last run")
    parser.add_argument("--steps", type=int, help="train for this many batches")
    parser.add_argument("--resume", action="store_true", help="start from the last run's weights")
    parser.add_argument(
        "--folder",
        type=Path,
        default=ROOT / ".tools" / "pictures",
        help="where the fonts and each trained model are kept",
    )
    arguments = parser.parse_args()
    folder: Path = arguments.folder
    faces, unseen_faces = load_faces(folder, "train"), load_faces(folder, "check")
    for name in [arguments.only] if arguments.only else MODELS:
        model, kept = MODELS[name], folder / f"{name}.bin"
        weights = first_weights(model.layers)
        if arguments.resume:
            weights = unpack(model.layers, kept.read_bytes())
        weights = train(model, weights, faces, arguments.steps or model.steps)
        kept.write_bytes(pack(model.layers, weights))
        print(f"{name}: {share_right(model, weights, unseen_faces):.1%} right in unseen fonts")
    parts = [folder / f"{name}.bin" for name in MODELS]
    if all(part.exists() for part in parts):
        packed = b"".join(part.read_bytes() for part in parts)
        (ROOT / "static" / "pictures" / "models.bin").write_bytes(packed)


if __name__ == "__main__":
    main()
