"""A small neural network for house bots. Import it only where it is needed, since it loads numpy."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

BLOCK = 32
"""Rows are multiplied this many at a time. With more, BLAS would start threads, which cost more CPU than they save."""
CHUNK = 12
"""This many blocks go through all the layers together, which keeps them in the processor's cache."""


class Network:
    """A multilayer perceptron with ReLU. Its layers are views of `parameters`, which is one flat array."""

    def __init__(self, *widths: int) -> None:
        """`widths` counts the inputs, the units of each hidden layer, and the outputs."""
        shapes = list(pairwise(widths))
        sizes = [(fan_in + 1) * fan_out for fan_in, fan_out in shapes]
        self.parameters = np.zeros(sum(sizes), np.float32)
        parts = np.split(self.parameters, np.cumsum(sizes)[:-1])
        self.layers = [part.reshape(-1, fan_out) for part, (_, fan_out) in zip(parts, shapes, strict=True)]
        """Each layer's weights, with its biases as the last row."""

    def activations(self, inputs: NDArray[Any]) -> list[NDArray[Any]]:
        """The inputs, then the outputs of each layer."""
        found = [inputs]
        for layer in self.layers:
            outputs = found[-1] @ layer[:-1]
            outputs += layer[-1]
            found.append(outputs if layer is self.layers[-1] else np.maximum(outputs, 0, out=outputs))
        return found

    def __call__(self, inputs: NDArray[Any]) -> NDArray[Any]:
        block = BLOCK if len(inputs) % BLOCK == 0 else 1
        blocks = inputs.reshape(-1, block, inputs.shape[1])
        outputs = [self.activations(blocks[start : start + CHUNK])[-1] for start in range(0, len(blocks), CHUNK)]
        return np.concatenate(outputs).reshape(len(inputs), -1)
