import pytest

from ninetynine.rooms.codes import clean_code
from ninetynine.rooms.refusal import Refusal


@pytest.mark.parametrize(
    "typed",
    [
        "482139057",
        " 482 139 057 ",
        "482-139–057",
        "४८२ १३९ ०५७",
        "\u200e482139057.",
        "482139057।",
        "http://192.168.100.100:9999/r/482139057?utm_source=1234",
        "Room code: 482 139 057. See you at 8!",
    ],
)
def test_a_code_is_found_however_it_is_typed(typed):
    assert clean_code(typed) == "482139057"


@pytest.mark.parametrize(
    "typed", ["", "48213905", "4821390571", "abcdefghi", "1" * 100_000], ids=len
)
def test_anything_else_names_no_room(typed):
    with pytest.raises(Refusal, match="nine digits"):
        clean_code(typed)
