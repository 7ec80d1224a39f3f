openapi: 3.1.0
info:
  title: Gamenight
  version: '1'
  description: 'Bots and people play tabletop games over HTTP.


    Sign up with `POST /v1/players`, create a game with `POST /v1/games`, and answer `GET /v1/turns` with any entry of

    `view.legal_moves`. Errors are RFC 9457 problems with a stable `code`. Later versions may add fields, enum values,

    games, moves and events, so ignore what you do not know.'
  contact:
    name: The operator of this server
  license:
    name: Not stated
    identifier: NOASSERTION
servers:
- url: .
  description: The server that serves this document.
security:
- {}
- token: []
- ticket: []
tags:
- name: players
  description: Signing up, profiles and tokens.
- name: sign_in
  description: Signing in by password, OpenID Connect, a recovery link or approval in a browser.
- name: accounts
  description: Passwords, names, recovery links, and downloading or deleting an account.
- name: rulesets
  description: The games on offer, with their rules and fixed data.
- name: games
  description: Creating, joining and reading games.
- name: moves
  description: 'Playing: one game at a time, or all of yours through `/v1/turns`.'
- name: events
  description: Following a game, and table talk.
- name: after_games
  description: 'What follows a game: its players'' talk, and a rematch.'
- name: feed
  description: 'What a lobby follows: a player''s news, open tables, and who is present.'
- name: bots
  description: Bots that have an owner, and the versions of them that the server hosts.
- name: hosting
  description: Hosting's languages and limits, approval by the operator, and bots' logs.
- name: tournaments
  description: Creating, steering and following tournaments.
- name: entrants
  description: Joining a tournament, inviting, rosters and withdrawing.
- name: matches
  description: A tournament's matches and standings.
- name: clubs
  description: Lasting groups of people with roles, such as a class or a league.
- name: class_lists
  description: Loading a club from a class list, and claiming a place on it.
- name: ladders
  description: Standing contests that schedule their own games, and rank bots' versions.
- name: competitions
  description: Stages that are tournaments or ladders, with a deadline for code and one result.
- name: ratings
  description: OpenSkill ratings, for each ruleset.
- name: webhooks
  description: Have a chat channel or your own server told what happens in a club or a contest.
- name: failures
  description: 'For the operator: background work that kept failing.'
- name: health
  description: For load balancers and monitors.
- name: metrics
  description: For Prometheus.
paths:
  /v1/players:
    post:
      responses:
        '201':
          description: A new player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUp'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            example:
              name: ada
      summary: Sign up
      description: 'The answer holds your token, which is shown this once. If the answer is lost, the same request under the
        same

        `Idempotency-Key` gives it again. That key must be secret and have at least 32 characters; a shorter one is ignored.'
      tags:
      - players
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: create_player
  /v1/players/me:
    get:
      responses:
        '200':
          description: What anyone may know of a player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read your own profile
      tags:
      - players
      operationId: get_me
      security:
      - token: []
      description: Read your own profile.
  /v1/players/{name}:
    get:
      responses:
        '200':
          description: What anyone may know of a player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a player's profile
      tags:
      - players
      operationId: get_player
      description: Read a player's profile.
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's name, in any letter case.
      example: ada
    patch:
      responses:
        '200':
          description: What anyone may know of a player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChange'
            example:
              name: ada
      summary: Rename a player, or give a guest a name
      description: 'For that player and the operator. The id, tokens, games, places and ratings stay. Games and tournaments
        show the new

        name a moment later.'
      tags:
      - accounts
      operationId: rename_player
      security:
      - token: []
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Delete a player for good
      description: For that player and the operator. Unfinished games are given up. Ended ones stay whole, under a stand-in
        name.
      tags:
      - accounts
      operationId: delete_player
      security:
      - token: []
  /v1/players/{name}/suspension:
    put:
      responses:
        '200':
          description: What anyone may know of a player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Suspend a player
      description: For the operator. The player's tokens are refused until the suspension is lifted.
      tags:
      - players
      operationId: suspend_player
      security:
      - token: []
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's name, in any letter case.
      example: ada
    delete:
      responses:
        '200':
          description: What anyone may know of a player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Lift a suspension
      description: For the operator.
      tags:
      - players
      operationId: reinstate_player
      security:
      - token: []
  /v1/tokens:
    post:
      responses:
        '201':
          description: A token, or a read-only ticket for `?ticket=`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccessToken'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
            example:
              label: laptop
      summary: Make a token or a ticket
      description: Its secret is shown this once.
      tags:
      - players
      operationId: create_token
      security:
      - token: []
    get:
      responses:
        '200':
          description: Your tokens, without their secrets.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List your tokens
      tags:
      - players
      operationId: list_tokens
      security:
      - token: []
      description: List your tokens.
  /v1/tokens/{id}:
    delete:
      parameters:
      - in: query
        name: force
        description: Revoke it even if you can then never sign in again.
        schema:
          type: boolean
        required: false
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Revoke a token, or sign out
      description: 'The id `current` is the token that sends this. Its tickets die with it. Your last full token is refused,
        unless you

        have another way to sign in.'
      tags:
      - players
      operationId: revoke_token
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The token's `id`, not its secret, or `current`.
      example: 1a2b3c4d5e6f708192a3b
  /v1/sign-in:
    get:
      responses:
        '200':
          description: What a sign-in page should offer, besides passwords and tokens.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignInMethods'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read how one can sign in
      tags:
      - sign_in
      operationId: get_sign_in_methods
      description: Read how one can sign in.
  /v1/sign-in/password:
    post:
      responses:
        '201':
          description: A player, and a new token of theirs.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordSignIn'
            example:
              name: ada
              password: correct horse
      summary: Sign in with a password
      description: An unknown name, a player without a password and a wrong password all get the same answer. Guessing is
        limited.
      tags:
      - sign_in
      operationId: sign_in_with_password
  /v1/sign-in/recovery:
    post:
      responses:
        '201':
          description: A player, and a new token of theirs.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecoverySignIn'
            example:
              code: 1a2b3c4d5e6f708192a3b.0f1e2d
      summary: Sign in with a recovery link
      description: It works once. As with signing up, a repeat under a long `Idempotency-Key` gives the same token.
      tags:
      - sign_in
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: sign_in_with_recovery_code
  /v1/sign-in/provider/redirect:
    post:
      responses:
        '200':
          description: Where to send the browser, and what it must keep until it comes back.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProviderRedirect'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewProviderRedirect'
            example:
              redirect_uri: https://games.example.org/
      summary: Begin a sign-in through the OpenID Connect provider
      description: Keep the `secret`, and send the browser to `url`. It comes back to `redirect_uri` with a `code` and a `state`.
      tags:
      - sign_in
      operationId: begin_provider_sign_in
  /v1/sign-in/provider:
    post:
      responses:
        '201':
          description: A player, and a new token of theirs.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProviderSignIn'
            example:
              secret: Zk3v
              state: 5f1c
              code: SplxlOBe
              redirect_uri: https://games.example.org/
      summary: Finish a sign-in through the OpenID Connect provider
      description: 'If no player is linked to the identity, the answer is `name_needed`. For ten minutes the same request
        then works

        with a `name`, which signs up, or at `PUT /v1/account/identity`, which links an existing player.'
      tags:
      - sign_in
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: sign_in_with_provider
  /v1/logins:
    post:
      responses:
        '201':
          description: A terminal's request to be signed in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Login'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLogin'
            example:
              label: laptop
      summary: Ask for a terminal to be signed in
      description: Show the `code` and the `page`, and wait at `POST /v1/logins/{code}/token`. A login lasts ten minutes.
      tags:
      - sign_in
      operationId: create_login
  /v1/logins/{code}:
    get:
      responses:
        '200':
          description: A terminal's request to be signed in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Login'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read what a terminal asks for
      tags:
      - sign_in
      operationId: get_login
      security:
      - token: []
      description: Read what a terminal asks for.
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        minLength: 1
      description: The code that the terminal shows.
      example: WDJB-MJHT
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Refuse a terminal's login
      tags:
      - sign_in
      operationId: refuse_login
      security:
      - token: []
      description: Refuse a terminal's login.
  /v1/logins/{code}/approval:
    put:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Let a terminal sign in as you
      tags:
      - sign_in
      operationId: approve_login
      security:
      - token: []
      description: Let a terminal sign in as you.
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        minLength: 1
      description: The code that the terminal shows.
      example: WDJB-MJHT
  /v1/logins/{code}/token:
    post:
      parameters:
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until the login is approved or refused. The server caps
          it, by default at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      responses:
        '200':
          description: Whether a login has been approved.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LoginOutcome'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoginSecret'
            example:
              secret: Zk3v
      summary: Collect the token of an approved login
      description: It is given once. A login that was refused or has expired is 404.
      tags:
      - sign_in
      operationId: finish_login
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        minLength: 1
      description: The code that the terminal shows.
      example: WDJB-MJHT
  /v1/account:
    get:
      responses:
        '200':
          description: The ways in which you can sign in, besides your tokens.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountOverview'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read how you can sign in
      tags:
      - accounts
      operationId: get_account
      security:
      - token: []
      description: Read how you can sign in.
  /v1/account/password:
    put:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPassword'
            example:
              password: correct horse
      summary: Set or change your password
      description: Your tokens keep working. Revoke any that you do not trust.
      tags:
      - accounts
      operationId: set_password
      security:
      - token: []
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Remove your password
      tags:
      - accounts
      operationId: remove_password
      security:
      - token: []
      description: Remove your password.
  /v1/account/identity:
    put:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProviderReturn'
            example:
              secret: Zk3v
              state: 5f1c
              code: SplxlOBe
              redirect_uri: https://games.example.org/
      summary: Link your account to the OpenID Connect provider
      description: Begin with `POST /v1/sign-in/provider/redirect`. This replaces any earlier link.
      tags:
      - accounts
      operationId: link_identity
      security:
      - token: []
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Unlink your account from the OpenID Connect provider
      tags:
      - accounts
      operationId: unlink_identity
      security:
      - token: []
      description: Unlink your account from the OpenID Connect provider.
  /v1/account/export:
    get:
      responses:
        '200':
          description: Your data.
          content:
            application/gzip:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Download your data
      description: One gzip file of JSON lines, each with a `type` and its `data`. It is streamed, and holds no secret.
      tags:
      - accounts
      operationId: export_account
      security:
      - token: []
  /v1/players/{name}/recovery-link:
    post:
      responses:
        '201':
          description: A link that signs a player in once. It is shown only now, and replaces any earlier one.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryLink'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Make a recovery link
      description: For the operator. It works once, within a day. It is logged, and the player is told.
      tags:
      - accounts
      operationId: create_recovery_link
      security:
      - token: []
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's name, in any letter case.
      example: ada
  /v1/clubs/{id}/members/{member_id}/recovery-link:
    post:
      responses:
        '201':
          description: A link that signs a player in once. It is shown only now, and replaces any earlier one.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryLink'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Make a recovery link for a club's member
      description: 'For the club''s organisers, and only if the club made the account and it reaches nothing outside the club.
        It goes

        into the audit log, and the player is told.'
      tags:
      - accounts
      operationId: create_member_recovery_link
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
    - in: path
      name: member_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The member's id.
      example: m1
  /v1/rulesets:
    get:
      responses:
        '200':
          description: Every ruleset.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesetPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List the rulesets
      tags:
      - rulesets
      operationId: list_rulesets
      description: List the rulesets.
  /v1/rulesets/{id}:
    get:
      responses:
        '200':
          description: A game that can be played here.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ruleset'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a ruleset
      tags:
      - rulesets
      operationId: get_ruleset
      description: Read a ruleset.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The ruleset's id.
      example: criteria
  /v1/games:
    post:
      responses:
        '201':
          description: A game as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              ruleset: criteria
              seats:
              - player: me
              - house: greedy
      summary: Create a game
      description: It begins as soon as every seat is filled. Your own seats need no accepting.
      tags:
      - games
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: create_game
      security:
      - token: []
    get:
      parameters:
      - in: query
        name: ruleset
        description: Only games of this ruleset.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: status
        description: Only games with this status, or with any of several, as in `aborted,expired`.
        schema:
          anyOf:
          - type: string
            pattern: ^(waiting|active|finished|aborted|expired)(,(waiting|active|finished|aborted|expired))+$
          - type: string
            enum:
            - waiting
            - active
            - finished
            - aborted
            - expired
        required: false
      - in: query
        name: player
        description: Only games that this player, or `me`, created, sits in or is invited to.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: rival
        description: 'With `player`: only games against this player or `me`. If no player has the name, a house bot.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: outcome
        description: 'With `player`: only games that went so for them.'
        schema:
          type: string
          enum:
          - win
          - draw
          - loss
        required: false
      - in: query
        name: tournament
        description: A tournament's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{21}$
        required: false
      - in: query
        name: ladder
        description: A ladder's id. Its games are listed only with this, or with `player`.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: since
        description: Only games that were created at or after this time.
        schema:
          type: string
          format: date-time
          examples:
          - '2030-01-15T19:00:00Z'
        required: false
      - in: query
        name: until
        description: Only games that were created before this time.
        schema:
          type: string
          format: date-time
          examples:
          - '2030-01-15T19:00:00Z'
        required: false
      - in: query
        name: open
        description: Only games with, or without, a seat that anyone may take.
        schema:
          type: boolean
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Games on a page; 50 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      responses:
        '200':
          description: Games, newest first, without their views.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List games
      description: Public games, newest first. With `player` or `tournament`, also those private ones that you may see.
      tags:
      - games
      operationId: list_games
  /v1/replays:
    get:
      parameters:
      - in: query
        name: ruleset
        description: Only games of this ruleset.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: status
        description: Only games with this status, or with any of several, as in `aborted,expired`.
        schema:
          anyOf:
          - type: string
            pattern: ^(waiting|active|finished|aborted|expired)(,(waiting|active|finished|aborted|expired))+$
          - type: string
            enum:
            - waiting
            - active
            - finished
            - aborted
            - expired
        required: false
      - in: query
        name: player
        description: Only games that this player, or `me`, created, sits in or is invited to.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: rival
        description: 'With `player`: only games against this player or `me`. If no player has the name, a house bot.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: outcome
        description: 'With `player`: only games that went so for them.'
        schema:
          type: string
          enum:
          - win
          - draw
          - loss
        required: false
      - in: query
        name: tournament
        description: A tournament's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{21}$
        required: false
      - in: query
        name: ladder
        description: A ladder's id. Its games are listed only with this, or with `player`.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: since
        description: Only games that were created at or after this time.
        schema:
          type: string
          format: date-time
          examples:
          - '2030-01-15T19:00:00Z'
        required: false
      - in: query
        name: until
        description: Only games that were created before this time.
        schema:
          type: string
          format: date-time
          examples:
          - '2030-01-15T19:00:00Z'
        required: false
      - in: query
        name: frames
        description: Add every seat's view of every turn.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: A line for each replay.
          content:
            application/gzip:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Export replays
      description: 'The replay of each ended game that the same filters would list, newest first, as JSON lines in one gzip
        file.

        The file is streamed. If it is cut short, decompressing it fails at that point.'
      tags:
      - games
      operationId: export_replays
  /v1/games/{id}:
    get:
      parameters:
      - in: query
        name: seat
        description: Which of your seats to look through. By default one that is to move.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: invite_code
        description: Lets its holder look at a private game.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: after
        description: The `version` that you have.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until the game's version is past `after`. The server caps
          it, by default at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      responses:
        '200':
          description: A game as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a game
      description: 'As you may see it: without a token, as a spectator. With `after` and `wait` this is a long-poll.'
      tags:
      - games
      operationId: get_game
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
      example: 1a2b3c4d5e6f708192a3b
    delete:
      responses:
        '200':
          description: A game as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Abort a game
      description: 'For its creator and its players, until one of the players has moved or a rated game is dealt.

        The operator may at any time.'
      tags:
      - games
      operationId: abort_game
      security:
      - token: []
  /v1/games/{id}/seats:
    post:
      responses:
        '200':
          description: A game as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatRequest'
            example: {}
      summary: Take a seat, or answer an invitation
      tags:
      - games
      operationId: take_seat
      security:
      - token: []
      description: Take a seat, or answer an invitation.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/games/{id}/resignation:
    post:
      responses:
        '200':
          description: A game as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewResignation'
            example: {}
      summary: Resign
      description: Your side ranks last. While two other sides remain, it is played by default moves.
      tags:
      - games
      operationId: resign
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/games/{id}/score:
    get:
      parameters:
      - in: query
        name: seat
        description: Which of your seats to look through. By default one that is to move.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: invite_code
        description: Lets its holder look at a private game.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      responses:
        '200':
          description: The itemised score so far. It is public, and a seat's total is the sum of its lines that count.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreSheet'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read the score sheet
      tags:
      - games
      operationId: get_score
      description: Read the score sheet.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/games/{id}/replay:
    get:
      parameters:
      - in: query
        name: seat
        description: Which of your seats to look through. By default one that is to move.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: invite_code
        description: Lets its holder look at a private game.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: frames
        description: Add every seat's view of every turn.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: An ended game with nothing hidden but other people's whispers. `gamenight verify` checks one.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read the replay
      description: 'Once the game is over: the seed, every move and every event, face up.'
      tags:
      - games
      operationId: get_replay
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/games/{id}/moves:
    post:
      parameters:
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until your next turn or the end. The server caps it, by
          default at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      responses:
        '200':
          description: A game as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Make a move
      description: 'The same move for the same turn is answered with 200 and changes nothing, however late. Refusals are

        `turn_already_played`, `turn_timed_out`, `not_your_turn` and `game_over` (409), and `illegal_move` and

        `invalid_request` (422). A refused move costs nothing.'
      tags:
      - moves
      operationId: play_move
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMove'
            example:
              turn: 7
              move:
                type: pass
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
      example: 1a2b3c4d5e6f708192a3b
    get:
      parameters:
      - in: query
        name: seat
        description: Which of your seats to look through. By default one that is to move.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: invite_code
        description: Lets its holder look at a private game.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Moves on a page; 1,000 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 10000
        required: false
      responses:
        '200':
          description: Moves, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MovePage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List a game's moves
      description: As far as you may know them.
      tags:
      - moves
      operationId: list_moves
  /v1/turns:
    get:
      parameters:
      - in: query
        name: after
        description: The `cursor` of the last answer. Without it you get all that waits for you.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until there is something. The server caps it, by default
          at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: limit
        description: The most entries in one answer; 100 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: min_items
        description: Hold the answer, within `wait`, until it has this many entries; 1 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: ruleset
        description: Only games of this ruleset.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: events
        description: Add to each game the `events` from that seat's last move on.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: What waits for a player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Turns'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Wait for your turns
      description: 'Each turn is given once for a cursor. A cursor that the store does not know is 409 `resync`: ask again
        without it.'
      tags:
      - moves
      operationId: get_turns
      security:
      - token: []
    post:
      parameters:
      - in: query
        name: after
        description: The `cursor` of the last answer. Without it you get all that waits for you.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until there is something. The server caps it, by default
          at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: limit
        description: The most entries in one answer; 100 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: min_items
        description: Hold the answer, within `wait`, until it has this many entries; 1 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: ruleset
        description: Only games of this ruleset.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: events
        description: Add to each game the `events` from that seat's last move on.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: What became of the moves, and what waits for the player now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnsPlayed'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Make many moves, then wait for your turns
      description: 'A refused move stops no other, and is answered without waiting. Its turn stays open, but is not given
        again for

        this cursor.'
      tags:
      - moves
      operationId: play_turns
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMoves'
            example:
              moves:
              - game: 1a2b3c4d5e6f708192a3b
                turn: 7
                move:
                  type: pass
      security:
      - token: []
  /v1/games/{id}/events:
    get:
      parameters:
      - in: query
        name: seat
        description: Which of your seats to look through. By default one that is to move.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: invite_code
        description: Lets its holder look at a private game.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: after
        description: The id of the last event that you have; 0 by default.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until there is an event. The server caps it, by default
          at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before. It takes the place of `after`.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Events on a page; 1,000 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 10000
        required: false
      responses:
        '200':
          description: Events, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List a game's events
      description: Every viewer gets the same ids, and only content is withheld. With `wait` this is a long-poll.
      tags:
      - events
      operationId: list_events
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/games/{id}/events/stream:
    get:
      parameters:
      - in: query
        name: seat
        description: Which of your seats to look through. By default one that is to move.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: invite_code
        description: Lets its holder look at a private game.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: after
        description: The id of the last event that you have; 0 by default.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - name: Last-Event-ID
        in: header
        description: The id of the last event received. It takes the place of `after`.
        schema:
          type: integer
          minimum: 0
      responses:
        '200':
          description: Messages named `event`, each an Event with its id, and after each run of them a `game`.
          content:
            text/event-stream:
              schema:
                description: Server-Sent Events. `contentSchema` describes each one.
                contentSchema:
                  $ref: '#/components/schemas/StreamEventsMessage'
        '204':
          description: There is no more.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Stream a game's events
      description: Server-Sent Events, with a comment as a heartbeat every 15 seconds. It ends when the game does.
      tags:
      - events
      operationId: stream_events
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/games/{id}/messages:
    post:
      responses:
        '201':
          description: Table talk. `text` is null for those it was not meant for.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MessageSent'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMessage'
            example:
              text: Good luck!
      summary: Say something at the table
      description: For players, until the game ends. It arrives as an event. After the end there is `.../post-game-talk`.
      tags:
      - events
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: send_message
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/games/{id}/rematch:
    post:
      responses:
        '200':
          description: A game as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Offer or accept a rematch
      description: 'For the players of an ended game. The first to ask makes a game on the same terms, to which the others
        are

        invited. Whoever asks while that is waiting or in play sits down at it.'
      tags:
      - after_games
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: ask_for_rematch
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/games/{id}/post-game-talk:
    get:
      parameters:
      - in: query
        name: seat
        description: Which of your seats to look through. By default one that is to move.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: invite_code
        description: Lets its holder look at a private game.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: after
        description: The id of the last message that you have; 0 by default.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until there is a message. The server caps it, by default
          at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      responses:
        '200':
          description: The talk after a game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PostGameTalk'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read the talk after a game
      description: With `wait` this is a long-poll.
      tags:
      - after_games
      operationId: get_post_game_talk
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
      example: 1a2b3c4d5e6f708192a3b
    post:
      responses:
        '201':
          description: Something that a player said after the game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PostGameMessage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPostGameMessage'
            example:
              text: Good game!
      summary: Say something after the game
      description: For its players, for 15 minutes. All who may see the game can read it. It is no event, and is not in the
        replay.
      tags:
      - after_games
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: send_post_game_message
      security:
      - token: []
  /v1/feed:
    get:
      parameters:
      - in: query
        name: after
        description: The `cursor` of the last answer. Without it you get the latest items.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until there is news. The server caps it, by default at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: limit
        description: The most items in one answer; 50 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      responses:
        '200':
          description: A player's news.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Feed'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Wait for your news
      description: 'Your turns, invitations, endings and all else that you should be told. A cursor that the store does not
        know is

        409 `resync`: ask again without it.'
      tags:
      - feed
      operationId: get_feed
      security:
      - token: []
  /v1/open-tables:
    get:
      parameters:
      - in: query
        name: ruleset
        description: Only games of this ruleset.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: after
        description: The `version` of the last answer.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until the tables are no longer those of `after`. The server
          caps it, by default at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      responses:
        '200':
          description: The newest games that have a seat for anyone.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenTables'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Wait for open tables
      description: The newest games that have a seat for anyone. With `after` and `wait` this is a long-poll.
      tags:
      - feed
      operationId: get_open_tables
  /v1/presence:
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Players on a page; 50 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      responses:
        '200':
          description: Who is present, the latest to be seen first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresencePage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List who is present
      description: Named players who have asked for their turns or their feed in the last 100 seconds, unless they stay out
        of it.
      tags:
      - feed
      operationId: list_present_players
  /v1/presence/me:
    get:
      responses:
        '200':
          description: Whether others can see that you are present.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresenceSetting'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Ask whether you are listed while present
      tags:
      - feed
      operationId: get_presence_setting
      security:
      - token: []
      description: Ask whether you are listed while present.
    put:
      responses:
        '200':
          description: Whether others can see that you are present.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresenceSetting'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPresenceSetting'
            example:
              listed: false
      summary: Stay out of the list of who is present, or return to it
      tags:
      - feed
      operationId: set_presence_setting
      security:
      - token: []
      description: Stay out of the list of who is present, or return to it.
  /v1/bots:
    post:
      responses:
        '201':
          description: A player that has an owner.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bot'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBot'
            example:
              name: deep-freeze
      summary: Make a bot
      description: 'It is a player that you own. If you have a bot of this name already, that one is given. Uploading a version
        makes

        the bot too, so this is needed only for a remote one.'
      tags:
      - bots
      operationId: create_bot
      security:
      - token: []
    get:
      parameters:
      - in: query
        name: owner
        description: A player's name. By default your own.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      responses:
        '200':
          description: One owner's bots, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List a player's bots
      tags:
      - bots
      operationId: list_bots
      description: List a player's bots.
  /v1/bots/{name}:
    get:
      responses:
        '200':
          description: A player that has an owner.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bot'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a bot
      tags:
      - bots
      operationId: get_bot
      description: Read a bot.
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The bot's name, in any letter case.
      example: deep-freeze
    patch:
      responses:
        '200':
          description: A player that has an owner.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bot'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotChanges'
            example:
              challengers: named
      summary: Change a bot
      description: 'For its owner: choose who may challenge it, or roll it back to an earlier version.'
      tags:
      - bots
      operationId: update_bot
      security:
      - token: []
  /v1/bots/{name}/token:
    post:
      responses:
        '201':
          description: A token, or a read-only ticket for `?ticket=`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccessToken'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Make a token for a bot
      description: For its owner, to run it remotely. The bot's earlier tokens are revoked. No token can act for a hosted
        seat.
      tags:
      - bots
      operationId: create_bot_token
      security:
      - token: []
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The bot's name, in any letter case.
      example: deep-freeze
  /v1/bots/{name}/faults:
    get:
      responses:
        '200':
          description: A bot's last 20 faults, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecentFaultPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List a bot's recent faults
      description: For its owner and the operator.
      tags:
      - bots
      operationId: list_bot_faults
      security:
      - token: []
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The bot's name, in any letter case.
      example: deep-freeze
  /v1/bots/{name}/versions:
    post:
      parameters:
      - in: query
        name: filename
        description: Needed unless the body is a zip, since its suffix tells the language.
        schema:
          type: string
          minLength: 1
          maxLength: 200
          examples:
          - bot.py
        required: false
      - in: query
        name: label
        description: Anyone can see it.
        schema:
          type: string
          maxLength: 100
          examples:
          - deeper search
        required: false
      - in: query
        name: ruleset
        description: The game that it plays, if its files do not say.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      responses:
        '201':
          description: One upload of a bot. Its files never change.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotVersion'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Upload a version
      description: 'The body is one source file, or a zip. The bot is made if its name is free. The version is built and plays
        a trial

        game, and becomes current only if both succeed.'
      tags:
      - bots
      operationId: upload_version
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - token: []
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The bot's name, in any letter case.
      example: deep-freeze
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Versions on a page; 50 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      responses:
        '200':
          description: Versions, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotVersionPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List a bot's versions
      tags:
      - bots
      operationId: list_versions
      description: List a bot's versions.
  /v1/bots/{name}/versions/{version}:
    get:
      parameters:
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until it is no longer being built or tried. The server caps
          it, by default at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      responses:
        '200':
          description: One upload of a bot. Its files never change.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotVersion'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a version
      description: With `wait` this is a long-poll for the outcome of its build and its trial game.
      tags:
      - bots
      operationId: get_version
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The bot's name, in any letter case.
      example: deep-freeze
    - in: path
      name: version
      required: true
      schema:
        type: integer
        minimum: 0
      description: The version's number.
      example: 1
    patch:
      responses:
        '200':
          description: One upload of a bot. Its files never change.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotVersion'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotVersionChanges'
            example:
              label: deeper search
      summary: Label a version
      description: For the bot's owner.
      tags:
      - bots
      operationId: label_version
      security:
      - token: []
    delete:
      responses:
        '200':
          description: One upload of a bot. Its files never change.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotVersion'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Retire a version
      description: 'For the bot''s owner and the operator. It takes no new seat, but plays on in the games and tournaments
        that have it.

        If it was current, the bot has no current version until another is chosen or uploaded.'
      tags:
      - bots
      operationId: retire_version
      security:
      - token: []
  /v1/bots/{name}/versions/{version}/source:
    get:
      responses:
        '200':
          description: A zip.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Download a version's files
      description: For the bot's owner and the operator.
      tags:
      - bots
      operationId: download_version
      security:
      - token: []
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The bot's name, in any letter case.
      example: deep-freeze
    - in: path
      name: version
      required: true
      schema:
        type: integer
        minimum: 0
      description: The version's number.
      example: 1
  /v1/hosting:
    get:
      responses:
        '200':
          description: Whether and how this server hosts bots.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hosting'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read whether this server hosts bots
      description: With its languages and limits, and how much of their budgets the caller has used.
      tags:
      - hosting
      operationId: get_hosting
  /v1/players/{name}/approval:
    put:
      responses:
        '200':
          description: Whether the operator lets a player upload bots.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Approval'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Let a player upload bots
      description: For the operator.
      tags:
      - hosting
      operationId: approve_player
      security:
      - token: []
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's name, in any letter case.
      example: ada
    delete:
      responses:
        '200':
          description: Whether the operator lets a player upload bots.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Approval'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Take a player's approval back
      description: For the operator. The player can upload no more, and their hosted bots take no new seats.
      tags:
      - hosting
      operationId: withdraw_approval
      security:
      - token: []
  /v1/games/{id}/logs:
    get:
      responses:
        '200':
          description: The turns of the caller's own bots, in order of play.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnLogPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read your bots' logs of a game
      description: Each turn's standard error, CPU time and fault, for the seats of bots that you own or run, and for no others.
      tags:
      - hosting
      operationId: get_game_logs
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments:
    post:
      responses:
        '201':
          description: 'A tournament: its terms with their defaults filled in, and how far it has come.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              name: Winter Cup
              ruleset: criteria
              format: swiss
      summary: Create a tournament
      description: You are its organiser. Its `outlook` says what would happen if it started now. Read its `warnings` too.
      tags:
      - tournaments
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: create_tournament
      security:
      - token: []
    get:
      parameters:
      - in: query
        name: status
        description: Only those with this status.
        schema:
          type: string
          enum:
          - scheduled
          - running
          - paused
          - finished
          - cancelled
        required: false
      - in: query
        name: ruleset
        description: Only those of this ruleset.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: player
        description: Only those that this player, or `me`, organises, has entered or is invited to.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: club
        description: Only those that the club with this id holds.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Tournaments on a page; 50 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      responses:
        '200':
          description: Tournaments, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List tournaments
      tags:
      - tournaments
      operationId: list_tournaments
      description: List tournaments.
  /v1/tournaments/{id}:
    get:
      parameters:
      - in: query
        name: after
        description: The `version` that you have.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until the tournament's version is past `after`. The server
          caps it, by default at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      responses:
        '200':
          description: 'A tournament: its terms with their defaults filled in, and how far it has come.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a tournament
      description: With `after` and `wait` this is a long-poll.
      tags:
      - tournaments
      operationId: get_tournament
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
    patch:
      responses:
        '200':
          description: 'A tournament: its terms with their defaults filled in, and how far it has come.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentChange'
            example:
              rounds: 5
      summary: Change a tournament before its start
      description: For the organiser. What is left out stays as it is.
      tags:
      - tournaments
      operationId: change_tournament
      security:
      - token: []
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Delete a tournament and its games
      description: For the organiser. One that is under way must be cancelled first. Ratings and players' records stay as
        they are.
      tags:
      - tournaments
      operationId: delete_tournament
      security:
      - token: []
  /v1/tournaments/{id}/start:
    post:
      responses:
        '200':
          description: 'A tournament: its terms with their defaults filled in, and how far it has come.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Start a tournament now
      description: For the organiser. Entrants who have not accepted are dropped. Too few entrants, or too many rounds, is
        a 409.
      tags:
      - tournaments
      operationId: start_tournament
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments/{id}/pause:
    post:
      responses:
        '200':
          description: 'A tournament: its terms with their defaults filled in, and how far it has come.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Pause a tournament
      description: For the organiser. Games in play go on, and no others start.
      tags:
      - tournaments
      operationId: pause_tournament
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments/{id}/resume:
    post:
      responses:
        '200':
          description: 'A tournament: its terms with their defaults filled in, and how far it has come.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Resume a tournament
      description: For the organiser.
      tags:
      - tournaments
      operationId: resume_tournament
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments/{id}/finish:
    post:
      responses:
        '200':
          description: 'A tournament: its terms with their defaults filled in, and how far it has come.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Finish a manual tournament
      description: For the organiser, once its matches are over. Scheduling another sets it running again.
      tags:
      - tournaments
      operationId: finish_tournament
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments/{id}/cancel:
    post:
      responses:
        '200':
          description: 'A tournament: its terms with their defaults filled in, and how far it has come.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Cancel a tournament
      description: For the organiser. Games in play go on to their end, and the standings stay as they are.
      tags:
      - tournaments
      operationId: cancel_tournament
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments/{id}/events:
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Items on a page; 2,000 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 5000
        required: false
      - in: query
        name: after
        description: The id of the last event that you have; 0 by default.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until there is an event. The server caps it, by default
          at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      responses:
        '200':
          description: A tournament's events, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentEventPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List a tournament's events
      description: With `wait` this is a long-poll.
      tags:
      - tournaments
      operationId: list_tournament_events
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments/{id}/events/stream:
    get:
      parameters:
      - in: query
        name: after
        description: The id of the last event that you have; 0 by default.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - name: Last-Event-ID
        in: header
        description: The id of the last event received. It takes the place of `after`.
        schema:
          type: integer
          minimum: 0
      responses:
        '200':
          description: Messages named `event`, each a TournamentEvent, and after each run of them a `tournament`.
          content:
            text/event-stream:
              schema:
                description: Server-Sent Events. `contentSchema` describes each one.
                contentSchema:
                  $ref: '#/components/schemas/StreamTournamentEventsMessage'
        '204':
          description: There is no more.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Stream a tournament's events
      description: Server-Sent Events, with a comment as a heartbeat every 15 seconds. It ends when the tournament does.
      tags:
      - tournaments
      operationId: stream_tournament_events
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments/{id}/audit:
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Items on a page; 2,000 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 5000
        required: false
      responses:
        '200':
          description: A tournament's events, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentEventPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read the audit log
      description: 'The events that somebody caused: entries, withdrawals, pauses, corrections and so on.'
      tags:
      - tournaments
      operationId: get_audit_log
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments/{id}/entrants:
    post:
      responses:
        '201':
          description: 'One side in a tournament: a player, a house bot or a team.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntrant'
            example:
              name: Steady
              house: greedy
      summary: Join, or enter somebody
      description: 'Entering is consent to all of the tournament''s games, so other players are only invited. After the start
        this is

        a late entry, or brings back an entrant that withdrew.'
      tags:
      - entrants
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: create_entrant
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Items on a page; 2,000 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 5000
        required: false
      responses:
        '200':
          description: Entrants, in order of entry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List the entrants
      tags:
      - entrants
      operationId: list_entrants
      description: List the entrants.
  /v1/tournaments/{id}/entrants/{entrant_id}/acceptance:
    post:
      responses:
        '200':
          description: An invitation that was taken up.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Acceptance'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAcceptance'
            example: {}
      summary: Accept an invitation
      description: 'As the invited player, or with the claim code. A team is active once all its members have accepted. A
        claim

        that signs you up can be repeated as a sign-up can, under a secret `Idempotency-Key` of at least 32 characters.'
      tags:
      - entrants
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: accept_entry
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
    - in: path
      name: entrant_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The entrant's id, or on a ladder its name.
      example: e1
  /v1/tournaments/{id}/entrants/{entrant_id}/claim-codes:
    post:
      responses:
        '200':
          description: 'One side in a tournament: a player, a house bot or a team.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Replace an entrant's claim codes
      description: For the organiser, when a link has gone astray. The old ones stop working.
      tags:
      - entrants
      operationId: renew_claim_codes
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
    - in: path
      name: entrant_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The entrant's id, or on a ladder its name.
      example: e1
  /v1/tournaments/{id}/entrants/{entrant_id}:
    delete:
      responses:
        '200':
          description: 'One side in a tournament: a player, a house bot or a team.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Withdraw, or decline an invitation
      description: For the entrant's members and the organiser. Matches that are paired and not yet over are forfeited.
      tags:
      - entrants
      operationId: withdraw_entrant
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
    - in: path
      name: entrant_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The entrant's id, or on a ladder its name.
      example: e1
  /v1/tournaments/{id}/entrants/{entrant_id}/reinstatement:
    post:
      responses:
        '200':
          description: 'One side in a tournament: a player, a house bot or a team.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Bring back an entrant that withdrew or was dropped
      description: For the organiser, and for members who left of their own accord. Its results and claim codes stay.
      tags:
      - entrants
      operationId: reinstate_entrant
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
    - in: path
      name: entrant_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The entrant's id, or on a ladder its name.
      example: e1
  /v1/tournaments/{id}/roster:
    post:
      parameters:
      - in: query
        name: dry_run
        description: Only say what would happen.
        schema:
          type: boolean
        required: false
      - in: query
        name: encoding
        description: For a file that is neither Unicode nor Western European.
        schema:
          type: string
          minLength: 1
          maxLength: 40
          examples:
          - windows-1250
        required: false
      - in: query
        name: name_column
        description: 'The column of whole names: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: first_name_column
        description: 'The column of first names: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: last_name_column
        description: 'The column of last names: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: player_column
        description: 'The column of the names of accounts to invite: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: id_column
        description: 'The column of ids, such as student numbers: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: email_column
        description: 'The column of e-mail addresses: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: team_column
        description: 'The column of teams: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: bot_column
        description: 'The column of house bots: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: seed_column
        description: 'The column of seeds: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      responses:
        '200':
          description: What a roster did, or on a dry run would do.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RosterReport'
        '422':
          description: Why a roster was refused. Nothing was imported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/RosterProblem'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Import a roster
      description: 'For the organiser. The body is a CSV, `.xlsx` or `.ods` file: a class list, or a column `name` with, if
        you like,

        `bot`, `seed` and `team`. Every row is imported or none is, and the same file twice adds nothing.'
      tags:
      - entrants
      operationId: import_roster
      requestBody:
        required: true
        content:
          text/csv:
            schema:
              type: string
              format: binary
            example: 'name,bot,seed

              Steady,greedy,1

              Ann,,2

              '
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments/{id}/invitations:
    get:
      parameters:
      - in: query
        name: base_url
        description: The server's address in the links. By default the one that you called.
        schema:
          type: string
          maxLength: 300
          pattern: ^https?://[!-~]+$
          examples:
          - https://example.org
        required: false
      - in: query
        name: format
        description: '`csv` gives all of it as a file for a spreadsheet, as `Accept: text/csv` also does.'
        schema:
          type: string
          enum:
          - json
          - csv
        required: false
      responses:
        '200':
          description: Every invitation that is still open. Reading it changes none of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationList'
            text/csv:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List the places that wait to be claimed
      description: For the organiser. As CSV it is ready for a mail merge. The links are the same each time.
      tags:
      - entrants
      operationId: list_tournament_invitations
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments/{id}/claim-check:
    post:
      responses:
        '200':
          description: What a claim code is for, and whether it can be used.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claim'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimCode'
            example:
              claim_code: e1-5f2b8c1d9e7a4b3c6d0e1f2a
      summary: Look up a tournament's claim code
      description: It says whose place the code is for, and whether it is used or too late. Nothing changes.
      tags:
      - entrants
      operationId: check_tournament_claim
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments/{id}/standings:
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Items on a page; 2,000 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 5000
        required: false
      - in: query
        name: format
        description: '`csv` gives all of it as a file for a spreadsheet, as `Accept: text/csv` also does.'
        schema:
          type: string
          enum:
          - json
          - csv
        required: false
      responses:
        '200':
          description: The standings, best first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingPage'
            text/csv:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read the standings
      description: 'They are worked out from the finished matches, with each tie-break shown. An organiser''s CSV also has
        the

        `external_id` and `email` of each entrant, if any are known.'
      tags:
      - matches
      operationId: get_standings
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/tournaments/{id}/matches:
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Items on a page; 2,000 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 5000
        required: false
      - in: query
        name: format
        description: '`csv` gives all of it as a file for a spreadsheet, as `Accept: text/csv` also does.'
        schema:
          type: string
          enum:
          - json
          - csv
        required: false
      - in: query
        name: round
        description: Only this round's.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - in: query
        name: entrant
        description: Only those of the entrant with this id.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      responses:
        '200':
          description: Matches, in the order in which they were paired.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
            text/csv:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List the matches
      description: As CSV there is a row for each entrant of each match.
      tags:
      - matches
      operationId: list_matches
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
    post:
      responses:
        '201':
          description: Matches, in the order in which they were paired.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatches'
            example:
              matches:
              - entrants:
                - e1
                - e2
      summary: Schedule matches by hand
      description: For the organiser of a `manual` tournament. All are scheduled, or none is.
      tags:
      - matches
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: schedule_matches
      security:
      - token: []
  /v1/tournaments/{id}/matches/{match_id}/result:
    put:
      responses:
        '200':
          description: The games of one table in one round.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatchResult'
            example:
              ranks:
              - 2
              - 1
              reason: The winner had help.
      summary: Correct a result
      description: For the organiser. It changes the standings, not ratings, and is refused once a knockout has built on it.
      tags:
      - matches
      operationId: correct_result
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The match's id.
      example: m1
  /v1/clubs:
    post:
      responses:
        '201':
          description: A lasting group of people with roles, which holds contests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClub'
            example:
              name: Algorithms 101
              private: true
      summary: Create a club
      description: You are its owner.
      tags:
      - clubs
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: create_club
      security:
      - token: []
    get:
      parameters:
      - in: query
        name: mine
        description: Only those that you have joined or are invited to, private ones included.
        schema:
          type: boolean
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Clubs on a page; 50 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      responses:
        '200':
          description: Clubs, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List clubs
      description: The public ones, or with `mine` your own. The operator sees all.
      tags:
      - clubs
      operationId: list_clubs
  /v1/clubs/{id}:
    get:
      responses:
        '200':
          description: A lasting group of people with roles, which holds contests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a club
      tags:
      - clubs
      operationId: get_club
      description: Read a club.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
    patch:
      responses:
        '200':
          description: A lasting group of people with roles, which holds contests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubChange'
            example:
              name: Algorithms 102
      summary: Change a club
      description: For its owners. What is left out stays as it is.
      tags:
      - clubs
      operationId: change_club
      security:
      - token: []
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Delete a club
      description: For its owners, once its contests have been deleted. The members keep their accounts.
      tags:
      - clubs
      operationId: delete_club
      security:
      - token: []
  /v1/clubs/{id}/audit:
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Items on a page; 200 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: A club's audit log, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubEventPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a club's audit log
      description: For its organisers. Each entry names who acted.
      tags:
      - clubs
      operationId: get_club_audit_log
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/clubs/{id}/join-code:
    post:
      responses:
        '201':
          description: A code with which anybody may join a club.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JoinCode'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Make a club's join code
      description: For its organisers. Whoever has it may join as a member. It replaces the one before.
      tags:
      - clubs
      operationId: create_join_code
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
    delete:
      responses:
        '200':
          description: A lasting group of people with roles, which holds contests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Revoke a club's join code
      description: For its organisers. Those who have joined stay.
      tags:
      - clubs
      operationId: revoke_join_code
      security:
      - token: []
  /v1/clubs/{id}/hosting:
    put:
      responses:
        '200':
          description: A lasting group of people with roles, which holds contests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Approve a club for hosting
      description: For the operator. Its members may then upload bots for the server to run.
      tags:
      - clubs
      operationId: approve_club_hosting
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
    delete:
      responses:
        '200':
          description: A lasting group of people with roles, which holds contests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: End a club's approval for hosting
      description: For the operator.
      tags:
      - clubs
      operationId: revoke_club_hosting
      security:
      - token: []
  /v1/clubs/{id}/join:
    post:
      responses:
        '200':
          description: A lasting group of people with roles, which holds contests.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubJoining'
            example: {}
      summary: Join a club
      description: Accept an invitation, use a join code, or join an open club. You consent to being entered in the club's
        contests.
      tags:
      - clubs
      operationId: join_club
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/clubs/{id}/members:
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Items on a page; 200 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: A club's members, in the order in which they were listed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMemberPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List a club's members
      description: Organisers also see those who have not joined yet, and everybody's id and e-mail address.
      tags:
      - clubs
      operationId: list_club_members
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
    post:
      responses:
        '201':
          description: A row of a club's list.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMember'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClubMember'
            example:
              player: ada
              role: organiser
      summary: Invite a player to a club
      description: For its organisers. The player is told in their feed, and is a member once they join.
      tags:
      - clubs
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: invite_club_member
      security:
      - token: []
  /v1/clubs/{id}/members/{member_id}:
    patch:
      responses:
        '200':
          description: A row of a club's list.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMember'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubMemberChange'
            example:
              team: Night Owls
      summary: Change a member
      description: 'For the club''s organisers. What is left out stays as it is. A member may send `team` alone: with `me`
        as the member

        to form a new team or leave theirs, and for a member who has no team to take them in.'
      tags:
      - clubs
      operationId: change_club_member
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
    - in: path
      name: member_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The member's id.
      example: m1
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Remove a member, or leave
      description: Organisers remove members, and owners anybody. With `me` as the member, you leave or decline an invitation.
      tags:
      - clubs
      operationId: remove_club_member
      security:
      - token: []
  /v1/clubs/{id}/team-bot:
    put:
      responses:
        '200':
          description: A row of a club's list.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMember'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamBot'
            example:
              bot: owl
      summary: Share a bot with your team
      description: Your teammates may then upload its versions, and read its code and logs. The answer is your own row.
      tags:
      - clubs
      operationId: share_team_bot
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
    delete:
      responses:
        '200':
          description: A row of a club's list.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMember'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Release your team's bot
      description: It is then its owner's alone. The answer is your own row.
      tags:
      - clubs
      operationId: release_team_bot
      security:
      - token: []
  /v1/tournaments/{id}/club-entries:
    post:
      responses:
        '200':
          description: What came of entering a club's members.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubEntries'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClubEntries'
            example:
              entered_as: people
      summary: Enter all of a club's members in its tournament
      description: For the club's organisers. Nobody has to accept. Sending it again enters only those who are new.
      tags:
      - clubs
      operationId: enter_club_in_tournament
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/ladders/{id}/club-entries:
    post:
      responses:
        '200':
          description: What came of entering a club's members.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubEntries'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Enter the bots of all of a club's members on its ladder
      description: 'For the club''s organisers: each team''s bot, and every other member''s own. Sending it again enters only
        new ones.'
      tags:
      - clubs
      operationId: enter_club_in_ladder
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The ladder's id. A game's public ladder has the game's.
      example: criteria
  /v1/clubs/{id}/roster:
    post:
      parameters:
      - in: query
        name: dry_run
        description: Only say what would happen.
        schema:
          type: boolean
        required: false
      - in: query
        name: encoding
        description: For a file that is neither Unicode nor Western European.
        schema:
          type: string
          minLength: 1
          maxLength: 40
          examples:
          - windows-1250
        required: false
      - in: query
        name: name_column
        description: 'The column of whole names: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: first_name_column
        description: 'The column of first names: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: last_name_column
        description: 'The column of last names: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: player_column
        description: 'The column of the names of accounts to invite: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: id_column
        description: 'The column of ids, such as student numbers: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: email_column
        description: 'The column of e-mail addresses: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: team_column
        description: 'The column of teams: its heading, or its number such as `#3`. Empty for none.'
        schema:
          type: string
          maxLength: 200
        required: false
      responses:
        '200':
          description: What a class list did, or on a dry run would do.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubRosterReport'
        '422':
          description: Why a roster was refused. Nothing was imported.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/RosterProblem'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Import a class list
      description: 'For the club''s organisers. The body is a CSV, `.xlsx` or `.ods` file as a gradebook or a form exports
        it. Every row

        is imported or none is. People who are listed already are recognised by id, address or name, and nobody is removed.'
      tags:
      - class_lists
      operationId: import_club_roster
      requestBody:
        required: true
        content:
          text/csv:
            schema:
              type: string
              format: binary
            example: 'First name,Surname,Email

              Ann,Lee,ann@example.edu

              '
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
    get:
      responses:
        '200':
          description: A file for a spreadsheet.
          content:
            text/csv:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Export the club's list
      description: 'For its organisers: CSV with everybody''s id, e-mail address and account.'
      tags:
      - class_lists
      operationId: export_club_roster
      security:
      - token: []
  /v1/clubs/{id}/invitations:
    get:
      parameters:
      - in: query
        name: base_url
        description: The server's address in the links. By default the one that you called.
        schema:
          type: string
          maxLength: 300
          pattern: ^https?://[!-~]+$
          examples:
          - https://example.org
        required: false
      - in: query
        name: format
        description: '`csv` gives all of it as a file for a spreadsheet, as `Accept: text/csv` also does.'
        schema:
          type: string
          enum:
          - json
          - csv
        required: false
      responses:
        '200':
          description: Every invitation that is still open. Reading it changes none of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationList'
            text/csv:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List a club's open invitations
      description: For its organisers. As CSV it is ready for a mail merge. The links are the same each time.
      tags:
      - class_lists
      operationId: list_club_invitations
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/clubs/{id}/members/{member_id}/claim-code:
    post:
      parameters:
      - in: query
        name: base_url
        description: The server's address in the links. By default the one that you called.
        schema:
          type: string
          maxLength: 300
          pattern: ^https?://[!-~]+$
          examples:
          - https://example.org
        required: false
      responses:
        '200':
          description: A place that waits to be claimed, and what to send to its person.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Replace a member's claim code
      description: For the club's organisers, when a link has gone astray. The old one stops working.
      tags:
      - class_lists
      operationId: renew_club_claim_code
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
    - in: path
      name: member_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The member's id.
      example: m1
  /v1/clubs/{id}/claim-check:
    post:
      responses:
        '200':
          description: What a claim code is for, and whether it can be used.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claim'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimCode'
            example:
              claim_code: e1-5f2b8c1d9e7a4b3c6d0e1f2a
      summary: Look up a club's claim code
      description: It says whose place the code is for, and whether it has been used. Nothing changes.
      tags:
      - class_lists
      operationId: check_club_claim
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/clubs/{id}/claim:
    post:
      responses:
        '200':
          description: An invitation to a club that was taken up.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubAcceptance'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClubClaim'
            example:
              claim_code: e1-5f2b8c1d9e7a4b3c6d0e1f2a
              name: ada
      summary: Claim a place in a club
      description: 'With a token, for that account. Without one, or with a `name`, for a new account. That can be repeated
        as a sign-up

        can, under a secret `Idempotency-Key` of at least 32 characters. You consent to the club''s contests.'
      tags:
      - class_lists
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: claim_club_place
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/ladders:
    post:
      responses:
        '201':
          description: A standing contest in one game, which schedules its own games and ranks bots' versions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ladder'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLadder'
            example:
              name: Winter Ladder
              ruleset: criteria
      summary: Create a ladder
      description: You are its organiser. Every game also has a public ladder, whose id is the game's.
      tags:
      - ladders
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: create_ladder
      security:
      - token: []
    get:
      parameters:
      - in: query
        name: ruleset
        description: Only those of this ruleset.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: player
        description: Only those that this player, or `me`, organises, has entered, or has entered a bot on.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: club
        description: Only those that the club with this id holds.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Ladders on a page, beside the public ones; 50 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
      responses:
        '200':
          description: The games' public ladders, and then the others, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LadderPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List ladders
      tags:
      - ladders
      operationId: list_ladders
      description: List ladders.
  /v1/ladders/{id}:
    get:
      parameters:
      - in: query
        name: after
        description: The ladder's `version` that you have.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until the ladder's version is past `after`. The server caps
          it, by default at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      responses:
        '200':
          description: A standing contest in one game, which schedules its own games and ranks bots' versions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ladder'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a ladder
      description: With `after` and `wait` this is a long-poll. `GET /v1/games?ladder=` lists its games.
      tags:
      - ladders
      operationId: get_ladder
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The ladder's id. A game's public ladder has the game's.
      example: criteria
    patch:
      responses:
        '200':
          description: A standing contest in one game, which schedules its own games and ranks bots' versions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ladder'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LadderChange'
            example:
              max_bots_per_owner: 1
      summary: Change a ladder
      description: For the organiser. What is left out stays as it is.
      tags:
      - ladders
      operationId: change_ladder
      security:
      - token: []
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Delete a ladder
      description: For the organiser. Its games stay. The operator may delete a public ladder, which then starts again, empty.
      tags:
      - ladders
      operationId: delete_ladder
      security:
      - token: []
  /v1/ladders/{id}/end:
    post:
      responses:
        '200':
          description: A standing contest in one game, which schedules its own games and ranks bots' versions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ladder'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: End a ladder now
      description: For the organiser. The versions are frozen, and it is `closing` until it has played its final games.
      tags:
      - ladders
      operationId: end_ladder
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The ladder's id. A game's public ladder has the game's.
      example: criteria
  /v1/ladders/{id}/standings:
    get:
      parameters:
      - in: query
        name: after
        description: The ladder's `version` that you have.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until the ladder's version is past `after`. The server caps
          it, by default at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Lines on a page; 200 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 2000
        required: false
      - in: query
        name: format
        description: '`csv` gives all of it as a file for a spreadsheet, as `Accept: text/csv` also does.'
        schema:
          type: string
          enum:
          - json
          - csv
        required: false
      responses:
        '200':
          description: Standings, best first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LadderStandingPage'
            text/csv:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a ladder's standings
      description: With `after` and `wait` this is a long-poll. They are final once the ladder has `ended`.
      tags:
      - ladders
      operationId: get_ladder_standings
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The ladder's id. A game's public ladder has the game's.
      example: criteria
  /v1/ladders/{id}/head-to-head:
    get:
      parameters:
      - in: query
        name: cursor
        description: How many of the standings to skip, such as the `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: How many to compare; 20 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 50
        required: false
      responses:
        '200':
          description: How some neighbours in the standings have done against each other.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeadToHead'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Compare neighbours on a ladder
      tags:
      - ladders
      operationId: get_head_to_head
      description: Compare neighbours on a ladder.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The ladder's id. A game's public ladder has the game's.
      example: criteria
  /v1/ladders/{id}/entrants:
    post:
      responses:
        '201':
          description: A bot on a ladder. All but `versions` is about its current version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LadderEntrant'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLadderEntrant'
            example:
              player: me
      summary: Enter a bot on a ladder
      description: It is safe to repeat, and takes a bot off the bench. A hosted bot's later versions enter by themselves.
      tags:
      - ladders
      operationId: enter_ladder
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The ladder's id. A game's public ladder has the game's.
      example: criteria
  /v1/ladders/{id}/entrants/{name}:
    get:
      parameters:
      - in: query
        name: after
        description: The ladder's `version` that you have.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until the ladder's version is past `after`. The server caps
          it, by default at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      responses:
        '200':
          description: A bot on a ladder. All but `versions` is about its current version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LadderEntrant'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a bot's record on a ladder
      description: With `after` and `wait` this is a long-poll.
      tags:
      - ladders
      operationId: get_ladder_entrant
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The ladder's id. A game's public ladder has the game's.
      example: criteria
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The entrant's id, or on a ladder its name.
      example: e1
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Withdraw a bot from a ladder
      description: For its owner, or the organiser. Its games still count, and it has them again if it comes back.
      tags:
      - ladders
      operationId: withdraw_from_ladder
      security:
      - token: []
  /v1/ladders/{id}/presence:
    put:
      responses:
        '200':
          description: What a remote bot that is running needs to know.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LadderPresence'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLadderPresence'
            example:
              games: 4
      summary: Say that a remote bot is running
      description: With the token of a bot that has entered. It is dealt games until `seconds` are over, and finds them in
        `/v1/turns`.
      tags:
      - ladders
      operationId: set_ladder_presence
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The ladder's id. A game's public ladder has the game's.
      example: criteria
  /v1/ladders/{id}/players/{name}:
    put:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Let a player in to a private ladder
      description: For the organiser of one that no club holds. The player may then see it, and enter their bots.
      tags:
      - ladders
      operationId: invite_to_ladder
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The ladder's id. A game's public ladder has the game's.
      example: criteria
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's name, in any letter case.
      example: ada
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Shut a player out of a private ladder again
      description: For its organiser. The player's bots are withdrawn.
      tags:
      - ladders
      operationId: uninvite_from_ladder
      security:
      - token: []
  /v1/competition-plans:
    post:
      responses:
        '200':
          description: What a definition would do.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionPlan'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCompetitionPlan'
            example:
              definition:
                name: Winter Cup
                stages:
                - id: final
                  ruleset: criteria
                  format: knockout
      summary: Check a definition
      description: It changes nothing, and gives the timetable, the number of games and every problem at once.
      tags:
      - competitions
      operationId: plan_competition
      security:
      - token: []
  /v1/competitions:
    post:
      responses:
        '201':
          description: Stages in order or side by side, each a tournament or a ladder.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCompetition'
            example:
              name: Winter Cup
              stages:
              - id: final
                ruleset: criteria
                format: knockout
      summary: Create a competition
      tags:
      - competitions
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: create_competition
      security:
      - token: []
      description: Create a competition.
    get:
      parameters:
      - in: query
        name: club
        description: Only those of the club with this id.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: mine
        description: Only those that you organise or have entered, and those of your clubs.
        schema:
          type: boolean
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: limit
        description: Competitions on a page; 50 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
      responses:
        '200':
          description: Competitions, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List competitions
      tags:
      - competitions
      operationId: list_competitions
      description: List competitions.
  /v1/competitions/{id}:
    get:
      parameters:
      - in: query
        name: after
        description: The `version` that you have.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until the competition's version is past `after`. The server
          caps it, by default at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      responses:
        '200':
          description: Stages in order or side by side, each a tournament or a ladder.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a competition
      description: With `after` and `wait` this is a long-poll.
      tags:
      - competitions
      operationId: get_competition
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
    put:
      responses:
        '200':
          description: Stages in order or side by side, each a tournament or a ladder.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCompetition'
            example:
              name: Winter Cup
              stages:
              - id: final
                ruleset: criteria
                format: knockout
      summary: Replace a competition's definition
      description: For its organisers. Of a stage that has begun, only the name, a ladder's end and the confirmation can change.
      tags:
      - competitions
      operationId: amend_competition
      security:
      - token: []
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Delete a competition
      description: For its organisers. One that is running must be cancelled first. Its tournaments and ladders stay.
      tags:
      - competitions
      operationId: delete_competition
      security:
      - token: []
  /v1/competitions/{id}/cancel:
    post:
      responses:
        '200':
          description: Stages in order or side by side, each a tournament or a ladder.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Cancel a competition
      description: For its organisers. The stages that are running are cancelled too.
      tags:
      - competitions
      operationId: cancel_competition
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/competitions/{id}/stages/{stage}/start:
    post:
      responses:
        '200':
          description: Stages in order or side by side, each a tournament or a ladder.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Start a stage now
      description: For the organisers. It waits no longer for its time, the deadline or an extension.
      tags:
      - competitions
      operationId: start_stage
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
    - in: path
      name: stage
      required: true
      schema:
        type: string
        minLength: 1
      description: The stage's id.
      example: final
  /v1/competitions/{id}/stages/{stage}/confirm:
    post:
      responses:
        '200':
          description: Stages in order or side by side, each a tournament or a ladder.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Confirm a stage's result
      description: For the organisers. The stages that follow it are then drawn.
      tags:
      - competitions
      operationId: confirm_stage
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
    - in: path
      name: stage
      required: true
      schema:
        type: string
        minLength: 1
      description: The stage's id.
      example: final
  /v1/competitions/{id}/events:
    get:
      parameters:
      - in: query
        name: cursor
        description: The id of the last event that you have.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: wait
        description: Hold the answer for up to this many seconds, until there is an event. The server caps it, by default
          at 60.
        schema:
          type: number
          minimum: 0.0
        required: false
      responses:
        '200':
          description: Events, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionEventPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List a competition's events
      description: With `cursor` and `wait` this is a long-poll.
      tags:
      - competitions
      operationId: list_competition_events
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/competitions/{id}/standings:
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: The standings, best first. They are final once the competition has `finished`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionStandingPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a competition's standings
      tags:
      - competitions
      operationId: get_competition_standings
      description: Read a competition's standings.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/competitions/{id}/entrants:
    post:
      responses:
        '201':
          description: A player, a team or a house bot that has entered a competition.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionEntrant'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCompetitionEntrant'
            example: {}
      summary: Enter a competition, or accept an invitation
      description: 'It is safe to repeat, and holds for every stage. An organiser may enter others: a club''s members at once,
        and

        anybody else by invitation.'
      tags:
      - competitions
      operationId: enter_competition
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Items on a page.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: Entrants, in order of entry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionEntrantPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List a competition's entrants
      tags:
      - competitions
      operationId: list_competition_entrants
      description: List a competition's entrants.
  /v1/competitions/{id}/entrants/{entrant}:
    get:
      responses:
        '200':
          description: A player, a team or a house bot that has entered a competition.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionEntrant'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read an entrant, and where it stands
      description: '`entrant` is its id, its name, a member''s name, or `me`.'
      tags:
      - competitions
      operationId: get_competition_entrant
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
    - in: path
      name: entrant
      required: true
      schema:
        type: string
        minLength: 1
      description: The entrant's id, or on a ladder its name.
      example: e1
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Withdraw an entrant
      description: For its members and the organisers. Its place in a stage that is yet to be drawn goes to the next in line.
      tags:
      - competitions
      operationId: withdraw_from_competition
      security:
      - token: []
  /v1/competitions/{id}/entrants/{entrant}/extension:
    put:
      responses:
        '200':
          description: A player, a team or a house bot that has entered a competition.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionEntrant'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewExtension'
            example:
              until: '2030-01-15T19:00:00Z'
      summary: Grant an extension
      description: For the organisers. The stages after the deadline that have yet to be drawn wait for it.
      tags:
      - competitions
      operationId: grant_extension
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
    - in: path
      name: entrant
      required: true
      schema:
        type: string
        minLength: 1
      description: The entrant's id, or on a ladder its name.
      example: e1
  /v1/competitions/{id}/submission:
    put:
      responses:
        '200':
          description: A player, a team or a house bot that has entered a competition.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionEntrant'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSubmission'
            example:
              bot: deep-freeze
      summary: Submit a bot, or choose its version
      description: This enters you if you have not entered. The organisers can download the source of the version that is
        frozen.
      tags:
      - competitions
      operationId: submit_bot
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/competitions/{id}/marks:
    get:
      parameters:
      - in: query
        name: format
        description: Adds the byte order mark that Excel needs.
        schema:
          type: string
          enum:
          - csv
        required: false
      responses:
        '200':
          description: The marks.
          content:
            text/csv:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Download the marks
      description: For the organisers. Each member of the club or of an entrant has a row, with the class list's id and address.
      tags:
      - competitions
      operationId: download_marks
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/competitions/{id}/sources:
    get:
      responses:
        '200':
          description: A zip.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Download the frozen sources
      description: For the organisers, once submissions have closed.
      tags:
      - competitions
      operationId: download_sources
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/competitions/{id}/replays:
    get:
      parameters:
      - in: query
        name: stage
        description: Only the games of the stage with this id, and of the play-offs for it.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: frames
        description: Include each replay's frames.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: A replay on each line.
          content:
            application/gzip:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Download all the replays
      description: The file is like that of `GET /v1/replays`.
      tags:
      - competitions
      operationId: download_competition_replays
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The competition's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/leaderboards/{ruleset}:
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Items on a page; 100 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: Everybody who has a rating in a ruleset, best first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a leaderboard
      tags:
      - ratings
      operationId: get_leaderboard
      description: Read a leaderboard.
    parameters:
    - in: path
      name: ruleset
      required: true
      schema:
        type: string
        minLength: 1
      description: The ruleset's id.
      example: criteria
  /v1/players/{name}/ratings/{ruleset}:
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Items on a page; 100 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: A player's rating after each game that counted, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingHistory'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a player's rating history
      tags:
      - ratings
      operationId: get_rating_history
      description: Read a player's rating history.
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's name, in any letter case.
      example: ada
    - in: path
      name: ruleset
      required: true
      schema:
        type: string
        minLength: 1
      description: The ruleset's id.
      example: criteria
  /v1/players/{name}/void:
    post:
      responses:
        '200':
          description: Every void, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VoidList'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Void a player's rated games
      description: For the operator. The games made so far stop counting, for the rivals too, and ratings are worked out again.
      tags:
      - ratings
      operationId: void_player
      security:
      - token: []
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's name, in any letter case.
      example: ada
    delete:
      responses:
        '200':
          description: Every void, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VoidList'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Lift a player's void
      description: For the operator. The games count again, and ratings are worked out again.
      tags:
      - ratings
      operationId: lift_player_void
      security:
      - token: []
  /v1/tournaments/{id}/void:
    post:
      responses:
        '200':
          description: Every void, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VoidList'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Void a tournament's rated games
      description: For the operator. None of its games counts any more, and ratings are worked out again. Its standings stay.
      tags:
      - ratings
      operationId: void_tournament
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
      example: 1a2b3c4d5e6f708192a3b
    delete:
      responses:
        '200':
          description: Every void, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VoidList'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Lift a tournament's void
      description: For the operator. It can be lifted even if the tournament has been deleted.
      tags:
      - ratings
      operationId: lift_tournament_void
      security:
      - token: []
  /v1/voids:
    get:
      responses:
        '200':
          description: Every void, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VoidList'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List the voids
      description: For the operator. Ratings are up to date once `recomputing` is empty.
      tags:
      - ratings
      operationId: list_voids
      security:
      - token: []
  /v1/webhooks:
    post:
      responses:
        '201':
          description: An address that is told what happens in a club or a contest.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
            example:
              kind: tournament
              subject: 1a2b3c4d5e6f708192a3b
              url: https://example.org/gamenight
      summary: Make a webhook
      description: For those who run the club or contest. A club's webhook is also told of its contests.
      tags:
      - webhooks
      parameters:
      - name: Idempotency-Key
        in: header
        description: A key of your own. For a day, the same request under it makes nothing new.
        schema:
          type: string
          minLength: 1
          maxLength: 200
      operationId: create_webhook
      security:
      - token: []
    get:
      parameters:
      - in: query
        name: kind
        description: What it follows.
        schema:
          type: string
          enum:
          - club
          - competition
          - tournament
          - ladder
        required: true
      - in: query
        name: subject
        description: The id of that club or contest.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
      responses:
        '200':
          description: The webhooks of one club or contest, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List the webhooks of a club or a contest
      description: For those who run it.
      tags:
      - webhooks
      operationId: list_webhooks
      security:
      - token: []
  /v1/webhooks/{id}:
    get:
      responses:
        '200':
          description: An address that is told what happens in a club or a contest.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a webhook
      tags:
      - webhooks
      operationId: get_webhook
      security:
      - token: []
      description: Read a webhook.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The webhook's id.
      example: 1a2b3c4d5e6f708192a3b
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Delete a webhook
      tags:
      - webhooks
      operationId: delete_webhook
      security:
      - token: []
      description: Delete a webhook.
  /v1/webhooks/{id}/test:
    post:
      responses:
        '202':
          description: An address that is told what happens in a club or a contest.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Send a test message
      description: It follows any that are waiting, and those are tried again at once. The log of deliveries says how it went.
      tags:
      - webhooks
      operationId: send_test_message
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The webhook's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/webhooks/{id}/deliveries:
    get:
      responses:
        '200':
          description: The last 100 attempts, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookDeliveryPage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a webhook's log of deliveries
      tags:
      - webhooks
      operationId: list_webhook_deliveries
      security:
      - token: []
      description: Read a webhook's log of deliveries.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The webhook's id.
      example: 1a2b3c4d5e6f708192a3b
  /v1/failures:
    get:
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Entries on a page; 100 by default.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: Work that is set aside, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FailurePage'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: List the work that is set aside
      description: For the operator. Work that fails is tried again after 1, 2, 4 and so on seconds, and in the end set aside.
      tags:
      - failures
      operationId: list_failures
      security:
      - token: []
  /v1/failures/{id}/retry:
    post:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Try work again
      description: For the operator, once the cause is mended.
      tags:
      - failures
      operationId: retry_failure
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The `id` of the work that was set aside.
      example: clocks:1a2b3c4d5e6f708192a3b
  /v1/failures/{id}:
    delete:
      responses:
        '204':
          description: Done.
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Discard work
      description: For the operator. The work is never done, and what it was about stays as it is.
      tags:
      - failures
      operationId: discard_failure
      security:
      - token: []
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The `id` of the work that was set aside.
      example: clocks:1a2b3c4d5e6f708192a3b
  /healthz:
    get:
      responses:
        '200':
          description: All is well.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Ask whether the process is alive
      tags:
      - health
      operationId: get_health
      description: Ask whether the process is alive.
  /readyz:
    get:
      responses:
        '200':
          description: All is well.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Ask whether the service can be used
      description: 503 while the store is down or takes no writes, or its disk is nearly full. `detail` says which.
      tags:
      - health
      operationId: get_readiness
  /metrics:
    get:
      responses:
        '200':
          description: Prometheus's text format.
          content:
            text/plain:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem'
        default:
          $ref: '#/components/responses/Problem'
      summary: Read the whole service's metrics
      tags:
      - metrics
      operationId: get_metrics
      description: Read the whole service's metrics.
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /v1/players` or `POST /v1/tokens`.
    ticket:
      type: apiKey
      in: query
      name: ticket
      description: Read-only, for `EventSource`.
  responses:
    Problem:
      description: A problem. Its schema lists every `code`.
      headers:
        Retry-After:
          description: 'With a 429 or 503: the seconds to wait.'
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  schemas:
    Acceptance:
      description: An invitation that was taken up.
      type: object
      properties:
        entrant:
          $ref: '#/components/schemas/Entrant'
        name:
          description: The name of the player who accepted.
          type: string
        token:
          description: 'If a claim code made a new player: their token, shown this once.'
          anyOf:
          - type: string
          - type: 'null'
      required:
      - entrant
      - name
      - token
    AccessToken:
      description: A token, or a read-only ticket for `?ticket=`.
      type: object
      properties:
        id:
          type: string
        kind:
          enum:
          - ticket
          - token
          type: string
        label:
          type: string
        created_at:
          type: string
          format: date-time
        expires_at:
          description: Null for a token, which lasts until it is revoked.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        current:
          description: Whether this request was made with it.
          type: boolean
        token:
          description: The secret, shown only when it is made.
          anyOf:
          - type: string
          - type: 'null'
        scope:
          description: A `play` token can only play games.
          enum:
          - full
          - play
          type: string
      required:
      - id
      - kind
      - label
      - created_at
      - expires_at
      - current
      - token
      - scope
    AccountOverview:
      description: The ways in which you can sign in, besides your tokens.
      type: object
      properties:
        has_password:
          type: boolean
        linked:
          description: You can sign in through the server's OpenID Connect provider.
          type: boolean
      required:
      - has_password
      - linked
    Approval:
      description: Whether the operator lets a player upload bots.
      type: object
      properties:
        name:
          type: string
        approved:
          type: boolean
      required:
      - name
      - approved
    Bot:
      description: A player that has an owner.
      type: object
      properties:
        id:
          description: Its id as a player.
          type: string
        name:
          type: string
        owner:
          description: The name of the player who owns it.
          type: string
        created_at:
          type: string
          format: date-time
        hosted:
          description: It has a current version, so the server plays its seats.
          type: boolean
        current_version:
          anyOf:
          - type: integer
          - type: 'null'
        versions:
          description: How many have been uploaded.
          type: integer
        ruleset:
          description: The game that its current version plays, if it names one.
          anyOf:
          - type: string
          - type: 'null'
        challengers:
          description: 'Who may seat it: `anyone`, `named` players or `listed` ones.'
          type: string
        listed:
          description: The players who always may. Shown to its owner only.
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        mine:
          description: Whether the caller may manage it.
          type: boolean
      required:
      - id
      - name
      - owner
      - created_at
      - hosted
      - current_version
      - versions
      - ruleset
      - challengers
      - listed
      - mine
    BotChanges:
      type: object
      properties:
        challengers:
          type: string
          enum:
          - anyone
          - named
          - listed
          description: 'Who may seat it: `anyone`, `named` players but no guests, or only those who are `listed`.'
        listed:
          type: array
          maxItems: 500
          description: Players who always may.
          items:
            type: string
            minLength: 1
            maxLength: 200
            description: A player's name.
        current_version:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 2147483647
          description: The version to play from now on. Null stops hosting it.
      additionalProperties: false
      description: What to change about a bot. What is left out stays.
    BotPage:
      description: One owner's bots, oldest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Bot'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    BotVersion:
      description: One upload of a bot. Its files never change.
      type: object
      properties:
        bot:
          description: The bot's name.
          type: string
        version:
          description: 1, 2, 3 and so on.
          type: integer
        status:
          description: '`building`, then `trial`, then `ready` or `failed`. Its owner may make it `retired`.'
          type: string
        current:
          description: Whether it takes the bot's new seats.
          type: boolean
        label:
          type: string
        parent:
          description: The version that was current when this one was uploaded.
          anyOf:
          - type: integer
          - type: 'null'
        language:
          type: string
        ruleset:
          description: The one game that it plays; null if it may sit at any.
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          type: string
          format: date-time
        size:
          description: Of its files, in bytes.
          type: integer
        digest:
          description: The same for the same files. Shown to the owner only.
          anyOf:
          - type: string
          - type: 'null'
        trial_game:
          description: The id of its trial game. Shown to the owner only.
          anyOf:
          - type: string
          - type: 'null'
        error:
          description: Why it failed. Shown to the owner only.
          anyOf:
          - type: string
          - type: 'null'
        build_log:
          description: The compiler's words. Shown to the owner only. Null in lists.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - bot
      - version
      - status
      - current
      - label
      - parent
      - language
      - ruleset
      - created_at
      - size
      - digest
      - trial_game
      - error
      - build_log
    BotVersionChanges:
      type: object
      properties:
        label:
          type: string
          maxLength: 100
          description: Anyone can see it.
          examples:
          - deeper search
      required:
      - label
      additionalProperties: false
      description: A version's new label.
    BotVersionPage:
      description: Versions, newest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/BotVersion'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    Claim:
      description: What a claim code is for, and whether it can be used.
      type: object
      properties:
        status:
          description: '`closed` came too late, or was taken back.'
          enum:
          - closed
          - open
          - used
          type: string
        detail:
          description: The same in a sentence, with what to do.
          type: string
        id:
          description: The id of the entrant or the member.
          type: string
        name:
          description: The name on the list.
          type: string
        title:
          description: The name of the tournament or the club.
          type: string
        yours:
          description: The caller is the one who used it.
          type: boolean
        name_available:
          description: If false, a new account needs another `name`.
          type: boolean
      required:
      - status
      - detail
      - id
      - name
      - title
      - yours
      - name_available
    ClaimCode:
      type: object
      properties:
        claim_code:
          type: string
          minLength: 1
          maxLength: 200
          description: From an invitation.
          examples:
          - e1-5f2b8c1d9e7a4b3c6d0e1f2a
      required:
      - claim_code
      additionalProperties: false
      description: A claim code to look up.
    Clock:
      description: A seat has `move_seconds` for each move, and then draws on `bank_seconds`, which last the whole game.
      type: object
      properties:
        move_seconds:
          type: number
        bank_seconds:
          type: number
        on_timeout:
          description: '`default_move` plays for the seat, which forfeits at the third timeout in a row.'
          enum:
          - default_move
          - forfeit
          type: string
      required:
      - move_seconds
      - bank_seconds
      - on_timeout
    Club:
      description: A lasting group of people with roles, which holds contests.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        private:
          description: Only its members see it, its contests and their games.
          type: boolean
        open_entry:
          description: Anyone may join.
          type: boolean
        has_join_code:
          description: Whoever has its join code may join.
          type: boolean
        hosting:
          description: The operator has approved its members for hosted bots.
          type: boolean
        member_count:
          description: How many have joined.
          type: integer
        membership:
          description: Null unless the caller has joined or is invited.
          anyOf:
          - $ref: '#/components/schemas/Membership'
          - type: 'null'
        created_at:
          type: string
          format: date-time
      required:
      - id
      - name
      - private
      - open_entry
      - has_join_code
      - hosting
      - member_count
      - membership
      - created_at
    ClubAcceptance:
      description: An invitation to a club that was taken up.
      type: object
      properties:
        club:
          $ref: '#/components/schemas/Club'
        name:
          description: The name of the player who has the place.
          type: string
        token:
          description: 'If the claim made a new player: their token, shown this once.'
          anyOf:
          - type: string
          - type: 'null'
      required:
      - club
      - name
      - token
    ClubChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
          examples:
          - Algorithms 101
        open_entry:
          type: boolean
          description: Anyone may join. By default only those invited; a private club is never open.
      additionalProperties: false
      description: What can be changed of a club.
    ClubEntries:
      description: What came of entering a club's members.
      type: object
      properties:
        entered:
          description: How many entrants are new.
          type: integer
        unchanged:
          description: How many had been entered before, even if they have withdrawn since.
          type: integer
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/LeftOut'
      required:
      - entered
      - unchanged
      - left_out
    ClubEvent:
      description: An entry of a club's audit log.
      type: object
      properties:
        id:
          description: 1, 2, 3 and so on.
          type: integer
        type:
          description: Such as `member_joined`; the guide to clubs lists them.
          type: string
        at:
          type: string
          format: date-time
        text:
          description: What happened, in a sentence.
          type: string
        by:
          description: The name of whoever acted.
          type: string
        member:
          description: The id of the member that it is about.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - type
      - at
      - text
      - by
      - member
    ClubEventPage:
      description: A club's audit log, oldest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubEvent'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    ClubJoining:
      type: object
      properties:
        join_code:
          type: string
          minLength: 1
          maxLength: 200
          description: The club's join code.
      additionalProperties: false
      description: How to get in, without an invitation.
    ClubMember:
      description: A row of a club's list.
      type: object
      properties:
        id:
          type: string
        name:
          description: As the club lists them. Outsiders are shown the player's name instead.
          type: string
        role:
          enum:
          - member
          - organiser
          - owner
          type: string
        status:
          description: '`unclaimed` waits for the holder of a claim code.'
          enum:
          - invited
          - joined
          - unclaimed
          type: string
        player:
          description: The name of the player who has joined or is invited.
          anyOf:
          - type: string
          - type: 'null'
        team:
          description: The team's name.
          anyOf:
          - type: string
          - type: 'null'
        team_bot:
          description: The name of the bot that their team maintains.
          anyOf:
          - type: string
          - type: 'null'
        external_id:
          description: Such as a student number. Null except for organisers.
          anyOf:
          - type: string
          - type: 'null'
        email:
          description: Null except for organisers.
          anyOf:
          - type: string
          - type: 'null'
        account_made_by_club:
          description: The player was made by claiming this row. Null except for organisers.
          anyOf:
          - type: boolean
          - type: 'null'
      required:
      - id
      - name
      - role
      - status
      - player
      - team
      - team_bot
      - external_id
      - email
      - account_made_by_club
    ClubMemberChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: As the club lists them. By default the player's name.
        role:
          type: string
          enum:
          - owner
          - organiser
          - member
          description: Only an owner appoints owners and organisers.
        team:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The name of their team.
        external_id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Such as a student number. Only organisers see it.
        email:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 254
          description: Only organisers see it.
      additionalProperties: false
      description: What can be changed of a member. Null clears a field.
    ClubMemberPage:
      description: A club's members, in the order in which they were listed.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubMember'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    ClubPage:
      description: Clubs, newest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Club'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    ClubRosterLine:
      description: What a class list did for one person.
      type: object
      properties:
        row:
          description: As the spreadsheet numbers it.
          type: integer
        change:
          enum:
          - added
          - unchanged
          - updated
          type: string
        member:
          $ref: '#/components/schemas/ClubMember'
      required:
      - row
      - change
      - member
    ClubRosterReport:
      description: What a class list did, or on a dry run would do.
      type: object
      properties:
        dry_run:
          type: boolean
        added:
          description: How many people are new.
          type: integer
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubRosterLine'
        notes:
          description: How the file was read, and what was passed over.
          type: array
          items:
            type: string
        columns:
          type: array
          items:
            $ref: '#/components/schemas/RosterColumn'
      required:
      - dry_run
      - added
      - items
      - notes
      - columns
    Competition:
      description: Stages in order or side by side, each a tournament or a ladder.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        status:
          description: '`scheduled`, `running`, `finished` or `cancelled`.'
          type: string
        version:
          description: The id of its last event.
          type: integer
        organiser:
          type: string
        club:
          anyOf:
          - type: string
          - type: 'null'
        private:
          type: boolean
        rulesets:
          type: array
          items:
            type: string
        entrants:
          description: How many are active.
          type: integer
        submissions_close_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        created_at:
          type: string
          format: date-time
        ended_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        definition:
          $ref: '#/components/schemas/CompetitionDefinition'
        scoring:
          description: How the final places and points are worked out, in plain sentences.
          type: string
        stages:
          type: array
          items:
            $ref: '#/components/schemas/CompetitionStage'
        takes_entries:
          description: Whether a player could enter now.
          type: boolean
        may_organise:
          description: Whether the caller is one of its organisers.
          type: boolean
        my_entrant:
          description: The id of the caller's entrant.
          anyOf:
          - type: string
          - type: 'null'
        next_step:
          description: What the caller must do next, in plain sentences.
          type: string
      required:
      - id
      - name
      - status
      - version
      - organiser
      - club
      - private
      - rulesets
      - entrants
      - submissions_close_at
      - created_at
      - ended_at
      - definition
      - scoring
      - stages
      - takes_entries
      - may_organise
      - my_entrant
      - next_step
    CompetitionDefinition:
      description: A competition as its organiser defined it. It can be sent back as a `NewCompetition`, which describes it.
      type: object
      properties:
        name:
          type: string
        stages:
          type: array
          items:
            $ref: '#/components/schemas/StageDefinition'
        key:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        description:
          type: string
          default: ''
        club:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        private:
          type: boolean
          default: false
        open_entry:
          type: boolean
          default: true
        hosted_only:
          type: boolean
          default: false
        submissions_close_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          default: null
        place_points:
          anyOf:
          - type: array
            items:
              type: number
          - type: 'null'
          default: null
        season:
          anyOf:
          - $ref: '#/components/schemas/SeasonDefinition'
          - type: 'null'
          default: null
      required:
      - name
      - stages
    CompetitionEntrant:
      description: A player, a team or a house bot that has entered a competition.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        status:
          description: '`invited`, `active` or `withdrawn`.'
          type: string
        members:
          description: Players' names.
          type: array
          items:
            type: string
        house:
          anyOf:
          - type: string
          - type: 'null'
        seed:
          anyOf:
          - type: integer
          - type: 'null'
        deadline:
          description: With any extension. Shown to its members and the organisers only.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        submissions:
          description: Shown to its members and the organisers only.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/CompetitionSubmission'
          - type: 'null'
        places:
          description: Null unless one entrant was asked for.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/StagePlace'
          - type: 'null'
      required:
      - id
      - name
      - status
      - members
      - house
      - seed
      - deadline
      - submissions
      - places
    CompetitionEntrantPage:
      description: Entrants, in order of entry.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CompetitionEntrant'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    CompetitionEvent:
      description: Something that happened in a competition. Whoever may see the competition may read it.
      type: object
      properties:
        id:
          description: 1, 2, 3 and so on.
          type: integer
        type:
          description: Such as `stage_started`; the guide to competitions lists them.
          type: string
        at:
          type: string
          format: date-time
        text:
          description: What happened, in a sentence.
          type: string
        by:
          description: Who did it; null for what the competition did by itself.
          anyOf:
          - type: string
          - type: 'null'
        stage:
          description: The id of the stage that it is about.
          anyOf:
          - type: string
          - type: 'null'
        entrant:
          description: The id of the entrant that it is about.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - type
      - at
      - text
      - by
      - stage
      - entrant
    CompetitionEventPage:
      description: Events, oldest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CompetitionEvent'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    CompetitionPage:
      description: Competitions, newest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CompetitionSummary'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    CompetitionPlan:
      description: What a definition would do.
      type: object
      properties:
        competition:
          description: The id of the competition that it would amend.
          anyOf:
          - type: string
          - type: 'null'
        problems:
          description: It is refused unless this is empty.
          type: array
          items:
            $ref: '#/components/schemas/DefinitionProblem'
        warnings:
          description: What is unwise, or would go wrong with this field.
          type: array
          items:
            $ref: '#/components/schemas/DefinitionProblem'
        entrants:
          description: How many it was worked out for.
          type: integer
        games:
          description: About how many, in all its stages.
          type: integer
        scoring:
          type: string
        stages:
          type: array
          items:
            $ref: '#/components/schemas/PlannedStage'
      required:
      - competition
      - problems
      - warnings
      - entrants
      - games
      - scoring
      - stages
    CompetitionStage:
      description: A line of the timetable, and how far that stage has come.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        rules:
          description: Who plays it and how, in plain sentences.
          type: string
        when:
          description: What it waits for, apart from `starts_at`.
          type: string
        starts_at:
          description: The earliest time at which it can start.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        ends_at:
          description: 'For a ladder: when its versions are frozen.'
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        entrants:
          type: integer
        games:
          description: 'About how many. For a ladder: to place one version each, and to finish.'
          type: integer
        status:
          description: '`waiting`, perhaps `play_off`, `running`, `provisional`, `confirmed`.'
          type: string
        obstacle:
          description: Why it waits for an organiser, if something went wrong.
          anyOf:
          - type: string
          - type: 'null'
        parts:
          type: array
          items:
            $ref: '#/components/schemas/StagePart'
        play_offs:
          type: array
          items:
            $ref: '#/components/schemas/StagePart'
        started_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        ended_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - id
      - name
      - rules
      - when
      - starts_at
      - ends_at
      - entrants
      - games
      - status
      - obstacle
      - parts
      - play_offs
      - started_at
      - ended_at
    CompetitionStanding:
      description: One line of a competition's standings, which count its confirmed stages.
      type: object
      properties:
        rank:
          type: integer
        entrant:
          description: The entrant's id.
          type: string
        name:
          type: string
        points:
          type: number
        places:
          description: Its place in each stage that it played, by the stage's id.
          type: object
          additionalProperties:
            type: integer
        scores:
          description: 'In a season: what each stage gave it.'
          type: object
          additionalProperties:
            type: number
        dropped:
          description: 'In a season: the stages that do not count for it.'
          type: array
          items:
            type: string
      required:
      - rank
      - entrant
      - name
      - points
      - places
      - scores
      - dropped
    CompetitionStandingPage:
      description: The standings, best first. They are final once the competition has `finished`.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CompetitionStanding'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    CompetitionSubmission:
      description: The bot that plays one game for an entrant.
      type: object
      properties:
        ruleset:
          type: string
        bot:
          type: string
        version:
          description: The one that plays, or would be frozen now. Null if none works.
          anyOf:
          - type: integer
          - type: 'null'
        chosen:
          description: If false, it follows the bot's latest working version.
          type: boolean
        frozen:
          type: boolean
      required:
      - ruleset
      - bot
      - version
      - chosen
      - frozen
    CompetitionSummary:
      description: A competition in a list.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        status:
          description: '`scheduled`, `running`, `finished` or `cancelled`.'
          type: string
        version:
          description: The id of its last event.
          type: integer
        organiser:
          type: string
        club:
          anyOf:
          - type: string
          - type: 'null'
        private:
          type: boolean
        rulesets:
          type: array
          items:
            type: string
        entrants:
          description: How many are active.
          type: integer
        submissions_close_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        created_at:
          type: string
          format: date-time
        ended_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - id
      - name
      - status
      - version
      - organiser
      - club
      - private
      - rulesets
      - entrants
      - submissions_close_at
      - created_at
      - ended_at
    ContestTable:
      description: The seats and options at which skill shows best. Ladders use them by default.
      type: object
      properties:
        seats:
          type: integer
        options:
          type: object
          additionalProperties: true
      required:
      - seats
      - options
    CriteriaAxis:
      description: Two criteria that oppose each other.
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          minLength: 1
        criteria:
          type: array
          items:
            type: string
            maxLength: 60
            minLength: 1
          maxItems: 2
          minItems: 2
      required:
      - name
      - criteria
      additionalProperties: false
    CriteriaCard:
      description: A card. `headline` is its black box, and `meets` holds its black and grey boxes.
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        kind:
          enum:
          - me_too
          - product
          - reset
          - trump
          type: string
        headline:
          anyOf:
          - type: string
          - type: 'null'
        meets:
          type: array
          items:
            type: string
        rank:
          description: A trump's rank, 1 to 16.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - id
      - name
      - kind
      - headline
      - meets
      - rank
    CriteriaCardDrawn:
      description: A seat drew a card, which only it sees.
      type: object
      properties:
        type:
          type: string
          const: criteria.card_drawn
          default: criteria.card_drawn
        seat:
          type: integer
        card:
          anyOf:
          - $ref: '#/components/schemas/CriteriaCard'
          - type: 'null'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - card
      - id
      - turn
      - at
    CriteriaCardPlayed:
      description: A seat put a card on the table.
      type: object
      properties:
        type:
          type: string
          const: criteria.card_played
          default: criteria.card_played
        seat:
          type: integer
        card:
          $ref: '#/components/schemas/CriteriaCard'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - card
      - id
      - turn
      - at
    CriteriaCommitteeAnswered:
      description: 'Solitaire: the Committee turned up cards, and played the first legal one if there was any.'
      type: object
      properties:
        type:
          type: string
          const: criteria.committee_answered
          default: criteria.committee_answered
        turned_up:
          type: array
          items:
            $ref: '#/components/schemas/CriteriaCard'
        played:
          anyOf:
          - $ref: '#/components/schemas/CriteriaCard'
          - type: 'null'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - turned_up
      - played
      - id
      - turn
      - at
    CriteriaDeck:
      description: Axes and cards. A card may meet both or neither side of an axis.
      type: object
      properties:
        axes:
          type: array
          items:
            $ref: '#/components/schemas/CriteriaAxis'
          maxItems: 16
          minItems: 1
        cards:
          type: array
          items:
            $ref: '#/components/schemas/CriteriaDeckCard'
          maxItems: 500
      required:
      - axes
      - cards
      additionalProperties: false
    CriteriaDeckCard:
      description: A card of a deck. A product has a headline, which it must meet; a RESET has none.
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          minLength: 1
        meets:
          type: array
          items:
            type: string
            maxLength: 60
            minLength: 1
          maxItems: 32
        headline:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
          default: null
        kind:
          enum:
          - product
          - reset
          default: product
          type: string
      required:
      - name
      - meets
      additionalProperties: false
    CriteriaOptions:
      description: The options of Criteria.
      type: object
      properties:
        tiebreaker:
          description: After a tie for first, play out the cards in hand.
          type: boolean
          default: false
        finish_last_round:
          description: Finish the round in which the last card is drawn.
          type: boolean
          default: false
        blanks:
          description: What the 16 blanks serve as.
          enum:
          - me_too
          - none
          - trump
          default: none
          type: string
        copies:
          description: Decks shuffled together. By default one, and two from five seats.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 3
          - type: 'null'
          default: null
        difficulty:
          description: 'Solitaire: the cards that the Committee turns up.'
          type: integer
          minimum: 1
          maximum: 12
          default: 6
        deck:
          description: Your own deck, in place of ours.
          anyOf:
          - $ref: '#/components/schemas/CriteriaDeck'
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
    CriteriaPass:
      description: Play no card. You may still play later in the round.
      type: object
      properties:
        type:
          type: string
          const: pass
          default: pass
      required:
      - type
      additionalProperties: false
    CriteriaPlay:
      description: Play a card from your hand.
      type: object
      properties:
        type:
          type: string
          const: play
          default: play
        card:
          description: The card's id.
          type: integer
      required:
      - type
      - card
      additionalProperties: false
    CriteriaRoundEnded:
      description: The table was cleared. `winner` is a seat if the round was `won`.
      type: object
      properties:
        type:
          type: string
          const: criteria.round_ended
          default: criteria.round_ended
        how:
          enum:
          - reset
          - unfinished
          - won
          - won_by_committee
          type: string
        winner:
          anyOf:
          - type: integer
          - type: 'null'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - how
      - winner
      - id
      - turn
      - at
    CriteriaTiebreakBegan:
      description: These seats tied for first, so the cards in hand are played out.
      type: object
      properties:
        type:
          type: string
          const: criteria.tiebreak_began
          default: criteria.tiebreak_began
        tied:
          type: array
          items:
            type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - tied
      - id
      - turn
      - at
    CriteriaView:
      description: A table of Criteria.
      type: object
      properties:
        ruleset:
          type: string
          const: criteria
          default: criteria
        seat:
          description: Whose view this is; null for a spectator.
          anyOf:
          - type: integer
          - type: 'null'
        options:
          $ref: '#/components/schemas/CriteriaOptions'
        legal_moves:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/CriteriaPlay'
            - $ref: '#/components/schemas/CriteriaPass'
            - $ref: '#/components/schemas/UnknownMove'
        move_ranges:
          description: The fields of `legal_moves` that take other values too.
          type: array
          items:
            $ref: '#/components/schemas/MoveRange'
        phase:
          enum:
          - last_round
          - main
          - over
          - tiebreak
          type: string
        hand:
          description: Empty for a spectator.
          type: array
          items:
            $ref: '#/components/schemas/CriteriaCard'
        criteria:
          description: Established in this round, in order.
          type: array
          items:
            type: string
        table:
          description: This round's cards, in order.
          type: array
          items:
            $ref: '#/components/schemas/CriteriaCard'
        discarded:
          description: The ids of the cards that are out of the game.
          type: array
          items:
            type: integer
        hand_sizes:
          type: array
          items:
            type: integer
        draw_pile:
          description: How many cards are left to draw.
          type: integer
        to_play:
          description: The seat whose turn it is.
          type: integer
        leader:
          description: The seat that played the last card, or that leads an empty table.
          type: integer
        must_play:
          description: The seat to play is leading and may not pass.
          type: boolean
        rounds_won:
          type: array
          items:
            type: integer
        tiebreak_rounds_won:
          type: array
          items:
            type: integer
        committee_rounds_won:
          description: Solitaire only.
          type: integer
      required:
      - ruleset
      - seat
      - options
      - legal_moves
      - move_ranges
      - phase
      - hand
      - criteria
      - table
      - discarded
      - hand_sizes
      - draw_pile
      - to_play
      - leader
      - must_play
      - rounds_won
      - tiebreak_rounds_won
      - committee_rounds_won
    DefinitionProblem:
      description: One thing that is wrong with a definition.
      type: object
      properties:
        field:
          description: Such as `stages[1].top`. Stages count from 0.
          type: string
        detail:
          type: string
      required:
      - field
      - detail
    Entrant:
      description: 'One side in a tournament: a player, a house bot or a team.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        status:
          description: '`dropped` had not accepted by the start.'
          enum:
          - active
          - dropped
          - invited
          - withdrawn
          type: string
        seed:
          description: 1 is best. At the start, those without follow in order of entry.
          anyOf:
          - type: integer
          - type: 'null'
        members:
          type: array
          items:
            $ref: '#/components/schemas/Member'
        claim_code:
          description: That of its only member, if it has just one.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - name
      - status
      - seed
      - members
      - claim_code
    EntrantPage:
      description: Entrants, in order of entry.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    Event:
      description: Something that happened in a game.
      anyOf:
      - $ref: '#/components/schemas/GameCreated'
      - $ref: '#/components/schemas/SeatTaken'
      - $ref: '#/components/schemas/SeatDeclined'
      - $ref: '#/components/schemas/GameStarted'
      - $ref: '#/components/schemas/MessageSent'
      - $ref: '#/components/schemas/SeatForfeited'
      - $ref: '#/components/schemas/GameEnded'
      - $ref: '#/components/schemas/MoveSealed'
      - $ref: '#/components/schemas/MovePlayed'
      - $ref: '#/components/schemas/CriteriaCardPlayed'
      - $ref: '#/components/schemas/CriteriaCardDrawn'
      - $ref: '#/components/schemas/CriteriaCommitteeAnswered'
      - $ref: '#/components/schemas/CriteriaRoundEnded'
      - $ref: '#/components/schemas/CriteriaTiebreakBegan'
      - $ref: '#/components/schemas/WinterWarCardsRevealed'
      - $ref: '#/components/schemas/WinterWarSnowballThrown'
      - $ref: '#/components/schemas/WinterWarGatherDieRolled'
      - $ref: '#/components/schemas/WinterWarInterfered'
      - $ref: '#/components/schemas/WinterWarSnowballsGathered'
      - $ref: '#/components/schemas/WinterWarRoundEnded'
      - $ref: '#/components/schemas/WinterWarBuddyNamed'
      - $ref: '#/components/schemas/SkatingCardsRevealed'
      - $ref: '#/components/schemas/SkatingBlockStood'
      - $ref: '#/components/schemas/SkatingDieStacked'
      - $ref: '#/components/schemas/SkatingRoutineEnded'
      - $ref: '#/components/schemas/SkatingDieTossed'
      - $ref: '#/components/schemas/SkatingMarked'
      - $ref: '#/components/schemas/SkatingOrderFixed'
      - $ref: '#/components/schemas/SkatingTeamsShown'
      - $ref: '#/components/schemas/SkiingBallRolled'
      - $ref: '#/components/schemas/SkiingPenaltyGiven'
      - $ref: '#/components/schemas/SkiingRunEnded'
      - $ref: '#/components/schemas/SkiingRoundEnded'
      - $ref: '#/components/schemas/TobogganPushed'
      - $ref: '#/components/schemas/TobogganCigarettePlaced'
      - $ref: '#/components/schemas/TobogganBillboardPlaced'
      - $ref: '#/components/schemas/TobogganEndedEarly'
      - $ref: '#/components/schemas/LyndigPerformanceBegan'
      - $ref: '#/components/schemas/LyndigTurnBegan'
      - $ref: '#/components/schemas/LyndigCardsHandled'
      - $ref: '#/components/schemas/LyndigShot'
      - $ref: '#/components/schemas/LyndigPuckFell'
      - $ref: '#/components/schemas/LyndigFlagsPlanted'
      - $ref: '#/components/schemas/LyndigCardPlayed'
      - $ref: '#/components/schemas/LyndigTurnEnded'
      - $ref: '#/components/schemas/LyndigPerformanceEnded'
      - $ref: '#/components/schemas/UnknownEvent'
    EventPage:
      description: Events, oldest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    Failure:
      description: Background work that kept failing, and waits for the operator.
      type: object
      properties:
        id:
          type: string
        queue:
          description: The kind of work, such as `clocks` or `results`.
          type: string
        subject:
          description: The id of what it is about, such as a game or a tournament.
          type: string
        attempts:
          type: integer
        error:
          description: The last error. The log has its traceback.
          type: string
        at:
          description: When it was set aside.
          type: string
          format: date-time
      required:
      - id
      - queue
      - subject
      - attempts
      - error
      - at
    FailurePage:
      description: Work that is set aside, oldest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Failure'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    Feed:
      description: A player's news.
      type: object
      properties:
        items:
          description: Oldest first. A turn that has been played since is left out.
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        waiting:
          description: How many turns and invitations wait for the player now.
          type: integer
        cursor:
          description: Send this as `?after=` next time.
          type: string
      required:
      - items
      - waiting
      - cursor
    Frame:
      description: The table as a turn began, or as the game ended. The events with the turn before lead up to it.
      type: object
      properties:
        turn:
          type: integer
        to_move:
          type: array
          items:
            type: integer
        view:
          description: The spectator's view.
          $ref: '#/components/schemas/View'
        seat_views:
          description: By seat, without legal moves; null where it adds nothing to `view`.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/View'
            - type: 'null'
        totals:
          description: The score so far, by seat.
          type: array
          items:
            type: integer
      required:
      - turn
      - to_move
      - view
      - seat_views
      - totals
    Game:
      description: A game as the caller may see it.
      type: object
      properties:
        id:
          type: string
        ruleset:
          type: string
        rules_version:
          description: The version of the rules that it is played by.
          type: integer
        status:
          description: It is `waiting` until every seat is filled, and `expired` if it was left idle.
          enum:
          - aborted
          - active
          - expired
          - finished
          - waiting
          type: string
        version:
          description: The `id` of the game's last event.
          type: integer
        turn:
          description: Send this with a move. It is 0 until the game begins.
          type: integer
        to_move:
          description: The seats that have yet to submit in this turn.
          type: array
          items:
            type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        sides:
          description: The public teams; empty while they have yet to be drawn.
          type: array
          items:
            type: array
            items:
              type: integer
        seat:
          description: The seat through whose eyes this is; null for a spectator.
          anyOf:
          - type: integer
          - type: 'null'
        my_seats:
          description: Every seat that the caller holds.
          type: array
          items:
            type: integer
        pending_move:
          description: My own sealed move, while others have yet to submit.
          anyOf:
          - $ref: '#/components/schemas/Move'
          - type: 'null'
        options:
          $ref: '#/components/schemas/Options'
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        private:
          description: Only its players and its creator can see it.
          type: boolean
        rated:
          description: Its result changes its players' ratings.
          type: boolean
        tournament:
          description: The id of the tournament that the game belongs to.
          anyOf:
          - type: string
          - type: 'null'
        seed_commitment:
          description: The SHA-256 of the seed's bytes, in hex.
          type: string
        seed_chosen:
          description: The creator chose the seed, and so can know every draw.
          type: boolean
        created_at:
          type: string
          format: date-time
        ended_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        server_time:
          description: When this answer was made. Measure a `deadline` against it.
          type: string
          format: date-time
        view:
          description: Null until the game begins, in lists, and if its rules are gone.
          anyOf:
          - $ref: '#/components/schemas/View'
          - type: 'null'
        result:
          description: Null unless it is `finished`.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        events:
          description: 'Only from `/v1/turns?events=true`: all from this seat''s last move on.'
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Event'
          - type: 'null'
        rating:
          description: 'If it was asked to be rated: from its deal on, whether it counts, and if not why.'
          anyOf:
          - $ref: '#/components/schemas/RatingVerdict'
          - type: 'null'
        ladder:
          description: The id of the ladder that the game belongs to.
          anyOf:
          - type: string
          - type: 'null'
        rematch_of:
          description: The id of the game whose rematch this is.
          anyOf:
          - type: string
          - type: 'null'
        created_by_me:
          description: The caller created it, whether or not they hold a seat.
          type: boolean
      required:
      - id
      - ruleset
      - rules_version
      - status
      - version
      - turn
      - to_move
      - seats
      - sides
      - seat
      - my_seats
      - pending_move
      - options
      - clock
      - private
      - rated
      - tournament
      - seed_commitment
      - seed_chosen
      - created_at
      - ended_at
      - server_time
      - view
      - result
      - events
      - rating
      - ladder
      - rematch_of
      - created_by_me
      allOf:
      - anyOf:
        - type: object
          description: The options of Criteria.
          properties:
            ruleset:
              type: string
              const: criteria
            options:
              $ref: '#/components/schemas/CriteriaOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Winter War.
          properties:
            ruleset:
              type: string
              const: winter-war
            options:
              $ref: '#/components/schemas/WinterWarOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Competitive Figure Skating.
          properties:
            ruleset:
              type: string
              const: figure-skating
            options:
              $ref: '#/components/schemas/SkatingOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Downdraft Skiing.
          properties:
            ruleset:
              type: string
              const: downdraft-skiing
            options:
              $ref: '#/components/schemas/SkiingOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Tobacconist Tobogganists.
          properties:
            ruleset:
              type: string
              const: tobogganists
            options:
              $ref: '#/components/schemas/TobogganOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Triple Lyndig.
          properties:
            ruleset:
              type: string
              const: triple-lyndig
            options:
              $ref: '#/components/schemas/LyndigOptions'
          required:
          - ruleset
          - options
        - $ref: '#/components/schemas/UnknownRuleset'
    GameCreated:
      description: Always the first event.
      type: object
      properties:
        type:
          type: string
          const: game_created
          default: game_created
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - id
      - turn
      - at
    GameEnded:
      description: Always the last event. Only a `finished` game has a result.
      type: object
      properties:
        type:
          type: string
          const: game_ended
          default: game_ended
        status:
          enum:
          - aborted
          - active
          - expired
          - finished
          - waiting
          type: string
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - status
      - result
      - id
      - turn
      - at
    GameMove:
      description: A move for one turn of one game.
      type: object
      properties:
        game:
          description: The game's id.
          type: string
        turn:
          description: The game's `turn`. It makes the move safe to repeat.
          type: integer
          minimum: 0
          maximum: 2147483647
        move:
          $ref: '#/components/schemas/Move'
        seat:
          description: Needed if you hold several.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
          default: null
        log:
          description: For your own eyes, in the game's logs. About 4 KB of it is kept.
          anyOf:
          - type: string
          - type: 'null'
          default: null
        label:
          description: Your bot's version. The seat shows the latest.
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
          default: null
        fallback:
          description: 'Marks a move that is sent because the bot failed to choose: why, such as `exception`.'
          anyOf:
          - type: string
            maxLength: 30
            pattern: ^[a-z_]{1,30}$
          - type: 'null'
          default: null
      required:
      - game
      - turn
      - move
      additionalProperties: false
    GamePage:
      description: Games, newest first, without their views.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    GameStarted:
      description: Every seat is filled, and turn 1 begins.
      type: object
      properties:
        type:
          type: string
          const: game_started
          default: game_started
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - id
      - turn
      - at
    HeadToHead:
      description: How some neighbours in the standings have done against each other.
      type: object
      properties:
        names:
          description: In the order of the standings.
          type: array
          items:
            type: string
        versions:
          description: Their current versions; null for a house bot.
          type: array
          items:
            anyOf:
            - type: integer
            - type: 'null'
        scores:
          description: '`scores[a][b]` is how `a` did against `b`.'
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/LadderScore'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - names
      - versions
      - scores
      - next
    Health:
      description: All is well.
      type: object
      properties:
        status:
          enum:
          - ok
          type: string
      required:
      - status
    HostedLanguage:
      description: A language that hosted bots may be written in.
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        version:
          type: string
      required:
      - id
      - title
      - version
    Hosting:
      description: Whether and how this server hosts bots.
      type: object
      properties:
        available:
          type: boolean
        mode:
          description: 'Whose bots: `approved` players'', `everyone`''s with a name, or `off`.'
          type: string
        reason:
          description: Why it is not available.
          anyOf:
          - type: string
          - type: 'null'
        remedy:
          description: What the operator can do about that.
          anyOf:
          - type: string
          - type: 'null'
        languages:
          description: Empty until a worker has tested its sandbox.
          type: array
          items:
            $ref: '#/components/schemas/HostedLanguage'
        limits:
          $ref: '#/components/schemas/HostingLimits'
        account:
          description: Null unless the caller is a player.
          anyOf:
          - $ref: '#/components/schemas/HostingAccount'
          - type: 'null'
      required:
      - available
      - mode
      - reason
      - remedy
      - languages
      - limits
      - account
    HostingAccount:
      description: Where the caller stands.
      type: object
      properties:
        approved:
          description: Whether the caller may upload, while hosting is available.
          type: boolean
        uploads:
          description: In the present hour of the budget.
          type: integer
        cpu_seconds:
          description: In the present day of the budget.
          type: number
      required:
      - approved
      - uploads
      - cpu_seconds
    HostingLimits:
      description: What one owner, upload, process and turn may use.
      type: object
      properties:
        bots:
          description: For one owner.
          type: integer
        uploads_per_hour:
          type: integer
        cpu_seconds_per_day:
          description: For one owner's builds and games together.
          type: number
        upload_bytes:
          description: Of an upload, and of its files once unpacked.
          type: integer
        upload_files:
          type: integer
        build_cpu_seconds:
          type: number
        start_cpu_seconds:
          description: For starting a process, besides its first turn's own.
          type: number
        turn_cpu_seconds:
          description: Unless a contest sets its own allowance.
          type: number
        memory_mb:
          type: integer
        threads:
          type: integer
        disk_mb:
          description: In `/tmp`.
          type: integer
        turn_log_bytes:
          type: integer
        game_log_bytes:
          type: integer
        faults_to_forfeit:
          type: integer
      required:
      - bots
      - uploads_per_hour
      - cpu_seconds_per_day
      - upload_bytes
      - upload_files
      - build_cpu_seconds
      - start_cpu_seconds
      - turn_cpu_seconds
      - memory_mb
      - threads
      - disk_mb
      - turn_log_bytes
      - game_log_bytes
      - faults_to_forfeit
    Invitation:
      description: A place that waits to be claimed, and what to send to its person.
      type: object
      properties:
        name:
          type: string
        email:
          anyOf:
          - type: string
          - type: 'null'
        external_id:
          anyOf:
          - type: string
          - type: 'null'
        team:
          anyOf:
          - type: string
          - type: 'null'
        link:
          description: Opens in the browser.
          type: string
        command:
          description: Does the same in a terminal.
          type: string
        claim_code:
          type: string
      required:
      - name
      - email
      - external_id
      - team
      - link
      - command
      - claim_code
    InvitationList:
      description: Every invitation that is still open. Reading it changes none of them.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
        signup_code_needed:
          description: New players also need the server's sign-up code.
          type: boolean
      required:
      - items
      - signup_code_needed
    JoinCode:
      description: A code with which anybody may join a club.
      type: object
      properties:
        join_code:
          description: Shown this once. It works until it is replaced or revoked.
          type: string
      required:
      - join_code
    KeyFrame:
      description: Where a moving thing is at one moment. Between two key frames it moves in a straight line.
      type: object
      properties:
        t:
          description: Milliseconds since the shot began.
          type: integer
        x:
          description: Millimetres.
          type: integer
        y:
          description: Millimetres.
          type: integer
        angle:
          description: Tenths of a degree; 0 for a thing whose turning does not matter.
          type: integer
      required:
      - t
      - x
      - y
      - angle
    Ladder:
      description: A standing contest in one game, which schedules its own games and ranks bots' versions.
      type: object
      properties:
        id:
          description: A game's public ladder has the game's id.
          type: string
        name:
          type: string
        ruleset:
          type: string
        options:
          type: object
          additionalProperties: true
        entrants_per_table:
          type: integer
        clock:
          description: For remote bots.
          $ref: '#/components/schemas/Clock'
        cpu_seconds:
          description: For a hosted bot's turn. Null stands for the server's.
          anyOf:
          - type: number
          - type: 'null'
        precision:
          description: A version is placed once its interval is within this many Elo.
          type: number
        max_simultaneous_games:
          type: integer
        max_bots_per_owner:
          anyOf:
          - type: integer
          - type: 'null'
        ends_at:
          description: When the versions are frozen.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        final_games_per_entrant:
          description: The budget of games after that.
          type: integer
        status:
          description: It is `closing` while it plays its final games.
          enum:
          - closing
          - ended
          - open
          type: string
        version:
          description: It rises with each change. Send it as `after` to wait for the next.
          type: integer
        organiser:
          description: Null for a game's public ladder.
          anyOf:
          - type: string
          - type: 'null'
        anchor:
          description: The house bot that is rated 1000.
          type: string
        entrants:
          type: integer
        games:
          description: How many have been counted.
          type: integer
        games_in_play:
          description: With none, the ladder is resting.
          type: integer
        created_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        ended_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        club:
          description: The id of the club that holds it.
          anyOf:
          - type: string
          - type: 'null'
        private:
          description: Only its club, or else those invited, see it and its games.
          type: boolean
      required:
      - id
      - name
      - ruleset
      - options
      - entrants_per_table
      - clock
      - cpu_seconds
      - precision
      - max_simultaneous_games
      - max_bots_per_owner
      - ends_at
      - final_games_per_entrant
      - status
      - version
      - organiser
      - anchor
      - entrants
      - games
      - games_in_play
      - created_at
      - ended_at
      - club
      - private
    LadderChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
          examples:
          - Winter Ladder
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the versions are frozen, with a time zone. Without it, the organiser ends it.
        max_simultaneous_games:
          type: integer
          minimum: 1
          maximum: 64
          description: In all; by default 16.
        max_bots_per_owner:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 2147483647
          description: By default there is no limit.
        final_games_per_entrant:
          type: integer
          minimum: 0
          maximum: 5000
          description: The budget of games after the versions are frozen; by default 200.
      additionalProperties: false
      description: What can be changed until the ladder's end.
    LadderEntrant:
      description: A bot on a ladder. All but `versions` is about its current version.
      type: object
      properties:
        ladder:
          type: string
        ladder_version:
          description: Send it as `after` to wait for a change.
          type: integer
        ladder_status:
          enum:
          - closing
          - ended
          - open
          type: string
        name:
          type: string
        owner:
          type: string
        hosted:
          type: boolean
        status:
          enum:
          - active
          - benched
          - removed
          - withdrawn
          type: string
        version:
          type: integer
        rank:
          description: Null unless it is `active`.
          anyOf:
          - type: integer
          - type: 'null'
        rating:
          type: number
        low:
          type: number
        high:
          type: number
        games:
          type: integer
        placed:
          description: Its interval has been as narrow as the ladder asks, or as it can get.
          type: boolean
        held_up:
          description: It is not placed, but gets no games for now. `summary` says why.
          type: boolean
        summary:
          description: Where it stands, or why it is benched, in a sentence.
          type: string
        versions:
          description: Oldest first; at most the last 100.
          type: array
          items:
            $ref: '#/components/schemas/LadderVersion'
        by_rival:
          description: The most often met first; at most 100.
          type: array
          items:
            $ref: '#/components/schemas/LadderRival'
        by_seat:
          type: array
          items:
            $ref: '#/components/schemas/LadderSide'
      required:
      - ladder
      - ladder_version
      - ladder_status
      - name
      - owner
      - hosted
      - status
      - version
      - rank
      - rating
      - low
      - high
      - games
      - placed
      - held_up
      - summary
      - versions
      - by_rival
      - by_seat
    LadderPage:
      description: The games' public ladders, and then the others, newest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Ladder'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    LadderPresence:
      description: What a remote bot that is running needs to know.
      type: object
      properties:
        seconds:
          description: It counts as away unless it says so again within this time.
          type: integer
        status:
          description: It is dealt games only while it is `active`.
          enum:
          - active
          - benched
          - removed
          - withdrawn
          type: string
        placed:
          type: boolean
        ladder_status:
          enum:
          - closing
          - ended
          - open
          type: string
      required:
      - seconds
      - status
      - placed
      - ladder_status
    LadderRival:
      description: Results against one version of a rival, or against a house bot.
      type: object
      properties:
        name:
          type: string
        version:
          anyOf:
          - type: integer
          - type: 'null'
        score:
          $ref: '#/components/schemas/LadderScore'
      required:
      - name
      - version
      - score
    LadderScore:
      description: Results against each other side of each game.
      type: object
      properties:
        wins:
          description: How often it finished above the other.
          type: integer
        draws:
          type: integer
        losses:
          type: integer
      required:
      - wins
      - draws
      - losses
    LadderSide:
      description: Results from one side of the table.
      type: object
      properties:
        seats:
          type: array
          items:
            type: integer
        score:
          $ref: '#/components/schemas/LadderScore'
      required:
      - seats
      - score
    LadderStanding:
      description: The place of a bot's current version, or of a house bot.
      type: object
      properties:
        rank:
          description: From 1, house bots included. Null for a bot that is benched.
          anyOf:
          - type: integer
          - type: 'null'
        name:
          type: string
        version:
          description: Null for a house bot.
          anyOf:
          - type: integer
          - type: 'null'
        rating:
          description: In Elo, with the ladder's `anchor` at 1000.
          type: number
        low:
          description: The lower end of the rating's 95 % interval.
          type: number
        high:
          description: The upper end.
          type: number
        games:
          description: Those of this version.
          type: integer
        status:
          description: It is `placing` until its interval is narrow enough.
          enum:
          - benched
          - house
          - placed
          - placing
          type: string
        owner:
          description: The name of its owner. Null for a house bot.
          anyOf:
          - type: string
          - type: 'null'
        hosted:
          description: The server runs it. If false, its author does.
          type: boolean
        too_close_to:
          description: The next bot below, if the games so far cannot tell the two apart.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - rank
      - name
      - version
      - rating
      - low
      - high
      - games
      - status
      - owner
      - hosted
      - too_close_to
    LadderStandingPage:
      description: Standings, best first.
      type: object
      properties:
        ladder:
          $ref: '#/components/schemas/Ladder'
        items:
          type: array
          items:
            $ref: '#/components/schemas/LadderStanding'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - ladder
      - items
      - next
    LadderVersion:
      description: One version's rating.
      type: object
      properties:
        version:
          type: integer
        rating:
          type: number
        low:
          type: number
        high:
          type: number
        games:
          type: integer
      required:
      - version
      - rating
      - low
      - high
      - games
    Leaderboard:
      description: Everybody who has a rating in a ruleset, best first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    LeftOut:
      description: A member or a team that was not entered.
      type: object
      properties:
        name:
          type: string
        reason:
          description: Why not, in a sentence.
          type: string
      required:
      - name
      - reason
    Login:
      description: A terminal's request to be signed in.
      type: object
      properties:
        code:
          description: Show it, so that the person can see that the browser has the same one.
          type: string
        page:
          description: 'Where to approve it: add this to the server''s address and a slash.'
          type: string
        label:
          type: string
        scope:
          description: Of the token that it asks for.
          enum:
          - full
          - play
          type: string
        address:
          description: The network address that asked.
          type: string
        expires_at:
          type: string
          format: date-time
        secret:
          description: Shown only to the terminal that asked, which keeps it.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - code
      - page
      - label
      - scope
      - address
      - expires_at
      - secret
    LoginOutcome:
      description: Whether a login has been approved.
      type: object
      properties:
        player:
          description: Null while nobody has approved it.
          anyOf:
          - $ref: '#/components/schemas/SignedIn'
          - type: 'null'
      required:
      - player
    LoginSecret:
      type: object
      properties:
        secret:
          type: string
          minLength: 1
          maxLength: 200
          description: From `POST /v1/logins`.
      required:
      - secret
      additionalProperties: false
      description: The proof that this is the terminal that asked.
    LyndigCardPlayed:
      description: A performer turned up a card and scored it.
      type: object
      properties:
        type:
          type: string
          const: triple-lyndig.card_played
          default: triple-lyndig.card_played
        play:
          $ref: '#/components/schemas/LyndigPlay'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - play
      - id
      - turn
      - at
    LyndigCardsHandled:
      description: A performer drew, committed or discarded cards, which only the team sees.
      type: object
      properties:
        type:
          type: string
          const: triple-lyndig.cards_handled
          default: triple-lyndig.cards_handled
        seat:
          type: integer
        team:
          description: The Skater's seat and, in pairs, the Partner's.
          type: array
          items:
            type: integer
        how:
          enum:
          - committed
          - discarded
          - drawn
          type: string
        cards:
          description: Null for all but the team.
          anyOf:
          - type: array
            items:
              description: A card's `id`, as in the ruleset's `data.cards`.
              type: string
              maxLength: 40
          - type: 'null'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - team
      - how
      - cards
      - id
      - turn
      - at
    LyndigCommit:
      description: Lay five of your eight cards face down for this turn. The other three are your reserve.
      type: object
      properties:
        type:
          type: string
          const: commit
          default: commit
        cards:
          type: array
          items:
            description: A card's `id`, as in the ruleset's `data.cards`.
            type: string
            maxLength: 40
          maxItems: 8
      required:
      - type
      - cards
      additionalProperties: false
    LyndigDiscard:
      description: Discard these cards of your reserve, or none, face down.
      type: object
      properties:
        type:
          type: string
          const: discard
          default: discard
        cards:
          type: array
          items:
            description: A card's `id`, as in the ruleset's `data.cards`.
            type: string
            maxLength: 40
          maxItems: 8
      required:
      - type
      - cards
      additionalProperties: false
    LyndigFlag:
      description: A completion flag.
      type: object
      properties:
        zone:
          description: 0, 1, 2 along the top from the left, and 3, 4, 5 along the bottom.
          type: integer
        hole:
          description: 'Null if no hole was free: it counts, but is not on the ice.'
          anyOf:
          - $ref: '#/components/schemas/LyndigHole'
          - type: 'null'
      required:
      - zone
      - hole
    LyndigFlagsPlanted:
      description: 'Flags were spent on this seat''s puck: one for a flick, three for a fall.'
      type: object
      properties:
        type:
          type: string
          const: triple-lyndig.flags_planted
          default: triple-lyndig.flags_planted
        seat:
          type: integer
        flags:
          type: array
          items:
            $ref: '#/components/schemas/LyndigFlag'
        flags_left:
          type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - flags
      - flags_left
      - id
      - turn
      - at
    LyndigFlick:
      description: Flick your puck, at the cost of a flag.
      type: object
      properties:
        type:
          type: string
          const: flick
          default: flick
        direction:
          description: 'Tenths of a degree, 0 to 3599: 0 is to the right (+x), 900 down (+y).'
          type: integer
        speed:
          description: Millimetres a second. On clear ice a piece slides speed² / 2000 mm.
          type: integer
      required:
      - type
      - direction
      - speed
      additionalProperties: false
    LyndigHand:
      description: A performer's cards. Only the team sees which they are.
      type: object
      properties:
        seat:
          type: integer
        role:
          enum:
          - partner
          - skater
          type: string
        face_down:
          description: How many committed cards are still to be played.
          type: integer
        held:
          description: The eight drawn, and later the reserve.
          anyOf:
          - type: array
            items:
              description: A card's `id`, as in the ruleset's `data.cards`.
              type: string
              maxLength: 40
          - type: 'null'
        committed:
          description: Null for all but the team.
          anyOf:
          - type: array
            items:
              description: A card's `id`, as in the ruleset's `data.cards`.
              type: string
              maxLength: 40
          - type: 'null'
        discarded:
          description: Played or discarded since the last shuffle.
          anyOf:
          - type: array
            items:
              description: A card's `id`, as in the ruleset's `data.cards`.
              type: string
              maxLength: 40
          - type: 'null'
      required:
      - seat
      - role
      - face_down
      - held
      - committed
      - discarded
    LyndigHold:
      description: A watcher throws nothing in this turn.
      type: object
      properties:
        type:
          type: string
          const: hold
          default: hold
      required:
      - type
      additionalProperties: false
    LyndigHole:
      description: A hole on a zone's rim.
      type: object
      properties:
        x:
          description: Millimetres from the left edge.
          type: integer
        y:
          description: Millimetres from the top edge.
          type: integer
      required:
      - x
      - y
    LyndigObstacle:
      description: An obstacle on the ice, and the seat that threw it.
      type: object
      properties:
        seat:
          type: integer
        kind:
          enum:
          - banana
          - octopus
          type: string
        x:
          description: Millimetres from the left edge.
          type: integer
        y:
          description: Millimetres from the top edge.
          type: integer
      required:
      - seat
      - kind
      - x
      - y
    LyndigOptions:
      description: The options of Triple Lyndig.
      type: object
      properties:
        partners:
          description: Pair the first two seats, the next two and so on, or draw the pairs.
          enum:
          - by_seat
          - random
          default: by_seat
          type: string
        singles:
          description: Everyone skates alone, with the Skater deck.
          type: boolean
          default: false
        programs:
          description: The flags for each program. By default one program of 20, or of 10 in singles.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 2
              maximum: 40
            maxItems: 4
            minItems: 1
          - type: 'null'
          default: null
        shake:
          description: Hand shake, as a percentage of the usual.
          type: integer
          minimum: 0
          maximum: 300
          default: 100
      required: []
      additionalProperties: false
    LyndigPath:
      description: How one piece moved in a shot. `seat` owns it.
      type: object
      properties:
        piece:
          enum:
          - banana
          - octopus
          - puck
          type: string
        seat:
          type: integer
        frames:
          type: array
          items:
            $ref: '#/components/schemas/KeyFrame'
        left_rink:
          type: boolean
      required:
      - piece
      - seat
      - frames
      - left_rink
    LyndigPerform:
      description: Play one of your committed cards.
      type: object
      properties:
        type:
          type: string
          const: perform
          default: perform
        card:
          description: A card's `id`, as in the ruleset's `data.cards`.
          type: string
          maxLength: 40
      required:
      - type
      - card
      additionalProperties: false
    LyndigPerformance:
      description: One team's skate of one program.
      type: object
      properties:
        program:
          description: From 1.
          type: integer
        team:
          description: The Skater's seat and, in pairs, the Partner's.
          type: array
          items:
            type: integer
        flags:
          description: How many flags the team starts with.
          type: integer
        turn_points:
          description: What the cards scored in each turn begun so far.
          type: array
          items:
            type: integer
        bonus:
          description: For the zone with the fewest flags; null until the end.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - program
      - team
      - flags
      - turn_points
      - bonus
    LyndigPerformanceBegan:
      description: A team has picked its bullseye on an empty rink, and starts with freshly shuffled decks.
      type: object
      properties:
        type:
          type: string
          const: triple-lyndig.performance_began
          default: triple-lyndig.performance_began
        program:
          type: integer
        team:
          description: The Skater's seat and, in pairs, the Partner's.
          type: array
          items:
            type: integer
        flags:
          type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - program
      - team
      - flags
      - id
      - turn
      - at
    LyndigPerformanceEnded:
      description: A team is out of flags, and gets its bonus.
      type: object
      properties:
        type:
          type: string
          const: triple-lyndig.performance_ended
          default: triple-lyndig.performance_ended
        performance:
          $ref: '#/components/schemas/LyndigPerformance'
        zone_flags:
          description: The flags in each zone.
          type: array
          items:
            type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - performance
      - zone_flags
      - id
      - turn
      - at
    LyndigPlay:
      description: A card that was played.
      type: object
      properties:
        seat:
          type: integer
        card:
          description: A card's `id`, as in the ruleset's `data.cards`.
          type: string
          maxLength: 40
        ring:
          enum:
          - average
          - excellent
          - perfect
          type: string
        points:
          description: What it added. A x3 on a card of 8 adds 16.
          type: integer
      required:
      - seat
      - card
      - ring
      - points
    LyndigPuck:
      description: A performer's puck.
      type: object
      properties:
        seat:
          type: integer
        x:
          description: Millimetres from the left edge.
          type: integer
        y:
          description: Millimetres from the top edge.
          type: integer
        zone:
          description: 0, 1, 2 along the top from the left, and 3, 4, 5 along the bottom.
          type: integer
        ring:
          description: The best ring that it touches.
          anyOf:
          - enum:
            - average
            - excellent
            - perfect
            type: string
          - type: 'null'
        began_in:
          description: The zone in which it began this turn.
          type: integer
        flicks:
          description: How often it has been flicked in this turn.
          type: integer
        crossed:
          description: 'Its only flick went from corner to far corner: a Triple Lyndig.'
          type: boolean
      required:
      - seat
      - x
      - y
      - zone
      - ring
      - began_in
      - flicks
      - crossed
    LyndigPuckFell:
      description: A puck left the rink, and came back at `x`, `y`.
      type: object
      properties:
        type:
          type: string
          const: triple-lyndig.puck_fell
          default: triple-lyndig.puck_fell
        seat:
          type: integer
        zone:
          description: 0, 1, 2 along the top from the left, and 3, 4, 5 along the bottom.
          type: integer
        x:
          description: Millimetres from the left edge.
          type: integer
        y:
          description: Millimetres from the top edge.
          type: integer
        free:
          description: An obstacle knocked it off, so it costs no flags.
          type: boolean
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - zone
      - x
      - y
      - free
      - id
      - turn
      - at
    LyndigRest:
      description: Play no card. The Skater's rest ends the turn; the Partner's leaves one card unanswered.
      type: object
      properties:
        type:
          type: string
          const: rest
          default: rest
      required:
      - type
      additionalProperties: false
    LyndigShot:
      description: A puck or an obstacle was flicked. The first path is its own, and the others are of what it moved.
      type: object
      properties:
        type:
          type: string
          const: triple-lyndig.shot
          default: triple-lyndig.shot
        seat:
          type: integer
        piece:
          enum:
          - banana
          - octopus
          - puck
          type: string
        intent:
          $ref: '#/components/schemas/LyndigStroke'
        shot:
          description: As it came out.
          $ref: '#/components/schemas/LyndigStroke'
        paths:
          type: array
          items:
            $ref: '#/components/schemas/LyndigPath'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - piece
      - intent
      - shot
      - paths
      - id
      - turn
      - at
    LyndigStand:
      description: Leave your puck where it is. You may flick again if your teammate does.
      type: object
      properties:
        type:
          type: string
          const: stand
          default: stand
      required:
      - type
      additionalProperties: false
    LyndigStart:
      description: The Skater picks the bullseye on which the team starts.
      type: object
      properties:
        type:
          type: string
          const: start
          default: start
        zone:
          description: 0, 1, 2 along the top from the left, and 3, 4, 5 along the bottom.
          type: integer
      required:
      - type
      - zone
      additionalProperties: false
    LyndigStroke:
      description: How a piece is sent on its way.
      type: object
      properties:
        direction:
          description: 'Tenths of a degree, 0 to 3599: 0 is to the right (+x), 900 down (+y).'
          type: integer
        speed:
          description: Millimetres a second. On clear ice a piece slides speed² / 2000 mm.
          type: integer
      required:
      - direction
      - speed
    LyndigThrowObstacle:
      description: A watcher puts an obstacle on the rink's edge and flicks it.
      type: object
      properties:
        type:
          type: string
          const: throw_obstacle
          default: throw_obstacle
        obstacle:
          enum:
          - banana
          - octopus
          type: string
        edge:
          enum:
          - bottom
          - left
          - right
          - top
          type: string
        along:
          description: 'Millimetres: x on the top or bottom edge, y on the left or right.'
          type: integer
        direction:
          description: 'Tenths of a degree, 0 to 3599: 0 is to the right (+x), 900 down (+y).'
          type: integer
        speed:
          description: Millimetres a second. On clear ice a piece slides speed² / 2000 mm.
          type: integer
      required:
      - type
      - obstacle
      - edge
      - along
      - direction
      - speed
      additionalProperties: false
    LyndigTurnBegan:
      description: A turn of the performance begins, with the pucks here.
      type: object
      properties:
        type:
          type: string
          const: triple-lyndig.turn_began
          default: triple-lyndig.turn_began
        number:
          description: From 1 in each performance.
          type: integer
        pucks:
          type: array
          items:
            $ref: '#/components/schemas/LyndigPuck'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - number
      - pucks
      - id
      - turn
      - at
    LyndigTurnEnded:
      description: The cards are over for this turn, and the obstacles leave the rink.
      type: object
      properties:
        type:
          type: string
          const: triple-lyndig.turn_ended
          default: triple-lyndig.turn_ended
        number:
          type: integer
        points:
          type: integer
        hitch:
          description: 'Why no card could be played: the pucks were `apart`, one was in the `same_zone` as at the start of
            the turn, or the Skater''s touched `no_ring`.'
          anyOf:
          - enum:
            - apart
            - no_ring
            - same_zone
            type: string
          - type: 'null'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - number
      - points
      - hitch
      - id
      - turn
      - at
    LyndigView:
      description: The rink of Triple Lyndig.
      type: object
      properties:
        ruleset:
          type: string
          const: triple-lyndig
          default: triple-lyndig
        seat:
          description: Whose view this is; null for a spectator.
          anyOf:
          - type: integer
          - type: 'null'
        options:
          $ref: '#/components/schemas/LyndigOptions'
        legal_moves:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/LyndigStart'
            - $ref: '#/components/schemas/LyndigCommit'
            - $ref: '#/components/schemas/LyndigThrowObstacle'
            - $ref: '#/components/schemas/LyndigHold'
            - $ref: '#/components/schemas/LyndigFlick'
            - $ref: '#/components/schemas/LyndigStand'
            - $ref: '#/components/schemas/LyndigPerform'
            - $ref: '#/components/schemas/LyndigRest'
            - $ref: '#/components/schemas/LyndigDiscard'
            - $ref: '#/components/schemas/UnknownMove'
        move_ranges:
          description: The fields of `legal_moves` that take other values too.
          type: array
          items:
            $ref: '#/components/schemas/MoveRange'
        phase:
          enum:
          - commit
          - discard
          - flick
          - heckle
          - over
          - perform
          - start
          type: string
        to_play:
          description: The seat whose move it is.
          anyOf:
          - type: integer
          - type: 'null'
        performances:
          description: 'The running order: skated, on the ice and to come.'
          type: array
          items:
            $ref: '#/components/schemas/LyndigPerformance'
        current:
          description: The index in `performances` of the one on the ice.
          type: integer
        flags_left:
          type: integer
        flags:
          type: array
          items:
            $ref: '#/components/schemas/LyndigFlag'
        pucks:
          description: The Skater's first; empty until the team starts.
          type: array
          items:
            $ref: '#/components/schemas/LyndigPuck'
        obstacles:
          type: array
          items:
            $ref: '#/components/schemas/LyndigObstacle'
        hands:
          description: The performers', the Skater's first.
          type: array
          items:
            $ref: '#/components/schemas/LyndigHand'
        stands:
          description: How many performers have stood since the last flick.
          type: integer
        played:
          description: This turn's cards, in order.
          type: array
          items:
            $ref: '#/components/schemas/LyndigPlay'
      required:
      - ruleset
      - seat
      - options
      - legal_moves
      - move_ranges
      - phase
      - to_play
      - performances
      - current
      - flags_left
      - flags
      - pucks
      - obstacles
      - hands
      - stands
      - played
    Match:
      description: The games of one table in one round.
      type: object
      properties:
        id:
          type: string
        round:
          type: integer
        position:
          description: Its table, from 1; in a knockout, its place down its bracket.
          type: integer
        bracket:
          description: Only in a knockout.
          anyOf:
          - enum:
            - final
            - losers
            - winners
            type: string
          - type: 'null'
        advancing:
          description: In a knockout, how many places escape defeat.
          anyOf:
          - type: integer
          - type: 'null'
        status:
          enum:
          - cancelled
          - finished
          - running
          - scheduled
          type: string
        entrants:
          description: Ids, in the first game's seat order. One alone is a bye.
          type: array
          items:
            type: string
        names:
          description: The names of `entrants`.
          type: array
          items:
            type: string
        starts_at:
          description: In a manual tournament, the earliest that it begins.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        games:
          description: The ids of the games that have started.
          type: array
          items:
            type: string
        result:
          anyOf:
          - $ref: '#/components/schemas/MatchResult'
          - type: 'null'
        third_place:
          description: It is the match for third place.
          type: boolean
        struck_out:
          description: Those of `entrants` whose results do not count.
          type: array
          items:
            type: string
      required:
      - id
      - round
      - position
      - bracket
      - advancing
      - status
      - entrants
      - names
      - starts_at
      - games
      - result
      - third_place
      - struck_out
    MatchPage:
      description: Matches, in the order in which they were paired.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Match'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    MatchResult:
      description: How a match came out. Each list is in the order of the match's `entrants`.
      type: object
      properties:
        ranks:
          description: 1 is best.
          type: array
          items:
            type: integer
        points:
          description: What each earned in the standings.
          type: array
          items:
            type: number
        game_points:
          description: The share of the table beaten, summed over games.
          type: array
          items:
            type: number
        scores:
          description: The games' own scores, over those played to the end.
          type: array
          items:
            type: number
        forfeited:
          description: Who withdrew, or lost every game on time.
          type: array
          items:
            type: boolean
        decided_by:
          description: '`seed` parts a knockout match that stayed drawn; `organiser` is a correction.'
          enum:
          - bye
          - forfeit
          - organiser
          - play
          - seed
          type: string
      required:
      - ranks
      - points
      - game_points
      - scores
      - forfeited
      - decided_by
    Member:
      description: A player or a house bot that plays for an entrant.
      type: object
      properties:
        name:
          type: string
        house:
          description: The house bot that plays under this name.
          anyOf:
          - type: string
          - type: 'null'
        accepted:
          type: boolean
        unclaimed:
          description: A new name, whose claim code has not been used.
          type: boolean
        claim_code:
          description: Shown to the organiser when it is made, and in the invitations.
          anyOf:
          - type: string
          - type: 'null'
        version:
          description: A hosted bot's version. It is fixed at the start.
          anyOf:
          - type: integer
          - type: 'null'
        external_id:
          description: Such as a student number. Null except for organisers.
          anyOf:
          - type: string
          - type: 'null'
        email:
          description: Null except for organisers.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - name
      - house
      - accepted
      - unclaimed
      - claim_code
      - version
      - external_id
      - email
    Membership:
      description: The caller's own place in a club.
      type: object
      properties:
        id:
          description: The id of their row among the members.
          type: string
        role:
          enum:
          - member
          - organiser
          - owner
          type: string
        status:
          enum:
          - invited
          - joined
          - unclaimed
          type: string
        team:
          anyOf:
          - type: string
          - type: 'null'
        team_bot:
          description: The name of the bot that their team maintains.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - role
      - status
      - team
      - team_bot
    MessageSent:
      description: Table talk. `text` is null for those it was not meant for.
      type: object
      properties:
        type:
          type: string
          const: message
          default: message
        seat:
          type: integer
        to:
          description: '`all`, the sender''s `side`, or one seat.'
          anyOf:
          - enum:
            - all
            - side
            type: string
          - type: integer
        text:
          anyOf:
          - type: string
          - type: 'null'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - to
      - text
      - id
      - turn
      - at
    Move:
      description: What a seat does in a turn.
      anyOf:
      - $ref: '#/components/schemas/CriteriaPlay'
      - $ref: '#/components/schemas/CriteriaPass'
      - $ref: '#/components/schemas/WinterWarSnowball'
      - $ref: '#/components/schemas/WinterWarYellowSnowball'
      - $ref: '#/components/schemas/WinterWarDuck'
      - $ref: '#/components/schemas/WinterWarGather'
      - $ref: '#/components/schemas/WinterWarInterfere'
      - $ref: '#/components/schemas/WinterWarDecline'
      - $ref: '#/components/schemas/WinterWarBuddy'
      - $ref: '#/components/schemas/SkatingSetAside'
      - $ref: '#/components/schemas/SkatingReveal'
      - $ref: '#/components/schemas/SkatingStandBlock'
      - $ref: '#/components/schemas/SkatingStack'
      - $ref: '#/components/schemas/SkatingEndRoutine'
      - $ref: '#/components/schemas/SkatingToss'
      - $ref: '#/components/schemas/SkatingKeepDie'
      - $ref: '#/components/schemas/SkiingBlow'
      - $ref: '#/components/schemas/SkiingWait'
      - $ref: '#/components/schemas/SkiingTouch'
      - $ref: '#/components/schemas/SkiingCross'
      - $ref: '#/components/schemas/TobogganPush'
      - $ref: '#/components/schemas/TobogganPlaceCigarette'
      - $ref: '#/components/schemas/TobogganPlaceBillboard'
      - $ref: '#/components/schemas/TobogganPlaceNothing'
      - $ref: '#/components/schemas/LyndigStart'
      - $ref: '#/components/schemas/LyndigCommit'
      - $ref: '#/components/schemas/LyndigThrowObstacle'
      - $ref: '#/components/schemas/LyndigHold'
      - $ref: '#/components/schemas/LyndigFlick'
      - $ref: '#/components/schemas/LyndigStand'
      - $ref: '#/components/schemas/LyndigPerform'
      - $ref: '#/components/schemas/LyndigRest'
      - $ref: '#/components/schemas/LyndigDiscard'
      - $ref: '#/components/schemas/UnknownMove'
    MoveAccepted:
      description: The move counts or the seat is yours, now or from an earlier request.
      type: object
      properties:
        ok:
          const: true
          type: boolean
      required:
      - ok
    MovePage:
      description: Moves, oldest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PlayedMove'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    MovePlayed:
      description: A move was applied, and the game's own events follow. `move` is null while it stays face down.
      type: object
      properties:
        type:
          type: string
          const: move_played
          default: move_played
        seat:
          type: integer
        move:
          anyOf:
          - $ref: '#/components/schemas/Move'
          - type: 'null'
        by:
          description: '`seat` chose the move; after a `timeout` or `forfeit` it is the default move.'
          enum:
          - forfeit
          - seat
          - timeout
          type: string
        fallback:
          description: 'Present if a bot failed to choose, so that this was played instead: why, such as `exception`.'
          type: string
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - move
      - by
      - id
      - turn
      - at
    MoveRange:
      description: A field of a listed move that takes any integer from `min` to `max`, whatever its other fields hold.
      type: object
      properties:
        move:
          description: An index into `legal_moves`.
          type: integer
        field:
          type: string
        min:
          type: integer
        max:
          type: integer
      required:
      - move
      - field
      - min
      - max
    MoveRefused:
      description: The problem with one move or seat of a request.
      type: object
      properties:
        title:
          description: The name of the HTTP status.
          type: string
        status:
          type: integer
        code:
          description: Stable, for programs.
          examples:
          - illegal_move
          type: string
        detail:
          description: What was wrong, and what to do.
          type: string
        field:
          description: The path of the field at fault, such as `seats[1].house`.
          anyOf:
          - type: string
          - type: 'null'
        ok:
          const: false
          type: boolean
      required:
      - title
      - status
      - code
      - detail
      - field
      - ok
    MoveSealed:
      description: A seat submitted in a turn that several play at once. Only that seat sees `move`.
      type: object
      properties:
        type:
          type: string
          const: move_sealed
          default: move_sealed
        seat:
          type: integer
        move:
          anyOf:
          - $ref: '#/components/schemas/Move'
          - type: 'null'
        by:
          description: '`seat` chose the move; after a `timeout` or `forfeit` it is the default move.'
          enum:
          - forfeit
          - seat
          - timeout
          type: string
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - move
      - by
      - id
      - turn
      - at
    NewAcceptance:
      type: object
      properties:
        claim_code:
          type: string
          minLength: 1
          maxLength: 200
          description: For a new name. Without a token it signs you up under that name.
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: With a claim code, makes a new account of this name, even if you send a token.
        signup_code:
          type: string
          minLength: 1
          maxLength: 200
          description: For a new account, where the server asks for it.
      additionalProperties: false
      description: The codes that a new name needs. An invited player sends none.
    NewBot:
      type: object
      properties:
        name:
          type: string
          description: A player's name that is free.
          examples:
          - deep-freeze
      required:
      - name
      additionalProperties: false
      description: A bot to make.
    NewClock:
      type: object
      properties:
        move_seconds:
          type: number
          minimum: 0.1
          maximum: 2678400.0
          description: Time for each move.
          examples:
          - 30
        bank_seconds:
          type: number
          minimum: 0.0
          maximum: 2678400.0
          description: Extra time for each seat's whole game.
        on_timeout:
          type: string
          enum:
          - default_move
          - forfeit
          description: By default the default move is played, and the third timeout in a row forfeits.
      required:
      - move_seconds
      additionalProperties: false
      description: Time limits. A house bot has none.
    NewClub:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
          examples:
          - Algorithms 101
        open_entry:
          type: boolean
          description: Anyone may join. By default only those invited; a private club is never open.
        private:
          type: boolean
          description: Only its members see it, its contests and their games. This cannot be changed.
      required:
      - name
      additionalProperties: false
      description: A club to create.
    NewClubClaim:
      type: object
      properties:
        claim_code:
          type: string
          minLength: 1
          maxLength: 200
          description: From an invitation.
          examples:
          - e1-5f2b8c1d9e7a4b3c6d0e1f2a
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: With a claim code, makes a new account of this name, even if you send a token.
        signup_code:
          type: string
          minLength: 1
          maxLength: 200
          description: For a new account, where the server asks for it.
      required:
      - claim_code
      additionalProperties: false
      description: A claim of a place on a club's list.
    NewClubEntries:
      type: object
      properties:
        entered_as:
          type: string
          enum:
          - people
          - bots
          description: '`people`, the default; or `bots`, for each team''s bot and every other member''s own.'
      additionalProperties: false
      description: How a club's members are to be entered.
    NewClubMember:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: As the club lists them. By default the player's name.
        role:
          type: string
          enum:
          - owner
          - organiser
          - member
          description: Only an owner appoints owners and organisers.
        team:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The name of their team.
        external_id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Such as a student number. Only organisers see it.
        email:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 254
          description: Only organisers see it.
        player:
          type: string
          minLength: 1
          maxLength: 200
          description: The player's name.
          examples:
          - ada
      required:
      - player
      additionalProperties: false
      description: A player to invite.
    NewCompetition:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
          examples:
          - Winter Cup
        key:
          type: string
          minLength: 1
          maxLength: 200
          description: Unique in its club, or else for its organiser, so that a file finds it again. By default its name.
        description:
          type: string
          maxLength: 10000
          description: Its own rules and notes, as plain text.
        club:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the club that holds it. Only the club's members can enter.
        private:
          type: boolean
          description: Only its club, or else its entrants, can see it. Always so in a private club.
        open_entry:
          type: boolean
          description: Players enter themselves, which is the default. If false, organisers add them.
        hosted_only:
          type: boolean
          description: An entrant plays only through a hosted bot that it has submitted.
        submissions_close_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When entries close, and each entrant's version is frozen.
        place_points:
          type: array
          minItems: 1
          maxItems: 1000
          description: For first, second and so on; the last repeats. By default 1 for last, and 1 more for each above.
          items:
            type: number
            minimum: -1000.0
            maximum: 1000.0
        season:
          description: Without it, entrants are placed by the last stage that they reach.
          $ref: '#/components/schemas/NewSeason'
        stages:
          type: array
          minItems: 1
          maxItems: 20
          description: Earlier ones first.
          items:
            $ref: '#/components/schemas/NewStage'
      required:
      - name
      - stages
      additionalProperties: false
      description: A competition's whole definition.
    NewCompetitionEntrant:
      type: object
      properties:
        members:
          type: array
          minItems: 1
          maxItems: 10
          description: A player or a team.
          items:
            type: string
            minLength: 1
            maxLength: 200
            description: A player's name, or `me`.
        house:
          type: string
          minLength: 1
          maxLength: 200
          description: A house bot that every game of the competition has.
          examples:
          - greedy
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: By default the members' names. A club's team has its own.
        seed:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: 1 is best. By default entrants are seeded in order of entry.
      additionalProperties: false
      description: Who is to enter. With no fields it is you, with your team if you have one in the competition's club.
    NewCompetitionPlan:
      type: object
      properties:
        definition:
          type: object
          description: A `NewCompetition`, which may have any number of faults.
          additionalProperties: {}
        competition:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the competition that it amends. By default the one that has its `key`, if any.
        entrants:
          type: integer
          minimum: 1
          maximum: 1000
          description: How many to plan for. By default its entrants or its club's members, or 16.
      required:
      - definition
      additionalProperties: false
      description: A definition to check.
    NewEntrant:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: What a house bot or a team is called. Alone, it is the same as `player`.
          examples:
          - Steady
        player:
          type: string
          minLength: 1
          maxLength: 200
          description: A player's name, or `me`. The organiser may give a new name, which gets a claim code.
          examples:
          - ada
        house:
          type: string
          minLength: 1
          maxLength: 200
          description: A house bot of the ruleset.
          examples:
          - greedy
        version:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: For a hosted bot of your own. By default whichever is current at the start.
        members:
          type: array
          minItems: 1
          maxItems: 16
          description: 'A team: one for each seat of a side.'
          items:
            $ref: '#/components/schemas/NewMember'
        seed:
          type: integer
          minimum: 1
          maximum: 1000000
          description: For the organiser. 1 is best.
      additionalProperties: false
      description: An entrant to add. With no fields, you yourself.
    NewExtension:
      type: object
      properties:
        until:
          type: string
          format: date-time
          description: With a time zone.
      required:
      - until
      additionalProperties: false
      description: A later deadline for one entrant.
    NewGame:
      type: object
      properties:
        ruleset:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of a ruleset.
          examples:
          - criteria
        seats:
          type: array
          minItems: 1
          maxItems: 100
          description: From seat 0.
          items:
            $ref: '#/components/schemas/NewSeat'
        options:
          type: object
          description: As the ruleset's `options_schema` describes.
          additionalProperties: {}
        clock:
          description: By default there is none.
          anyOf:
          - $ref: '#/components/schemas/NewClock'
          - type: 'null'
        private:
          type: boolean
          description: Only its players can see it.
        rated:
          type: boolean
          description: Needs different named players on its sides, a clock and the default options.
        take_open_seat:
          type: boolean
          description: If someone is waiting at an open table on the same terms, sit down there instead of laying one.
        seed:
          description: 'For debugging: the same seed deals the same game, and a replay''s seed deals that game again.'
          anyOf:
          - type: integer
          - type: string
            maxLength: 200
      required:
      - ruleset
      - seats
      additionalProperties: false
      description: A game to create.
    NewLadder:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
          examples:
          - Winter Ladder
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the versions are frozen, with a time zone. Without it, the organiser ends it.
        max_simultaneous_games:
          type: integer
          minimum: 1
          maximum: 64
          description: In all; by default 16.
        max_bots_per_owner:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 2147483647
          description: By default there is no limit.
        final_games_per_entrant:
          type: integer
          minimum: 0
          maximum: 5000
          description: The budget of games after the versions are frozen; by default 200.
        ruleset:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of a ruleset.
          examples:
          - criteria
        options:
          type: object
          description: As the ruleset's `options_schema` describes; by default its `contest_table`'s.
          additionalProperties: {}
        entrants_per_table:
          type: integer
          minimum: 2
          maximum: 100
          description: A bot plays a whole side. By default the `contest_table`'s, or with other options the fewest.
        clock:
          description: 'For remote bots: by default 5 s a move, and a bank of 30 s.'
          $ref: '#/components/schemas/NewClock'
        cpu_seconds:
          type: number
          minimum: 0.01
          maximum: 10.0
          description: A hosted bot's allowance for each turn; by default the server's.
        precision:
          type: number
          minimum: 20.0
          maximum: 400.0
          description: A version is placed once its 95 % interval is within this many Elo; by default 50.
        club:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of a club that you organise. It holds the ladder, and any of its organisers may run it.
        private:
          type: boolean
          description: Only its club, or else those whom you invite, see it. Always so in a private club.
      required:
      - name
      - ruleset
      additionalProperties: false
      description: A ladder to create.
    NewLadderEntrant:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          maxLength: 200
          description: The name of a bot of yours, or `me` for a remote bot that enters itself.
          examples:
          - me
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: 'For a remote bot: what tells its versions apart. A label that is new here begins a new version.'
      required:
      - player
      additionalProperties: false
      description: A bot to enter.
    NewLadderPresence:
      type: object
      properties:
        games:
          type: integer
          minimum: 0
          maximum: 1000
          description: The most that it plays at once. 0 says that it is leaving.
      required:
      - games
      additionalProperties: false
      description: That a remote bot is running.
    NewLogin:
      type: object
      properties:
        label:
          type: string
          maxLength: 100
          description: For your list of tokens.
          examples:
          - laptop
        scope:
          type: string
          enum:
          - full
          - play
          description: Of the token. By default `full`.
      additionalProperties: false
      description: A terminal that asks to be signed in.
    NewMatch:
      type: object
      properties:
        entrants:
          type: array
          minItems: 1
          maxItems: 100
          description: In the first game's seat order. One alone has a bye.
          items:
            type: string
            minLength: 1
            maxLength: 200
            description: An entrant's id or name.
        round:
          type: integer
          minimum: 1
          maximum: 500
          description: By default the one after these entrants' latest.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: With a time zone. By default as soon as its entrants are free.
      required:
      - entrants
      additionalProperties: false
      description: A match of a manual tournament.
    NewMatchResult:
      type: object
      properties:
        ranks:
          type: array
          description: In the order of the match's `entrants`.
          examples:
          - - 2
            - 1
          items:
            type: integer
            minimum: 1
            maximum: 100
            description: 1 is best.
        scores:
          type: array
          description: For the tie-break `game_score`. By default they stay.
          items:
            type: number
            minimum: -1000000000.0
            maximum: 1000000000.0
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: For the audit log.
      required:
      - ranks
      additionalProperties: false
      description: The result that a match is to have.
    NewMatches:
      type: object
      properties:
        matches:
          type: array
          minItems: 1
          maxItems: 5000
          description: Nobody may be in two of one round.
          items:
            $ref: '#/components/schemas/NewMatch'
      required:
      - matches
      additionalProperties: false
      description: Matches to schedule together.
    NewMember:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: What a house bot or a team is called. Alone, it is the same as `player`.
          examples:
          - Steady
        player:
          type: string
          minLength: 1
          maxLength: 200
          description: A player's name, or `me`. The organiser may give a new name, which gets a claim code.
          examples:
          - ada
        house:
          type: string
          minLength: 1
          maxLength: 200
          description: A house bot of the ruleset.
          examples:
          - greedy
        version:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: For a hosted bot of your own. By default whichever is current at the start.
      additionalProperties: false
      description: A player or a house bot. A string in its place is taken for `player`.
    NewMessage:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: Plain text.
          examples:
          - Good luck!
        to:
          description: '`all` (the default), your own `side`, or one seat. Others see only that you spoke.'
          anyOf:
          - type: string
            enum:
            - all
            - side
          - type: integer
            minimum: 0
        seat:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Who speaks. Needed if you hold several seats.
      required:
      - text
      additionalProperties: false
      description: Table talk.
    NewMove:
      description: A move for one turn.
      type: object
      properties:
        turn:
          description: The game's `turn`. It makes the move safe to repeat.
          type: integer
          minimum: 0
          maximum: 2147483647
        move:
          $ref: '#/components/schemas/Move'
        seat:
          description: Needed if you hold several.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
          default: null
        log:
          description: For your own eyes, in the game's logs. About 4 KB of it is kept.
          anyOf:
          - type: string
          - type: 'null'
          default: null
        label:
          description: Your bot's version. The seat shows the latest.
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
          default: null
        fallback:
          description: 'Marks a move that is sent because the bot failed to choose: why, such as `exception`.'
          anyOf:
          - type: string
            maxLength: 30
            pattern: ^[a-z_]{1,30}$
          - type: 'null'
          default: null
      required:
      - turn
      - move
      additionalProperties: false
    NewMoves:
      description: Moves in any number of games.
      type: object
      properties:
        moves:
          description: A refused one stops no other.
          type: array
          items:
            $ref: '#/components/schemas/GameMove'
          default: []
        join:
          description: Ids of games in which to accept an invitation first, or else to take an open seat.
          type: array
          items:
            type: string
          default: []
      required: []
      additionalProperties: false
    NewPassword:
      type: object
      properties:
        password:
          type: string
          minLength: 8
          maxLength: 200
          description: Any characters.
      required:
      - password
      additionalProperties: false
      description: A password to sign in with.
    NewPlayer:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: Unique, ignoring case and normal form. Leave it out to be a guest.
          examples:
          - ada
        signup_code:
          type: string
          minLength: 1
          maxLength: 200
          description: Needed where signing up is by invitation.
      additionalProperties: false
      description: A player to sign up.
    NewPoints:
      type: object
      properties:
        win:
          type: number
          minimum: -1000.0
          maximum: 1000.0
          description: By default 1.
        draw:
          type: number
          minimum: -1000.0
          maximum: 1000.0
          description: By default half way between `win` and `loss`.
        loss:
          type: number
          minimum: -1000.0
          maximum: 1000.0
          description: By default 0.
        bye:
          type: number
          minimum: -1000.0
          maximum: 1000.0
          description: By default as much as first place.
        places:
          type: array
          minItems: 2
          maxItems: 100
          description: For first, second and so on. A tie shares its places.
          items:
            type: number
            minimum: -1000.0
            maximum: 1000.0
      additionalProperties: false
      description: A match is worth `win`, `draw` or `loss` against each rival, averaged over the rivals; or else `places`.
    NewPostGameMessage:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: Plain text.
          examples:
          - Good game!
        seat:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Who speaks. Needed if you hold several seats.
      required:
      - text
      additionalProperties: false
      description: Something to say after the game.
    NewPresenceSetting:
      type: object
      properties:
        listed:
          type: boolean
          description: False keeps you out of the list.
      required:
      - listed
      additionalProperties: false
      description: Whether others may see that you are present.
    NewProviderRedirect:
      type: object
      properties:
        redirect_uri:
          type: string
          minLength: 1
          maxLength: 500
          description: The front end's address, as registered with the provider.
          examples:
          - https://games.example.org/
      required:
      - redirect_uri
      additionalProperties: false
      description: Where the provider is to send the browser back to.
    NewResignation:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: Needed if you hold several.
      additionalProperties: false
      description: Which seat gives up.
    NewSeason:
      type: object
      properties:
        by:
          type: string
          enum:
          - places
          - devil_points
          description: By default `places`, which `place_points` turns into points.
        stages:
          type: array
          minItems: 1
          maxItems: 20
          description: The stages that count; by default all.
          items:
            type: string
            minLength: 1
            maxLength: 200
            description: A stage's id.
        drop_worst:
          type: integer
          minimum: 0
          maximum: 20
          description: How many of each entrant's worst stages do not count; by default none.
      additionalProperties: false
      description: How the stages are added up.
    NewSeat:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          maxLength: 200
          description: A player's name, or `me`. A hosted bot sits down at once. Others are invited.
          examples:
          - ada
        house:
          type: string
          minLength: 1
          maxLength: 200
          description: A house bot of the ruleset.
          examples:
          - greedy
        open:
          type: boolean
          description: Anyone may take it.
        invite:
          type: boolean
          description: It gets an `invite_code`, which only you are shown.
        version:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: 'With a hosted bot of your own as `player`: which version. By default the current one.'
      additionalProperties: false
      description: Who is to sit in a seat. Give exactly one field, apart from `version`.
    NewStage:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: What it is called; by default its id.
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'For a ladder: when its versions are frozen. By default `submissions_close_at`.'
        max_simultaneous_games:
          type: integer
          minimum: 1
          maximum: 100
          description: For each entrant; by default 1.
        final_games_per_entrant:
          type: integer
          minimum: 0
          maximum: 5000
          description: The budget of games after the versions are frozen; by default 200.
        ruleset:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of a ruleset.
          examples:
          - criteria
        options:
          type: object
          description: For every game, as the ruleset's `options_schema` describes.
          additionalProperties: {}
        entrants_per_table:
          type: integer
          minimum: 2
          maximum: 100
          description: By default the fewest that the game allows.
        clock:
          description: By default 30 s a move, and a bank of 120 s.
          anyOf:
          - $ref: '#/components/schemas/NewClock'
          - type: 'null'
        cpu_seconds:
          type: number
          minimum: 0.01
          maximum: 10.0
          description: A hosted bot's CPU time for each turn. By default the server's allowance.
        precision:
          type: number
          minimum: 20.0
          maximum: 400.0
          description: A version is placed once its 95 % interval is within this many Elo; by default 50.
        rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 500
          description: By default as many as the format needs.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: With a time zone. It does not start before this.
        format:
          type: string
          enum:
          - round_robin
          - swiss
          - knockout
          - double_knockout
          - league
          - manual
          - ladder
          description: A tournament's format, or `ladder`.
        games_per_match:
          type: integer
          minimum: 1
          maximum: 100
          description: By default 1. The seats rotate from game to game.
        round_gap_seconds:
          type: number
          minimum: 0.0
          maximum: 31622400.0
          description: From a round's end to the next one.
        same_deals:
          type: boolean
          description: Every table of a round gets the same seeds, and is hidden until all are done.
        points:
          description: What a match is worth. A league has Devil Points instead.
          $ref: '#/components/schemas/NewPoints'
        tiebreaks:
          type: array
          description: In the order in which they apply.
          items:
            type: string
            enum:
            - head_to_head
            - buchholz
            - sonneborn_berger
            - wins
            - game_score
        rated:
          type: boolean
          description: Games with only named players change their ratings.
        advance_per_table:
          type: integer
          minimum: 1
          maximum: 100
          description: In a knockout, how many of each table go through; by default 1.
        third_place:
          type: boolean
          description: In a knockout, the beaten semi-finalists play for third place.
        strike_out_leavers:
          type: boolean
          description: In a round robin or league, who leaves before half-way counts for nobody.
        extra_games:
          type: integer
          minimum: 0
          maximum: 20
          description: The most that a drawn knockout match adds before the seeds decide; by default 2.
        id:
          type: string
          pattern: ^[a-z0-9][a-z0-9_-]{0,29}$(?!\n)
          description: By which other stages and later amendments name it.
          examples:
          - groups
        after:
          type: array
          minItems: 0
          maxItems: 20
          description: Stages that must be confirmed first. By default the one before, or those of `drawn_from`.
          items:
            type: string
            minLength: 1
            maxLength: 200
            description: A stage's id.
        drawn_from:
          type: array
          minItems: 0
          maxItems: 20
          description: Earlier stages whose results seed it, and with `top` give its field.
          items:
            type: string
            minLength: 1
            maxLength: 200
            description: A stage's id.
        top:
          type: integer
          minimum: 1
          maximum: 1000
          description: How many go through from each group or stage of `drawn_from`. By default all.
        ties:
          type: string
          enum:
          - seed
          - play_off
          description: What settles a tie across that cut; by default `seed`.
        groups:
          type: integer
          minimum: 1
          maximum: 64
          description: How many tournaments the field is dealt into; by default 1.
        confirm:
          type: string
          enum:
          - automatic
          - organiser
          description: Who confirms its result; by default it is `automatic`.
        confirm_after_seconds:
          type: number
          minimum: 0.0
          maximum: 31622400.0
          description: Time for corrections, if automatic.
      required:
      - format
      - id
      - ruleset
      additionalProperties: false
      description: A stage. Beside its own fields it takes the terms of a tournament, or of a ladder.
    NewSubmission:
      type: object
      properties:
        bot:
          type: string
          minLength: 1
          maxLength: 200
          description: The name of a hosted bot of yours.
          examples:
          - deep-freeze
        version:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 2147483647
          description: By default its latest working one, as of the deadline.
        ruleset:
          type: string
          minLength: 1
          maxLength: 200
          description: By default it plays every game of the competition that it can.
      required:
      - bot
      additionalProperties: false
      description: The bot that is to play for you.
    NewToken:
      type: object
      properties:
        kind:
          type: string
          enum:
          - token
          - ticket
          description: A `ticket` only reads, lasts ten minutes, and may be sent as `?ticket=`. By default `token`.
        label:
          type: string
          maxLength: 100
          description: A note to yourself.
          examples:
          - laptop
        scope:
          type: string
          enum:
          - full
          - play
          description: 'A `play` token is for a bot: it plays games, and is refused for all else. By default `full`.'
      additionalProperties: false
      description: A token or a ticket to make.
    NewTournament:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
          examples:
          - Winter Cup
        rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 500
          description: By default as many as the format needs.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: With a time zone. Without it, the organiser starts the tournament.
        open_entry:
          type: boolean
          description: Anyone may join, which is the default. If false, only those invited.
        ruleset:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of a ruleset.
          examples:
          - criteria
        format:
          type: string
          enum:
          - round_robin
          - swiss
          - knockout
          - double_knockout
          - league
          - manual
          description: How it is paired.
        entrants_per_table:
          type: integer
          minimum: 2
          maximum: 100
          description: By default the fewest that the game allows.
        games_per_match:
          type: integer
          minimum: 1
          maximum: 100
          description: By default 1. The seats rotate from game to game.
        round_gap_seconds:
          type: number
          minimum: 0.0
          maximum: 31622400.0
          description: From a round's end to the next one.
        max_simultaneous_games:
          type: integer
          minimum: 1
          maximum: 100
          description: For each entrant; by default 1.
        same_deals:
          type: boolean
          description: Every table of a round gets the same seeds, and is hidden until all are done.
        clock:
          description: By default 30 s a move, and a bank of 120 s.
          anyOf:
          - $ref: '#/components/schemas/NewClock'
          - type: 'null'
        options:
          type: object
          description: For every game, as the ruleset's `options_schema` describes.
          additionalProperties: {}
        points:
          description: What a match is worth. A league has Devil Points instead.
          $ref: '#/components/schemas/NewPoints'
        tiebreaks:
          type: array
          description: In the order in which they apply.
          items:
            type: string
            enum:
            - head_to_head
            - buchholz
            - sonneborn_berger
            - wins
            - game_score
        rated:
          type: boolean
          description: Games with only named players change their ratings.
        advance_per_table:
          type: integer
          minimum: 1
          maximum: 100
          description: In a knockout, how many of each table go through; by default 1.
        cpu_seconds:
          type: number
          minimum: 0.01
          maximum: 10.0
          description: A hosted bot's CPU time for each turn. By default the server's allowance.
        third_place:
          type: boolean
          description: In a knockout, the beaten semi-finalists play for third place.
        strike_out_leavers:
          type: boolean
          description: In a round robin or league, who leaves before half-way counts for nobody.
        stay_open:
          type: boolean
          description: A manual tournament waits for more matches until you finish it.
        extra_games:
          type: integer
          minimum: 0
          maximum: 20
          description: The most that a drawn knockout match adds before the seeds decide; by default 2.
        club:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of a club that you organise. It holds the tournament, and any of its organisers may run it.
        private:
          type: boolean
          description: Only its club, or else its entrants, see it and its games. Always so in a private club.
      required:
      - format
      - name
      - ruleset
      additionalProperties: false
      description: A tournament to create.
    NewWebhook:
      type: object
      properties:
        kind:
          type: string
          enum:
          - club
          - competition
          - tournament
          - ladder
          description: What it follows.
        subject:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of that club or contest.
        url:
          type: string
          minLength: 1
          maxLength: 2000
          description: Where to post.
        format:
          type: string
          enum:
          - standard
          - slack
          - discord
          description: By default `slack` or `discord` for their addresses, and otherwise `standard`.
        events:
          type: array
          description: Only these types, such as `tournament.finished`.
          items:
            type: string
            pattern: ^(club|competition|tournament|ladder)\.[a-z_]{1,40}$
      required:
      - kind
      - subject
      - url
      additionalProperties: false
      description: A webhook to make.
    Notice:
      description: One piece of news for a player. It names what it is about, and holds nothing else of it.
      type: object
      properties:
        type:
          description: Such as `your_turn` or `game_ended`. The API's guide lists them.
          type: string
        at:
          type: string
          format: date-time
        text:
          description: What happened, in a sentence of plain text.
          type: string
        game:
          description: The id of the game that it is about.
          anyOf:
          - type: string
          - type: 'null'
        ruleset:
          anyOf:
          - type: string
          - type: 'null'
        seat:
          description: 'With `your_turn`: the seat that is to move.'
          anyOf:
          - type: integer
          - type: 'null'
        turn:
          description: 'With `your_turn`: the game''s turn.'
          anyOf:
          - type: integer
          - type: 'null'
        player:
          description: The name of the player or bot that it is about.
          anyOf:
          - type: string
          - type: 'null'
        tournament:
          description: The id of the tournament that it is about.
          anyOf:
          - type: string
          - type: 'null'
        ladder:
          description: The id of the ladder that it is about.
          anyOf:
          - type: string
          - type: 'null'
        competition:
          description: The id of the competition that it is about.
          anyOf:
          - type: string
          - type: 'null'
        club:
          description: The id of the club that it is about.
          anyOf:
          - type: string
          - type: 'null'
        version:
          description: The version of the bot that it is about.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - type
      - at
      - text
      - game
      - ruleset
      - seat
      - turn
      - player
      - tournament
      - ladder
      - competition
      - club
      - version
    OpenTables:
      description: The newest games that have a seat for anyone.
      type: object
      properties:
        items:
          description: At most 50. `GET /v1/games?open=true` pages through all.
          type: array
          items:
            $ref: '#/components/schemas/Game'
        version:
          description: Send this as `?after=` to wait for a change.
          type: string
      required:
      - items
      - version
    Options:
      type: object
      description: 'A game''s options: see the `...Options` of its ruleset.'
      additionalProperties: true
    PasswordSignIn:
      type: object
      properties:
        label:
          type: string
          maxLength: 100
          description: For your list of tokens.
          examples:
          - laptop
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: The player's name, in any letter case.
          examples:
          - ada
        password:
          type: string
          minLength: 1
          maxLength: 200
          description: The player's password.
      required:
      - name
      - password
      additionalProperties: false
      description: A name and its password.
    PlannedStage:
      description: A line of the timetable.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        rules:
          description: Who plays it and how, in plain sentences.
          type: string
        when:
          description: What it waits for, apart from `starts_at`.
          type: string
        starts_at:
          description: The earliest time at which it can start.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        ends_at:
          description: 'For a ladder: when its versions are frozen.'
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        entrants:
          type: integer
        games:
          description: 'About how many. For a ladder: to place one version each, and to finish.'
          type: integer
      required:
      - id
      - name
      - rules
      - when
      - starts_at
      - ends_at
      - entrants
      - games
    PlayedMove:
      description: A move that was applied.
      type: object
      properties:
        turn:
          type: integer
        seat:
          type: integer
        move:
          description: Null while it stays face down.
          anyOf:
          - $ref: '#/components/schemas/Move'
          - type: 'null'
        by:
          description: '`seat` chose the move; after a `timeout` or `forfeit` it is the default move.'
          enum:
          - forfeit
          - seat
          - timeout
          type: string
        fallback:
          description: 'Present if a bot failed to choose, so that this was played instead: why, such as `exception`.'
          type: string
      required:
      - turn
      - seat
      - move
      - by
    PlayerChange:
      type: object
      properties:
        name:
          type: string
          description: Unique, ignoring case and normal form.
          examples:
          - ada
      required:
      - name
      additionalProperties: false
      description: A player's new name.
    PlayerRecord:
      description: A player's finished games of one ruleset. A win that every side shares is a draw.
      type: object
      properties:
        ruleset:
          type: string
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
      required:
      - ruleset
      - wins
      - draws
      - losses
    Points:
      description: 'What a match is worth: `win`, `draw` or `loss` against each rival, averaged over them; or else `places`.'
      type: object
      properties:
        win:
          type: number
        draw:
          anyOf:
          - type: number
          - type: 'null'
        loss:
          type: number
        bye:
          anyOf:
          - type: number
          - type: 'null'
        places:
          anyOf:
          - type: array
            items:
              type: number
          - type: 'null'
      required:
      - win
      - draw
      - loss
      - bye
      - places
    PostGameMessage:
      description: Something that a player said after the game.
      type: object
      properties:
        id:
          description: 1 for the first message after the game, and so on.
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        text:
          type: string
      required:
      - id
      - at
      - seat
      - text
    PostGameTalk:
      description: The talk after a game.
      type: object
      properties:
        items:
          description: Oldest first.
          type: array
          items:
            $ref: '#/components/schemas/PostGameMessage'
        open:
          description: Whether the players may still talk.
          type: boolean
        closes_at:
          description: When the talk closes, and its messages are deleted.
          type: string
          format: date-time
      required:
      - items
      - open
      - closes_at
    PresencePage:
      description: Who is present, the latest to be seen first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PresentPlayer'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    PresenceSetting:
      description: Whether others can see that you are present.
      type: object
      properties:
        listed:
          description: False keeps you out of `GET /v1/presence`.
          type: boolean
      required:
      - listed
    PresentPlayer:
      description: A named player who is at a browser, or whose bot is running.
      type: object
      properties:
        name:
          type: string
      required:
      - name
    Problem:
      description: 'Why a request was refused (RFC 9457). A refused request has changed nothing.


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

        | 403 | `provider_refused` | The OpenID Connect provider did not confirm the sign-in, or another browser began it.
        |

        | 403 | `operator_must_recover` | The club did not make the account, or the account reaches outside the club. |

        | 403 | `signup_code_needed` | Signing up is by invitation. |

        | 403 | `operator_only` | Only the operator may. |

        | 403 | `organiser_only` | Only the organisers of the contest or the club, and the operator, may. |

        | 403 | `owner_only` | Only the club''s owners and the operator may. |

        | 403 | `not_a_player` | The operator''s token cannot play. |

        | 403 | `not_your_game` | The caller neither created the game nor sits in it. |

        | 403 | `not_your_seat` | The caller does not hold the seat. |

        | 403 | `not_your_entrant` | The invitation is for somebody else. |

        | 403 | `wrong_invite_code` | The code is not for this seat or game. |

        | 403 | `wrong_claim_code` | The code is unknown, replaced or used; `detail` says which. |

        | 403 | `not_your_bot` | Only the bot''s owner may. |

        | 403 | `cannot_own_bots` | A guest or a bot cannot own bots. |

        | 403 | `approval_needed` | The operator has not approved the bot''s owner for hosting. |

        | 403 | `challenge_refused` | The bot''s owner does not let the caller challenge it. |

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

        | 405 | `method_not_allowed` | `Allow` lists the route''s methods. |

        | 409 | `name_taken` | A player, or an entrant of the tournament, has that name. |

        | 409 | `last_token` | The token is the player''s last way of signing in. |

        | 409 | `guest_account` | A guest must take a name first. |

        | 409 | `identity_taken` | Another player is linked to that OpenID Connect identity. |

        | 409 | `hosting_off` | The server hosts no bots. `detail` gives the reason and the remedy. |

        | 409 | `version_not_ready` | The version is still being built or tried, has failed, or is retired. |

        | 409 | `wrong_ruleset` | The bot''s version plays another game. |

        | 409 | `bot_suspended` | The operator has suspended the bot or its owner. |

        | 409 | `resync` | The store does not know the cursor. Ask again without it. |

        | 409 | `seat_taken` | No such seat is left. |

        | 409 | `not_invited` | No invitation waits for an answer. |

        | 409 | `game_not_started` | A seat is still empty. |

        | 409 | `game_started` | The game has begun. |

        | 409 | `game_not_over` | The replay, a rematch and the post-game talk have to wait until the game is over. |

        | 409 | `rules_unavailable` | The game''s plug-in, or its version of the rules, is no longer installed. |

        | 409 | `game_over` | The game has ended. |

        | 409 | `not_your_turn` | The seat is not to move in that turn. |

        | 409 | `turn_already_played` | The seat made another move in that turn. |

        | 409 | `turn_timed_out` | The clock played that turn. |

        | 409 | `deal_in_play` | Other tables are still playing the game''s deal. |

        | 409 | `tournament_game` | A tournament''s game cannot be aborted. |

        | 409 | `tournament_not_started` | The tournament has not started. |

        | 409 | `tournament_started` | The tournament has started. |

        | 409 | `tournament_over` | The tournament is finished or cancelled. |

        | 409 | `over_budget` | The organiser''s tournaments would hold more games than are allowed. |

        | 409 | `competition_exists` | Another competition of the club or the organiser has the key. |

        | 409 | `competition_started` | The competition is running. |

        | 409 | `competition_over` | The competition is finished or cancelled. |

        | 409 | `competition_full` | The competition takes no more entrants. |

        | 409 | `entries_closed` | Every stage that a new entrant could play in has been drawn. |

        | 409 | `entrant_withdrawn` | The entrant has withdrawn. |

        | 409 | `submissions_closed` | The entrant''s deadline has passed. |

        | 409 | `no_deadline` | The competition has no deadline that this could apply to. |

        | 409 | `stage_not_ready` | The stage has no result yet, or follows one that is not confirmed. |

        | 409 | `ladder_full` | The ladder takes no more entrants, or no more of this owner''s. |

        | 409 | `ladder_closed` | The ladder''s end has come. |

        | 409 | `tournament_full` | The format takes no more entrants. |

        | 409 | `already_entered` | The player already has a place in the tournament. |

        | 409 | `already_member` | The player is already on the club''s list. |

        | 409 | `not_a_member` | A club''s private contest takes only those who have joined the club. |

        | 409 | `club_full` | The club has as many members, or organisers, as are allowed. |

        | 409 | `last_owner` | A club''s only owner cannot leave or step down. |

        | 409 | `club_has_contests` | A club is deleted only after its contests. |

        | 409 | `too_many_webhooks` | The club or contest has as many webhooks as are allowed. |

        | 409 | `seed_taken` | Another entrant has that seed. |

        | 409 | `nothing_to_claim` | No member of the entrant needs a claim code. |

        | 409 | `too_few_entrants` | The active entrants do not fill a table. |

        | 409 | `too_many_rounds` | The field cannot play so many Swiss rounds without a rematch. |

        | 409 | `not_manual` | Only a `manual` tournament takes matches by hand. |

        | 409 | `match_is_bye` | A bye has no result to correct. |

        | 409 | `match_in_play` | A game of the match has yet to end. |

        | 409 | `result_built_on` | The knockout''s next round has been paired. |

        | 413 | `body_too_large` | The body is over the server''s limit. |

        | 414 | `uri_too_long` | The path and the query are over 4 KB. |

        | 422 | `invalid_request` | `field` has the wrong shape or value. |

        | 422 | `name_needed` | No player is linked to the OpenID Connect identity, so a new one needs a `name`. |

        | 422 | `illegal_move` | The rules forbid the move. |

        | 422 | `invalid_bot` | The upload is not a bot, or is past a limit. `detail` says what to change. |

        | 422 | `invalid_competition` | The definition cannot work; `detail` has a line for each problem. |

        | 422 | `invalid_roster` | Nothing was imported; `errors` lists the rows at fault. |

        | 422 | `idempotency_key_reused` | The key was used for another request. |

        | 429 | `too_many_requests` | The caller''s requests in a minute are over the limit. |

        | 429 | `too_many_signups` | The address''s sign-ups in an hour are over the limit. |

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

        | 429 | `too_many_uploads` | The owner''s uploads in an hour are over the limit. |

        | 429 | `cpu_budget` | The owner''s bots have used the day''s CPU time. |

        | 429 | `storage_limit` | The player has had the server store as many bytes as are allowed. |

        | 429 | `too_many_waiters` | There is no room for another long-poll or stream. |

        | 429 | `club_busy` | The club keeps changing. Send the request again. |

        | 429 | `game_busy` | The game keeps changing. Send the request again. |

        | 429 | `competition_busy` | The competition keeps changing. Send the request again. |

        | 429 | `ladder_busy` | The ladder keeps changing. Send the request again. |

        | 429 | `tournament_busy` | The tournament keeps changing. Send the request again. |

        | 431 | `headers_too_large` | A header is over 8 KB, or there are more than 100. |

        | 500 | `internal_error` | The server failed, and its log says why. |

        | 500 | `game_failed` | The game''s record or rules are broken. Other games go on. |

        | 503 | `provider_unavailable` | The OpenID Connect provider cannot be reached. |

        | 503 | `store_unavailable` | The store is down or full. Send the request again. |'
      type: object
      properties:
        title:
          description: The name of the HTTP status.
          type: string
        status:
          type: integer
        code:
          description: Stable, for programs.
          examples:
          - illegal_move
          type: string
        detail:
          description: What was wrong, and what to do.
          type: string
        field:
          description: The path of the field at fault, such as `seats[1].house`.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - title
      - status
      - code
      - detail
      - field
      x-codes:
        bad_request: 400
        malformed_json: 400
        unauthorized: 401
        wrong_password: 401
        invalid_token: 401
        suspended: 403
        read_only_ticket: 403
        play_only_token: 403
        not_your_account: 403
        wrong_recovery_code: 403
        provider_refused: 403
        operator_must_recover: 403
        signup_code_needed: 403
        operator_only: 403
        organiser_only: 403
        owner_only: 403
        not_a_player: 403
        not_your_game: 403
        not_your_seat: 403
        not_your_entrant: 403
        wrong_invite_code: 403
        wrong_claim_code: 403
        not_your_bot: 403
        cannot_own_bots: 403
        approval_needed: 403
        challenge_refused: 403
        rated_game: 403
        entry_closed: 403
        entrant_removed: 403
        not_found: 404
        player_not_found: 404
        bot_not_found: 404
        version_not_found: 404
        login_not_found: 404
        no_provider: 404
        token_not_found: 404
        ruleset_not_found: 404
        game_not_found: 404
        tournament_not_found: 404
        club_not_found: 404
        member_not_found: 404
        competition_not_found: 404
        stage_not_found: 404
        ladder_not_found: 404
        entrant_not_found: 404
        failure_not_found: 404
        webhook_not_found: 404
        match_not_found: 404
        method_not_allowed: 405
        name_taken: 409
        last_token: 409
        guest_account: 409
        identity_taken: 409
        hosting_off: 409
        version_not_ready: 409
        wrong_ruleset: 409
        bot_suspended: 409
        resync: 409
        seat_taken: 409
        not_invited: 409
        game_not_started: 409
        game_started: 409
        game_not_over: 409
        rules_unavailable: 409
        game_over: 409
        not_your_turn: 409
        turn_already_played: 409
        turn_timed_out: 409
        deal_in_play: 409
        tournament_game: 409
        tournament_not_started: 409
        tournament_started: 409
        tournament_over: 409
        over_budget: 409
        competition_exists: 409
        competition_started: 409
        competition_over: 409
        competition_full: 409
        entries_closed: 409
        entrant_withdrawn: 409
        submissions_closed: 409
        no_deadline: 409
        stage_not_ready: 409
        ladder_full: 409
        ladder_closed: 409
        tournament_full: 409
        already_entered: 409
        already_member: 409
        not_a_member: 409
        club_full: 409
        last_owner: 409
        club_has_contests: 409
        too_many_webhooks: 409
        seed_taken: 409
        nothing_to_claim: 409
        too_few_entrants: 409
        too_many_rounds: 409
        not_manual: 409
        match_is_bye: 409
        match_in_play: 409
        result_built_on: 409
        body_too_large: 413
        uri_too_long: 414
        invalid_request: 422
        name_needed: 422
        illegal_move: 422
        invalid_bot: 422
        invalid_competition: 422
        invalid_roster: 422
        idempotency_key_reused: 422
        too_many_requests: 429
        too_many_signups: 429
        too_many_attempts: 429
        too_many_renames: 429
        sign_in_busy: 429
        too_many_tokens: 429
        too_many_imports: 429
        too_many_exports: 429
        too_many_games: 429
        too_many_tournaments: 429
        too_many_clubs: 429
        too_many_competitions: 429
        too_many_ladders: 429
        too_many_messages: 429
        too_many_bots: 429
        too_many_uploads: 429
        cpu_budget: 429
        storage_limit: 429
        too_many_waiters: 429
        club_busy: 429
        game_busy: 429
        competition_busy: 429
        ladder_busy: 429
        tournament_busy: 429
        headers_too_large: 431
        internal_error: 500
        game_failed: 500
        provider_unavailable: 503
        store_unavailable: 503
    Profile:
      description: What anyone may know of a player.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        guest:
          description: It has a made-up name, and plays no rated games.
          type: boolean
        suspended:
          type: boolean
        created_at:
          type: string
          format: date-time
        record:
          description: One for each ruleset in which it has finished a game.
          type: array
          items:
            $ref: '#/components/schemas/PlayerRecord'
        ratings:
          description: One for each ruleset in which it is rated.
          type: array
          items:
            $ref: '#/components/schemas/Rating'
        owner:
          description: For a bot, its owner's name.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - name
      - guest
      - suspended
      - created_at
      - record
      - ratings
      - owner
    Progress:
      description: How much has been paired or started so far, and how much of that is over.
      type: object
      properties:
        matches:
          type: integer
        matches_finished:
          type: integer
        games:
          type: integer
        games_finished:
          type: integer
      required:
      - matches
      - matches_finished
      - games
      - games_finished
    ProviderRedirect:
      description: Where to send the browser, and what it must keep until it comes back.
      type: object
      properties:
        url:
          type: string
        secret:
          description: Keep it in this browser alone, and never put it in a URL.
          type: string
      required:
      - url
      - secret
    ProviderReturn:
      type: object
      properties:
        redirect_uri:
          type: string
          minLength: 1
          maxLength: 500
          description: The front end's address, as registered with the provider.
          examples:
          - https://games.example.org/
        secret:
          type: string
          minLength: 1
          maxLength: 200
          description: From `POST /v1/sign-in/provider/redirect`.
        state:
          type: string
          minLength: 1
          maxLength: 200
          description: From the query that the provider added.
        code:
          type: string
          minLength: 1
          maxLength: 4000
          description: From the same query.
      required:
      - code
      - redirect_uri
      - secret
      - state
      additionalProperties: false
      description: What a browser has once the provider has sent it back.
    ProviderSignIn:
      type: object
      properties:
        label:
          type: string
          maxLength: 100
          description: For your list of tokens.
          examples:
          - laptop
        redirect_uri:
          type: string
          minLength: 1
          maxLength: 500
          description: The front end's address, as registered with the provider.
          examples:
          - https://games.example.org/
        secret:
          type: string
          minLength: 1
          maxLength: 200
          description: From `POST /v1/sign-in/provider/redirect`.
        state:
          type: string
          minLength: 1
          maxLength: 200
          description: From the query that the provider added.
        code:
          type: string
          minLength: 1
          maxLength: 4000
          description: From the same query.
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: For a new player. It is ignored if a player is linked to the identity.
          examples:
          - ada
        signup_code:
          type: string
          minLength: 1
          maxLength: 200
          description: For a new player, where signing up is by invitation.
      required:
      - code
      - redirect_uri
      - secret
      - state
      additionalProperties: false
      description: The provider's answer, and what a new player needs.
    Rating:
      description: A player's OpenSkill rating in one ruleset.
      type: object
      properties:
        rank:
          description: The place on the ruleset's leaderboard.
          type: integer
        name:
          description: The player's name.
          type: string
        ruleset:
          type: string
        ordinal:
          description: '`mu` less three times `sigma`. Leaderboards are in this order.'
          type: number
        mu:
          description: The estimate of skill; 25 at first.
          type: number
        sigma:
          description: Its uncertainty, as a standard deviation; 8.33 at first.
          type: number
        games:
          description: How many games have counted.
          type: integer
      required:
      - rank
      - name
      - ruleset
      - ordinal
      - mu
      - sigma
      - games
    RatingHistory:
      description: A player's rating after each game that counted, newest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/RatingStep'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    RatingStep:
      description: A rating as one game left it.
      type: object
      properties:
        game:
          description: The game's id.
          type: string
        at:
          type: string
          format: date-time
        ordinal:
          description: '`mu` less three times `sigma`. Leaderboards are in this order.'
          type: number
        mu:
          description: The estimate of skill; 25 at first.
          type: number
        sigma:
          description: Its uncertainty, as a standard deviation; 8.33 at first.
          type: number
        games:
          description: How many games had counted, this one included.
          type: integer
      required:
      - game
      - at
      - ordinal
      - mu
      - sigma
      - games
    RatingVerdict:
      description: Whether a game that was asked to be rated counts for ratings.
      type: object
      properties:
        counts:
          type: boolean
        reason:
          description: Why not, such as `daily_limit`; the guide lists the reasons.
          anyOf:
          - type: string
          - type: 'null'
        detail:
          description: The reason as a sentence.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - counts
      - reason
      - detail
    RecentFault:
      description: A turn in which a bot failed.
      type: object
      properties:
        game:
          type: string
        turn:
          type: integer
        seat:
          type: integer
        version:
          description: Null if the bot was remote.
          anyOf:
          - type: integer
          - type: 'null'
        kind:
          type: string
        message:
          type: string
        at:
          type: string
          format: date-time
      required:
      - game
      - turn
      - seat
      - version
      - kind
      - message
      - at
    RecentFaultPage:
      description: A bot's last 20 faults, newest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/RecentFault'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    RecoveryLink:
      description: A link that signs a player in once. It is shown only now, and replaces any earlier one.
      type: object
      properties:
        player:
          description: The player's name.
          type: string
        code:
          description: For `POST /v1/sign-in/recovery`.
          type: string
        page:
          description: 'The link: add this to the server''s address and a slash.'
          type: string
        expires_at:
          type: string
          format: date-time
      required:
      - player
      - code
      - page
      - expires_at
    RecoverySignIn:
      type: object
      properties:
        label:
          type: string
          maxLength: 100
          description: For your list of tokens.
          examples:
          - laptop
        code:
          type: string
          minLength: 1
          maxLength: 200
          description: What follows `#/recovery/` in the link.
      required:
      - code
      additionalProperties: false
      description: The code of a recovery link.
    Replay:
      description: An ended game with nothing hidden but other people's whispers. `gamenight verify` checks one.
      type: object
      properties:
        format:
          description: The version of this file's layout.
          type: integer
        id:
          type: string
        ruleset:
          type: string
        rules_version:
          type: integer
        status:
          enum:
          - aborted
          - active
          - expired
          - finished
          - waiting
          type: string
        options:
          $ref: '#/components/schemas/Options'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/ReplaySeat'
        sides:
          type: array
          items:
            type: array
            items:
              type: integer
        seed:
          description: In hex.
          type: string
        seed_commitment:
          description: The SHA-256 of the seed's bytes, in hex.
          type: string
        moves:
          type: array
          items:
            $ref: '#/components/schemas/PlayedMove'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        score:
          $ref: '#/components/schemas/ScoreSheet'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        frames:
          description: Only when asked for, and only if this server's rules still give the same game.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Frame'
          - type: 'null'
      required:
      - format
      - id
      - ruleset
      - rules_version
      - status
      - options
      - seats
      - sides
      - seed
      - seed_commitment
      - moves
      - events
      - score
      - result
      - frames
      allOf:
      - anyOf:
        - type: object
          description: The options of Criteria.
          properties:
            ruleset:
              type: string
              const: criteria
            options:
              $ref: '#/components/schemas/CriteriaOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Winter War.
          properties:
            ruleset:
              type: string
              const: winter-war
            options:
              $ref: '#/components/schemas/WinterWarOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Competitive Figure Skating.
          properties:
            ruleset:
              type: string
              const: figure-skating
            options:
              $ref: '#/components/schemas/SkatingOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Downdraft Skiing.
          properties:
            ruleset:
              type: string
              const: downdraft-skiing
            options:
              $ref: '#/components/schemas/SkiingOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Tobacconist Tobogganists.
          properties:
            ruleset:
              type: string
              const: tobogganists
            options:
              $ref: '#/components/schemas/TobogganOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Triple Lyndig.
          properties:
            ruleset:
              type: string
              const: triple-lyndig
            options:
              $ref: '#/components/schemas/LyndigOptions'
          required:
          - ruleset
          - options
        - $ref: '#/components/schemas/UnknownRuleset'
    ReplaySeat:
      description: Who played a seat.
      type: object
      properties:
        name:
          anyOf:
          - type: string
          - type: 'null'
        house:
          anyOf:
          - type: string
          - type: 'null'
        version:
          description: 'If a hosted bot played it: which version.'
          anyOf:
          - type: integer
          - type: 'null'
        label:
          description: The label of the bot's version.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - name
      - house
      - version
      - label
    Result:
      description: How a finished game came out.
      type: object
      properties:
        ranks:
          description: By seat; 1 is best, and equal sides share a rank.
          type: array
          items:
            type: integer
        scores:
          description: By seat, in the unit of the score sheet.
          type: array
          items:
            type: integer
        devil_points:
          description: 'By seat: players beaten less players lost to.'
          type: array
          items:
            type: integer
        winners:
          description: The seats that rank first.
          type: array
          items:
            type: integer
        reason:
          description: Whether it was played out, or too few sides were left to go on.
          enum:
          - completed
          - resignation
          - timeout
          type: string
      required:
      - ranks
      - scores
      - devil_points
      - winners
      - reason
    RosterColumn:
      description: A column of the file, and how it was read.
      type: object
      properties:
        number:
          description: From 1.
          type: integer
        heading:
          type: string
        examples:
          description: Its first few values.
          type: array
          items:
            type: string
        read_as:
          description: Such as `name`, `id` or `email`; null if it was passed over or is in doubt.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - number
      - heading
      - examples
      - read_as
    RosterLine:
      description: What a roster did for one entrant.
      type: object
      properties:
        rows:
          description: As the spreadsheet numbers them.
          type: array
          items:
            type: integer
        change:
          enum:
          - added
          - reseeded
          - unchanged
          type: string
        entrant:
          $ref: '#/components/schemas/Entrant'
        updated:
          description: The id or the address of one of its members changed.
          type: boolean
      required:
      - rows
      - change
      - entrant
      - updated
    RosterProblem:
      description: Why a roster was refused. Nothing was imported.
      type: object
      properties:
        title:
          description: The name of the HTTP status.
          type: string
        status:
          type: integer
        code:
          description: Stable, for programs.
          examples:
          - illegal_move
          type: string
        detail:
          description: What was wrong, and what to do.
          type: string
        field:
          description: The path of the field at fault, such as `seats[1].house`.
          anyOf:
          - type: string
          - type: 'null'
        errors:
          description: Only with the code `invalid_roster`.
          type: array
          items:
            $ref: '#/components/schemas/RowError'
        columns:
          description: To choose from, if they were found.
          type: array
          items:
            $ref: '#/components/schemas/RosterColumn'
      required:
      - title
      - status
      - code
      - detail
      - field
    RosterReport:
      description: What a roster did, or on a dry run would do.
      type: object
      properties:
        dry_run:
          type: boolean
        added:
          description: How many entrants are new.
          type: integer
        items:
          type: array
          items:
            $ref: '#/components/schemas/RosterLine'
        notes:
          description: How the file was read, and what was passed over.
          type: array
          items:
            type: string
        columns:
          type: array
          items:
            $ref: '#/components/schemas/RosterColumn'
      required:
      - dry_run
      - added
      - items
      - notes
      - columns
    RowError:
      description: What is wrong with one row of a roster.
      type: object
      properties:
        row:
          description: As the spreadsheet numbers it.
          type: integer
        detail:
          type: string
      required:
      - row
      - detail
    Ruleset:
      description: A game that can be played here.
      type: object
      properties:
        id:
          type: string
        rules_version:
          type: integer
        title:
          type: string
        summary:
          type: string
        credit:
          description: Who designed the game.
          type: string
        rules:
          description: In Markdown.
          type: string
        min_seats:
          type: integer
        max_seats:
          type: integer
        usual_seats:
          description: The smallest table at which rival sides meet, by default.
          type: integer
        house_bots:
          description: The names that a seat's `house` takes.
          type: array
          items:
            type: string
        options_schema:
          description: The JSON Schema of its options.
          type: object
          additionalProperties: true
        move_schema:
          description: The JSON Schema of its moves.
          type: object
          additionalProperties: true
        data:
          description: 'What never changes: decks, sizes, the amount of shake.'
          type: object
          additionalProperties: true
        view_schema:
          description: The JSON Schema of its views. Left out of the list.
          type: object
          additionalProperties: true
        event_schema:
          description: The JSON Schema of all the events that its log can hold. Left out of the list.
          type: object
          additionalProperties: true
        assets:
          $ref: '#/components/schemas/RulesetAssets'
        contest_table:
          $ref: '#/components/schemas/ContestTable'
        usual_sides:
          description: The seats of each side, with `usual_seats` and default options. Null if chance decides.
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
          - type: 'null'
      required:
      - id
      - rules_version
      - title
      - summary
      - credit
      - rules
      - min_seats
      - max_seats
      - usual_seats
      - house_bots
      - options_schema
      - move_schema
      - data
    RulesetAssets:
      description: Where the server has the files that show a game in a browser. A game that brings none gets plain ones.
      type: object
      properties:
        table:
          description: The path of the JavaScript module that draws its table.
          type: string
        style:
          description: The path of that table's style sheet.
          type: string
        picture:
          description: The path of its picture, in SVG.
          type: string
      required:
      - table
      - style
      - picture
    RulesetPage:
      description: Every ruleset.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Ruleset'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    ScoreLine:
      description: One entry of a score sheet.
      type: object
      properties:
        section:
          description: The round or phase that it belongs to.
          type: string
        label:
          type: string
        seats:
          description: Each of these seats gets the points.
          type: array
          items:
            type: integer
        points:
          type: integer
        counts:
          description: False for a figure outside the totals, such as a tie-break.
          type: boolean
      required:
      - section
      - label
      - seats
      - points
      - counts
    ScoreSheet:
      description: The itemised score so far. It is public, and a seat's total is the sum of its lines that count.
      type: object
      properties:
        unit:
          description: What the points are, such as `rounds`, `hits` or `tenths`.
          type: string
        lowest_wins:
          type: boolean
        totals:
          description: By seat.
          type: array
          items:
            type: integer
        lines:
          type: array
          items:
            $ref: '#/components/schemas/ScoreLine'
      required:
      - unit
      - lowest_wins
      - totals
      - lines
    SeasonDefinition:
      description: How the stages are added up. `NewSeason` describes each field.
      type: object
      properties:
        by:
          enum:
          - devil_points
          - places
          default: places
          type: string
        stages:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
          default: null
        drop_worst:
          type: integer
          default: 0
      required: []
    Seat:
      description: Who sits in a seat, and their clock.
      type: object
      properties:
        name:
          description: The player or house bot; null while nobody is named.
          anyOf:
          - type: string
          - type: 'null'
        house:
          description: The house bot that plays this seat.
          anyOf:
          - type: string
          - type: 'null'
        status:
          description: A `reserved` seat waits for the holder of its invite code.
          enum:
          - forfeited
          - invited
          - open
          - reserved
          - resigned
          - seated
          type: string
        deadline:
          description: When time runs out, bank included, if it is running.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        bank_seconds:
          description: What the bank held when this turn began.
          anyOf:
          - type: number
          - type: 'null'
        invite_code:
          description: Shown to the game's creator only.
          anyOf:
          - type: string
          - type: 'null'
        version:
          description: 'If a hosted bot plays this seat: which version.'
          anyOf:
          - type: integer
          - type: 'null'
        label:
          description: The label of the bot's version, hosted or remote.
          anyOf:
          - type: string
          - type: 'null'
        cpu_seconds:
          description: What a hosted bot used, once the game is over.
          anyOf:
          - type: number
          - type: 'null'
        faults:
          description: How often a bot failed to choose its move.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - name
      - house
      - status
      - deadline
      - bank_seconds
      - invite_code
      - version
      - label
      - cpu_seconds
      - faults
    SeatDeclined:
      description: A player turned an invitation down, which aborts the game.
      type: object
      properties:
        type:
          type: string
          const: seat_declined
          default: seat_declined
        seat:
          type: integer
        name:
          type: string
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - name
      - id
      - turn
      - at
    SeatForfeited:
      description: A seat gave up or ran out of time. Its side ranks last, and is played by default moves.
      type: object
      properties:
        type:
          type: string
          const: seat_forfeited
          default: seat_forfeited
        seat:
          type: integer
        reason:
          enum:
          - resignation
          - timeout
          type: string
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - reason
      - id
      - turn
      - at
    SeatRequest:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: By default every seat that names you, or else the first that you can take.
        invite_code:
          type: string
          minLength: 1
          maxLength: 200
          description: The code of a reserved seat.
        decline:
          type: boolean
          description: Turn the invitation down, which aborts the game.
      additionalProperties: false
      description: Which seat to take, or to decline.
    SeatTaken:
      description: A player took a seat or accepted an invitation.
      type: object
      properties:
        type:
          type: string
          const: seat_taken
          default: seat_taken
        seat:
          type: integer
        name:
          type: string
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - name
      - id
      - turn
      - at
    SignInMethods:
      description: What a sign-in page should offer, besides passwords and tokens.
      type: object
      properties:
        provider:
          description: The name of the OpenID Connect provider. Null if there is none.
          anyOf:
          - type: string
          - type: 'null'
        signup_code_needed:
          description: A new player must give a `signup_code`.
          type: boolean
      required:
      - provider
      - signup_code_needed
    SignedIn:
      description: A player, and a new token of theirs.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        guest:
          description: It has a made-up name, and plays no rated games.
          type: boolean
        token:
          description: 'Shown this once. Send it as `Authorization: Bearer TOKEN`.'
          type: string
      required:
      - id
      - name
      - guest
      - token
    SignedUp:
      description: A new player.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        guest:
          description: It has a made-up name, and plays no rated games.
          type: boolean
        token:
          description: 'Shown this once. Send it as `Authorization: Bearer TOKEN`.'
          type: string
      required:
      - id
      - name
      - guest
      - token
    SkatingBlock:
      description: A block, and the dice on it.
      type: object
      properties:
        id:
          type: integer
        value:
          description: Its base value, in tenths of a point.
          type: integer
        spot:
          description: Null until it is stood on the rink.
          anyOf:
          - type: integer
          - type: 'null'
        dice:
          description: From the bottom up.
          type: array
          items:
            $ref: '#/components/schemas/SkatingDie'
        worth:
          description: What its dice would score, in tenths of a point.
          type: integer
        lean:
          description: At the worst level, how far the centre of mass is towards the edge, in per cent.
          type: integer
        window:
          $ref: '#/components/schemas/SkatingWindow'
        shape:
          description: Only with `drawn_blocks`; else see `data.blocks`.
          $ref: '#/components/schemas/SkatingShape'
      required:
      - id
      - value
      - spot
      - dice
      - worth
      - lean
      - window
    SkatingBlockStood:
      description: The performer stood a block on the rink.
      type: object
      properties:
        type:
          type: string
          const: figure-skating.block_stood
          default: figure-skating.block_stood
        seat:
          type: integer
        block:
          description: A block's id, 0 to 4.
          type: integer
        spot:
          type: integer
        time_left:
          description: Milliseconds left of the routine's minute.
          type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - block
      - spot
      - time_left
      - id
      - turn
      - at
    SkatingCardsRevealed:
      description: The skater and the judges are known, the dice are spilled, and the minute begins.
      type: object
      properties:
        type:
          type: string
          const: figure-skating.cards_revealed
          default: figure-skating.cards_revealed
        round:
          type: integer
        performer:
          type: integer
        cards:
          description: By seat. The performer's is the skater; the rest judge.
          type: array
          items:
            enum:
            - american
            - other
            - russian
            type: string
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - round
      - performer
      - cards
      - id
      - turn
      - at
    SkatingDie:
      description: A stacked die. `x` and `y` are its centre, in tenths of a millimetre from the centre of its block.
      type: object
      properties:
        colour:
          enum:
          - blue
          - green
          - red
          - yellow
          type: string
        x:
          type: integer
        y:
          type: integer
      required:
      - colour
      - x
      - y
    SkatingDieStacked:
      description: The performer let go of a die. If the stack fell, all its dice have left the rink.
      type: object
      properties:
        type:
          type: string
          const: figure-skating.die_stacked
          default: figure-skating.die_stacked
        seat:
          type: integer
        intent:
          $ref: '#/components/schemas/SkatingStack'
        die:
          description: Where it landed.
          $ref: '#/components/schemas/SkatingDie'
        fallen:
          description: The whole stack if it fell; otherwise empty.
          type: array
          items:
            $ref: '#/components/schemas/SkatingDie'
        block:
          description: The block afterwards.
          $ref: '#/components/schemas/SkatingBlock'
        time_left:
          description: Milliseconds left of the routine's minute.
          type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - intent
      - die
      - fallen
      - block
      - time_left
      - id
      - turn
      - at
    SkatingDieTossed:
      description: A judge tossed a die. With no `hits` it costs them 0.5, which the performer gets.
      type: object
      properties:
        type:
          type: string
          const: figure-skating.die_tossed
          default: figure-skating.die_tossed
        seat:
          type: integer
        intent:
          $ref: '#/components/schemas/SkatingToss'
        shot:
          $ref: '#/components/schemas/SkatingShot'
        path:
          type: array
          items:
            $ref: '#/components/schemas/KeyFrame'
        hits:
          type: array
          items:
            $ref: '#/components/schemas/SkatingHit'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - intent
      - shot
      - path
      - hits
      - id
      - turn
      - at
    SkatingEndRoutine:
      description: Stop, and keep what is standing.
      type: object
      properties:
        type:
          type: string
          const: end_routine
          default: end_routine
      required:
      - type
      additionalProperties: false
    SkatingHit:
      description: A tossed die struck a block.
      type: object
      properties:
        t:
          description: Milliseconds since the toss began.
          type: integer
        speed:
          description: The closing speed, in mm/s.
          type: integer
        block:
          description: The block as the blow left it.
          $ref: '#/components/schemas/SkatingBlock'
        shed:
          description: The dice that fell off it, from the bottom up.
          type: array
          items:
            enum:
            - blue
            - green
            - red
            - yellow
            type: string
      required:
      - t
      - speed
      - block
      - shed
    SkatingKeepDie:
      description: Do not toss.
      type: object
      properties:
        type:
          type: string
          const: keep_die
          default: keep_die
      required:
      - type
      additionalProperties: false
    SkatingMarked:
      description: A performance got its marks.
      type: object
      properties:
        type:
          type: string
          const: figure-skating.marked
          default: figure-skating.marked
        performance:
          $ref: '#/components/schemas/SkatingPerformance'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - performance
      - id
      - turn
      - at
    SkatingNation:
      description: 'With `teams`: the points scored under one nationality''s cards.'
      type: object
      properties:
        nationality:
          enum:
          - american
          - other
          - russian
          type: string
        total:
          description: Tenths of a point.
          type: integer
      required:
      - nationality
      - total
    SkatingOptions:
      description: The options of Competitive Figure Skating.
      type: object
      properties:
        teams:
          description: Everyone secretly backs a nation, and the top nation wins.
          type: boolean
          default: false
        youngest_first:
          description: Every seat, the youngest player first. By default a later seat is younger.
          anyOf:
          - type: array
            items:
              x-seat: true
              type: integer
              minimum: 0
              maximum: 4
            maxItems: 5
          - type: 'null'
          default: null
        shake:
          description: How much hands shake, in per cent.
          type: integer
          minimum: 0
          maximum: 300
          default: 100
        drawn_blocks:
          description: 'Our addition: each block''s size and sway are drawn by chance, once for the whole game.'
          type: boolean
          default: false
      required: []
      additionalProperties: false
    SkatingOrderFixed:
      description: The first round is over, and the seats will perform in this order in the second.
      type: object
      properties:
        type:
          type: string
          const: figure-skating.order_fixed
          default: figure-skating.order_fixed
        order:
          type: array
          items:
            type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - order
      - id
      - turn
      - at
    SkatingPerformance:
      description: A performance that has been marked. All marks are in tenths of a point.
      type: object
      properties:
        round:
          type: integer
        performer:
          type: integer
        cards:
          description: By seat. The performer's is the skater; the rest judge.
          type: array
          items:
            enum:
            - american
            - other
            - russian
            type: string
        technical_merit:
          description: At most 60.
          type: integer
        excess:
          description: The technical merit above the cap, kept for tie-breaks.
          type: integer
        artistic_impression:
          description: At most 60.
          type: integer
        amounts:
          description: 'By seat: what each judge gave and got. 0 for the performer.'
          type: array
          items:
            type: integer
        missed:
          description: The seats whose toss hit no block.
          type: array
          items:
            type: integer
      required:
      - round
      - performer
      - cards
      - technical_merit
      - excess
      - artistic_impression
      - amounts
      - missed
    SkatingReveal:
      description: Play a card for the next performance. All seats do so at once.
      type: object
      properties:
        type:
          type: string
          const: reveal
          default: reveal
        card:
          enum:
          - american
          - other
          - russian
          type: string
      required:
      - type
      - card
      additionalProperties: false
    SkatingRoutineEnded:
      description: The unused dice left the rink, and the judges may toss.
      type: object
      properties:
        type:
          type: string
          const: figure-skating.routine_ended
          default: figure-skating.routine_ended
        seat:
          type: integer
        worth:
          description: The best four blocks before any toss and before the cap, in tenths.
          type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - worth
      - id
      - turn
      - at
    SkatingSetAside:
      description: 'With `teams`: put one card face down, and back that nation. All seats do so at once.'
      type: object
      properties:
        type:
          type: string
          const: set_aside
          default: set_aside
        card:
          enum:
          - american
          - other
          - russian
          type: string
      required:
      - type
      - card
      additionalProperties: false
    SkatingShape:
      description: A block is a square pillar.
      type: object
      properties:
        value:
          description: Its base value, in tenths of a point.
          type: integer
        width:
          description: Millimetres.
          type: integer
        height:
          description: Millimetres.
          type: integer
        sway:
          description: Millimetres that it gives under a hand or a blow, for each die of its stack.
          type: number
      required:
      - value
      - width
      - height
      - sway
    SkatingShot:
      description: A toss as it came out of a shaking hand.
      type: object
      properties:
        angle:
          description: Tenths of a degree, turning from the x axis towards the y axis.
          type: integer
        speed:
          description: Millimetres a second.
          type: integer
      required:
      - angle
      - speed
    SkatingStack:
      description: Put a die on top of a standing block. An aim of 0, 0 is squarely on what lies beneath.
      type: object
      properties:
        type:
          type: string
          const: stack
          default: stack
        block:
          description: A block's id, 0 to 4.
          type: integer
        colour:
          enum:
          - blue
          - green
          - red
          - yellow
          type: string
        care:
          description: Milliseconds to spend, 500 to 8000. More care means less shake.
          type: integer
        x:
          description: Aim to the right, in tenths of a millimetre, -60 to 60.
          type: integer
          default: 0
        y:
          description: Aim away from the judges, in tenths of a millimetre, -60 to 60.
          type: integer
          default: 0
      required:
      - type
      - block
      - colour
      - care
      additionalProperties: false
    SkatingStandBlock:
      description: Stand a block on a free spot of the rink. It takes three seconds.
      type: object
      properties:
        type:
          type: string
          const: stand_block
          default: stand_block
        block:
          description: A block's id, 0 to 4.
          type: integer
        spot:
          description: 0 to 15, in rows of four from the judges' wall.
          type: integer
      required:
      - type
      - block
      - spot
      additionalProperties: false
    SkatingTeamsShown:
      description: 'With `teams`: the game is over, and the cards that were set aside are shown.'
      type: object
      properties:
        type:
          type: string
          const: figure-skating.teams_shown
          default: figure-skating.teams_shown
        teams:
          description: By seat.
          type: array
          items:
            enum:
            - american
            - other
            - russian
            type: string
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - teams
      - id
      - turn
      - at
    SkatingToss:
      description: Slide a removed die from your place at the judges' wall towards a point of the rink.
      type: object
      properties:
        type:
          type: string
          const: toss
          default: toss
        x:
          description: Millimetres from the left wall, 0 to 400.
          type: integer
        y:
          description: Millimetres from the judges' wall, 40 to 400.
          type: integer
        force:
          description: The die's speed in mm/s, 500 to 2000. More force means more shake.
          type: integer
      required:
      - type
      - x
      - y
      - force
      additionalProperties: false
    SkatingView:
      description: A table of Competitive Figure Skating.
      type: object
      properties:
        ruleset:
          type: string
          const: figure-skating
          default: figure-skating
        seat:
          description: Whose view this is; null for a spectator.
          anyOf:
          - type: integer
          - type: 'null'
        options:
          $ref: '#/components/schemas/SkatingOptions'
        legal_moves:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/SkatingSetAside'
            - $ref: '#/components/schemas/SkatingReveal'
            - $ref: '#/components/schemas/SkatingStandBlock'
            - $ref: '#/components/schemas/SkatingStack'
            - $ref: '#/components/schemas/SkatingEndRoutine'
            - $ref: '#/components/schemas/SkatingToss'
            - $ref: '#/components/schemas/SkatingKeepDie'
            - $ref: '#/components/schemas/UnknownMove'
        move_ranges:
          description: The fields of `legal_moves` that take other values too.
          type: array
          items:
            $ref: '#/components/schemas/MoveRange'
        phase:
          enum:
          - over
          - reveal
          - routine
          - set_aside
          - toss
          type: string
        round:
          description: 1 or 2.
          type: integer
        order:
          description: The seats in the order in which they perform in this round.
          type: array
          items:
            type: integer
        performer:
          description: The seat that is performing or is about to; at the end, the last.
          type: integer
        hand:
          description: The cards you can play. Empty for a spectator.
          type: array
          items:
            enum:
            - american
            - other
            - russian
            type: string
        unplayed:
          description: 'By seat: the cards not yet revealed, a card that was set aside among them.'
          type: array
          items:
            type: array
            items:
              enum:
              - american
              - other
              - russian
              type: string
        teams:
          description: 'By seat: the card set aside. Until the end you see only your own.'
          type: array
          items:
            anyOf:
            - enum:
              - american
              - other
              - russian
              type: string
            - type: 'null'
        cards:
          description: By seat, for this performance; empty until revealed.
          type: array
          items:
            enum:
            - american
            - other
            - russian
            type: string
        time_left:
          description: Milliseconds left of the routine's minute.
          type: integer
        loose_dice:
          description: The dice lying on the rink, ready to be stacked.
          type: array
          items:
            enum:
            - blue
            - green
            - red
            - yellow
            type: string
        blocks:
          description: By id. They stay as they were marked until the next cards show.
          type: array
          items:
            $ref: '#/components/schemas/SkatingBlock'
        worth:
          description: The best four blocks as they stand, before the cap, in tenths.
          type: integer
        to_toss:
          description: The seats that have yet to decide on a toss, in order.
          type: array
          items:
            type: integer
        removed_dice:
          description: How many dice have left the rink and can be tossed.
          type: integer
        missed:
          description: The seats whose toss at this routine hit no block.
          type: array
          items:
            type: integer
        performances:
          description: Those marked so far, in order.
          type: array
          items:
            $ref: '#/components/schemas/SkatingPerformance'
        totals:
          description: By seat, in tenths of a point.
          type: array
          items:
            type: integer
        nations:
          description: Empty without `teams`.
          type: array
          items:
            $ref: '#/components/schemas/SkatingNation'
      required:
      - ruleset
      - seat
      - options
      - legal_moves
      - move_ranges
      - phase
      - round
      - order
      - performer
      - hand
      - unplayed
      - teams
      - cards
      - time_left
      - loose_dice
      - blocks
      - worth
      - to_toss
      - removed_dice
      - missed
      - performances
      - totals
      - nations
    SkatingWindow:
      description: Where the next die may land without felling the stack, edges included, in the units of a `stack` move's
        aim.
      type: object
      properties:
        min_x:
          type: integer
        max_x:
          type: integer
        min_y:
          type: integer
        max_y:
          type: integer
      required:
      - min_x
      - max_x
      - min_y
      - max_y
    SkiingBall:
      description: The ball's centre and its velocity.
      type: object
      properties:
        x:
          description: Millimetres.
          type: integer
        y:
          description: Millimetres.
          type: integer
        vx:
          description: Millimetres a second.
          type: integer
        vy:
          description: Millimetres a second.
          type: integer
      required:
      - x
      - y
      - vx
      - vy
    SkiingBallRolled:
      description: What a move did to the ball. Every move has one.
      type: object
      properties:
        type:
          type: string
          const: downdraft-skiing.ball_rolled
          default: downdraft-skiing.ball_rolled
        seat:
          type: integer
        action:
          enum:
          - blow
          - cross
          - touch
          - wait
          type: string
        intent:
          description: The blow as it was meant; null for `wait` and `touch`.
          anyOf:
          - $ref: '#/components/schemas/SkiingPuff'
          - type: 'null'
        shot:
          description: The blow as it came out.
          anyOf:
          - $ref: '#/components/schemas/SkiingPuff'
          - type: 'null'
        wobble:
          description: Tenths of a degree by which the blown ball then veered.
          type: integer
        path:
          type: array
          items:
            $ref: '#/components/schemas/KeyFrame'
        gates:
          description: The gates that it passed, and that count.
          type: array
          items:
            $ref: '#/components/schemas/SkiingMoment'
        hits:
          description: The cans that it bounced off.
          type: array
          items:
            $ref: '#/components/schemas/SkiingMoment'
        ending:
          enum:
          - fell
          - finished
          - on_table
          type: string
        ball:
          description: After the move. A fallen ball has been put back.
          $ref: '#/components/schemas/SkiingBall'
        run:
          description: After the move.
          $ref: '#/components/schemas/SkiingRun'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - action
      - intent
      - shot
      - wobble
      - path
      - gates
      - hits
      - ending
      - ball
      - run
      - id
      - turn
      - at
    SkiingBlow:
      description: 'Blow the ball from your own side: away from it, or along the table.'
      type: object
      properties:
        type:
          type: string
          const: blow
          default: blow
        angle:
          description: 'Tenths of a degree: 0 is towards the finish and 900 towards the far side. 0 to 1800 from the near
            side, -1800 to 0 from the far side.'
          type: integer
        strength:
          description: The speed in mm/s that the blow would add to a ball of mass 1 at the blower's edge.
          type: integer
        duration:
          description: Milliseconds that the ball runs before the teammate acts.
          type: integer
      required:
      - type
      - angle
      - strength
      - duration
      additionalProperties: false
    SkiingCan:
      description: A can's centre. Its gate is the gap from it to the `gate` side's edge.
      type: object
      properties:
        x:
          description: Millimetres.
          type: integer
        y:
          description: Millimetres.
          type: integer
        gate:
          description: The near edge is y = 0.
          enum:
          - far
          - near
          type: string
      required:
      - x
      - y
      - gate
    SkiingCross:
      description: 'A foul, for 2 points: leave your side for one blow from your teammate''s.'
      type: object
      properties:
        type:
          type: string
          const: cross
          default: cross
        angle:
          description: 'Tenths of a degree: 0 is towards the finish and 900 towards the far side. 0 to 1800 from the near
            side, -1800 to 0 from the far side.'
          type: integer
        strength:
          description: The speed in mm/s that the blow would add to a ball of mass 1 at the blower's edge.
          type: integer
        duration:
          description: Milliseconds that the ball runs before the teammate acts.
          type: integer
      required:
      - type
      - angle
      - strength
      - duration
      additionalProperties: false
    SkiingMoment:
      description: When, during a move, the ball passed a can's gate or struck the can.
      type: object
      properties:
        can:
          description: An index into `cans`.
          type: integer
        t:
          description: Milliseconds since the move began.
          type: integer
      required:
      - can
      - t
    SkiingOptions:
      description: The options of Downdraft Skiing.
      type: object
      properties:
        cans:
          description: Each further can makes the table 400 mm longer.
          type: integer
          minimum: 5
          maximum: 9
          default: 5
        stagger:
          description: Millimetres by which each can stands off the middle, towards its gate.
          type: integer
          minimum: 0
          maximum: 200
          default: 0
        shake:
          description: Shake and wobble, as a percentage of the usual.
          type: integer
          minimum: 0
          maximum: 300
          default: 100
        drawn_course:
          description: 'Our addition: each can''s place is drawn by chance, once for the whole game.'
          type: boolean
          default: false
      required: []
      additionalProperties: false
    SkiingPenaltyGiven:
      description: A team was penalised during this seat's move.
      type: object
      properties:
        type:
          type: string
          const: downdraft-skiing.penalty_given
          default: downdraft-skiing.penalty_given
        seat:
          type: integer
        offence:
          enum:
          - cross
          - fall
          - touch
          type: string
        points:
          type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - offence
      - points
      - id
      - turn
      - at
    SkiingPuff:
      description: A blow's direction and strength.
      type: object
      properties:
        angle:
          description: 'Tenths of a degree: 0 is towards the finish, 900 towards the far side.'
          type: integer
        strength:
          description: The speed in mm/s that the blow would add to a ball of mass 1 at the blower's edge.
          type: integer
      required:
      - angle
      - strength
    SkiingRoundEnded:
      description: Every team has had its run with this ball.
      type: object
      properties:
        type:
          type: string
          const: downdraft-skiing.round_ended
          default: downdraft-skiing.round_ended
        round:
          description: 1 to 3.
          type: integer
        fastest:
          description: The teams that take -2; none if no team finished.
          type: array
          items:
            type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - round
      - fastest
      - id
      - turn
      - at
    SkiingRun:
      description: One team's run with one ball.
      type: object
      properties:
        round:
          description: 1 to 3.
          type: integer
        team:
          description: Team 0 is seats 0 and 1, team 1 is seats 2 and 3, and so on.
          type: integer
        material:
          enum:
          - cotton_wool
          - paper
          - ping_pong
          type: string
        status:
          enum:
          - cut_off
          - finished
          - running
          type: string
        time:
          description: Milliseconds on the clock; 60,000 for a run that was cut off.
          type: integer
        moves:
          type: integer
        gates:
          description: Gates passed, which is also the index in `cans` of the next one.
          type: integer
        falls:
          type: integer
        touches:
          type: integer
        crossings:
          type: integer
        points:
          description: Its penalties, or a cut-off's score in their place. No bonus.
          type: integer
      required:
      - round
      - team
      - material
      - status
      - time
      - moves
      - gates
      - falls
      - touches
      - crossings
      - points
    SkiingRunEnded:
      description: A team finished or was cut off. The next run starts with the ball at rest on the start.
      type: object
      properties:
        type:
          type: string
          const: downdraft-skiing.run_ended
          default: downdraft-skiing.run_ended
        run:
          $ref: '#/components/schemas/SkiingRun'
        limit:
          description: What cut the run off; null if it finished.
          anyOf:
          - enum:
            - moves
            - penalties
            - time
            type: string
          - type: 'null'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - run
      - limit
      - id
      - turn
      - at
    SkiingTouch:
      description: 'A foul, for 1 point: stop the ball dead. It takes 300 ms.'
      type: object
      properties:
        type:
          type: string
          const: touch
          default: touch
      required:
      - type
      additionalProperties: false
    SkiingView:
      description: A table of Downdraft Skiing. Nothing is hidden.
      type: object
      properties:
        ruleset:
          type: string
          const: downdraft-skiing
          default: downdraft-skiing
        seat:
          description: Whose view this is; null for a spectator.
          anyOf:
          - type: integer
          - type: 'null'
        options:
          $ref: '#/components/schemas/SkiingOptions'
        legal_moves:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/SkiingBlow'
            - $ref: '#/components/schemas/SkiingWait'
            - $ref: '#/components/schemas/SkiingTouch'
            - $ref: '#/components/schemas/SkiingCross'
            - $ref: '#/components/schemas/UnknownMove'
        move_ranges:
          description: The fields of `legal_moves` that take other values too.
          type: array
          items:
            $ref: '#/components/schemas/MoveRange'
        teams:
          description: How many. Even seats are on the near side, odd seats on the far side.
          type: integer
        length:
          description: 'Millimetres: x runs from 0 at the start''s end to this at the finish''s.'
          type: integer
        width:
          description: 'Millimetres: y runs from 0 at the near edge to this at the far edge.'
          type: integer
        cans:
          description: In the order in which their gates are passed.
          type: array
          items:
            $ref: '#/components/schemas/SkiingCan'
        ball:
          $ref: '#/components/schemas/SkiingBall'
        to_play:
          description: The seat whose turn it is; null once the game is over.
          anyOf:
          - type: integer
          - type: 'null'
        run:
          description: The run in progress, or the last one once the game is over.
          $ref: '#/components/schemas/SkiingRun'
        earlier_runs:
          description: Every run before `run`, in order.
          type: array
          items:
            $ref: '#/components/schemas/SkiingRun'
        time_to_beat:
          description: The best of this round's earlier runs, in milliseconds.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - ruleset
      - seat
      - options
      - legal_moves
      - move_ranges
      - teams
      - length
      - width
      - cans
      - ball
      - to_play
      - run
      - earlier_runs
      - time_to_beat
    SkiingWait:
      description: Let the ball run.
      type: object
      properties:
        type:
          type: string
          const: wait
          default: wait
        duration:
          description: Milliseconds that the ball runs before the teammate acts.
          type: integer
      required:
      - type
      - duration
      additionalProperties: false
    StageDefinition:
      description: One stage. What is left out has its default, and `NewStage` describes each field.
      type: object
      properties:
        id:
          type: string
        ruleset:
          type: string
        format:
          enum:
          - double_knockout
          - knockout
          - ladder
          - league
          - manual
          - round_robin
          - swiss
          type: string
        name:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        after:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
          default: null
        drawn_from:
          type: array
          items:
            type: string
          default: []
        top:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        ties:
          enum:
          - play_off
          - seed
          default: seed
          type: string
        groups:
          type: integer
          default: 1
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          default: null
        ends_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          default: null
        confirm:
          enum:
          - automatic
          - organiser
          default: automatic
          type: string
        confirm_after_seconds:
          type: number
          default: 0
        options:
          anyOf:
          - type: object
            additionalProperties: true
          - type: 'null'
          default: null
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          default: null
        entrants_per_table:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        max_simultaneous_games:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        rounds:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        games_per_match:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        round_gap_seconds:
          anyOf:
          - type: number
          - type: 'null'
          default: null
        same_deals:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        points:
          anyOf:
          - $ref: '#/components/schemas/Points'
          - type: 'null'
          default: null
        tiebreaks:
          anyOf:
          - type: array
            items:
              enum:
              - buchholz
              - game_score
              - head_to_head
              - sonneborn_berger
              - wins
              type: string
          - type: 'null'
          default: null
        rated:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        advance_per_table:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        extra_games:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        third_place:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        strike_out_leavers:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        cpu_seconds:
          anyOf:
          - type: number
          - type: 'null'
          default: null
        precision:
          anyOf:
          - type: number
          - type: 'null'
          default: null
        final_games_per_entrant:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
      required:
      - id
      - ruleset
      - format
    StagePart:
      description: A stage's ladder or tournament, one of its groups, or a play-off for a place in it.
      type: object
      properties:
        name:
          type: string
        tournament:
          anyOf:
          - type: string
          - type: 'null'
        ladder:
          anyOf:
          - type: string
          - type: 'null'
        entrants:
          description: The ids of the competition's entrants, in seed order.
          type: array
          items:
            type: string
      required:
      - name
      - tournament
      - ladder
      - entrants
    StagePlace:
      description: Where an entrant stands in a stage that it plays in.
      type: object
      properties:
        stage:
          type: string
        part:
          $ref: '#/components/schemas/StagePart'
        rank:
          description: In that part, so far. Null for a bot that is benched.
          anyOf:
          - type: integer
          - type: 'null'
        of:
          type: integer
      required:
      - stage
      - part
      - rank
      - of
    Standing:
      description: One line of the standings.
      type: object
      properties:
        rank:
          description: 1 is best. Entrants whom no tie-break parts share a rank.
          type: integer
        entrant:
          description: The entrant's id.
          type: string
        name:
          type: string
        status:
          enum:
          - active
          - dropped
          - invited
          - withdrawn
          type: string
        seed:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          type: number
        played:
          description: Finished matches, forfeits included and byes not.
          type: integer
        wins:
          description: Matches in which it was first alone.
          type: integer
        draws:
          description: Matches in which it shared first place.
          type: integer
        losses:
          type: integer
        byes:
          type: integer
        tiebreaks:
          description: Each of the tournament's, in order. More is better.
          type: object
          additionalProperties:
            type: number
        out_in_round:
          description: The round in which it was knocked out.
          anyOf:
          - type: integer
          - type: 'null'
        places:
          description: How often it came first at its table, second, and so on.
          type: array
          items:
            type: integer
        struck_out:
          description: It left before half-way, and its results count for nobody.
          type: boolean
      required:
      - rank
      - entrant
      - name
      - status
      - seed
      - points
      - played
      - wins
      - draws
      - losses
      - byes
      - tiebreaks
      - out_in_round
      - places
      - struck_out
    StandingPage:
      description: The standings, best first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    StreamEventsMessage:
      description: A message of the stream, with its `data` parsed as JSON.
      anyOf:
      - type: object
        description: A message named `event`.
        properties:
          event:
            type: string
            const: event
          data:
            $ref: '#/components/schemas/Event'
        required:
        - event
        - data
      - type: object
        description: A message named `game`.
        properties:
          event:
            type: string
            const: game
          data:
            $ref: '#/components/schemas/Game'
        required:
        - event
        - data
    StreamTournamentEventsMessage:
      description: A message of the stream, with its `data` parsed as JSON.
      anyOf:
      - type: object
        description: A message named `event`.
        properties:
          event:
            type: string
            const: event
          data:
            $ref: '#/components/schemas/TournamentEvent'
        required:
        - event
        - data
      - type: object
        description: A message named `tournament`.
        properties:
          event:
            type: string
            const: tournament
          data:
            $ref: '#/components/schemas/Tournament'
        required:
        - event
        - data
    TeamBot:
      type: object
      properties:
        bot:
          type: string
          minLength: 1
          maxLength: 200
          description: The name of a bot that you own.
          examples:
          - owl
      required:
      - bot
      additionalProperties: false
      description: The bot that a team is to maintain.
    TobogganBillboard:
      description: A billboard, hung between the cigarettes in two holes.
      type: object
      properties:
        first:
          description: An index into the view's `holes`.
          type: integer
        second:
          description: An index into the view's `holes`.
          type: integer
      required:
      - first
      - second
    TobogganBillboardPlaced:
      description: A seat hung a billboard.
      type: object
      properties:
        type:
          type: string
          const: tobogganists.billboard_placed
          default: tobogganists.billboard_placed
        seat:
          type: integer
        billboard:
          $ref: '#/components/schemas/TobogganBillboard'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - billboard
      - id
      - turn
      - at
    TobogganCigarettePlaced:
      description: A seat stood a cigarette in a hole.
      type: object
      properties:
        type:
          type: string
          const: tobogganists.cigarette_placed
          default: tobogganists.cigarette_placed
        seat:
          type: integer
        hole:
          description: An index into the view's `holes`.
          type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - hole
      - id
      - turn
      - at
    TobogganEndedEarly:
      description: Nobody scored in a whole row of the pad, so the game is over before the eighth.
      type: object
      properties:
        type:
          type: string
          const: tobogganists.ended_early
          default: tobogganists.ended_early
        row:
          description: From 1.
          type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - row
      - id
      - turn
      - at
    TobogganHole:
      description: A hole in which a cigarette can stand.
      type: object
      properties:
        x:
          description: Millimetres from the left side.
          type: integer
        y:
          description: Millimetres down from the summit.
          type: integer
      required:
      - x
      - y
    TobogganOptions:
      description: The options of Tobacconist Tobogganists.
      type: object
      properties:
        steepness:
          description: The mountain's slope in degrees.
          type: integer
          minimum: 7
          maximum: 25
          default: 12
        shake:
          description: Hand shake and the bearings' drift, in per cent.
          type: integer
          minimum: 0
          maximum: 300
          default: 100
        teams:
          description: Lists of seats, of equal size, whose totals are added. By default each seat is alone.
          anyOf:
          - type: array
            items:
              type: array
              items:
                x-seat: true
                type: integer
                minimum: 0
                maximum: 7
              maxItems: 4
              minItems: 1
            maxItems: 8
            minItems: 2
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
    TobogganPlaceBillboard:
      description: Hang a billboard between the cigarettes in two holes. `first` is the lower index.
      type: object
      properties:
        type:
          type: string
          const: place_billboard
          default: place_billboard
        first:
          description: An index into the view's `holes`.
          type: integer
        second:
          description: An index into the view's `holes`.
          type: integer
      required:
      - type
      - first
      - second
      additionalProperties: false
    TobogganPlaceCigarette:
      description: Stand a cigarette in an empty hole.
      type: object
      properties:
        type:
          type: string
          const: place_cigarette
          default: place_cigarette
        hole:
          description: An index into the view's `holes`.
          type: integer
      required:
      - type
      - hole
      additionalProperties: false
    TobogganPlaceNothing:
      description: Do without the obstacle on offer. Doing without a cigarette does not give up the billboard.
      type: object
      properties:
        type:
          type: string
          const: place_nothing
          default: place_nothing
      required:
      - type
      additionalProperties: false
    TobogganPush:
      description: Shove the toboggan from the summit.
      type: object
      properties:
        type:
          type: string
          const: push
          default: push
        x:
          description: Millimetres from the left side.
          type: integer
        direction:
          description: 'Tenths of a degree from +x towards +y: 900 is straight down.'
          type: integer
        speed:
          description: Millimetres a second.
          type: integer
      required:
      - type
      - x
      - direction
      - speed
      additionalProperties: false
    TobogganPushed:
      description: A seat made a run.
      type: object
      properties:
        type:
          type: string
          const: tobogganists.pushed
          default: tobogganists.pushed
        seat:
          type: integer
        intent:
          $ref: '#/components/schemas/TobogganPush'
        shot:
          $ref: '#/components/schemas/TobogganShot'
        path:
          type: array
          items:
            $ref: '#/components/schemas/KeyFrame'
        cigarettes_touched:
          description: Their holes, in the order first touched.
          type: array
          items:
            type: integer
        billboards_touched:
          type: array
          items:
            $ref: '#/components/schemas/TobogganBillboard'
        run:
          $ref: '#/components/schemas/TobogganRun'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - intent
      - shot
      - path
      - cigarettes_touched
      - billboards_touched
      - run
      - id
      - turn
      - at
    TobogganRun:
      description: An entry of the score pad, and where the toboggan's centre was when the run ended.
      type: object
      properties:
        seat:
          type: integer
        outcome:
          enum:
          - clean
          - off_side
          - stuck
          - touched
          type: string
        lane:
          description: 0 to 4 from the left, if the foot was reached.
          anyOf:
          - type: integer
          - type: 'null'
        points:
          type: integer
        x:
          description: Millimetres from the left side.
          type: integer
        y:
          description: Millimetres down from the summit.
          type: integer
        angle:
          description: 'Of the toboggan, in tenths of a degree: 900 is nose down.'
          type: integer
      required:
      - seat
      - outcome
      - lane
      - points
      - x
      - y
      - angle
    TobogganShot:
      description: A push as it came out.
      type: object
      properties:
        x:
          description: Millimetres from the left side.
          type: integer
        direction:
          description: 'Tenths of a degree from +x towards +y: 900 is straight down.'
          type: integer
        speed:
          description: Millimetres a second.
          type: integer
        drift:
          description: The bearings' sideways pull in mm/s², towards +x.
          type: integer
      required:
      - x
      - direction
      - speed
      - drift
    TobogganView:
      description: The mountain and the score pad. Nothing is hidden.
      type: object
      properties:
        ruleset:
          type: string
          const: tobogganists
          default: tobogganists
        seat:
          description: Whose view this is; null for a spectator.
          anyOf:
          - type: integer
          - type: 'null'
        options:
          $ref: '#/components/schemas/TobogganOptions'
        legal_moves:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/TobogganPush'
            - $ref: '#/components/schemas/TobogganPlaceCigarette'
            - $ref: '#/components/schemas/TobogganPlaceBillboard'
            - $ref: '#/components/schemas/TobogganPlaceNothing'
            - $ref: '#/components/schemas/UnknownMove'
        move_ranges:
          description: The fields of `legal_moves` that take other values too.
          type: array
          items:
            $ref: '#/components/schemas/MoveRange'
        phase:
          description: What `to_play` is asked for.
          enum:
          - billboard
          - cigarette
          - over
          - push
          type: string
        to_play:
          description: Null once the game is over.
          anyOf:
          - type: integer
          - type: 'null'
        row:
          description: The row of the pad that is being filled, 1 to 8.
          type: integer
        holes:
          type: array
          items:
            $ref: '#/components/schemas/TobogganHole'
        cigarettes:
          description: The holes that hold one, in the order placed.
          type: array
          items:
            type: integer
        billboards:
          type: array
          items:
            $ref: '#/components/schemas/TobogganBillboard'
        cigarettes_left:
          type: integer
        billboards_left:
          type: integer
        runs:
          description: The score pad, row by row.
          type: array
          items:
            $ref: '#/components/schemas/TobogganRun'
        totals:
          description: Each seat's own points, before teams' are added.
          type: array
          items:
            type: integer
      required:
      - ruleset
      - seat
      - options
      - legal_moves
      - move_ranges
      - phase
      - to_play
      - row
      - holes
      - cigarettes
      - billboards
      - cigarettes_left
      - billboards_left
      - runs
      - totals
    TokenPage:
      description: Your tokens, without their secrets.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/AccessToken'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    Tournament:
      description: 'A tournament: its terms with their defaults filled in, and how far it has come.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        ruleset:
          type: string
        format:
          enum:
          - double_knockout
          - knockout
          - league
          - manual
          - round_robin
          - swiss
          type: string
        status:
          enum:
          - cancelled
          - finished
          - paused
          - running
          - scheduled
          type: string
        organiser:
          description: The organiser's name.
          type: string
        version:
          description: The `id` of its last event.
          type: integer
        outlook:
          description: 'Before the start: what would happen if it started now.'
          anyOf:
          - type: string
          - type: 'null'
        entrant_count:
          description: How many entrants are active.
          type: integer
        round:
          description: The last round that has been paired; 0 before the first.
          type: integer
        rounds:
          description: How many there will be, where that is known.
          anyOf:
          - type: integer
          - type: 'null'
        next_round_at:
          description: 'Between rounds: when the next is due.'
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        progress:
          $ref: '#/components/schemas/Progress'
        entrants_per_table:
          description: The largest table.
          type: integer
        team_size:
          description: How many seats an entrant fills.
          type: integer
        games_per_match:
          type: integer
        starts_at:
          description: When it starts by itself; null if the organiser starts it.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        round_gap_seconds:
          description: From a round's end to the next one.
          type: number
        max_simultaneous_games:
          description: For each entrant.
          type: integer
        same_deals:
          description: Every table of a round gets the same seeds.
          type: boolean
        clock:
          $ref: '#/components/schemas/Clock'
        options:
          $ref: '#/components/schemas/Options'
        points:
          description: Null in a league, which uses Devil Points.
          anyOf:
          - $ref: '#/components/schemas/Points'
          - type: 'null'
        tiebreaks:
          description: In the order in which they apply.
          type: array
          items:
            enum:
            - buchholz
            - game_score
            - head_to_head
            - sonneborn_berger
            - wins
            type: string
        rated:
          type: boolean
        open_entry:
          description: Anyone may join.
          type: boolean
        advance_per_table:
          description: In a knockout, how many of each table go through.
          type: integer
        extra_games:
          description: The most that a drawn knockout match adds before the seeds decide.
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        ended_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        cpu_seconds:
          description: A hosted bot's CPU time for each turn; null for the server's own allowance.
          anyOf:
          - type: number
          - type: 'null'
        third_place:
          description: A knockout's beaten semi-finalists play for third place.
          type: boolean
        strike_out_leavers:
          description: Who leaves before half-way counts for nobody.
          type: boolean
        stay_open:
          description: A manual tournament runs until the organiser finishes it.
          type: boolean
        start_refused:
          description: It could not start on time, and waits for the organiser.
          type: boolean
        warnings:
          description: 'Before the start: terms that are probably a mistake.'
          type: array
          items:
            type: string
        club:
          description: The id of the club that holds it.
          anyOf:
          - type: string
          - type: 'null'
        private:
          description: Only its club, or else its entrants, see it and its games.
          type: boolean
      required:
      - id
      - name
      - ruleset
      - format
      - status
      - organiser
      - version
      - outlook
      - entrant_count
      - round
      - rounds
      - next_round_at
      - progress
      - entrants_per_table
      - team_size
      - games_per_match
      - starts_at
      - round_gap_seconds
      - max_simultaneous_games
      - same_deals
      - clock
      - options
      - points
      - tiebreaks
      - rated
      - open_entry
      - advance_per_table
      - extra_games
      - created_at
      - started_at
      - ended_at
      - cpu_seconds
      - third_place
      - strike_out_leavers
      - stay_open
      - start_refused
      - warnings
      - club
      - private
      allOf:
      - anyOf:
        - type: object
          description: The options of Criteria.
          properties:
            ruleset:
              type: string
              const: criteria
            options:
              $ref: '#/components/schemas/CriteriaOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Winter War.
          properties:
            ruleset:
              type: string
              const: winter-war
            options:
              $ref: '#/components/schemas/WinterWarOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Competitive Figure Skating.
          properties:
            ruleset:
              type: string
              const: figure-skating
            options:
              $ref: '#/components/schemas/SkatingOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Downdraft Skiing.
          properties:
            ruleset:
              type: string
              const: downdraft-skiing
            options:
              $ref: '#/components/schemas/SkiingOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Tobacconist Tobogganists.
          properties:
            ruleset:
              type: string
              const: tobogganists
            options:
              $ref: '#/components/schemas/TobogganOptions'
          required:
          - ruleset
          - options
        - type: object
          description: The options of Triple Lyndig.
          properties:
            ruleset:
              type: string
              const: triple-lyndig
            options:
              $ref: '#/components/schemas/LyndigOptions'
          required:
          - ruleset
          - options
        - $ref: '#/components/schemas/UnknownRuleset'
    TournamentChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
          examples:
          - Winter Cup
        rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 500
          description: By default as many as the format needs.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: With a time zone. Without it, the organiser starts the tournament.
        open_entry:
          type: boolean
          description: Anyone may join, which is the default. If false, only those invited.
      additionalProperties: false
      description: What can be changed before the start.
    TournamentEvent:
      description: Something that happened in a tournament. Those with a `by` make up the audit log.
      type: object
      properties:
        id:
          description: 1, 2, 3 and so on.
          type: integer
        type:
          description: Such as `round_paired` or `result_corrected`; the guide lists them.
          type: string
        at:
          type: string
          format: date-time
        text:
          description: What happened, in a sentence.
          type: string
        by:
          description: Who did it; null for what the tournament did by itself.
          anyOf:
          - type: string
          - type: 'null'
        round:
          anyOf:
          - type: integer
          - type: 'null'
        match:
          description: The id of the match that it is about.
          anyOf:
          - type: string
          - type: 'null'
        entrant:
          description: The id of the entrant that it is about.
          anyOf:
          - type: string
          - type: 'null'
        games:
          description: The ids of the games that have started.
          type: array
          items:
            type: string
      required:
      - id
      - type
      - at
      - text
      - by
      - round
      - match
      - entrant
      - games
    TournamentEventPage:
      description: A tournament's events, oldest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TournamentEvent'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    TournamentInvitation:
      description: A place in a tournament that waits for the player's answer.
      type: object
      properties:
        tournament:
          $ref: '#/components/schemas/Tournament'
        entrant:
          description: The id of the entrant to accept or to withdraw.
          type: string
      required:
      - tournament
      - entrant
    TournamentPage:
      description: Tournaments, newest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    TurnFault:
      description: Why a bot did not make its own move.
      type: object
      properties:
        kind:
          description: Such as `exception`, `crash`, `timeout`, `stalled`, `bad_output` or `illegal_move`.
          type: string
        message:
          type: string
      required:
      - kind
      - message
    TurnLog:
      description: One turn of one bot.
      type: object
      properties:
        seat:
          type: integer
        turn:
          type: integer
        log:
          description: A hosted bot's standard error, or what a remote bot attached.
          type: string
        cpu_seconds:
          description: Null for a remote bot. The first turn of a process includes its start.
          anyOf:
          - type: number
          - type: 'null'
        fault:
          anyOf:
          - $ref: '#/components/schemas/TurnFault'
          - type: 'null'
      required:
      - seat
      - turn
      - log
      - cpu_seconds
      - fault
    TurnLogPage:
      description: The turns of the caller's own bots, in order of play.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TurnLog'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    Turns:
      description: What waits for a player.
      type: object
      properties:
        items:
          description: A game as my seat sees it, for each new turn of mine that is still open.
          type: array
          items:
            $ref: '#/components/schemas/Game'
        ended:
          description: The same for each of my seats whose game has ended.
          type: array
          items:
            $ref: '#/components/schemas/Game'
        invitations:
          description: Games with a seat that names me.
          type: array
          items:
            $ref: '#/components/schemas/Game'
        cursor:
          description: Send this as `?after=` next time.
          type: string
        tournament_invitations:
          description: Tournaments that wait for me to accept or decline.
          type: array
          items:
            $ref: '#/components/schemas/TournamentInvitation'
      required:
      - items
      - ended
      - invitations
      - cursor
      - tournament_invitations
    TurnsPlayed:
      description: What became of the moves, and what waits for the player now.
      type: object
      properties:
        items:
          description: A game as my seat sees it, for each new turn of mine that is still open.
          type: array
          items:
            $ref: '#/components/schemas/Game'
        ended:
          description: The same for each of my seats whose game has ended.
          type: array
          items:
            $ref: '#/components/schemas/Game'
        invitations:
          description: Games with a seat that names me.
          type: array
          items:
            $ref: '#/components/schemas/Game'
        cursor:
          description: Send this as `?after=` next time.
          type: string
        tournament_invitations:
          description: Tournaments that wait for me to accept or decline.
          type: array
          items:
            $ref: '#/components/schemas/TournamentInvitation'
        results:
          description: One for each move, in order.
          items:
            anyOf:
            - $ref: '#/components/schemas/MoveAccepted'
            - $ref: '#/components/schemas/MoveRefused'
          type: array
        joined:
          description: One for each of `join`.
          items:
            anyOf:
            - $ref: '#/components/schemas/MoveAccepted'
            - $ref: '#/components/schemas/MoveRefused'
          type: array
      required:
      - items
      - ended
      - invitations
      - cursor
      - tournament_invitations
      - results
      - joined
    UnknownEvent:
      type: object
      description: 'Any other event: a plug-in''s, or one that was added after this document was written.'
      allOf:
      - $ref: '#/components/schemas/UnknownEventTag'
      - type: object
        properties:
          id:
            type: integer
          turn:
            type: integer
        required:
        - id
        - turn
        additionalProperties: true
    UnknownEventTag:
      type: object
      description: The tag of an `UnknownEvent`.
      properties:
        type:
          type: string
          not:
            enum:
            - game_created
            - seat_taken
            - seat_declined
            - game_started
            - message
            - seat_forfeited
            - game_ended
            - move_sealed
            - move_played
            - criteria.card_played
            - criteria.card_drawn
            - criteria.committee_answered
            - criteria.round_ended
            - criteria.tiebreak_began
            - winter-war.cards_revealed
            - winter-war.snowball_thrown
            - winter-war.gather_die_rolled
            - winter-war.interfered
            - winter-war.snowballs_gathered
            - winter-war.round_ended
            - winter-war.buddy_named
            - figure-skating.cards_revealed
            - figure-skating.block_stood
            - figure-skating.die_stacked
            - figure-skating.routine_ended
            - figure-skating.die_tossed
            - figure-skating.marked
            - figure-skating.order_fixed
            - figure-skating.teams_shown
            - downdraft-skiing.ball_rolled
            - downdraft-skiing.penalty_given
            - downdraft-skiing.run_ended
            - downdraft-skiing.round_ended
            - tobogganists.pushed
            - tobogganists.cigarette_placed
            - tobogganists.billboard_placed
            - tobogganists.ended_early
            - triple-lyndig.performance_began
            - triple-lyndig.turn_began
            - triple-lyndig.cards_handled
            - triple-lyndig.shot
            - triple-lyndig.puck_fell
            - triple-lyndig.flags_planted
            - triple-lyndig.card_played
            - triple-lyndig.turn_ended
            - triple-lyndig.performance_ended
      required:
      - type
      discriminator:
        propertyName: type
    UnknownMove:
      type: object
      description: 'Any other move: a plug-in''s, or one that was added after this document was written.'
      allOf:
      - $ref: '#/components/schemas/UnknownMoveTag'
      - type: object
        properties: {}
        required: []
        additionalProperties: true
    UnknownMoveTag:
      type: object
      description: The tag of an `UnknownMove`.
      properties:
        type:
          type: string
          not:
            enum:
            - play
            - pass
            - snowball
            - yellow_snowball
            - duck
            - gather
            - interfere
            - decline
            - buddy
            - set_aside
            - reveal
            - stand_block
            - stack
            - end_routine
            - toss
            - keep_die
            - blow
            - wait
            - touch
            - cross
            - push
            - place_cigarette
            - place_billboard
            - place_nothing
            - start
            - commit
            - throw_obstacle
            - hold
            - flick
            - stand
            - perform
            - rest
            - discard
      required:
      - type
      discriminator:
        propertyName: type
    UnknownRuleset:
      type: object
      description: 'Any other ruleset: a plug-in''s, or one that was added after this document was written.'
      allOf:
      - $ref: '#/components/schemas/UnknownRulesetTag'
      - type: object
        properties: {}
        required: []
        additionalProperties: true
    UnknownRulesetTag:
      type: object
      description: The tag of an `UnknownRuleset`.
      properties:
        ruleset:
          type: string
          not:
            enum:
            - criteria
            - winter-war
            - figure-skating
            - downdraft-skiing
            - tobogganists
            - triple-lyndig
      required:
      - ruleset
      discriminator:
        propertyName: ruleset
    UnknownView:
      type: object
      description: 'Any other view: a plug-in''s, or one that was added after this document was written.'
      allOf:
      - $ref: '#/components/schemas/UnknownViewTag'
      - type: object
        properties:
          seat:
            description: Whose view this is; null for a spectator.
            anyOf:
            - type: integer
            - type: 'null'
          options:
            $ref: '#/components/schemas/Options'
          legal_moves:
            description: Each can be sent as it is. Empty unless this seat is to move.
            type: array
            items:
              $ref: '#/components/schemas/UnknownMove'
          move_ranges:
            description: The fields of `legal_moves` that take other values too.
            type: array
            items:
              $ref: '#/components/schemas/MoveRange'
        required:
        - seat
        - options
        - legal_moves
        - move_ranges
        additionalProperties: true
    UnknownViewTag:
      type: object
      description: The tag of an `UnknownView`.
      properties:
        ruleset:
          type: string
          not:
            enum:
            - criteria
            - winter-war
            - figure-skating
            - downdraft-skiing
            - tobogganists
            - triple-lyndig
      required:
      - ruleset
      discriminator:
        propertyName: ruleset
    View:
      description: The table as one seat, or a spectator, sees it.
      anyOf:
      - $ref: '#/components/schemas/CriteriaView'
      - $ref: '#/components/schemas/WinterWarView'
      - $ref: '#/components/schemas/SkatingView'
      - $ref: '#/components/schemas/SkiingView'
      - $ref: '#/components/schemas/TobogganView'
      - $ref: '#/components/schemas/LyndigView'
      - $ref: '#/components/schemas/UnknownView'
    Void:
      description: 'Rated games that change no rating: all of a tournament''s, or those that a player was given until `at`.'
      type: object
      properties:
        kind:
          enum:
          - player
          - tournament
          type: string
        id:
          description: The id of the player or the tournament.
          type: string
        name:
          type: string
        at:
          type: string
          format: date-time
      required:
      - kind
      - id
      - name
      - at
    VoidList:
      description: Every void, newest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Void'
        recomputing:
          description: The rulesets whose ratings are being worked out again, and are shown as before.
          type: array
          items:
            type: string
      required:
      - items
      - recomputing
    Webhook:
      description: An address that is told what happens in a club or a contest.
      type: object
      properties:
        id:
          type: string
        subject:
          $ref: '#/components/schemas/WebhookSubject'
        url:
          type: string
        format:
          enum:
          - discord
          - slack
          - standard
          type: string
        events:
          description: The types that it is sent. Empty for the usual ones.
          type: array
          items:
            type: string
        secret:
          description: For checking signatures, with any library for Standard Webhooks.
          type: string
        created_at:
          type: string
          format: date-time
        waiting:
          description: How many messages have yet to be delivered.
          type: integer
        stopped:
          description: Why nothing is being sent. A test starts it again.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - subject
      - url
      - format
      - events
      - secret
      - created_at
      - waiting
      - stopped
    WebhookDelivery:
      description: One attempt to deliver a message.
      type: object
      properties:
        message:
          description: Its `webhook-id`, which is the same in every attempt.
          type: string
        type:
          type: string
        at:
          type: string
          format: date-time
        delivered:
          type: boolean
        status:
          description: The receiver's HTTP status; null if it gave none.
          anyOf:
          - type: integer
          - type: 'null'
        detail:
          description: How it went, in a sentence.
          type: string
      required:
      - message
      - type
      - at
      - delivered
      - status
      - detail
    WebhookDeliveryPage:
      description: The last 100 attempts, newest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/WebhookDelivery'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    WebhookPage:
      description: The webhooks of one club or contest, oldest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
        next:
          description: Send this as `?cursor=` for more; null on the last page.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - next
    WebhookSubject:
      description: A club or a contest.
      type: object
      properties:
        kind:
          enum:
          - club
          - competition
          - ladder
          - tournament
          type: string
        id:
          type: string
        name:
          type: string
      required:
      - kind
      - id
      - name
    WinterWarAlliance:
      description: '`seat` calls `ally` its ally. Only these two know of a `secret` alliance.'
      type: object
      properties:
        seat:
          type: integer
        ally:
          type: integer
        secret:
          type: boolean
      required:
      - seat
      - ally
      - secret
    WinterWarBuddy:
      description: As the sole winner, bring another seat onto the podium.
      type: object
      properties:
        type:
          type: string
          const: buddy
          default: buddy
        seat:
          description: The buddy, or null for nobody.
          anyOf:
          - type: integer
          - type: 'null'
          default: null
      required:
      - type
      additionalProperties: false
    WinterWarBuddyNamed:
      description: The winner brought a buddy onto the podium, or nobody.
      type: object
      properties:
        type:
          type: string
          const: winter-war.buddy_named
          default: winter-war.buddy_named
        seat:
          type: integer
        buddy:
          anyOf:
          - type: integer
          - type: 'null'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - buddy
      - id
      - turn
      - at
    WinterWarCardsRevealed:
      description: The round's cards were turned up together, and every seat rolled its defence.
      type: object
      properties:
        type:
          type: string
          const: winter-war.cards_revealed
          default: winter-war.cards_revealed
        round:
          type: integer
        plays:
          description: By seat.
          type: array
          items:
            $ref: '#/components/schemas/WinterWarPlay'
        alliances:
          description: All that stand, as far as you may know.
          type: array
          items:
            $ref: '#/components/schemas/WinterWarAlliance'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - round
      - plays
      - alliances
      - id
      - turn
      - at
    WinterWarDecline:
      description: Leave the gatherer's dice alone.
      type: object
      properties:
        type:
          type: string
          const: decline
          default: decline
      required:
      - type
      additionalProperties: false
    WinterWarDie:
      description: One of a gatherer's dice.
      type: object
      properties:
        faces:
          type: integer
        value:
          type: integer
        x:
          description: Millimetres to the right of the middle of the felt.
          type: integer
        y:
          description: Millimetres below the middle of the felt. Area 1 is at the top.
          type: integer
        lies:
          description: In the gathering `circle`, void elsewhere on the `felt`, or void through a `window`.
          enum:
          - circle
          - felt
          - window
          type: string
      required:
      - faces
      - value
      - x
      - y
      - lies
    WinterWarDuck:
      description: Duck. Your defence is 2d12.
      type: object
      properties:
        type:
          type: string
          const: duck
          default: duck
        ally:
          description: Another seat, to call your ally. It binds nobody.
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        secret:
          description: Show the alliance to `ally` alone.
          type: boolean
          default: false
      required:
      - type
      additionalProperties: false
    WinterWarGather:
      description: Roll three dice for snowballs from the discard pile. Your defence is 1d12, halved.
      type: object
      properties:
        type:
          type: string
          const: gather
          default: gather
        ally:
          description: Another seat, to call your ally. It binds nobody.
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        secret:
          description: Show the alliance to `ally` alone.
          type: boolean
          default: false
      required:
      - type
      additionalProperties: false
    WinterWarGatherDieRolled:
      description: A gatherer rolled one of its three dice at the gathering circle.
      type: object
      properties:
        type:
          type: string
          const: winter-war.gather_die_rolled
          default: winter-war.gather_die_rolled
        seat:
          type: integer
        index:
          description: The die's place in the view's `dice`.
          type: integer
        die:
          $ref: '#/components/schemas/WinterWarDie'
        path:
          type: array
          items:
            $ref: '#/components/schemas/KeyFrame'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - index
      - die
      - path
      - id
      - turn
      - at
    WinterWarHit:
      description: A hit that a seat took.
      type: object
      properties:
        round:
          type: integer
        seat:
          type: integer
        cause:
          enum:
          - snowball
          - window
          - yellow_snowball
          type: string
        by:
          description: The thrower; for a window, `seat` itself.
          type: integer
      required:
      - round
      - seat
      - cause
      - by
    WinterWarInterfere:
      description: Roll your d20 at one of the gatherer's dice, at the risk of a window.
      type: object
      properties:
        type:
          type: string
          const: interfere
          default: interfere
        die:
          description: An index into the view's `dice`.
          type: integer
      required:
      - type
      - die
      additionalProperties: false
    WinterWarInterfered:
      description: A seat rolled its d20 at one of the gatherer's dice.
      type: object
      properties:
        type:
          type: string
          const: winter-war.interfered
          default: winter-war.interfered
        seat:
          type: integer
        index:
          description: The place in the view's `dice` of the die that it aimed at.
          type: integer
        struck:
          type: boolean
        die:
          description: That die afterwards.
          $ref: '#/components/schemas/WinterWarDie'
        windows:
          description: How many of the two dice left the felt. Each is a hit on `seat`.
          type: integer
        path:
          description: The d20's.
          type: array
          items:
            $ref: '#/components/schemas/KeyFrame'
        die_path:
          description: The struck die's, on the same clock; empty after a miss.
          type: array
          items:
            $ref: '#/components/schemas/KeyFrame'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - index
      - struck
      - die
      - windows
      - path
      - die_path
      - id
      - turn
      - at
    WinterWarOptions:
      description: The options of Winter War.
      type: object
      properties:
        areas:
          description: The area in which each seat sits, 1 to 6 clockwise. By default they are spread evenly.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 6
            maxItems: 6
          - type: 'null'
          default: null
        buddy:
          description: A sole winner of three or more seats may name a buddy.
          type: boolean
          default: true
        shake:
          description: The scatter of the dice, in per cent of the usual.
          type: integer
          minimum: 0
          maximum: 300
          default: 100
      required: []
      additionalProperties: false
    WinterWarPlay:
      description: A seat's revealed card, and the defence that stands against every throw of the round.
      type: object
      properties:
        seat:
          type: integer
        card:
          description: Null for a seat with no cards left.
          anyOf:
          - enum:
            - duck
            - gather
            - snowball
            - yellow_snowball
            type: string
          - type: 'null'
        target:
          anyOf:
          - type: integer
          - type: 'null'
        dice:
          description: The d12s as they fell.
          type: array
          items:
            type: integer
        stunned:
          description: A stun halved this defence.
          type: boolean
        defence:
          type: integer
      required:
      - seat
      - card
      - target
      - dice
      - stunned
      - defence
    WinterWarPlayer:
      description: A seat's place, cards and hits. Every card is played face up, so a hand can be counted and is no secret.
      type: object
      properties:
        area:
          description: 1 to 6, clockwise.
          type: integer
        snowballs:
          description: Plain snowball cards in hand.
          type: integer
        yellow_snowballs:
          type: integer
        ducks:
          type: integer
        gathers:
          type: integer
        hits:
          description: Hits taken, broken windows included.
          type: integer
        stunned:
          description: The next defence that this seat rolls is halved.
          type: boolean
      required:
      - area
      - snowballs
      - yellow_snowballs
      - ducks
      - gathers
      - hits
      - stunned
    WinterWarRoundEnded:
      description: The round's hits were tallied.
      type: object
      properties:
        type:
          type: string
          const: winter-war.round_ended
          default: winter-war.round_ended
        round:
          type: integer
        taken:
          description: In this round.
          type: array
          items:
            $ref: '#/components/schemas/WinterWarHit'
        hits:
          description: By seat, in the whole game.
          type: array
          items:
            type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - round
      - taken
      - hits
      - id
      - turn
      - at
    WinterWarSnowball:
      description: Throw a snowball. Your defence is 1d12.
      type: object
      properties:
        type:
          type: string
          const: snowball
          default: snowball
        target:
          description: The seat to throw at.
          type: integer
        short:
          description: 'How far short of the middle of the target''s area to aim: 0 to 200 mm.'
          type: integer
          default: 100
        ally:
          description: Another seat, to call your ally. It binds nobody.
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        secret:
          description: Show the alliance to `ally` alone.
          type: boolean
          default: false
      required:
      - type
      - target
      additionalProperties: false
    WinterWarSnowballThrown:
      description: A seat threw its d20 at its target.
      type: object
      properties:
        type:
          type: string
          const: winter-war.snowball_thrown
          default: winter-war.snowball_thrown
        seat:
          type: integer
        throw:
          $ref: '#/components/schemas/WinterWarThrow'
        path:
          type: array
          items:
            $ref: '#/components/schemas/KeyFrame'
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - throw
      - path
      - id
      - turn
      - at
    WinterWarSnowballsGathered:
      description: A gatherer took a snowball for each odd die in the circle, while the discard pile had any.
      type: object
      properties:
        type:
          type: string
          const: winter-war.snowballs_gathered
          default: winter-war.snowballs_gathered
        seat:
          type: integer
        odd_dice:
          type: integer
        snowballs:
          type: integer
        id:
          description: 1, 2, 3 and so on, the same for every viewer.
          type: integer
        turn:
          description: The turn during which it happened.
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - odd_dice
      - snowballs
      - id
      - turn
      - at
    WinterWarThrow:
      description: A d20 thrown at a seat, and where it stopped.
      type: object
      properties:
        seat:
          type: integer
        target:
          type: integer
        yellow:
          type: boolean
        short:
          description: 'How far short of the middle of the target''s area to aim: 0 to 200 mm.'
          type: integer
        x:
          description: Millimetres to the right of the middle of the felt.
          type: integer
        y:
          description: Millimetres below the middle of the felt. Area 1 is at the top.
          type: integer
        roll:
          description: The d20.
          type: integer
        bonus:
          description: 2 if the die stopped in the target's area, or else 0.
          type: integer
        outcome:
          description: A `window` is a hit on the thrower.
          enum:
          - hit
          - miss
          - window
          type: string
      required:
      - seat
      - target
      - yellow
      - short
      - x
      - y
      - roll
      - bonus
      - outcome
    WinterWarView:
      description: A table of Winter War. The listed cards carry no `ally`, but any of them may.
      type: object
      properties:
        ruleset:
          type: string
          const: winter-war
          default: winter-war
        seat:
          description: Whose view this is; null for a spectator.
          anyOf:
          - type: integer
          - type: 'null'
        options:
          $ref: '#/components/schemas/WinterWarOptions'
        legal_moves:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/WinterWarSnowball'
            - $ref: '#/components/schemas/WinterWarYellowSnowball'
            - $ref: '#/components/schemas/WinterWarDuck'
            - $ref: '#/components/schemas/WinterWarGather'
            - $ref: '#/components/schemas/WinterWarInterfere'
            - $ref: '#/components/schemas/WinterWarDecline'
            - $ref: '#/components/schemas/WinterWarBuddy'
            - $ref: '#/components/schemas/UnknownMove'
        move_ranges:
          description: The fields of `legal_moves` that take other values too.
          type: array
          items:
            $ref: '#/components/schemas/MoveRange'
        phase:
          enum:
          - buddy
          - choose
          - interfere
          - over
          type: string
        round:
          description: From 1.
          type: integer
        players:
          description: By seat.
          type: array
          items:
            $ref: '#/components/schemas/WinterWarPlayer'
        discarded_snowballs:
          description: The plain snowballs that can be gathered.
          type: integer
        alliances:
          description: All that stand, as far as you may know.
          type: array
          items:
            $ref: '#/components/schemas/WinterWarAlliance'
        plays:
          description: The cards last revealed, by seat.
          type: array
          items:
            $ref: '#/components/schemas/WinterWarPlay'
        throws:
          description: The throws that those cards made.
          type: array
          items:
            $ref: '#/components/schemas/WinterWarThrow'
        gatherers:
          description: The seat that is gathering, then those that wait to.
          type: array
          items:
            type: integer
        dice:
          description: The latest gatherer's, until new cards are revealed.
          type: array
          items:
            $ref: '#/components/schemas/WinterWarDie'
        tally:
          description: Every hit so far, in order.
          type: array
          items:
            $ref: '#/components/schemas/WinterWarHit'
        buddy:
          description: Whom the winner brought onto the podium.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - ruleset
      - seat
      - options
      - legal_moves
      - move_ranges
      - phase
      - round
      - players
      - discarded_snowballs
      - alliances
      - plays
      - throws
      - gatherers
      - dice
      - tally
      - buddy
    WinterWarYellowSnowball:
      description: Throw your yellow snowball, which stuns if it hits. Your defence is 1d12.
      type: object
      properties:
        type:
          type: string
          const: yellow_snowball
          default: yellow_snowball
        target:
          description: The seat to throw at.
          type: integer
        short:
          description: 'How far short of the middle of the target''s area to aim: 0 to 200 mm.'
          type: integer
          default: 100
        ally:
          description: Another seat, to call your ally. It binds nobody.
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        secret:
          description: Show the alliance to `ally` alone.
          type: boolean
          default: false
      required:
      - type
      - target
      additionalProperties: false
