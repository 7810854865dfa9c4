"""99 as a PettingZoo AEC environment. It needs the extra `env`."""

try:
    from ninetynine.env.aec import env
except ModuleNotFoundError as error:
    if error.name not in ("pettingzoo", "gymnasium"):
        raise
    raise ModuleNotFoundError(
        "ninetynine.env needs PettingZoo. Install ninetynine with its extra: ninetynine[env].",
        name=error.name,
    ) from None

__all__ = ["env"]
