"""One to six agents at a table, for PettingZoo."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ricordo.engine.errors import IllegalMoveError
from ricordo.engine.events import Event
from ricordo.envs.observer import Array
from ricordo.envs.setting import METADATA, Setting


class TurnBased(AECEnv):  # type: ignore[misc]  # PettingZoo has no type marker
    def __init__(self, name: str, **options: Any) -> None:
        super().__init__()
        self._setting = setting = Setting(name, **options)
        self.metadata = METADATA | {"name": f"{name}_v0", "is_parallelizable": False}
        self.render_mode = setting.render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(setting.model.players)]
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=setting.observation_space(),
                action_mask=spaces.Box(0, 1, (setting.actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {a: spaces.Discrete(setting.actions) for a in self.possible_agents}
        self._chance = np.random.default_rng(setting.first_seed)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance = np.random.default_rng(seed)
        self._game, self._observers = self._setting.deal(self._chance)
        self._steps_left = self._setting.move_limit
        self._events: Sequence[Event] = ()
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Array]:
        seat = self.possible_agents.index(agent)
        observation, mask = self._observers[seat].observe()
        if seat != self._game.to_move:
            mask[:] = 0
        return {"observation": observation, "action_mask": mask}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        observer = self._observers[self.agents.index(agent)]
        number = self._setting.checked(action)
        move = observer.act(number) if observer.observe()[1][number] else None
        if move is None:
            message = f"action {action} is not legal for {agent} now: see its action_mask"
            raise IllegalMoveError("unknown_move", message, move=str(action))
        self._events = self._game.play(move)
        earned = [each.see(self._events) for each in self._observers]
        self._steps_left -= 1
        self._cumulative_rewards[agent] = 0.0
        rewards = earned if self._game.players == 1 else self._outcomes()
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._accumulate_rewards()
        if (seat := self._game.to_move) is None:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.truncations = dict.fromkeys(self.agents, not self._steps_left)
            self.agent_selection = self.agents[seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return self._setting.render(self._game, self._events)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this wherever there is `render`."""

    def _outcomes(self) -> list[float]:
        """1 for a win, 0 for a shared one and -1 for a loss, once the game is over."""
        winners = self._game.winners
        if not winners:
            return [0.0] * self._game.players
        won = 1.0 if len(winners) == 1 else 0.0
        return [won if seat in winners else -1.0 for seat in range(self._game.players)]
