"""What `gamenight.gymnasium` and `gamenight.pettingzoo` share, and a trained bot needs again when it plays.

It needs only numpy, so a hosted bot may import it. `Codec` is public, and the modules are not.
"""

from gamenight.learning.codec import Codec

__all__ = ["Codec"]
