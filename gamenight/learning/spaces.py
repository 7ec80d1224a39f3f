"""A codec's spaces. Unlike the rest of this package, this needs Gymnasium."""

from typing import Any

import numpy as np
from gymnasium import spaces

from gamenight.learning.codec import BOUND, Codec


def action_space(codec: Codec) -> spaces.Space[Any]:
    if codec.continuous:
        return spaces.Box(-1, 1, (codec.action_size,), np.float32)
    return spaces.Discrete(codec.action_size)


def observation_space(codec: Codec) -> spaces.Space[Any]:
    return spaces.Box(-BOUND, BOUND, (codec.observation_size,), np.float32)


def masked_observation_space(codec: Codec) -> spaces.Dict:
    """PettingZoo's form, in which the mask comes with the observation."""
    return spaces.Dict(observation=observation_space(codec), action_mask=spaces.Box(0, 1, (codec.mask_size,), np.int8))
