from typing import Literal, cast

WinterWarPlayCardType0 = Literal["duck", "gather", "snowball", "yellow_snowball"]


def check_winter_war_play_card_type_0(value: str) -> WinterWarPlayCardType0:
    """A value that a later server has added is let through."""
    return cast(WinterWarPlayCardType0, value)
