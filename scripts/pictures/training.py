"""Fits a network to pictures that are drawn as it goes."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import jax
import numpy as np
import optax

from pictures import letters, lines
from pictures.fonts import Face, Pixels
from pictures.network import LETTER_LAYERS, LINE_LAYERS, Layer, Weights, run

# Drawing a picture costs as much as learning from it, so each is kept and shown about this often.
SHOWINGS = 3


@dataclass(frozen=True)
class Model:
    layers: list[Layer]
    draw: Callable[[Random, Face], tuple[Pixels, list[int]]]
    loss: Callable[[jax.Array, jax.Array], jax.Array]
    is_right: Callable[[Pixels, list[int]], bool]
    batch: int
    steps: int


def _letter_loss(scores: jax.Array, labels: jax.Array) -> jax.Array:
    wanted = optax.smooth_labels(jax.nn.one_hot(labels[:, 0], scores.shape[-1]), 0.005)
    return optax.softmax_cross_entropy(scores[:, 0, 0], wanted).mean()


def _is_right_letter(scores: Pixels, label: list[int]) -> bool:
    names = letters.CLASSES.upper() + "?"
    return bool(names[scores.argmax()] == names[label[0]])


def _line_loss(scores: jax.Array, labels: jax.Array) -> jax.Array:
    frames = scores.reshape(len(scores), -1, len(lines.SIGNS))
    no_padding = jax.numpy.zeros(frames.shape[:2])
    return optax.ctc_loss(frames, no_padding, labels, (labels == 0).astype(float)).mean() / 8


def _is_right_line(scores: Pixels, label: list[int]) -> bool:
    best = scores.reshape(-1, len(lines.SIGNS)).argmax(1).tolist()
    read = [sign for sign, last in zip(best, [0, *best], strict=False) if sign not in (0, last)]
    return read == [sign for sign in label if sign]


MODELS = {
    "letters": Model(LETTER_LAYERS, letters.draw_cell, _letter_loss, _is_right_letter, 128, 10_000),
    "lines": Model(LINE_LAYERS, lines.draw_line, _line_loss, _is_right_line, 32, 10_000),
}


def train(model: Model, weights: Weights, faces: list[Face], steps: int) -> Weights:
    rate = optax.warmup_cosine_decay_schedule(0, 0.012, steps // 30, steps, 0.0001)
    optimiser = optax.chain(
        optax.clip_by_global_norm(2), optax.contrib.muon(rate, beta=0.9, weight_decay=0.03)
    )

    def loss(weights: Weights, pictures: jax.Array, labels: jax.Array) -> jax.Array:
        return model.loss(run(model.layers, weights, pictures), labels)

    def learn(
        weights: Weights, state: optax.OptState, pictures: jax.Array, labels: jax.Array
    ) -> tuple[Weights, optax.OptState, jax.Array]:
        error, slopes = jax.value_and_grad(loss)(weights, pictures, labels)
        updates, state = optimiser.update(slopes, state, weights)
        return optax.apply_updates(weights, updates), state, error

    compiled, state = jax.jit(learn), optimiser.init(weights)
    random, errors = Random(steps), []
    drawn = [model.draw(random, random.choice(faces)) for _ in range(20 * model.batch)]
    for step in range(1, steps + 1):
        fresh = [model.draw(random, random.choice(faces)) for _ in range(model.batch // SHOWINGS)]
        pictures, labels = zip(*fresh, *random.sample(drawn, model.batch - len(fresh)), strict=True)
        drawn += fresh
        weights, state, error = compiled(weights, state, np.array(pictures), np.array(labels))
        errors.append(float(error))
        if step % 200 == 0:
            mean = np.mean(errors[-200:])
            print(f"step {step}: loss {mean:.3f} after {time.process_time():.0f} s", flush=True)
    return weights


def share_right(model: Model, weights: Weights, faces: list[Face]) -> float:
    random = Random(0)
    drawn = [model.draw(random, random.choice(faces)) for _ in range(32 * model.batch)]
    pictures, labels = zip(*drawn, strict=True)
    scores = np.asarray(run(model.layers, weights, np.array(pictures)))
    return sum(map(model.is_right, scores, labels)) / len(drawn)
