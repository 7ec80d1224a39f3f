"""Every class of the API, as generated from its OpenAPI document."""

from gamenight_client.generated.models import *  # noqa: F403
