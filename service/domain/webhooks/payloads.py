"""The body that a receiver gets. In a chat, users' text must stay text and mention nobody."""

import re
from html import escape
from urllib.parse import urlsplit

from msgspec import json

from service.domain.webhooks.model import Announcement, WebhookFormat

_LONGEST_LINE = 900
"""Discord takes 2,000 characters, and escaping can double a line."""
_DISCORD_MARKUP = re.compile(r"[\\`*_~|<>\[\]()#@:-]")
_DISCORD_SUPPRESS_EMBEDS = 4


def format_for(url: str) -> WebhookFormat:
    """The format that the service at this address expects."""
    parts = urlsplit(url)
    if parts.hostname == "hooks.slack.com":
        return "slack"
    is_discord = parts.hostname in ("discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com")
    return "discord" if is_discord else "standard"


def body_of(announcement: Announcement, format: WebhookFormat) -> bytes:
    line = f"{announcement.subject.name}: {announcement.text}"[:_LONGEST_LINE]
    if format == "slack":
        # Slack's mentions and links all begin with "<". The other fields turn off its markup and its own linking.
        plain = {"mrkdwn": False, "link_names": False, "parse": "none", "unfurl_links": False, "unfurl_media": False}
        return json.encode({"text": escape(line, quote=False), **plain})
    if format == "discord":
        content = _DISCORD_MARKUP.sub(r"\\\g<0>", line)
        return json.encode({"content": content, "allowed_mentions": {"parse": []}, "flags": _DISCORD_SUPPRESS_EMBEDS})
    data = {"subject": announcement.subject, "text": announcement.text, "by": announcement.by}
    return json.encode({"type": announcement.type, "timestamp": announcement.at, "data": data})
