import json

import pytest

from app.config import DEFAULTS
from tests.routes.test_saves import restore
from tests.servers.running import serving
from tests.storage.old_databases import CASES


@pytest.mark.slow
def test_the_real_server_takes_a_backup_bigger_than_any_other_request(tmp_path):
    hero = json.loads((CASES / "hero-1.json").read_bytes())["character"]
    hero |= {"Inventory": ["龍" * 80] * 1000, "Equipped": [], "Spent": {}}
    backup = json.dumps({"format": 1, "heroes": [hero] * 30}, ensure_ascii=False).encode()
    assert len(backup) > DEFAULTS["MAX_CONTENT_LENGTH"]
    with serving(f"sqlite:///{tmp_path / 'saves'}", tmp_path) as server:
        assert "Heroes restored: 30." in restore(server.visitor(), backup).text
