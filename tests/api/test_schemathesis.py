"""Schemathesis over every operation: no 5xx, and no answer outside its schema.

For a longer run with other requests, set FUZZ_EXAMPLES and FUZZ_SEED, as `make fuzz` does.
"""

import os
from collections import Counter

import hypothesis
import pytest
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from service.domain.games import RULESETS
from tests.accounts.provider import running_provider
from tests.api.grounding import Grounder, World
from tests.api.scenes import load_spec
from tests.servers import ROOMY, Server

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 10))
SEED = int(os.environ.get("FUZZ_SEED", 0))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]
CONFIG = {
    "seed": SEED,
    "generation": {"with-security-parameters": False, "database": "none", "no-shrink": True},
    "phases": {"coverage": {"unexpected-methods": []}},
}

SPEC = load_spec()
SCHEMAS = SPEC["components"]["schemas"]
# The spec leaves a new game's `options` open, which would give nothing to vary.
SCHEMAS["NewGame"]["properties"]["options"] = {
    "anyOf": [{"$ref": f"#/components/schemas/{rules.options_type.__name__}"} for rules in RULESETS.values()]
}
schema = schemathesis.openapi.from_dict(SPEC, config=schemathesis.Config.from_dict(CONFIG))


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with (
        running_provider() as provider,
        Server(
            tmp_path_factory.mktemp("fuzzed"), max_wait_seconds=0.01, hosting="everyone", **ROOMY, **provider
        ) as server,
    ):
        yield World(server, SEED)
    assert "Traceback" not in server.output(), server.output()


@pytest.fixture
def grounder(world):
    return Grounder(world, SEED)


@pytest.fixture
def answers():
    """The codes that one operation gave."""
    counted = Counter()
    yield counted
    assert counted["ok"], "no request succeeded, so the answer's schema was never checked"


@pytest.mark.timeout(240 + 2 * EXAMPLES)
@schema.parametrize()
@hypothesis.settings(max_examples=EXAMPLES, deadline=None, suppress_health_check=list(hypothesis.HealthCheck))
def test_no_request_breaks_the_server_or_the_spec(case, world, grounder, answers):
    # The boundary cases that are meant to be refused number thousands, so a short run takes a share of them.
    if (
        case.meta.phase.name == "coverage"
        and case.meta.generation.mode.is_negative
        and not grounder.takes(EXAMPLES / 40)
    ):
        return
    # Until one has succeeded, a valid request is tried on one thing after another.
    for _ in range(1 if answers["ok"] or case.meta.generation.mode.is_negative else 12):
        caller = grounder.ground(case)
        headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
        answer = case.call_and_validate(
            base_url=world.server.url, headers=headers, checks=CHECKS, session=world.session
        )
        code = answer.json()["code"] if answer.status_code >= 400 else "ok"
        assert code == "ok" or SCHEMAS["Problem"]["x-codes"][code] == answer.status_code
        answers[code] += 1
        grounder.heard(case, code)
        if code == "ok":
            break
