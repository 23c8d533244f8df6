import pytest

from app.storage.breaker import CircuitBreaker, DatabaseUnavailable
from tests.storage.rows import go_down


def after_a_failure(timeout):
    breaker = CircuitBreaker(timeout)
    with pytest.raises(DatabaseUnavailable), breaker.guard():
        go_down()
    return breaker


def admits_two_at_once(breaker):
    try:
        with breaker.guard(), breaker.guard():
            return True
    except DatabaseUnavailable:
        return False


def test_after_a_timeout_calls_go_one_at_a_time_until_one_is_answered():
    breaker = after_a_failure(timeout=0)
    assert not admits_two_at_once(breaker)
    with breaker.guard():
        pass
    assert admits_two_at_once(breaker)


def test_a_failure_that_comes_in_time_holds_nobody_back():
    assert admits_two_at_once(after_a_failure(timeout=600))
