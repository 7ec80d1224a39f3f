"""Gradient descent for a `Network`, by Kingma and Ba's method."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamenight.kit.network import Network

Array = NDArray[Any]


class Adam:
    def __init__(self, network: Network, rng: np.random.Generator) -> None:
        """Gives the network's hidden layers their first, random weights."""
        self.network = network
        self.mean, self.square = np.zeros((2, len(network.parameters)), np.float32)
        self.steps = 0
        for layer in network.layers[:-1]:
            layer[:-1] = rng.standard_normal(layer[:-1].shape, np.float32) * (2 / len(layer)) ** 0.5

    def fit(self, inputs: Array, targets: Array, weights: Array, rate: float) -> None:
        """Take one step towards the least weighted squares."""
        activations = self.network.activations(inputs)
        self.descend(activations, (activations[-1] - targets) * weights / len(inputs), rate)

    def descend(self, activations: list[Array], error: Array, rate: float) -> None:
        """Take one step down a loss. `error` is its gradient by the outputs, which are the last of `activations`."""
        gradients = []
        for layer, below in zip(self.network.layers[::-1], activations[-2::-1], strict=True):
            gradients += [error.sum(axis=0), (below.T @ error).ravel()]
            error = (error @ layer[:-1].T) * (below > 0)
        gradient = np.concatenate(gradients[::-1]) + np.float32(1e-12)  # never 0, since subnormal floats are slow
        self.steps += 1
        self.mean += 0.1 * (gradient - self.mean)
        self.square += 0.01 * (gradient**2 - self.square)
        self.network.parameters -= rate * self.mean / (np.sqrt(self.square / (1 - 0.99**self.steps)) + 1e-7)


def keep_freed_memory() -> None:
    """Once glibc has freed a large block, it keeps freed memory for reuse. That saves many page faults."""
    np.empty(30_000_000, np.uint8)
