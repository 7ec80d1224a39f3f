"""One message to one address. The resolver is stubbed, and nothing but the test's own receiver is ever reached."""

import asyncio
import json
from datetime import UTC, datetime
from ipaddress import ip_network

import pytest

from service.actions.webhooks import sending
from service.domain.access import Identity
from service.domain.errors import Invalid
from service.domain.webhooks.destinations import check_url, is_allowed
from service.domain.webhooks.model import Announcement, Message, Webhook, WebhookSubject
from service.domain.webhooks.payloads import body_of, format_for

LOOPBACK = [ip_network("127.0.0.1/32")]
SUBJECT = WebhookSubject("club", "1", "Chess")
NOW = datetime.now(UTC)


def send(monkeypatch, url, networks):
    lookups = []

    async def resolve(host):
        lookups.append(host)
        return ["127.0.0.1"]

    monkeypatch.setattr(sending, "resolve", resolve)
    terms = {
        "format": "standard",
        "events": (),
        "secret": "whsec_c2VjcmV0",
        "maker": Identity("ada"),
        "created_at": NOW,
    }
    webhook = Webhook(id="1", subject=SUBJECT, url=url, **terms)
    attempt = asyncio.run(sending.send(webhook, Message("m", Announcement(SUBJECT, "test", NOW, "Hi.")), networks))
    return attempt, lookups


def test_a_name_that_resolves_to_loopback_is_refused_unless_the_operator_allows_it(monkeypatch, receiver):
    url = receiver.url.replace("127.0.0.1", "chat.test")
    refused, _ = send(monkeypatch, url, [])
    assert (refused.delivered, receiver.posts) == (False, [])
    assert "GAMENIGHT_WEBHOOK_NETWORKS" in refused.detail

    allowed, lookups = send(monkeypatch, url, LOOPBACK)
    assert (allowed.delivered, lookups) == (True, ["chat.test"])
    assert receiver.posts[0][1]["Host"] == f"chat.test:{receiver.server_port}"


def test_a_redirect_is_not_followed(monkeypatch, receiver):
    receiver.answers = [(307, {"Location": f"{receiver.url}/inner"})]
    attempt, _ = send(monkeypatch, receiver.url, LOOPBACK)
    assert (attempt.delivered, attempt.status, [path for path, _, _ in receiver.posts]) == (False, 307, ["/hook"])


def test_a_receiver_that_never_answers_is_given_up(monkeypatch, receiver):
    receiver.shutdown()  # it still listens, and accepts nothing
    monkeypatch.setattr(sending, "TIMEOUT_SECONDS", 0.2)
    assert send(monkeypatch, receiver.url, LOOPBACK)[0].detail == "The receiver did not answer in time."


PRIVATE = ["127.0.0.2", "0.0.0.0", "10.0.0.1", "172.16.0.1", "192.168.0.1", "169.254.0.1", "100.64.0.1", "224.0.0.1"]
PRIVATE += [
    "::",
    "::1",
    "fd00::1",
    "fe80::1",
    "fec0::1",
    "::ffff:10.0.0.1",
    "64:ff9b::a00:1",
    "2002:a00:1::",
    "::10.0.0.1",
]


@pytest.mark.parametrize("address", PRIVATE)
def test_which_addresses_are_private(address):
    assert not is_allowed(address, LOOPBACK)


def test_public_addresses_and_the_operators_networks_are_allowed():
    assert all(is_allowed(address, []) for address in ("1.2.3.4", "2a00::1", "64:ff9b::102:304"))
    assert is_allowed("10.1.2.3", [ip_network("10.0.0.0/8")])


@pytest.mark.parametrize("url", ["http://localhost/", "http://[::1]/", "file:///x", "http://", "http://a:b/", "a.test"])
def test_an_address_that_could_never_work_is_refused_at_once(url):
    with pytest.raises(Invalid):
        check_url(url, [])


def test_chats_get_text_that_mentions_nobody():
    said = Announcement(SUBJECT, "member_joined", NOW, "<!channel> <@U1> @everyone **a** [b](c) & co joined.")
    slack, discord = (json.loads(body_of(said, format)) for format in ("slack", "discord"))
    assert slack["text"] == "Chess: &lt;!channel&gt; &lt;@U1&gt; @everyone **a** [b](c) &amp; co joined."
    assert (slack["mrkdwn"], slack["link_names"]) == (False, False)
    assert discord["content"] == r"Chess\: \<!channel\> \<\@U1\> \@everyone \*\*a\*\* \[b\]\(c\) & co joined."
    assert discord["allowed_mentions"] == {"parse": []}


def test_the_format_is_told_from_the_address():
    urls = ["https://hooks.slack.com/services/T/B/x", "https://discord.com/api/webhooks/1/x", "https://a.test/slack"]
    assert [format_for(url) for url in urls] == ["slack", "discord", "standard"]
