from tests.servers.running import serving


def test_static_files_outlive_a_worker_and_go_with_the_server(tmp_path):
    short_lived = {"GUNICORN_CMD_ARGS": "--max-requests 1", "WEB_CONCURRENCY": "1"}
    with serving(f"sqlite:///{tmp_path}/saves", tmp_path, **short_lived) as server:
        visitor = server.visitor()
        style = visitor.get("/").soup.select_one("link[rel=stylesheet]")["href"]
        assert [visitor.client.get(style).status_code for _ in range(3)] == [200] * 3
        assert list(tmp_path.glob("tavern-static-*"))
        server.stop()
        assert not list(tmp_path.glob("tavern-static-*"))
