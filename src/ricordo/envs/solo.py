"""One player alone, for Gymnasium."""

from collections.abc import Sequence
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ricordo.engine.events import Event
from ricordo.envs.observer import SUCCESS_REWARD, WASTE_REWARD, Array
from ricordo.envs.setting import METADATA, solo_setting

RESET_NEEDED = "no episode is running: call reset() first"


class Solo(gymnasium.Env[Array, np.int64]):
    metadata = METADATA
    game_name: ClassVar[str]

    def __init__(self, **options: Any) -> None:
        self._setting = solo_setting(self.game_name, **options)
        self.render_mode = self._setting.render_mode
        self.observation_space = self._setting.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self._setting.actions)
        super().reset(seed=self._setting.first_seed)
        self._steps_left = 0
        self._events: Sequence[Event] | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self._game, (self._observer,) = self._setting.deal(self.np_random)
        self._steps_left = self._setting.move_limit
        self._events = ()
        observation, mask = self._observer.observe()
        if self.render_mode == "human":
            self.render()
        return observation, {"action_mask": mask}

    def step(self, action: np.int64) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if not self._steps_left:
            raise ResetNeeded(RESET_NEEDED)
        observer = self._observer
        move = observer.act(self._setting.checked(action))
        if move is None:  # Gymnasium's own checks, and many agents, pay no heed to a mask
            self._events, reward = (), WASTE_REWARD
        else:
            self._events = events = self._game.play(move)
            reward = observer.see(events)
        over = reward == SUCCESS_REWARD and self._game.is_over  # nothing else ends a game
        self._steps_left = left = 0 if over else self._steps_left - 1
        observation, mask = observer.observe()
        if self.render_mode == "human":
            self.render()
        return observation, reward, over, not (left or over), {"action_mask": mask}

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask again, where sb3-contrib looks for it."""
        if self._events is None:
            raise ResetNeeded(RESET_NEEDED)
        return self._observer.observe()[1].astype(bool)

    def render(self) -> Any:
        if self._events is None:
            raise ResetNeeded(RESET_NEEDED)
        return self._setting.render(self._game, self._events)


class SoloConcentration(Solo):
    game_name = "concentration"


class SoloConcerto(Solo):
    game_name = "concerto"
