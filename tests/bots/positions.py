"""Ways to reach the positions that the bots' tests look at."""

from random import Random

from ninetynine import Game, Rules
from ninetynine.bots import bot
from training.house_rules import random_rules


def table(hands, total=0, lives=None, **options):
    """Seat 0 is to play. Hands are written "KS TD 2C 5H | JS JD 9H 3C"."""
    cards = [hand.split() for hand in hands.split("|")]
    return Game.setup(Rules.of(**options), cards, total=total, lives=lives)


def positions(game, players, rng):
    """Each position until the end, the last included. `players` repeats to fill the seats."""
    while not game.over:
        yield game
        player = players[game.to_play % len(players)]
        game = game.play(player(game.view(game.to_play), rng), rng)
    yield game


def finish(game, players, rng):
    for position in positions(game, players, rng):
        last = position
    return last


def varied_positions(games, turns):
    """Unfinished positions from the first turns of standard, homely and wild games."""
    for seed in range(games):
        rng = Random(seed)
        rules = Rules.of() if seed % 3 == 0 else random_rules(rng, wild=seed % 3 == 2)
        game = Game.deal(rules, rng.randint(2, rules.max_players), rng)
        for position in positions(game, [bot("medium"), bot("easy")], rng):
            if position.over or position.turn == turns:
                break
            yield position
