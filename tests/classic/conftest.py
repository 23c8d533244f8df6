from unittest import mock

import pytest


@pytest.fixture
def typed(monkeypatch):
    """Answer the terminal's prompts in order. The mock that it gives records them."""

    def answer(*answers):
        prompt = mock.Mock(side_effect=answers)
        monkeypatch.setattr("builtins.input", prompt)
        return prompt

    return answer
