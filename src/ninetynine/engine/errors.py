"""Errors that carry a stable code, so that callers can match and translate them."""


class CodedError(ValueError):
    """`code` is for programs; `str(error)` is English for programmers."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class IllegalMove(CodedError):
    """A move that the player to move cannot make."""


class InvalidRules(CodedError):
    """Options, a rule file or a position that cannot be played."""


class InvalidRecord(CodedError):
    """A game record that cannot be read or replayed."""
