import pytest
from hypothesis import settings

from game.site.build import build

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site():
    return build()
