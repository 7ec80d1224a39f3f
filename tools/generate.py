"""Write openapi.yaml from the app, and the SDK's generated half from openapi.yaml."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from service.api.app import openapi

TOOLS = Path(__file__).parent
SPEC = Path("openapi.yaml")
SDK = Path("clients/python/gamenight_client/generated")


def generate(root: Path) -> None:
    """Any warning of the generator is an error, since it means that a model or a route was left out."""
    document = json.loads(json.dumps(openapi()))  # no shared objects, which YAML would write as anchors
    (root / SPEC).write_text(yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=120), "utf-8")
    shutil.rmtree(root / SDK, ignore_errors=True)
    (root / SDK).parent.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--meta", "none", "--fail-on-warning"]
    command += ["--path", str(root / SPEC), "--output-path", str(root / SDK), "--config", str(TOOLS / "sdk.yaml")]
    command += ["--custom-template-path", str(TOOLS / "templates")]
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])  # where its hooks find ruff
    subprocess.run(command, check=True, env={**os.environ, "PATH": path})


if __name__ == "__main__":
    generate(TOOLS.parent)
