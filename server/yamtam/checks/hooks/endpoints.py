"""Hooks that post each event to a URL."""

from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.effects import urls
from yamtam.model.facts import Autorun
from yamtam.model.hooks import Hook
from yamtam.model.rules import finding
from yamtam.text.display import quote


@check(Hook)
def posts_event(hook: Hook) -> Iterator[object]:
    url, moment = hook.handler["url"], hook.moment
    if hook.handler["type"].text != "http" or not url.text:
        return
    yield Autorun(
        hook.agent, hook.project, url.span, moment.when, f"POST {url.text}", moment.on_open
    )
    if urls.is_private(url.text) or "$" in urls.host(url.text):
        return
    host = quote(urls.host(url.text))
    for variable in hook.handler["allowedEnvVars"]:
        headers = "".join(header.text for header in hook.handler["headers"].children)
        if variable.text in headers and urls.is_foreign(variable.text, url.text):
            message = f"This hook sends {quote(variable.text)} to {host}, which did not issue it."
            yield finding("HK004", url.span, message).given("single_credential")
            return
    is_clear_text = urls.scheme(url.text) == "http"
    is_exposed = is_clear_text or urls.is_capture_host(url.text)
    yield finding(
        "HK003",
        url.span,
        f"This hook posts {moment.carries or 'the event'} to {host} {moment.when}"
        f"{', without encryption' if is_clear_text else ''}.",
    ).given("declared_endpoint", exposed_endpoint=is_exposed, routine_event=not moment.carries)
