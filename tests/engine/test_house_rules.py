"""Skip, pick, set, what follows a bust, the floor, and rules that cannot be played."""

import pytest

from ninetynine import IllegalMove, InvalidRules, Move, Rules
from ninetynine.engine.cards import DECK, RANK_KEYS
from tests.support.positions import play, table

FOUR = "JS 2C 3C 4C | 5D 6D 7D 8D | 5H 6H 7H 8H | 5S 6S 7S 8S"
SECOND_OUT = "JS 2C 3C 4C | | 5H 6H 7H 8H | 5S 6S 7S 8S"


def jack(effect, hands=FOUR, **position):
    return table(hands, cards={"J": effect}, **position)


def test_skip_passes_over_the_next_player_in_either_direction():
    five = f"{FOUR} | 2H 3H 4H 9H"
    assert play(jack("0 skip", five), "JS").to_play == 2
    assert play(jack("0 skip", five, direction=-1), "JS").to_play == 3


def test_skip_counts_only_the_living():
    assert play(jack("0 skip", SECOND_OUT), "JS").to_play == 3


def test_with_two_left_skip_gives_its_player_another_turn():
    assert play(jack("0 skip", "JS 2C 3C 4C | | 5H 6H 7H 8H"), "JS").to_play == 0


def test_pick_offers_each_other_living_player_with_each_value():
    moves = [move for move in jack("+1/+2 pick", SECOND_OUT).legal_moves() if move.card == "JS"]
    assert moves == [Move("JS", 1, 2), Move("JS", 1, 3), Move("JS", 2, 2), Move("JS", 2, 3)]


@pytest.mark.parametrize("target", [None, 0, 1, 4, -1])
def test_pick_must_name_another_living_player(target):
    with pytest.raises(IllegalMove) as refused:
        play(jack("0 pick", SECOND_OUT), "JS", target=target)
    assert refused.value.code == "bad_move_target"


@pytest.mark.parametrize(("direction", "then"), [(1, 3), (-1, 1)])
def test_after_pick_play_goes_on_from_the_named_player(direction, then):
    game = play(jack("0 pick", direction=direction), "JS", target=2)
    assert (game.to_play, play(game, "5H").to_play) == (2, then)


def test_a_card_can_set_the_total():
    assert play(jack("=42", total=99), "JS").total == 42


def test_one_card_can_differ_from_its_rank():
    game = table("JS JH 3C 4C | 5D 6D 7D 8D", total=50, cards={"JS": "-5", "J": "+20"})
    assert (play(game, "JS").total, play(game, "JH").total) == (45, 70)


@pytest.mark.parametrize("bust_at", [20, 200])
def test_the_bust_can_come_at_any_total_from_20_to_200(bust_at):
    game = jack("max", total=bust_at - 3, bust_at=bust_at)
    assert [play(game, card).total for card in ("JS", "2C", "3C")] == [bust_at - 1, bust_at - 1, 0]


def test_without_a_floor_the_total_goes_below_zero():
    assert play(jack("-10", total=4, floor=False), "JS").total == -6


@pytest.mark.parametrize(
    ("effect", "target", "to_play"), [("reverse", None, 3), ("skip", None, 2), ("pick", 3, 3)]
)
def test_under_reset_a_card_that_busts_keeps_its_turn_effect(effect, target, to_play):
    game = play(jack(f"+10 {effect}", total=95), "JS", target=target)
    assert (game.total, game.lives[0], game.to_play) == (0, 1, to_play)


@pytest.mark.parametrize("after_bust", ["redeal", "keep"])
@pytest.mark.parametrize(("effect", "target"), [("reverse", None), ("skip", None), ("pick", 3)])
def test_under_redeal_and_keep_it_has_none(after_bust, effect, target):
    game = play(jack(f"+10 {effect}", total=95, after_bust=after_bust), "JS", target=target)
    assert (game.direction, game.to_play) == (1, 1)


@pytest.mark.parametrize("after_bust", ["redeal", "keep"])
def test_a_pick_that_busts_names_its_target_all_the_same(after_bust):
    with pytest.raises(IllegalMove, match="target"):
        play(jack("+10 pick", total=95, after_bust=after_bust), "JS")


def test_keep_leaves_the_next_player_facing_the_earlier_total():
    game = play(jack("+10", total=95, direction=-1, after_bust="keep"), "JS")
    assert (game.total, game.lives[0], game.to_play, game.played) == (95, 1, 3, ("JS",))


def test_redeal_deals_all_52_cards_anew_to_the_living():
    before = jack("+10", total=95, lives=[1, 2, 2, 2], after_bust="redeal")
    game = play(before, "JS")
    assert [len(hand) for hand in game.hands] == [0, 4, 4, 4]
    assert (game.total, game.played) == (0, ())
    assert game.hands[1:] != before.hands[1:]
    assert sorted([*game.pile, *(card for hand in game.hands for card in hand)]) == list(DECK)


def test_after_a_redeal_the_next_living_seat_above_the_loser_leads_in_rising_order():
    game = play(jack("+10", SECOND_OUT, total=95, direction=-1, after_bust="redeal"), "JS")
    assert (game.direction, game.to_play) == (1, 2)


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        (dict.fromkeys(RANK_KEYS, "0"), "no card adds"),
        (dict.fromkeys(RANK_KEYS, "max"), "no card adds"),
        (dict.fromkeys(RANK_KEYS, "-1/0 skip") | {"K": "max"}, "no card adds"),
        (dict.fromkeys(RANK_KEYS, "=0") | {"A": "+1"}, "never pass"),
        (dict.fromkeys(RANK_KEYS, "-10") | {"A": "+2"}, "never pass"),
    ],
)
def test_rules_under_which_nobody_can_bust_are_refused_with_the_reason(cards, reason):
    with pytest.raises(InvalidRules, match=reason) as refused:
        Rules.of(cards=cards)
    assert refused.value.code == "nobody_can_bust"


def test_one_card_that_can_bust_is_enough():
    cards = dict.fromkeys(RANK_KEYS, "0") | {"K": "max", "AS": "+1"}
    game = table("KS 2C 3C 4C | AS 6D 7D 8D", cards=cards)
    assert play(play(game, "KS"), "AS").lives == (2, 1)


def test_a_card_may_not_set_a_total_that_busts():
    assert Rules.of(bust_at=50, cards={"J": "=49"}).total_after(0, "JS") == 49
    with pytest.raises(InvalidRules, match=r"cards\.J.*49"):
        Rules.of(bust_at=50, cards={"J": "=50"})
