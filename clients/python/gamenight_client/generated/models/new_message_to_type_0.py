from typing import Literal, cast

NewMessageToType0 = Literal["all", "side"]


def check_new_message_to_type_0(value: str) -> NewMessageToType0:
    """A value that a later server has added is let through."""
    return cast(NewMessageToType0, value)
