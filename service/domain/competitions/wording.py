"""A competition's rules in plain sentences, for its page and its timetable."""

from collections.abc import Iterable
from datetime import UTC, datetime

from service.domain.competitions.terms import CompetitionDefinition, StageDefinition
from service.domain.games import RULESETS

_FORMATS = {
    "ladder": "A ladder",
    "round_robin": "A round robin",
    "league": "A league",
    "swiss": "A Swiss",
    "knockout": "A knockout",
    "double_knockout": "A double knockout",
    "manual": "Matches set by the organiser",
}
_TIES = {
    "seed": "A tie for the last place goes to the better seed.",
    "play_off": "A tie for the last place is played off; if that is level too, the better seed goes through.",
}


def utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"


def titles(stages: Iterable[StageDefinition]) -> str:
    return " and ".join(stage.title for stage in stages)


def game_title(ruleset: str) -> str:
    return RULESETS[ruleset].title if ruleset in RULESETS else ruleset


def rules_of(definition: CompetitionDefinition, stage: StageDefinition) -> str:
    how = f"{_FORMATS[stage.format]} in {game_title(stage.ruleset)}"
    if stage.groups > 1:
        how += f", in {stage.groups} groups"
    if (stage.games_per_match or 1) > 1:
        how += f", with {stage.games_per_match} games a match"
    sources = definition.sources(stage)
    if stage.top:
        each = "each group of " if any(source.groups > 1 for source in sources) else ""
        who = f"The top {stage.top} of {each}{titles(sources)} play. {_TIES[stage.ties]}"
    else:
        who = f"Everybody plays, seeded by {titles(sources)}." if sources else "Everybody plays."
    confirmation = " An organiser confirms the result." if stage.confirm == "organiser" else ""
    return f"{how}. {who}{confirmation}"


def start_of(definition: CompetitionDefinition, stage: StageDefinition) -> str:
    if awaited := definition.awaited(stage):
        return f"After {titles(awaited)}"
    if definition.waits_for_organiser(stage):
        return "When an organiser starts it"
    if stage.starts_at:
        return "At its time"
    return "When submissions close" if definition.follows_deadline(stage) else "At once"


def scoring_of(definition: CompetitionDefinition) -> str:
    if scale := definition.place_points:
        worth = f"Places are worth {', '.join(f'{points:g}' for points in scale)} points, the last value repeating."
    else:
        worth = "Last place is worth 1 point, and each place above it 1 more."
    if not (season := definition.season):
        return f"Entrants are placed by the last stage that they reach, and their result in it. {worth}"
    counted = len(definition.season_stages())
    which = (
        f"Each entrant's best {counted - season.drop_worst} of {counted} stages" if season.drop_worst else "The stages"
    )
    if season.by == "places":
        return f"{which} are added up. {worth}"
    return f"{which} are added up in Devil Points: +1 for each rival beaten, and -1 for each who did better."
