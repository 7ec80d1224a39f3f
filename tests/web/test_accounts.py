import gzip
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.accounts.provider import running_provider
from tests.servers import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_provider() as settings, Server(tmp_path_factory.mktemp("oidc"), **settings) as running:
        yield running


def test_a_guest_takes_a_name_and_a_password_and_keeps_their_game(visitor):
    page, name = visitor.page, uuid4().hex[:12]
    visitor.open()
    visitor.click("Play now")
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()
    page.locator(".account").click()
    visitor.click("Sign up or sign in")
    page.get_by_label("Choose a name").fill(name)
    page.get_by_label("A password, if you want one").fill("correct horse")
    visitor.click("Sign up")
    expect(page.get_by_label("Change your password")).to_be_visible()
    assert len(visitor.api.ok("GET", "/v1/games", player=name)["items"]) == 1
    with page.expect_download() as download:
        visitor.click("Download your data")
    assert name.encode() in gzip.decompress(download.value.path().read_bytes())

    visitor.click("Sign out")
    visitor.click("Yes, sign out")
    visitor.click("Sign in")
    page.get_by_label("Been here before?").fill(name)
    page.get_by_label("Your password").fill("correct horse")
    visitor.click("Use password")
    visitor.click(name)
    visitor.click("Delete your account")
    visitor.click("Yes, delete your account")
    expect(page.locator(".account")).to_have_text("Sign in")
    assert visitor.api.get(f"/v1/players/{name}").status_code == 404


def test_the_provider_signs_a_newcomer_up_who_then_approves_a_terminal(visitor, nobody):
    page, name, terminal = visitor.page, uuid4().hex[:12], nobody.sdk().account
    # The provider's page asks a CDN for its styles.
    page.route(lambda url: not url.startswith("http://127.0.0.1"), lambda route: route.fulfill(body=""))
    login = terminal.begin_login(label="laptop")
    page.goto(terminal.link_to(login))
    visitor.click("Sign in")
    visitor.click("Sign in with Campus")
    page.get_by_placeholder("sub").fill("s1")
    visitor.click("Authorize")
    page.get_by_label("Choose the name").fill(name)
    assert "code=" not in page.url
    visitor.click("Sign up")
    expect(page.get_by_text(login.code)).to_be_visible()
    visitor.click("Approve")
    assert terminal.await_login(login).name == name
    visitor.forgive("422")
    visitor.errors[:] = [error for error in visitor.errors if "404" not in error]  # the provider has no icon


def test_a_revoked_browser_shows_sign_in_and_a_recovery_link_lets_it_back(visit, server):
    visitor, operator = visit().sign_up(), visit()
    page, name = visitor.page, visitor.api.name
    game = visitor.api.create(visitor.api, "random", private=True)
    visitor.open("replay")
    expect(page.locator(".account")).to_have_text(name)
    visitor.api.sdk().account.sign_out(force=True)
    visitor.open(f"games/{game['id']}")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    expect(page.locator(".account")).to_have_text("Sign in")

    operator.open("operator")
    operator.page.get_by_label("The operator's token").fill(server.operator().token)
    operator.click("Open")
    operator.page.get_by_label("Whose account?").fill(name)
    operator.click("Make a recovery link")
    page.goto(operator.page.get_by_label("Recovery link", exact=True).input_value())
    visitor.click("Use this link")
    expect(page.locator(".account")).to_have_text(name)
    visitor.forgive("401")
    visitor.forgive("404")
