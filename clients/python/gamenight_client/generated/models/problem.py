from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Problem")


@_attrs_define
class Problem:
    """Why a request was refused (RFC 9457). A refused request has changed nothing.

    | Status | `code` | Meaning |
    |---|---|---|
    | 400 | `bad_request` | The request is not valid HTTP, or its body was cut off. |
    | 400 | `malformed_json` | The body is not JSON in UTF-8. |
    | 401 | `unauthorized` | The route needs a token. |
    | 401 | `wrong_password` | The name or the password is wrong. |
    | 401 | `invalid_token` | The token or ticket is unknown, revoked or expired. |
    | 403 | `suspended` | The operator has suspended the caller. |
    | 403 | `read_only_ticket` | A ticket was used for more than reading. |
    | 403 | `play_only_token` | A token that is limited to playing was used for something else. |
    | 403 | `not_your_account` | The caller may not change that player. |
    | 403 | `wrong_recovery_code` | The recovery link has been used, has expired or was replaced. |
    | 403 | `provider_refused` | The OpenID Connect provider did not confirm the sign-in, or another browser began it. |
    | 403 | `operator_must_recover` | The club did not make the account, or the account reaches outside the club. |
    | 403 | `signup_code_needed` | Signing up is by invitation. |
    | 403 | `operator_only` | Only the operator may. |
    | 403 | `organiser_only` | Only the organisers of the contest or the club, and the operator, may. |
    | 403 | `owner_only` | Only the club's owners and the operator may. |
    | 403 | `not_a_player` | The operator's token cannot play. |
    | 403 | `not_your_game` | The caller neither created the game nor sits in it. |
    | 403 | `not_your_seat` | The caller does not hold the seat. |
    | 403 | `not_your_entrant` | The invitation is for somebody else. |
    | 403 | `wrong_invite_code` | The code is not for this seat or game. |
    | 403 | `wrong_claim_code` | The code is unknown, replaced or used; `detail` says which. |
    | 403 | `not_your_bot` | Only the bot's owner may. |
    | 403 | `cannot_own_bots` | A guest or a bot cannot own bots. |
    | 403 | `approval_needed` | The operator has not approved the bot's owner for hosting. |
    | 403 | `challenge_refused` | The bot's owner does not let the caller challenge it. |
    | 403 | `rated_game` | A rated game takes no guest, and nobody on two sides. |
    | 403 | `entry_closed` | The tournament or club is by invitation, or the player has withdrawn from it too often. |
    | 403 | `entrant_removed` | Only the organiser can bring back an entrant that the organiser withdrew. |
    | 404 | `not_found` | There is no such route. |
    | 404 | `player_not_found` | There is no such player. |
    | 404 | `bot_not_found` | There is no such bot. |
    | 404 | `version_not_found` | The bot has no such version. |
    | 404 | `login_not_found` | The login was refused, has been used or has expired. |
    | 404 | `no_provider` | The server has no OpenID Connect provider. |
    | 404 | `token_not_found` | The caller has no such token. |
    | 404 | `ruleset_not_found` | There is no such ruleset. |
    | 404 | `game_not_found` | There is no such game, or the caller may not see it. |
    | 404 | `tournament_not_found` | There is no such tournament. |
    | 404 | `club_not_found` | There is no such club, or the caller may not see it. |
    | 404 | `member_not_found` | The club has no such member. |
    | 404 | `competition_not_found` | There is no such competition, or it is private. |
    | 404 | `stage_not_found` | The competition has no such stage. |
    | 404 | `ladder_not_found` | There is no such ladder. |
    | 404 | `entrant_not_found` | The tournament or ladder has no such entrant. |
    | 404 | `failure_not_found` | No such work is set aside. |
    | 404 | `webhook_not_found` | There is no such webhook of a club or contest that the caller runs. |
    | 404 | `match_not_found` | The tournament has no such match. |
    | 405 | `method_not_allowed` | `Allow` lists the route's methods. |
    | 409 | `name_taken` | A player, or an entrant of the tournament, has that name. |
    | 409 | `last_token` | The token is the player's last way of signing in. |
    | 409 | `guest_account` | A guest must take a name first. |
    | 409 | `identity_taken` | Another player is linked to that OpenID Connect identity. |
    | 409 | `hosting_off` | The server hosts no bots. `detail` gives the reason and the remedy. |
    | 409 | `version_not_ready` | The version is still being built or tried, has failed, or is retired. |
    | 409 | `wrong_ruleset` | The bot's version plays another game. |
    | 409 | `bot_suspended` | The operator has suspended the bot or its owner. |
    | 409 | `resync` | The store does not know the cursor. Ask again without it. |
    | 409 | `seat_taken` | No such seat is left. |
    | 409 | `not_invited` | No invitation waits for an answer. |
    | 409 | `game_not_started` | A seat is still empty. |
    | 409 | `game_started` | The game has begun. |
    | 409 | `game_not_over` | The replay, a rematch and the post-game talk have to wait until the game is over. |
    | 409 | `rules_unavailable` | The game's plug-in, or its version of the rules, is no longer installed. |
    | 409 | `game_over` | The game has ended. |
    | 409 | `not_your_turn` | The seat is not to move in that turn. |
    | 409 | `turn_already_played` | The seat made another move in that turn. |
    | 409 | `turn_timed_out` | The clock played that turn. |
    | 409 | `deal_in_play` | Other tables are still playing the game's deal. |
    | 409 | `tournament_game` | A tournament's game cannot be aborted. |
    | 409 | `tournament_not_started` | The tournament has not started. |
    | 409 | `tournament_started` | The tournament has started. |
    | 409 | `tournament_over` | The tournament is finished or cancelled. |
    | 409 | `over_budget` | The organiser's tournaments would hold more games than are allowed. |
    | 409 | `competition_exists` | Another competition of the club or the organiser has the key. |
    | 409 | `competition_started` | The competition is running. |
    | 409 | `competition_over` | The competition is finished or cancelled. |
    | 409 | `competition_full` | The competition takes no more entrants. |
    | 409 | `entries_closed` | Every stage that a new entrant could play in has been drawn. |
    | 409 | `entrant_withdrawn` | The entrant has withdrawn. |
    | 409 | `submissions_closed` | The entrant's deadline has passed. |
    | 409 | `no_deadline` | The competition has no deadline that this could apply to. |
    | 409 | `stage_not_ready` | The stage has no result yet, or follows one that is not confirmed. |
    | 409 | `ladder_full` | The ladder takes no more entrants, or no more of this owner's. |
    | 409 | `ladder_closed` | The ladder's end has come. |
    | 409 | `tournament_full` | The format takes no more entrants. |
    | 409 | `already_entered` | The player already has a place in the tournament. |
    | 409 | `already_member` | The player is already on the club's list. |
    | 409 | `not_a_member` | A club's private contest takes only those who have joined the club. |
    | 409 | `club_full` | The club has as many members, or organisers, as are allowed. |
    | 409 | `last_owner` | A club's only owner cannot leave or step down. |
    | 409 | `club_has_contests` | A club is deleted only after its contests. |
    | 409 | `too_many_webhooks` | The club or contest has as many webhooks as are allowed. |
    | 409 | `seed_taken` | Another entrant has that seed. |
    | 409 | `nothing_to_claim` | No member of the entrant needs a claim code. |
    | 409 | `too_few_entrants` | The active entrants do not fill a table. |
    | 409 | `too_many_rounds` | The field cannot play so many Swiss rounds without a rematch. |
    | 409 | `not_manual` | Only a `manual` tournament takes matches by hand. |
    | 409 | `match_is_bye` | A bye has no result to correct. |
    | 409 | `match_in_play` | A game of the match has yet to end. |
    | 409 | `result_built_on` | The knockout's next round has been paired. |
    | 413 | `body_too_large` | The body is over the server's limit. |
    | 414 | `uri_too_long` | The path and the query are over 4 KB. |
    | 422 | `invalid_request` | `field` has the wrong shape or value. |
    | 422 | `name_needed` | No player is linked to the OpenID Connect identity, so a new one needs a `name`. |
    | 422 | `illegal_move` | The rules forbid the move. |
    | 422 | `invalid_bot` | The upload is not a bot, or is past a limit. `detail` says what to change. |
    | 422 | `invalid_competition` | The definition cannot work; `detail` has a line for each problem. |
    | 422 | `invalid_roster` | Nothing was imported; `errors` lists the rows at fault. |
    | 422 | `idempotency_key_reused` | The key was used for another request. |
    | 429 | `too_many_requests` | The caller's requests in a minute are over the limit. |
    | 429 | `too_many_signups` | The address's sign-ups in an hour are over the limit. |
    | 429 | `too_many_attempts` | The address has made too many attempts to sign in. |
    | 429 | `too_many_renames` | The player has changed their name as often as is allowed in a day. |
    | 429 | `sign_in_busy` | Many passwords are waiting to be checked. Send the request again. |
    | 429 | `too_many_tokens` | The player has as many tokens as are allowed. |
    | 429 | `too_many_imports` | The server is busy reading other rosters. |
    | 429 | `too_many_exports` | The caller has as many exports of replays running as are allowed. |
    | 429 | `too_many_games` | The player has created as many unfinished games as are allowed. |
    | 429 | `too_many_tournaments` | The organiser has as many unfinished tournaments as are allowed. |
    | 429 | `too_many_clubs` | The player has created as many clubs as are allowed. |
    | 429 | `too_many_competitions` | The organiser has as many competitions as are allowed. |
    | 429 | `too_many_ladders` | The organiser has as many ladders as are allowed. |
    | 429 | `too_many_messages` | The seat has sent as many messages as are allowed. |
    | 429 | `too_many_bots` | The player owns as many bots as are allowed. |
    | 429 | `too_many_uploads` | The owner's uploads in an hour are over the limit. |
    | 429 | `cpu_budget` | The owner's bots have used the day's CPU time. |
    | 429 | `storage_limit` | The player has had the server store as many bytes as are allowed. |
    | 429 | `too_many_waiters` | There is no room for another long-poll or stream. |
    | 429 | `club_busy` | The club keeps changing. Send the request again. |
    | 429 | `game_busy` | The game keeps changing. Send the request again. |
    | 429 | `competition_busy` | The competition keeps changing. Send the request again. |
    | 429 | `ladder_busy` | The ladder keeps changing. Send the request again. |
    | 429 | `tournament_busy` | The tournament keeps changing. Send the request again. |
    | 431 | `headers_too_large` | A header is over 8 KB, or there are more than 100. |
    | 500 | `internal_error` | The server failed, and its log says why. |
    | 500 | `game_failed` | The game's record or rules are broken. Other games go on. |
    | 503 | `provider_unavailable` | The OpenID Connect provider cannot be reached. |
    | 503 | `store_unavailable` | The store is down or full. Send the request again. |

        Attributes:
            title (str): The name of the HTTP status.
            status (int):
            code (str): Stable, for programs.
            detail (str): What was wrong, and what to do.
            field (None | str): The path of the field at fault, such as `seats[1].house`.
    """

    title: str
    status: int
    code: str
    detail: str
    field: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        title = self.title

        status = self.status

        code = self.code

        detail = self.detail

        field: None | str
        field = self.field

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "title": title,
                "status": status,
                "code": code,
                "detail": detail,
                "field": field,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        title = d.pop("title")

        status = d.pop("status")

        code = d.pop("code")

        detail = d.pop("detail")

        def _parse_field(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        field = _parse_field(d.pop("field"))

        problem = cls(
            title=title,
            status=status,
            code=code,
            detail=detail,
            field=field,
        )

        problem.additional_properties = d
        return problem

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
