"""Why a call failed, and what to do about it."""

from turnproof.llm.endpoint import Endpoint

_LONGEST = 300  # characters of a server's own message


def explained(error: Exception, endpoint: Endpoint, key: str | None) -> str:
    import openai

    url = endpoint.url
    if isinstance(error, openai.APITimeoutError):
        return (
            f"{url} did not answer within {endpoint.timeout:g} s. "
            "For a slow server, raise --model-timeout or lower --concurrency."
        )
    if isinstance(error, openai.APIConnectionError):
        return f"{url} cannot be reached ({error.__cause__ or error}). Start the server, or correct --base-url."
    if not isinstance(error, openai.APIStatusError):
        return f"{url} did not answer with a chat completion. Check --base-url, which usually ends in /v1."
    said = str(error.body.get("message", error.body) if isinstance(error.body, dict) else error.body or "")
    said = " ".join((said.replace(key, "…") if key else said).split())[:_LONGEST]
    status = error.status_code
    return f"{url} answered {status}{f' ({said})' if said else ''}. {_remedy(status, endpoint)}"


def _remedy(status: int, endpoint: Endpoint) -> str:
    if status in (401, 403):
        if endpoint.private:
            return "It did not accept the key. Check OPENAI_API_KEY."
        return "OPENAI_API_KEY is never sent over plain http to another machine. Use https."
    if status == 404:
        return f"Check that it has the model {endpoint.model}, and that --base-url ends as it should (usually /v1)."
    if status == 429:
        return "It is still limiting calls after several waits. Check the quota, or lower --concurrency."
    if status < 400:
        return "Redirects are not followed. Give the final address as --base-url."
    if status < 500:
        return f"Check that the model {endpoint.model} exists there and supports structured outputs (JSON Schema)."
    return "Try again later."
