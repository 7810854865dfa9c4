"""The standard game and its ten rulings."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from ninetynine import Game, IllegalMove, InvalidRules, Move, Rules
from tests.support.positions import play, table

OTHERS = "5D 6D 7D 8D | JS JD JH JC"


def test_a_deal_gives_four_cards_and_two_lives_each():
    game = Game.deal(Rules.of(), 3, Random(1))
    assert [len(hand) for hand in game.hands] == [4, 4, 4]
    assert (game.lives, game.total, game.draw_count, game.turn) == ((2, 2, 2), 0, 40, 0)


@pytest.mark.parametrize(
    ("card", "value", "total"),
    [
        *((f"{pips}S", None, 50 + pips) for pips in range(2, 10)),
        ("AS", 1, 51),
        ("AS", 11, 61),
        ("TS", 10, 60),
        ("TS", -10, 40),
        ("QS", None, 60),
        ("KS", None, 99),
    ],
)
def test_each_card_changes_the_total_by_its_value(card, value, total):
    assert play(table(f"{card} 2C 3C 4C | {OTHERS}", total=50), card, value).total == total


def test_a_jack_adds_ten():
    assert play(table(OTHERS, total=50, to_play=1), "JS").total == 60


def test_the_drawn_card_takes_the_slot_of_the_played_one():
    before = table(f"2C 3C 4C 5C | {OTHERS}")
    after = play(before, "3C")
    first, drawn, *rest = after.hands[0]
    assert (first, rest) == ("2C", ["4C", "5C"])
    assert drawn in before.pile
    assert (after.played, after.draw_count) == (("3C",), before.draw_count - 1)


def test_ninety_nine_is_safe_and_a_hundred_busts():
    game = table(f"2C 3C 4C 5C | {OTHERS}", total=97)
    safe, bust = play(game, "2C"), play(game, "3C")
    assert (safe.total, safe.lives) == (99, (2, 2, 2))
    assert (bust.total, bust.lives, bust.to_play) == (0, (1, 2, 2), 1)
    assert (bust.history[-1].total, bust.history[-1].bust) == (100, True)


def test_the_last_player_with_a_life_wins():
    game = play(table(OTHERS, total=99, lives=[1, 1]), "5D")
    assert (game.over, game.winner, game.to_play, game.legal_moves()) == (True, 1, None, [])


def test_a_seat_that_is_out_is_passed_over():
    assert play(table("5D 6D 7D 8D | | JS JD JH JC"), "5D").to_play == 2


def test_every_card_is_legal_even_one_that_busts_and_there_is_no_pass():
    game = table(f"KS AH 2C TD | {OTHERS}", total=99)
    assert game.legal_moves() == [
        Move("KS"),
        Move("AH", 1),
        Move("AH", 11),
        Move("2C"),
        Move("TD", 10),
        Move("TD", -10),
    ]
    assert play(game, "2C").lives[0] == 1


def test_the_total_never_falls_below_zero():
    assert play(table(f"TD 2C 3C 4C | {OTHERS}", total=4), "TD", -10).total == 0


def test_a_king_on_ninety_nine_is_safe():
    game = play(table(f"KS 2C 3C 4C | {OTHERS}", total=99), "KS")
    assert (game.total, game.lives) == (99, (2, 2, 2))


def test_a_bust_changes_no_hands_and_its_player_draws():
    before = table(f"QS 2C 3C 4C | {OTHERS}", total=95)
    after = play(before, "QS")
    assert after.hands[1:] == before.hands[1:]
    assert after.hands[0][1:] == ("2C", "3C", "4C")
    assert after.hands[0][0] in before.pile


def test_a_nine_reverses_even_when_it_busts():
    game = play(table(f"9H 2C 3C 4C | {OTHERS}", total=95), "9H")
    assert (game.total, game.lives[0], game.to_play) == (0, 1, 2)


def test_a_nine_reverses_even_when_it_knocks_its_player_out():
    game = play(table(f"9H 2C 3C 4C | {OTHERS}", total=95, lives=[1, 2, 2]), "9H")
    assert (game.lives, game.direction, game.to_play) == ((0, 2, 2), -1, 2)


def test_the_direction_lasts_through_a_bust():
    game = play(table(f"QH 2C 3C 4C | {OTHERS}", total=95, direction=-1), "QH")
    assert (game.direction, game.to_play) == (-1, 2)


def test_with_two_left_a_reversal_still_hands_the_turn_over():
    game = play(table("9H 2C 3C 4C | | 5D 6D 7D 8D"), "9H")
    assert (game.direction, game.to_play) == (-1, 2)


def test_the_cards_of_a_player_who_is_out_stay_hidden_until_the_reshuffle():
    before = table(f"QS 2C 3C 4C | {OTHERS}", total=95, lives=[1, 9, 9])
    game, left_behind = play(before, "QS"), {"2C", "3C", "4C"}
    assert (game.hands[0], game.played, game.draw_count) == ((), ("QS",), before.draw_count)
    while not game.history[-1].shuffled:
        assert left_behind.isdisjoint({*game.pile, *game.played, *game.hands[1], *game.hands[2]})
        game = game.play(game.legal_moves()[0], Random(game.turn))
    assert left_behind <= {*game.pile, *game.hands[1], *game.hands[2]}


def test_the_reshuffle_waits_for_a_draw_from_an_empty_pile_and_leaves_the_last_card():
    game = table("2C 3C 4C 5C | 5D 6D 7D 8D")
    game = play(replace(game, pile=game.pile[:1], played=game.pile[1:]), "2C")
    assert (game.draw_count, len(game.played)) == (0, 44)
    game = play(game, "5D")
    assert (game.draw_count, game.played, len(game.hands[1])) == (43, ("5D",), 4)


def test_play_starts_in_rising_order_from_a_seat_drawn_at_random():
    games = [Game.deal(Rules.of(), 4, Random(seed)) for seed in range(400)]
    leads = Counter(game.to_play for game in games)
    assert {game.direction for game in games} == {1}
    assert all(70 < leads[seat] < 130 for seat in range(4))


def test_a_rematch_can_name_the_seat_that_leads():
    assert [Game.deal(Rules.of(), 3, Random(0), first=s).to_play for s in range(3)] == [0, 1, 2]


def test_a_game_that_reaches_five_thousand_turns_has_no_winner():
    rng = Random(0)
    game = Game.deal(Rules.of(cards=dict.fromkeys("A23456789TJQK", "0/+1")), 2, rng)
    while not game.over:
        game = game.play(game.legal_moves()[0], rng)
    assert (game.turn, game.winner, game.lives) == (5000, None, (2, 2))


def test_playing_leaves_the_earlier_game_as_it_was():
    game = table(f"KS 2C 3C 4C | {OTHERS}")
    play(game, "KS")
    assert game == table(f"KS 2C 3C 4C | {OTHERS}")
    with pytest.raises(AttributeError):
        game.total = 5


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Move("5D"), "card_not_in_hand"),
        (Move("ZZ"), "card_not_in_hand"),
        (Move("AH"), "bad_move_value"),
        (Move("AH", 5), "bad_move_value"),
        (Move("AH", True), "bad_move_value"),
        (Move("2C", 2), "bad_move_value"),
        (Move("2C", target=1), "bad_move_target"),
    ],
)
def test_an_illegal_move_says_why(move, code):
    with pytest.raises(IllegalMove) as refused:
        table(f"KS AH 2C TD | {OTHERS}").play(move, Random(0))
    assert refused.value.code == code


def test_nothing_can_be_played_once_the_game_is_over():
    over = play(table(OTHERS, total=99, lives=[1, 1]), "5D")
    with pytest.raises(IllegalMove) as refused:
        play(over, "JS")
    assert refused.value.code == "game_over"


@pytest.mark.parametrize("players", [0, 1, 7])
def test_a_game_has_two_to_six_players(players):
    with pytest.raises(InvalidRules, match="2 to 6"):
        Game.deal(Rules.of(), players, Random(0))


@pytest.mark.parametrize(
    ("hands", "position", "reason"),
    [
        ("5D 2C 3C 4C | 5D 6D 7D 8D", {}, "5D is dealt twice"),
        ("1X 2C 3C 4C | 5D 6D 7D 8D", {}, "'1X' is not a card"),
        ("2C 3C 4C | 5D 6D 7D 8D", {}, "holds 4 cards, not 3"),
        (OTHERS, {"total": 100}, "not a safe total"),
        (OTHERS, {"to_play": 2}, "to_play"),
        (OTHERS, {"direction": 0}, "1 or -1"),
        (OTHERS, {"lives": [2]}, "each of the 2 seats"),
        ("5D 6D 7D 8D |", {}, "At least two"),
    ],
)
def test_an_impossible_position_is_refused(hands, position, reason):
    with pytest.raises(InvalidRules, match=reason):
        table(hands, **position)
