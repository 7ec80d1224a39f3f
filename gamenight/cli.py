"""The `gamenight` command."""

import typer

from gamenight.commands import arena, bot, operate, play, serve, tournament, verify

# Help is plain, because importing Rich to draw it would take longer than all the rest.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback()
def gamenight() -> None:
    """Six tabletop games for bots and people, over HTTP."""


app.command()(serve.serve)
app.command()(serve.api)
app.command()(serve.worker)
app.command()(operate.backup)
app.command()(operate.restore)
app.command()(operate.operator_token)
app.command()(play.play)
app.add_typer(bot.app, name="bot")
app.command()(arena.arena)
app.command()(verify.verify)
app.add_typer(tournament.app, name="tournament")


def main() -> None:
    app(prog_name="gamenight")
