"""Positions drawn as text, so that a test reads like the rule that it is about."""

from random import Random

from ninetynine import Game, Move, Rules


def table(hands, *, total=0, to_play=0, direction=1, lives=None, **options):
    """`table("9H 2C 3C 4C | 5D 6D 7D 8D", total=95)`. An empty hand is a seat that is out."""
    dealt = [hand.split() for hand in hands.split("|")]
    rules = Rules.of(**{"hand_size": max(map(len, dealt)), **options})
    return Game.setup(rules, dealt, total=total, to_play=to_play, direction=direction, lives=lives)


def play(game, card, value=None, target=None):
    return game.play(Move(card, value, target), Random(game.turn))
