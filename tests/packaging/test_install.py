"""The site, installed as a user would install it: outside the checkout, with no Node."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.support.player import Player, finish_game
from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def uv(*arguments):
    subprocess.run([find_uv_bin(), "--quiet", *map(str, arguments)], check=True)


def wheel(folder):
    uv("build", "--out-dir", folder / "dist", ROOT)
    return next((folder / "dist").glob("*.whl"))


def git_url(_folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_every_page_and_a_whole_game(tmp_path, source):
    programs = tmp_path / "venv/bin"
    uv("venv", "--python", sys.executable, programs.parent)
    uv("pip", "install", "--python", programs / "python", source(tmp_path))
    assert shutil.which("node", path=programs) is None

    with Server(tmp_path, command=[programs / "ninetynine"], env={"PATH": str(programs)}) as server:
        code = server.create_room(bots=["easy", "medium", "hard", "hard", "hard"], bot_delay_ms=0)
        for path in ("/hi/", "/en/rules", f"/r/{code}"):
            status, _, page = server.request(path)
            assets = re.findall(r'"(?:\.\./|\./)*(static/[^"]+\.\w+)"', page.decode())
            assert (status, bool(assets)) == (200, True)
            assert {server.request(f"/{asset}")[0] for asset in assets} == {200}
        with Player(server, code).sit("आशा") as player:
            player.start()
            finish_game(player)
            assert player.game["winner"] is not None


def test_importing_the_library_does_not_import_the_server():
    program = "import sys, ninetynine, ninetynine.bots; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "ninetynine.engine.game" in loaded
    assert not {"aiohttp", "picows", "redis", "sqlite3", "ninetynine.web"} & set(loaded)
