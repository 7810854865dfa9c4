"""FUZZ_SCALE=50 makes each test try fifty times as many inputs, and FUZZ_SEED changes them."""

import os
from random import Random

import pytest


@pytest.fixture
def rng(request):
    return Random(f"{os.environ.get('FUZZ_SEED', 0)} {request.node.name}")


@pytest.fixture
def rounds():
    return lambda usual: range(usual * int(os.environ.get("FUZZ_SCALE", 1)))
