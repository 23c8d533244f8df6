from types import SimpleNamespace

import pytest

from app.web import estimating


@pytest.mark.parametrize(("others_come", "rest"), [(False, 0), (True, estimating.SLEEP_RATIO)])
def test_an_estimate_rests_only_while_other_requests_come(
    app, visitor, monkeypatch, others_come, rest
):
    clock, rests = SimpleNamespace(now=0), []
    fake_time = SimpleNamespace(monotonic=lambda: clock.now, sleep=rests.append)
    monkeypatch.setattr(estimating, "time", fake_time)

    def fights_of_one_second():
        for fight in range(3):
            clock.now += 1
            if others_come:
                visitor.client.get("/healthz")
            yield fight

    visitor.client.get("/healthz")
    with app.app_context():
        assert list(estimating._yielding_to_requests(fights_of_one_second())) == [0, 1, 2]
    assert rests == [rest] * 3
