from typing import Literal, cast

MessageSentToType0 = Literal["all", "side"]


def check_message_sent_to_type_0(value: str) -> MessageSentToType0:
    """A value that a later server has added is let through."""
    return cast(MessageSentToType0, value)
