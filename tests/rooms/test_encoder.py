from random import Random

from ninetynine.rooms.codec import decode_room
from ninetynine.rooms.commands import Start
from ninetynine.rooms.encoder import RoomEncoder
from ninetynine.rooms.play import play_by_bot
from tests.support.rooms import Table


def test_every_room_comes_back_whole_through_lost_swaps_reloads_and_rematches():
    table, encoder, rng = Table("ABCD"), RoomEncoder(), Random(5)
    for number in range(1, 6):
        table.do("A", Start(number))
        while table.room.playing:
            room = play_by_bot(table.room, table.room.match, table.game.to_play, table.now, rng)
            fate = rng.choice(["stored", "stored", "stored", "lost", "made elsewhere", "reloaded"])
            if fate != "made elsewhere":
                stored = decode_room(encoder.encode(room))
                assert stored == room == decode_room(encoder.encode(room))
            if fate != "lost":
                table.room = stored if fate == "reloaded" else room
