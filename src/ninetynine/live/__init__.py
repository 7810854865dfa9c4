"""Rooms that have sockets: load, step, swap, publish."""
