"""Who is here. Each node vouches for its own sockets with a lease."""

from msgspec.structs import replace

from ninetynine.rooms.room import Lease, Room, Seat

LEASE_MS = 30_000


def lease_of(room: Room, node: str) -> Lease | None:
    for lease in room.leases:
        if lease.node == node:
            return lease
    return None


def present_keys(room: Room) -> frozenset[bytes]:
    return frozenset[bytes]().union(*(lease.keys for lease in room.leases))


def attend(room: Room, node: str, keys: frozenset[bytes], now: int, *, resumed: bool) -> Room:
    """Note who has a socket on `node`. `resumed` says that the store has been out of reach."""
    if any(lease.until <= now for lease in room.leases):
        room = settle(room, now)
    own = lease_of(room, node)
    others = tuple(lease for lease in room.leases if lease is not own)
    renewed = replace(room, leases=(*others, Lease(node, keys, now + LEASE_MS)))
    if own and own.keys == keys and not resumed:
        return renewed
    attended = settle(renewed, now)

    # Nobody loses a turn to downtime. A node that is new here may have been restarted, and a
    # person whom another node still vouches for may be fleeing its crash.
    arrivals = keys - own.keys if own else keys
    fleeing = any(s.person_present and s.key in arrivals for s in room.seats)
    woke = not _anyone_seated(room) and _anyone_seated(attended)
    return replace(attended, awake_since=now) if resumed or fleeing or woke else attended


def settle(room: Room, now: int) -> Room:
    """Drop lapsed leases, and bring seats, claims and the count of spectators into line."""
    room = replace(room, leases=tuple(lease for lease in room.leases if lease.until > now))
    present = present_keys(room)
    seats = tuple(_marked(seat, present, now) for seat in room.seats)
    spectators = present - {seat.key for seat in seats}
    away = {seat.id for seat in seats if seat.key is not None and seat.key not in present}
    claims = tuple(claim for claim in room.claims if claim.key in spectators and claim.id in away)
    return replace(room, seats=seats, spectators=len(spectators), claims=claims)


def _marked(seat: Seat, present: frozenset[bytes], now: int) -> Seat:
    if seat.key is None or seat.key in present:
        return seat if seat.away_since is None else replace(seat, away_since=None, stand_in=False)
    return replace(seat, away_since=now) if seat.away_since is None else seat


def _anyone_seated(room: Room) -> bool:
    return any(seat.person_present for seat in room.seats)
