"""The two networks, and the file that src/engines/picture/network.rs reads them from."""

import struct
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import jax
import numpy as np

from pictures import letters, lines

# For each layer, a matrix with a row for each input of the window, and the biases.
Weights: TypeAlias = list[tuple[jax.Array, jax.Array]]

# The difference between twin outputs is learnt this many times more slowly than their mean.
DAMPING = 5


class Layer(NamedTuple):
    """A convolution, max pooling and, in all but the last layer, a rectifier. Down, then across."""

    outputs: int
    window: tuple[int, int]
    padding: tuple[int, int] = (0, 0)
    pool: tuple[int, int] = (1, 1)
    is_twin: bool = False
    """Its outputs are two frames' scores, which are learnt as their mean and their difference."""


LETTER_LAYERS = [
    Layer(16, (3, 3), (1, 1), (2, 2)),
    Layer(32, (3, 3), (1, 1), (2, 2)),
    Layer(64, (3, 3), (1, 1), (2, 2)),
    Layer(144, (3, 3)),
    Layer(len(letters.CLASSES) + 1, (1, 1)),
]
LINE_LAYERS = [
    Layer(16, (3, 3), (1, 1), (2, 2)),
    Layer(32, (3, 3), (1, 1), (2, 2)),
    Layer(64, (3, 3), (1, 1), (2, 1)),
    Layer(128, (3, 3), (0, 1)),
    Layer(112, (1, 3), (0, 1)),
    # Two frames for each step of four pixels, since "ill" needs four frames in ten pixels.
    Layer(2 * len(lines.SIGNS), (1, 1), is_twin=True),
]


def first_weights(layers: list[Layer]) -> Weights:
    random = np.random.default_rng(0)
    weights, channels = [], 1
    for layer in layers:
        inputs = layer.window[0] * layer.window[1] * channels
        matrix = random.standard_normal((inputs, layer.outputs), np.float32) / inputs**0.5
        weights.append((jax.numpy.asarray(matrix), jax.numpy.zeros(layer.outputs)))
        channels = layer.outputs
    return weights


def _as_applied(layers: list[Layer], weights: Weights) -> Iterator[tuple[Layer, list[jax.Array]]]:
    # Left to themselves, some letters use only one frame of the two. Such a letter is doubled or
    # lost when it lies between two steps.
    def twin(learnt: jax.Array) -> jax.Array:
        mean, difference = jax.numpy.split(learnt, 2, axis=-1)
        return jax.numpy.concatenate(
            [mean + difference / DAMPING, mean - difference / DAMPING], axis=-1
        )

    for layer, parts in zip(layers, weights, strict=True):
        yield layer, [twin(part) if layer.is_twin else part for part in parts]


def run(layers: list[Layer], weights: Weights, pictures: jax.Array) -> jax.Array:
    """The scores of a batch of pictures, by picture, row, column and output."""
    values = pictures[..., None]
    for layer, (matrix, biases) in _as_applied(layers, weights):
        kernel = matrix.reshape(*layer.window, -1, layer.outputs)
        padding = [(side, side) for side in layer.padding]
        values = jax.lax.conv_general_dilated(
            values, kernel, (1, 1), padding, dimension_numbers=("NHWC", "HWIO", "NHWC")
        )
        count, height, width, _ = values.shape
        down, across = layer.pool
        if layer.pool != (1, 1):
            tiles = values.reshape(count, height // down, down, width // across, across, -1)
            values = tiles.max((2, 4))
        values += biases
        if layer is not layers[-1]:
            values = jax.nn.relu(values)
    return values


def pack(layers: list[Layer], weights: Weights) -> bytes:
    """Each output's weights become signed bytes, with a scale of their own."""
    packed = bytes([len(layers)])
    for layer, (matrix, biases) in _as_applied(layers, weights):
        packed += bytes([layer.outputs, *layer.window, *layer.padding, *layer.pool])
        for column, bias in zip(np.asarray(matrix).T, np.asarray(biases), strict=True):
            scale = np.abs(column).max() / 127
            packed += struct.pack("<ff", scale, bias)
            packed += np.round(column / scale).astype(np.int8).tobytes()
    return packed


def unpack(layers: list[Layer], packed: bytes) -> Weights:
    weights, start = [], 1
    for layer, (like, _) in zip(layers, first_weights(layers), strict=True):
        output = np.dtype([("scale", "<f4"), ("bias", "<f4"), ("column", "i1", (len(like),))])
        outputs = np.frombuffer(packed, output, layer.outputs, start + 7)
        start += 7 + outputs.nbytes
        learnt = np.vstack([outputs["column"].T * outputs["scale"], outputs["bias"]])
        if layer.is_twin:
            first, second = np.hsplit(learnt, 2)
            learnt = np.hstack([first + second, (first - second) * DAMPING]) / 2
        weights.append((jax.numpy.asarray(learnt[:-1]), jax.numpy.asarray(learnt[-1])))
    return weights
