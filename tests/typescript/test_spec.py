"""openapi.yaml, as TypeScript's generators and the usual linters read it."""

import filecmp
import shutil
from pathlib import Path

import pytest

from tools.generate import SPEC, TYPESCRIPT_SDK, write_typescript_sdk

HERE = Path(__file__).parent
ROOT = HERE.parents[1]

GENERATORS = {
    "openapi-typescript": (
        "openapi-typescript openapi.yaml -o spec.ts --root-types --root-types-no-schema-prefix",
        "spec",
    ),
    "hey-api": ("openapi-ts -i ./openapi.yaml -o ./hey -p @hey-api/typescript --no-log-file", "hey/types.gen"),
}
"""Each one's command, and the module that it writes."""


def test_the_typescript_sdk_is_not_stale(run, tmp_path):
    shutil.copy(ROOT / SPEC, tmp_path)
    write_typescript_sdk(tmp_path)
    names = [path.name for path in (tmp_path / TYPESCRIPT_SDK).iterdir()]
    same, _, _ = filecmp.cmpfiles(tmp_path / TYPESCRIPT_SDK, ROOT / TYPESCRIPT_SDK, names, shallow=False)
    assert sorted(same) == ["operations.ts", "schema.ts"], "run `make generate`"


@pytest.mark.parametrize("generator", GENERATORS)
def test_unions_narrow_by_their_tags_in_types_that_a_stranger_generates(run, tmp_path, generator):
    command, module = GENERATORS[generator]
    shutil.copy(ROOT / SPEC, tmp_path)
    run(*command.split(), cwd=tmp_path)
    (tmp_path / "narrowing.ts").write_text((HERE / "narrowing.ts").read_text().replace("./spec.js", f"./{module}.js"))
    run("tsc", "--noEmit", "--strict", "--module", "nodenext", "--lib", "es2022,dom", "narrowing.ts", cwd=tmp_path)


def test_the_spec_passes_redoclys_recommended_rules(run):
    run("redocly", "lint", "--extends", "recommended-strict", "--format", "stylish", SPEC)  # strict: no warning either


def test_the_spec_passes_spectrals_recommended_rules(run):
    run("spectral", "lint", "--ruleset", HERE / "spectral.yaml", "--fail-severity", "warn", SPEC)
