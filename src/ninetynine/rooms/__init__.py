"""A room is one immutable document; everything that happens is a pure step on it."""
