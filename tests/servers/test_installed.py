"""``tavern run`` from outside the checkout. TAVERN names an installed copy to try, as CI does."""

import os
import sys

from tests.servers.running import CHECKOUT, Server

ROOMS = ("/", "/character", "/shop", "/combat", "/inn", "/dungeon", "/lab", "/words", "/saves")


def tavern_run(folder):
    if installed := os.environ.get("TAVERN"):
        return Server([installed, "run"], folder, cwd=folder)
    command = [sys.executable, "-c", "from app.cli import main; main()", "run"]
    return Server(command, folder, cwd=folder, PYTHONPATH=str(CHECKOUT))


def files_of(page):
    """List the styles, scripts and drawings that a page needs."""
    tags = page.soup.select("link[href], script[src], use[href]")
    return {(tag.get("href") or tag["src"]).partition("#")[0] for tag in tags} - {""}


def test_tavern_run_serves_the_whole_game_and_saves_in_the_users_data_folder(tmp_path):
    with tavern_run(tmp_path) as server:
        player = server.visitor()
        player.roll_hero()
        pages = [player.get(room) for room in ROOMS]
        assert {page.path: page.status for page in pages} == dict.fromkeys(ROOMS, 200)
        for address in set().union(*map(files_of, pages)):
            assert player.client.get(address, base_url=server.url).status_code == 200, address

        in_german = {"base_url": server.url, "headers": {"Accept-Language": "de"}}
        assert "Klassencode" in player.client.get("/class", **in_german).text

        player.get("/shop")
        player.submit("/shop/cart", item="dagger")
        assert "2,000 fights a side" in player.poll("/shop/odds")[-1].text
        player.submit("/shop/checkout")
        player.get("/combat")
        player.submit("/combat/start")
        assert player.submit("/combat/round").worked
        player.get("/snowman")
        player.submit("/snowman/new")
        guess = player.page.fields("/snowman/guess", letter="e")

        server.stop()
        server.start()
        assert "dagger" in player.character["Inventory"]
        assert player.post("/snowman/guess", guess).worked, "the secret key was kept too"

    saved = {path.name for path in (tmp_path / "olde-tyme-tavern").iterdir()}
    assert saved >= {"tavern.sqlite3", "secret-key"}
