"""The other road to a strong bot, kept for comparison: guess the hidden hands and play them out.

For each move it deals hands that fit the bot's beliefs, and lets keepers finish the game.
"""

import numpy as np
from numba import njit

from ninetynine import Rules
from ninetynine.bots.beliefs import beliefs_of
from training import simulator
from training.compiled import pack_rules
from training.simulator import KEEPER, MOST_MOVES, is_over, list_moves, play, style_move, view_of


def measure(players: int, games: int, deals: int) -> tuple[float, float]:
    """Its win rate against keepers, and the moves that it plays out for each one it makes."""
    simulator.seed(1)
    return _measure(pack_rules([Rules.of()]), *simulator.new_games(3), players, games, deals)


@njit
def _measure(rule_sets, games, histories, players, count, deals):
    rules, game, history = rule_sets[0], games[0], histories[0]
    moves = np.zeros((MOST_MOVES, 3), np.int64)
    wins = made = imagined = 0
    for _ in range(count):
        simulator.start(rules, game, players)
        while not is_over(game) and game.lives[0]:
            if game.to_play == 0:
                chosen, work = _choose(rules, games, histories, moves, deals)
                made, imagined = made + 1, imagined + work
            else:
                chosen = style_move(rules, game, moves, KEEPER)
            play(rules, game, history, moves[chosen])
        wins += game.lives[0] > 0
    return wins / count, imagined / made


@njit
def _choose(rules, games, histories, moves, deals):
    """Of `games`, the first is the real one, the second a guess and the third its play-out."""
    wins = np.zeros(list_moves(rules, games[0], moves, True))
    beliefs = beliefs_of(rules, view_of(rules, games[0], histories[0]))
    replies, trial, history, work = np.zeros_like(moves), games[2], histories[2], 0
    for _ in range(deals if len(wins) > 1 else 0):
        games[1] = games[0]
        _guess_hands(rules, games[1], beliefs)
        luck = np.random.randint(1 << 31)
        for at in range(len(wins)):
            np.random.seed(luck)  # every move meets the same draws
            games[2] = games[1]
            play(rules, trial, history, moves[at])
            while not is_over(trial) and trial.lives[0]:
                play(rules, trial, history, replies[style_move(rules, trial, replies, KEEPER)])
            wins[at] += trial.lives[0] > 0
            work += trial.turn - games[0].turn
    return np.argmax(wins), work


@njit
def _guess_hands(rules, game, beliefs):
    cards = [card for card in np.random.permutation(52) if beliefs.unseen >> card & 1]
    rescues = [card for card in cards if rules.rescues >> card & 1]
    plain = [card for card in cards if not rules.rescues >> card & 1]
    for seat in range(1, game.players):
        reading = beliefs.readings[seat]
        held = np.searchsorted(np.cumsum(np.array(reading.kept)), np.random.random())
        held += np.random.random() < reading.drawn
        for slot in range(rules.hand_size if game.lives[seat] else 0):
            source = rescues if (slot < held and rescues) or not plain else plain
            game.hands[seat, slot] = source.pop()
    # What is left beyond the pile was given up by players who are out, and they had no rescue.
    game.buried = 0
    for place, card in enumerate(rescues + plain):
        if place < game.draw_count:
            game.pile[place] = card
        else:
            game.buried |= 1 << card
