"""Many solo games of Concentration in NumPy arrays, for `gymnasium.make_vec`.

This is the one place outside the engine that knows a rule, so tests hold it to the engine step for
step: with the same seed it gives exactly what Gymnasium's own vector of solo environments gives.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ricordo.engine.concentration import Concentration
from ricordo.engine.options import bad_option, is_whole, whole_number
from ricordo.envs.concentration_observer import DOWN, EMPTY, face_numbers
from ricordo.envs.observer import SUCCESS_REWARD, WASTE_REWARD, Array
from ricordo.envs.setting import METADATA, solo_setting
from ricordo.envs.solo import RESET_NEEDED

_MOST_GAMES = 10**7
_REWARD_IF_FIRST = np.array([WASTE_REWARD, 0.0])


class BatchedConcentration(VectorEnv[Array, Array, NDArray[Any]]):
    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self, num_envs: int = 1, max_episode_steps: int | None = None, **options: Any
    ) -> None:
        if max_episode_steps is not None:
            options["move_limit"] = max_episode_steps
        self._setting = setting = solo_setting("concentration", **options)
        self.num_envs = games = whole_number("num_envs", num_envs, 1, _MOST_GAMES)
        self.render_mode = setting.render_mode
        self.single_observation_space = setting.observation_space()
        self.single_action_space = spaces.Discrete(setting.actions)
        self.observation_space = batch_space(self.single_observation_space, games)
        self.action_space = batch_space(self.single_action_space, games)

        assert isinstance(setting.model, Concentration)
        self._cells = cells = setting.actions
        self._cards = setting.model.options["layout"]
        self._preview = setting.model.options["preview"]
        numbers = face_numbers(setting.model.view(None), self._cards)
        self._card_faces = np.array([numbers[card] for card in self._cards], np.int8)
        self._chances: list[np.random.Generator] = []

        self._order = np.zeros((games, cells), np.int8)  # which of the cards was dealt to each cell
        self._faces = np.zeros((games, cells), np.int8)  # 0 once the card is taken
        self._backs = np.zeros((games, cells + 2), np.int8)  # observations with no card shown
        self._up = np.zeros(games, np.int8)  # the cell that is face up, from 1
        self._up_faces = np.zeros(games, np.int8)
        self._scores = np.zeros(games, np.int8)
        self._steps_left = np.zeros(games, np.int64)
        self._ended = np.zeros(0, np.intp)  # the games that the next step deals again
        # A cell is found by its place in a flattened array, which is much faster than by two axes.
        # Add a cell's number, from 1, to these.
        self._before_table = np.arange(games) * cells - 1
        self._before_sight = np.arange(games) * (cells + 2) - 1

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise bad_option("reset_mask", "needs vectorization_mode='sync'")
        if seed is None and not self._chances:
            seed = self._setting.first_seed
        if seed is not None or not self._chances:
            self._chances = [np.random.default_rng(each) for each in self._seeds(seed)]
        self._ended = np.zeros(0, np.intp)
        self._seen = self._backs.copy()
        self._deal(np.arange(self.num_envs))
        return self._seen, self._finish_observing()

    def step(
        self, actions: Array
    ) -> tuple[Array, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        cells = self._checked(actions).astype(np.int8) + 1
        faces = self._faces.take(self._before_table + cells)
        legal = (faces != 0) & (cells != self._up)
        legal[self._ended] = False
        cells *= legal
        self._show(cells, faces)
        paired = (legal & (faces == self._up_faces)).nonzero()[0]
        self._take_pairs(paired, cells)

        # Multiplying by a truth value is several times faster than `np.where`.
        is_first, stays = legal & (self._up == 0), ~legal
        self._up = self._up * stays + cells * is_first
        self._up_faces = self._up_faces * stays + faces * is_first
        rewards = _REWARD_IF_FIRST.take(is_first.view(np.int8))
        rewards[paired] = SUCCESS_REWARD

        self._steps_left -= 1
        if len(self._ended):
            rewards[self._ended] = 0.0
            self._deal(self._ended)
        terminations = self._scores == self._cells // 2
        truncations = (self._steps_left == 0) & ~terminations
        self._ended = (terminations | truncations).nonzero()[0]
        return self._seen, rewards, terminations, truncations, self._finish_observing()

    def render(self) -> Any:
        if not self._chances:
            raise ResetNeeded(RESET_NEEDED)
        texts = tuple(map(self._draw, range(self.num_envs)))
        if self.render_mode == "human":
            print(*texts, sep="\n\n")
        return texts if self.render_mode == "ansi" else None

    def _show(self, cells: Array, faces: Array) -> None:
        """Starts the next observations, with the card that was up and the one just turned."""
        self._seen = self._backs.copy()
        # With no card, cell 0 lands on a neighbour's score, which `_finish_observing` writes later.
        seen = self._seen.ravel()
        seen[self._before_sight + self._up] = self._up_faces
        seen[self._before_sight + cells] = faces

    def _take_pairs(self, games: Array, cells: Array) -> None:
        both = np.array([self._up.take(games), cells.take(games)])
        self._faces.put(self._before_table.take(games) + both, 0)
        self._backs.put(self._before_sight.take(games) + both, EMPTY)
        self._scores[games] += 1

    def _deal(self, games: Array) -> None:
        shuffled = self._setting.shuffled
        for game in games.tolist():
            order = self._chances[game].permutation(self._cells) if shuffled else range(self._cells)
            self._order[game] = order
        self._faces[games] = faces = self._card_faces.take(self._order[games])
        self._backs[games] = DOWN
        self._seen[games, : self._cells] = faces if self._preview else DOWN
        self._up[games] = self._up_faces[games] = self._scores[games] = 0
        self._steps_left[games] = self._setting.move_limit

    def _finish_observing(self) -> dict[str, Any]:
        """Fills in the observations' last two columns, and returns the infos."""
        self._seen[:, -2] = self._up
        self._seen[:, -1] = self._scores
        masks = (self._faces != 0).view(np.int8)
        in_mid_turn = (self._up != 0).nonzero()[0]
        masks.ravel()[(self._before_table + self._up).take(in_mid_turn)] = 0
        if self.render_mode == "human":
            self.render()
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}

    def _seeds(self, seed: Any) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if is_whole(seed):
            return range(int(seed), int(seed) + self.num_envs)
        if not isinstance(seed, list | tuple) or len(seed) != self.num_envs:
            raise bad_option("seed", f"must be a whole number, or {self.num_envs} of them")
        return seed

    def _checked(self, actions: Array) -> Array:
        if not self._chances:
            raise ResetNeeded(RESET_NEEDED)
        cells = np.asarray(actions)
        if cells.shape != (self.num_envs,) or cells.dtype.kind not in "iu":
            raise bad_option("actions", f"must be {self.num_envs} whole numbers, one for each game")
        for extreme in cells.min(), cells.max():
            self._setting.checked(extreme)
        return cells

    def _draw(self, game: int) -> str:
        grid, seen = self._setting.model.grid, self._seen[game]
        labels = {}
        for place, cell in enumerate(grid.cells):
            card = self._cards[self._order[game, place]]
            labels[cell] = {DOWN: "##", EMPTY: ""}.get(seen[place], card)
        return f"{grid.draw(labels)}\npairs taken: {seen[-1]}"
