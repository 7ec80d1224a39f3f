"""Logs: one JSON object on each line of standard error."""

import json
import logging
import re
from datetime import UTC, datetime

_SECRETS = re.compile(r"(gn_|invite_code=|claim_code=)[\w-]{12,}")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        # We log no secret, but a library may quote a request that it could not read.
        return _SECRETS.sub(r"\1***", json.dumps(entry))


def configure_logs(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    logging.getLogger("rq").setLevel(logging.WARNING)  # or it would log every job
    for other in logging.getLogger("gunicorn.error").handlers:
        other.setFormatter(JsonLines())
