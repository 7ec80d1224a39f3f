"""The service behind a path prefix, through a real nginx with examples/nginx.conf."""

import os
import shutil
import subprocess
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from gamenight_client import Client, Runner
from tests.servers import eventually
from tests.stores import free_port

EXAMPLE = Path(__file__).parents[2] / "examples/nginx.conf"


@pytest.fixture(scope="module")
def url(server, tmp_path_factory):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx and not os.environ.get("GAMENIGHT_NEEDS_NGINX"):
        pytest.skip("nginx is not installed.")
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    site = f"server {{ listen 127.0.0.1:{port};\n{EXAMPLE.read_text().replace('http://127.0.0.1:8000', server.url)} }}"
    main = "daemon off; master_process off; pid pid; error_log stderr; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {paths} {site} }}")
    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: (folder / "pid").exists() or process.poll() is not None)
            assert process.poll() is None
            yield f"http://127.0.0.1:{port}/gamenight"
        finally:
            process.terminate()


def test_the_reference_loads_and_tries_a_request(url, visitor):
    page = visitor.page
    page.goto(f"{url}/docs")
    page.get_by_placeholder("Filter by tag").fill("health")
    expect(page.locator(".opblock-tag")).to_have_count(1)
    page.get_by_role("link", name="health", exact=True).click()
    page.get_by_text("/healthz").click()
    visitor.click("Try it out")
    with page.expect_response(f"{url}/healthz") as answer:
        visitor.click("Execute")
    assert answer.value.ok


def test_a_table_loads_and_hears_of_a_message_at_once(url, visitor, ada):
    game = ada.create(ada, "greedy")
    with visitor.page.expect_response(lambda answer: "/events/stream" in answer.url):
        visitor.page.goto(f"{url}/#/games/{game['id']}")
    ada.ok("POST", f"/v1/games/{game['id']}/messages", {"text": "Through the proxy"})
    expect(visitor.page.get_by_text("Through the proxy").first).to_be_attached(timeout=10_000)


def test_a_bot_plays_and_the_metrics_are_private(url):
    with Client(url, "") as client:
        client.sign_up()
        game = client.create_game("criteria", [{"player": "me"}, {"house": "greedy"}])
        assert Runner(client, lambda view: view.legal_moves[0]).run([game])[0].result.reason == "completed"
    assert httpx.get(f"{url}/metrics", trust_env=False).status_code == 403
