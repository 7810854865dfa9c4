"""Rooms in Redis or Valkey, shared by any number of processes."""

from ninetynine.store.redis.store import RedisStore

__all__ = ["RedisStore"]
