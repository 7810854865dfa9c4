"""The rules of play, as pure functions on immutable values."""
