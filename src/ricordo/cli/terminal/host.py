"""Runs one game: asks each player for their move, and shows what came of it."""

from collections.abc import Sequence
from dataclasses import replace

from rich.console import Console
from rich.text import Text

from ricordo.cli.terminal import typed
from ricordo.cli.terminal.drawing import draw, scoreboard
from ricordo.cli.terminal.scene import Scene, before_clearing, glow_of, with_card_up
from ricordo.cli.terminal.screens import Transcript
from ricordo.cli.terminal.seats import Player
from ricordo.cli.terminal.wording import Wording, printable
from ricordo.engine import events as ev
from ricordo.engine.concerto_tokens import MARKS_EACH
from ricordo.engine.errors import IllegalMoveError
from ricordo.engine.game import Game
from ricordo.engine.views import ConcertoView, View
from ricordo.texts.catalogue import Texts

_BOT_SECONDS = 1.2
_SUCCESS_SECONDS = 2.0
_MISTAKE_SECONDS = 3.0
_LONGEST_ECHO = 40


class Host:
    def __init__(
        self, game: Game, players: Sequence[Player], texts: Texts, screen: Transcript
    ) -> None:
        self._game = game
        self._players = players
        self._people = [seat for seat, player in enumerate(players) if player.bot is None]
        self._say = texts
        self._wording = Wording(texts, players, game)
        self._screen = screen
        self._scene = Scene(game.view(None))
        self._ending = texts("say.game_over.ended")

    def run(self, move_limit: int) -> None:
        """Play to the end. The scores are printed however the game stops."""
        try:
            with self._screen.in_use():
                while (seat := self._game.to_move) is not None:
                    if len(self._game.moves) >= move_limit:
                        self._ending = self._say("terminal.move_limit", count=move_limit)
                        break
                    self._take_move(seat)
        except EOFError:
            pass
        except KeyboardInterrupt:
            self._count_up()
            raise
        self._count_up()

    def _take_move(self, seat: int) -> None:
        before = self._game.view(None)
        if bot := self._players[seat].bot:
            turn = self._say("say.turn_started", name=self._wording.player(seat))
            self._hold(replace(self._scene, instruction=turn), _BOT_SECONDS)
            events = self._game.play(bot.choose(self._game.view(seat), self._game.legal_moves()))
        else:
            events = self._ask(seat)
        for watcher, player in enumerate(self._players):
            if player.bot:
                for event in events:
                    player.bot.observe(event.seen_by(watcher))
        self._show(before, events)

    def _show(self, before: View, events: list[ev.Event]) -> None:
        after, news = self._game.view(None), self._wording.tell(events)
        self._screen.record(news)
        for event in events:
            if isinstance(event, ev.GameOver):
                self._ending = self._say(f"say.game_over.{event.reason}")
            elif isinstance(event, ev.Spied) and event.seat in self._people and event.card:
                self._peek(event.seat, event.cell, event.card, before)
        held = before_clearing(before, after, events)
        if held is None:
            self._scene = Scene(after, news, glow_of(events, after))
            return
        glow = glow_of(events, held)
        seconds = _MISTAKE_SECONDS if "bad" in glow.values() else _SUCCESS_SECONDS
        self._hold(Scene(held, news, glow), seconds)
        # Why the turn ended stays in sight, but the card that ended it doesn't.
        faceless = [event for event in events if not isinstance(event, ev.Flipped)]
        self._scene = Scene(after, self._wording.tell(faceless))

    def _hold(self, scene: Scene, seconds: float) -> None:
        instruction = f"{scene.instruction} {self._say('terminal.go_on')}".lstrip()
        self._screen.hold(self._draw, replace(scene, instruction=instruction), seconds)

    def _draw(self, console: Console, scene: Scene) -> list[Text]:
        return draw(console, self._wording, scene)

    # People

    def _ask(self, seat: int) -> list[ev.Event]:
        view = self._game.view(seat)
        scene = replace(self._scene, instruction=self._instruction(view))
        if isinstance(view, ConcertoView) and view.phase == "keep":
            self._cover(seat, self._scene)
            offer = self._wording.offer([view.ensemble(name) for name in view.offer])
            scene = replace(scene, lines=offer)
        shown = scene
        while True:
            move = typed.understand(self._screen.ask(self._draw, shown), view, self._wording)
            if move == typed.END:
                return self._game.end()
            if move == typed.HELP:
                shown = replace(scene, lines=[self._say(f"terminal.help.{view.game}")])
            elif not move:
                shown = scene
            else:
                try:
                    return self._game.play(move, self._who_means(move, seat))
                except IllegalMoveError as error:
                    shown = replace(scene, problem=self._refusal(error))

    def _who_means(self, move: str, seat: int) -> int:
        """Any person at the keyboard may take their own mark off, in their turn or not."""
        able = (one for one in [seat, *self._people] if move in self._game.legal_moves(one))
        return next(able, seat)

    def _refusal(self, error: IllegalMoveError) -> str:
        details = {key: str(value)[:_LONGEST_ECHO] for key, value in error.details.items()}
        return printable(self._say(f"error.{error.code}", **details))

    def _cover(self, seat: int, scene: Scene) -> None:
        if len(self._people) > 1:
            warning = self._say("terminal.secret", name=self._wording.player(seat))
            self._screen.wait(self._draw, replace(scene, instruction=warning))

    def _peek(self, seat: int, cell: str, card: str, view: View) -> None:
        self._cover(seat, Scene(view, glow={cell: "look"}))
        news = [self._say("say.spied_card", cell=cell, card=self._wording.card(card))]
        self._screen.record(news)
        look = Scene(with_card_up(view, cell, card), news, {cell: "look"})
        self._screen.wait(self._draw, replace(look, instruction=self._say("terminal.put_back")))

    def _instruction(self, view: View) -> str:
        task: str = view.phase
        if isinstance(view, ConcertoView):
            if task == "coordinates" and len(view.marks[view.seat or 0]) == MARKS_EACH:
                task = "unmark_first"
        elif task == "flip" and view.up:
            task = "second"
        wanted = self._say(f"terminal.do.{task}")
        return f"{self._wording.player(view.to_move or 0)}: {wanted}"

    # The end

    def _count_up(self) -> None:
        game = self._game
        game.end()
        lines = [Text(), Text(self._ending), *scoreboard(self._wording, game.view(None))]
        self._screen.print([*lines, Text(self._verdict(), "bold")])

    def _verdict(self) -> str:
        game = self._game
        names = [self._wording.player(seat) for seat in game.winners]
        if game.players == 1:
            return "" if game.ended_early else self._say("say.solo", count=game.turn_count)
        if len(names) == 1:
            return self._say("say.wins", name=names[0])
        return self._say("say.tie", names=", ".join(names)) if any(game.scores) else ""
