"""Many games side by side, so that one matrix product scores a move at every table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numba import njit

from ninetynine import Rules
from ninetynine.bots.features import FEATURE_COUNT
from ninetynine.bots.network import Network
from training import simulator
from training.compiled import pack_rules
from training.simulator import MOST_MOVES, STYLE_NAMES, describe, is_over, list_moves, play

# Who sits in a seat: a style by its number, the network that learns, or after it a fixed rival.
LEARNER = len(STYLE_NAMES)
GOING_ON, NO_WINNER = -2, -1


class Lineup(NamedTuple):
    rules: Rules
    seats: Sequence[int]


class Step(NamedTuple):
    """One network's move at each table."""

    rows: np.ndarray  # the features of the move made
    seat: np.ndarray
    learner: np.ndarray  # whether the learner made it
    best: np.ndarray  # the estimate for the best move
    explored: np.ndarray  # whether another was made
    out: np.ndarray  # whether it cost the last life
    winner: np.ndarray  # if the game ended before the next such move


class Tables:
    def __init__(self, lineups: Sequence[Lineup], tables: int, seed: int) -> None:
        simulator.seed(seed)
        places = {rules: at for at, rules in enumerate(dict.fromkeys(x.rules for x in lineups))}
        # A row for each lineup: its rules, its number of players, its seats.
        rows = [[places[r], len(seats), *seats, *[0] * (6 - len(seats))] for r, seats in lineups]
        self._state = (
            pack_rules(list(places)),
            np.array(rows),
            np.zeros((tables, 8), np.int64),
            *simulator.new_games(tables),
        )
        self._moves = np.zeros((tables * MOST_MOVES, 3), np.int64)
        self._rows = np.zeros((tables * MOST_MOVES, FEATURE_COUNT), np.float32)
        self._starts = np.zeros(tables + 1, np.int64)
        self._movers = np.zeros(tables * MOST_MOVES, np.int64)
        self._advance()

    def step(self, networks: Sequence[Network], exploring: float = 0.0) -> Step:
        """`networks` is the learner, then its rivals."""
        rows, movers = self._rows[: self._starts[-1]], self._movers[: self._starts[-1]]
        chances = networks[0].chances(rows)
        for number, rival in enumerate(networks[1:], LEARNER + 1):
            chances[movers == number] = rival.chances(rows[movers == number])
        made, *rest = _choose(*self._state, self._moves, self._starts, chances, exploring)
        return Step(rows[made], *rest, self._advance())

    def _advance(self) -> np.ndarray:
        return _advance(*self._state, self._moves, self._starts, self._rows, self._movers)


def win_rate(networks: Sequence[Network], lineups: Sequence[Lineup], games: int) -> float:
    """Of seat 0. Every table plays as many games, or short games would count too often."""
    size = 250
    tables, left, wins = Tables(lineups, size, seed=1), np.full(size, games // size), 0
    while left.any():
        winner = tables.step(networks).winner
        ended = (winner != GOING_ON) & (left > 0)
        wins += int((winner[ended] == 0).sum())
        left -= ended
    return wins / (games // size * size)


@njit
def _advance(rule_sets, lineups, seated, games, histories, moves, starts, rows, movers):
    """Play on until a network is to move at each table, and describe its moves."""
    winners = np.full(len(games), GOING_ON)
    for table in range(len(games)):
        game, history, lineup, at = games[table], histories[table], seated[table], starts[table]
        while True:
            if is_over(game) or not _learner_lives(game, lineup):
                if winners[table] == GOING_ON:
                    winners[table] = np.argmax(game.lives) if game.living == 1 else NO_WINNER
                lineup[:] = lineups[np.random.randint(len(lineups))]
                simulator.start(rule_sets[lineup[0]], game, lineup[1])
            rules, mover = rule_sets[lineup[0]], lineup[2 + game.to_play]
            if mover >= LEARNER:
                break
            chosen = simulator.style_move(rules, game, moves[at:], mover)
            play(rules, game, history, moves[at + chosen])
        end = starts[table + 1] = at + list_moves(rules, game, moves[at:], True)
        describe(rules, game, history, moves[at:end], rows[at:end])
        movers[at:end] = mover
    return winners


@njit
def _learner_lives(game, lineup):
    for seat in range(game.players):  # noqa: SIM110 (Numba has no generator expressions)
        if game.lives[seat] and lineup[2 + seat] == LEARNER:
            return True
    return False


@njit
def _choose(rule_sets, _, seated, games, histories, moves, starts, chances, exploring):
    size = len(games)
    made, seats, best = np.zeros(size, np.int64), np.zeros(size, np.int64), np.zeros(size)
    learner, explored = np.zeros(size, np.bool_), np.zeros(size, np.bool_)
    out = np.zeros(size, np.bool_)
    for table in range(size):
        game, first, end = games[table], starts[table], starts[table + 1]
        seats[table] = seat = game.to_play
        learner[table] = seated[table, 2 + seat] == LEARNER
        made[table] = greedy = first + np.argmax(chances[first:end])
        best[table] = chances[greedy]
        if learner[table] and np.random.random() < exploring:
            made[table] = np.random.randint(first, end)
        explored[table] = made[table] != greedy
        play(rule_sets[seated[table, 0]], game, histories[table], moves[made[table]])
        out[table] = game.lives[seat] == 0
    return made, seats, learner, best, explored, out
