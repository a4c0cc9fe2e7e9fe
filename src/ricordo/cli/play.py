"""`ricordo play`: a whole game in the terminal."""

from typing import Annotated

import typer

from ricordo.cli import game_options as flags

_SEATS_HELP = (
    "Who plays, with commas between: you (a person), random, beginner, casual, sharp, perfect, "
    "or your own module:Class. By default you,casual."
)
_INTERRUPTED = 130  # what a shell reports for Ctrl-C


def command(
    game: flags.GameName,
    seats: Annotated[str | None, typer.Option(help=_SEATS_HELP)] = None,
    names: Annotated[str, typer.Option(help="A name for each seat, with commas between.")] = "",
    players: Annotated[
        int | None, typer.Option(help="How many play: you, and casual in the other seats.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Gives the same deal and bots again.")] = None,
    pace: Annotated[
        str, typer.Option(help="How long cards show: quick, normal, slow, or enter to wait.")
    ] = "normal",
    move_limit: Annotated[
        int, typer.Option(min=1, help="Stop and count up after so many moves.")
    ] = 20_000,
    language: flags.Language = None,
    deck: flags.DeckPath = None,
    level: flags.Level = None,
    goal: flags.Goal = None,
    gentle: flags.Gentle = None,
    match: flags.Match = None,
    turns: flags.Turns = None,
    pairs: flags.Pairs = None,
    columns: flags.Columns = None,
    preview: Annotated[
        bool | None,
        typer.Option(help="Look at all the cards first.", rich_help_panel="Concentration"),
    ] = None,
) -> None:
    """Play a game here in the terminal. Type a cell, such as b3, to turn up its card."""
    from ricordo.cli.terminal.host import Host
    from ricordo.cli.terminal.screens import open_screen
    from ricordo.cli.terminal.seats import seat_players
    from ricordo.engine.record import new_game

    texts = flags.load_texts(language)
    seated = seat_players(seats, players, names, seed, texts)
    options = flags.given(players=len(seated), seed=seed, level=level, goal=goal, gentle=gentle)
    options |= flags.given(match=match, turns=turns, pairs=pairs, columns=columns, preview=preview)
    dealt = new_game(game, options, flags.load_deck(deck, texts))
    try:
        Host(dealt, seated, texts, open_screen(pace)).run(move_limit)
    except KeyboardInterrupt:
        raise typer.Exit(_INTERRUPTED) from None
