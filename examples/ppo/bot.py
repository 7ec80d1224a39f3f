"""A bot that plays by the weights beside it, which `train.py` writes. It needs only numpy, so it can be hosted."""

import json
from pathlib import Path

import numpy as np

from gamenight import engine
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
    try:
        return CODEC.choose(view, policy)
    except engine.Invalid as error:
        # A hosted bot may be challenged at any table, but the network fits only the one that it was trained at.
        print(f"Playing as greedy: {error}")
        return engine.house_move("greedy", view)
