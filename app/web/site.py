"""Flask and Jinja, less some costs that every request would pay for nothing."""

from collections.abc import Callable, MutableMapping
from typing import Any

from flask import Flask
from flask.templating import Environment
from jinja2.runtime import Context


class DirectCalls(Context):
    """Calls a template's functions as they are, so none of them may use ``pass_context``."""

    def call(
        self,
        function: Callable[..., Any],
        /,
        *arguments: Any,
        _loop_vars: object = None,
        _block_vars: object = None,
        **options: Any,
    ) -> Any:
        """Call it, without first inspecting it for what else it would like to be given."""
        return function(*arguments, **options)


class Templates(Environment):
    """Templates whose globals are a plain dictionary: a ChainMap makes every import slow."""

    context_class = DirectCalls

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Give a template its globals, which are all set before the first one loads."""
        return {**self.globals, **(d or {})}


class Site(Flask):
    """The application."""

    jinja_environment = Templates
    # Keep every template: they are few, and a bounded cache takes a lock for each import.
    jinja_options = {"cache_size": -1}  # noqa: RUF012

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Take a view or hook as it is, without inspecting it each time: none is async."""
        return func
