"""Fixtures for all the tests. With TEST_POSTGRES_URL set, each app test runs on both databases."""

import os
import random

import pytest
from hypothesis import settings

from app import create_app
from app.storage.tables import metadata
from tests.postgres import temporary_database
from tests.visitor import Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def postgres_url():
    """Create a database for this test process on the server at TEST_POSTGRES_URL."""
    if not os.environ.get("TEST_POSTGRES_URL"):
        pytest.skip("No PostgreSQL. Set TEST_POSTGRES_URL=postgresql://USER@HOST/postgres")
    with temporary_database(os.environ["TEST_POSTGRES_URL"]) as url:
        yield url


@pytest.fixture(
    scope="session", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)]
)
def database_url(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path_factory.mktemp('saves') / 'tavern.sqlite3'}"


@pytest.fixture(scope="session")
def shared_app(database_url):
    """One app for each database, since compiling its templates takes longer than most tests."""
    app = create_app({"TESTING": True, "SECRET_KEY": "test", "DATABASE_URL": database_url})
    app.config["LAB_FIGHTS"] = 10
    yield app
    app.extensions["database"].close()


@pytest.fixture
def app(shared_app):
    """The app with empty tables and seeded dice. CSRF stays on."""
    with shared_app.extensions["database"].writing() as connection:
        for table in reversed(metadata.sorted_tables):
            connection.execute(table.delete())
    shared_app.config["DICE"] = random.Random(1)
    return shared_app


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def player(visitor):
    """A visitor who has rolled Aka, a human fighter."""
    visitor.roll_hero()
    return visitor
