import pytest
from playwright.sync_api import expect

from tests.tournaments.served import Cup
from tests.webhooks.receiver import Receiver


@pytest.mark.parametrize("kind", ["club", "tournament"])
def test_an_organiser_adds_a_webhook_tests_it_and_reads_its_log(visitor, kind):
    me = visitor.sign_up().api
    id = me.ok("POST", "/v1/clubs", {"name": "Chess"})["id"] if kind == "club" else Cup(me, "swiss").id
    visitor.open(f"{kind}s/{id}")
    visitor.click("Webhooks")
    with Receiver() as receiver:
        visitor.page.get_by_label("Webhook address").fill(receiver.url)
        visitor.click("Add webhook")
        visitor.click("Send a test")
        expect(visitor.page.get_by_role("table", name="Deliveries")).to_contain_text("The receiver answered 204.")
    assert [body["type"] for body in receiver.bodies()] == [f"{kind}.test"]
    visitor.click("Delete")
    visitor.click("Yes, delete")
    expect(visitor.page.get_by_role("button", name="Send a test")).to_have_count(0)
