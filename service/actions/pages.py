"""What every list in the API shares."""

from typing import Annotated

from msgspec import Meta

Cursor = Annotated[str | None, Meta(description="Send this as `?cursor=` for more; null on the last page.")]
