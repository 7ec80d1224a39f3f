"""A program that reads a workbook from standard input, and writes its visible sheets as JSON: `{name: rows}`.

It runs in a process of its own, within limits. A workbook of a few hundred bytes can name a cell a million rows down,
or unpack to gigabytes, and the library aborts its process when memory runs out. So it imports nothing of the service.
"""

import io
import json
import resource
import sys
from contextlib import suppress

MEMORY_BYTES = 256 * 2**20
CPU_SECONDS = 3
MAX_SHEETS = 20
MAX_OUTPUT_BYTES = 4_000_000

UNREADABLE = 3
"""The exit status for a file that is no workbook. Any other failure means that it was too large."""


def _text(value: object) -> str:
    """A workbook keeps the id 1000 as the number 1000.0."""
    return str(int(value)) if isinstance(value, float) and value.is_integer() and abs(value) < 1e15 else str(value)


def main() -> int:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: CPU_SECONDS, resource.RLIMIT_DATA: MEMORY_BYTES}
    for limit, most in limits.items():
        with suppress(ValueError):  # the system's own limit is lower, or it has no such limit
            resource.setrlimit(limit, (most, most))
    sheets = {}
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        visible = [sheet.name for sheet in workbook.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        for name in visible[:MAX_SHEETS]:
            rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
            sheets[name] = [[_text(value) for value in row] for row in rows]
    except CalamineError:
        return UNREADABLE
    output = json.dumps(sheets, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if len(output) > MAX_OUTPUT_BYTES:
        return 1
    sys.stdout.buffer.write(output)
    return 0


if __name__ == "__main__":
    sys.exit(main())
