"""What an operator can configure. Each field is also the environment variable `GAMENIGHT_<FIELD>`."""

import os
from collections.abc import Mapping
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated, Literal, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from service.domain.hosting.bots import MOST_TURN_CPU_SECONDS
from service.domain.names import LONGEST_NAME

Count = Annotated[int, Meta(ge=1)]
Seconds = Annotated[float, Meta(gt=0, le=1e9)]


class BadSetting(Exception):
    pass


class Settings(Struct, frozen=True):
    redis_url: str = ""
    archive_url: str = ""
    """Empty if there is no archive: ended games then stay in Redis."""
    archive_after_seconds: Annotated[float, Meta(ge=0, le=1e9)] = 10
    """An ended game stays in Redis this long, which is when its players are most likely to read it."""
    idle_seconds: Seconds = 86_400
    retention_days: Annotated[float, Meta(ge=0, le=1e5)] = 0
    """Games outside tournaments are deleted this long after they end. 0 keeps them for ever."""
    watched_disk: str = ""
    """A folder on the store's disk. For the embedded store it is the data folder."""
    min_free_bytes: Annotated[int, Meta(ge=0)] | None = None
    """New games are refused while that disk has less free. By default a tenth of the disk, and at most 500 MB."""
    log_level: Literal["info", "warning", "error"] = "warning"
    signup_code: str = ""
    """If set, signing up needs it."""
    private: bool = False
    """Only those who are signed in are answered."""
    oidc_issuer: str = ""
    """If set, people can sign in through this OpenID Connect provider."""
    oidc_client_id: str = ""
    oidc_client_secret: str = ""
    oidc_name: str = "your organisation"
    """What the sign-in page calls the provider."""
    cors_origins: str = "*"
    """Separated by commas."""
    webhook_networks: str = ""
    """Private networks to which webhooks may be sent all the same, separated by commas."""
    trusted_proxies: Annotated[int, Meta(ge=0)] = 0
    """How many proxies stand in front. Their `X-Forwarded-*` headers are believed, and no others."""
    hosting: Literal["approved", "everyone", "off"] = "approved"
    """Whose bots the server hosts. `everyone` means every named player."""
    turn_cpu_seconds: Annotated[float, Meta(ge=0.01, le=MOST_TURN_CPU_SECONDS)] = 1
    """A hosted bot's allowance for a turn, unless a contest sets its own."""
    bot_processes: Count = 32
    """How many hosted bots one machine keeps running for games, and twice as many for ladders."""
    logged_games: Count = 1_000
    """The archive keeps each bot's logs of this many games, the newest."""

    max_body_bytes: Count = 1_000_000
    max_json_depth: Count = 16
    max_json_values: Count = 50_000
    max_name_length: Annotated[int, Meta(ge=1, le=LONGEST_NAME)] = 60
    max_message_length: Count = 1_000
    max_messages_per_seat: Count = 500
    max_talk_bytes: Count = 500_000
    max_guest_bytes: Count = 100_000_000
    max_player_bytes: Count = 5_000_000_000
    max_options_bytes: Count = 100_000
    max_roster_rows: Count = 5_000
    max_batch_moves: Count = 500
    max_frames_bytes: Count = 50_000_000
    max_open_games: Count = 2_000
    max_open_tournaments: Count = 100
    max_tournament_games: Count = 100_000
    """In all the tournaments of one organiser together, until they are deleted."""
    max_clubs: Count = 100
    max_ladders: Count = 100
    max_competitions: Count = 100
    max_bots: Count = 20
    max_upload_bytes: Count = 20_000_000
    max_upload_files: Count = 500
    max_uploads_per_hour: Count = 60
    max_cpu_seconds_per_day: Seconds = 3_600
    max_tokens: Count = 100
    work_attempts: Count = 8
    max_wait_seconds: Seconds = 60
    max_waiters: Count = 20_000
    max_waiters_per_caller: Count = 2_000
    max_signups_per_hour: Count = 1_000
    max_requests_per_minute: Count = 30_000

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        values = {}
        for field in msgspec.structs.fields(cls):
            if text := environment.get(variable(field.name)):
                try:
                    values[field.name] = msgspec.convert(text, field.type, strict=False)
                except msgspec.ValidationError as error:
                    choices = get_origin(field.type) is Literal and f"choose from {', '.join(get_args(field.type))}"
                    raise BadSetting(f"{variable(field.name)} cannot be {text!r}: {choices or error}.") from None
        if "oidc_issuer" in values and "oidc_client_id" not in values:
            raise BadSetting(f"{variable('oidc_issuer')} needs {variable('oidc_client_id')}.")
        return cls(**values)

    def __post_init__(self) -> None:
        try:
            self.allowed_webhook_networks()
        except ValueError as error:
            raise BadSetting(f"{variable('webhook_networks')} takes addresses such as 10.0.5.0/24: {error}.") from None

    def allowed_webhook_networks(self) -> list[IPv4Network | IPv6Network]:
        return [ip_network(text, strict=False) for text in self.webhook_networks.replace(",", " ").split()]

    def limit(self, field: str) -> str:
        """A limit with its name, for the refusal of a request that goes past it."""
        return f"{getattr(self, field):.10g} ({variable(field)})"


def variable(field: str) -> str:
    return f"GAMENIGHT_{field.upper()}"
