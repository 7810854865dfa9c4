"""Options and effects as people type them, and what they are told when they are wrong."""

import pickle

import pytest

from ninetynine import InvalidRules, Rules

TEN_AMOUNTS = "/".join(f"+{amount}" for amount in range(1, 11))


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (7, "+7"),
        ("7", "+7"),
        (-10.0, "-10"),
        ("−10", "-10"),
        ("– 10", "-10"),
        ("+०", "0"),
        ("१ / ११", "+1/+11"),
        ("+99/-99", "+99/-99"),
        (" MAX  Reverse ", "max reverse"),
        ("0, skip", "0 skip"),
        ("= 50 pick", "=50 pick"),
        (TEN_AMOUNTS, TEN_AMOUNTS),
    ],
)
def test_an_effect_is_read_however_it_is_typed(typed, clean):
    assert str(Rules.of(cards={"J": typed}).cards["J"]) == clean


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        *((ten, "10") for ten in ("T", "t", "10", 10, "१०", "Ten")),
        *((ace, "A") for ace in ("a", "ace", " ACE ", "इक्का")),
        *((card, "AS") for card in ("as", "A♠", "Ace of Spades")),
        ("TD", "10D"),
    ],
)
def test_a_rank_or_card_is_read_however_it_is_typed(typed, key):
    assert Rules.of(cards={typed: "=3"}) == Rules.of(cards={key: "=3"}) != Rules.of()


def test_options_are_read_however_they_are_typed():
    typed = {"Preset": "Nine is 99", "HAND SIZE": " ५ ", "bust-at": "120", "Floor": "Yes"}
    assert Rules.of(**typed) == Rules.of(preset="nine-is-99", hand_size=5, bust_at=120, floor=True)


@pytest.mark.parametrize(
    ("options", "code", "message"),
    [
        ({"livs": 3}, "unknown_option", "'livs'.*Did you mean 'lives'"),
        ({"J": "0 skip"}, "unknown_option", r"below a line \[cards\]"),
        ({"preset": "clasic"}, "bad_value", "preset.*Did you mean 'classic'"),
        ({"king": 7}, "bad_value", "king.*max, ten"),
        ({"floor": "ture"}, "bad_value", "floor.*Did you mean 'true'"),
        *(({"lives": n}, "bad_value", "lives.*1 to 9") for n in (0, 10, 2.5, True, None, 10**5000)),
        *(({"hand_size": n}, "bad_value", "hand_size.*3 to 8") for n in (2, 9)),
        *(({"bust_at": n}, "bad_value", "bust_at.*20 to 200") for n in (19, 201, float("nan"))),
        ({"cards": ["J"]}, "bad_value", "cards.*table"),
        ({"cards": {"quen": 1}}, "unknown_card", "Did you mean 'queen'"),
        ({"cards": {"ace of spdes": 1}}, "unknown_card", "Did you mean 'ace_of_spades'"),
        ({"cards": {"11": 1}}, "unknown_card", "'11' is not a rank"),
        ({"cards": {"lives": 3}}, "unknown_card", r"above the line \[cards\]"),
        ({"cards": {"T": 1, "10": 2}}, "duplicate", "cards.10.*'T' and '10'"),
        ({"lives": 1, "Lives": 2}, "duplicate", "'lives' and 'Lives'"),
        ({"cards": {"J": "0 revers"}}, "bad_effect", "cards.J.*Did you mean 'reverse'"),
        ({"cards": {"J": "skip"}}, "bad_effect", "Did you mean '0 skip'"),
        ({"cards": {"J": "0 skip pick"}}, "bad_effect", "at most one word"),
        ({"cards": {"J": "+100"}}, "bad_effect", r"-99 and \+99"),
        ({"cards": {"J": "+1/1"}}, "bad_effect", "twice"),
        ({"cards": {"J": TEN_AMOUNTS + "/+11"}}, "bad_effect", "at most 10"),
        ({"cards": {"J": "=-1"}}, "bad_effect", "0 or more"),
        ({"cards": {"J": ""}}, "bad_effect", "cards.J"),
    ],
)
def test_a_mistake_names_its_place_and_the_way_out(options, code, message):
    with pytest.raises(InvalidRules, match=message) as refused:
        Rules.of(**options)
    assert refused.value.code == code


def test_equal_rules_are_equal_however_they_were_written():
    by_shorthand, by_card = Rules.of(king="ten"), Rules.of(cards={"K": 10, "KS": "+10"})
    assert by_shorthand == by_card == pickle.loads(pickle.dumps(by_card))
    assert len({by_shorthand, by_card, Rules.of()}) == 2


def test_shared_rules_cannot_be_changed():
    with pytest.raises(AttributeError):
        Rules.of().lives = 9
    with pytest.raises(TypeError):
        Rules.of().cards["K"] = Rules.of().cards["Q"]
