"""A bot that plays by the weights beside it, which `train.py` writes. It needs only numpy, so it can be hosted."""

import json
from pathlib import Path

import numpy as np

from gamenight.learning import Codec

HERE = Path(__file__).parent
TABLE = json.loads((HERE / "table.json").read_text())
RULESET = TABLE["ruleset"]
CODEC = Codec(**TABLE)

SCALE = dict(np.load(HERE / "scale.npz"))
ARRAYS = list(np.load(HERE / "weights.npz").values())
*HIDDEN, LAST = zip(ARRAYS[::2], ARRAYS[1::2], strict=True)  # each layer's weights and biases


def policy(observation, mask):
    """The legal action that the network likes best."""
    values = np.clip((observation - SCALE["mean"]) / SCALE["spread"], -SCALE["limit"], SCALE["limit"])
    for weights, biases in HIDDEN:
        values = np.tanh(weights @ values + biases)
    weights, biases = LAST
    return np.argmax(np.where(mask, weights @ values + biases, -np.inf))


def choose(view):
    return CODEC.choose(view, policy)
