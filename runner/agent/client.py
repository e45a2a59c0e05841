"""One request to the agent, tried again where that cannot make it act twice."""

import asyncio
import random
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
from pydantic_core import from_json
from yarl import URL

from runner.agent.config import AgentConfig, fill
from runner.agent.replies import Reply, Unreadable, read_reply
from turnproof.errors import TurnproofError
from turnproof.models.runs import Disposition

_LARGEST_RESPONSE = 1_000_000  # bytes
_FIRST_PAUSE, _LONGEST_PAUSE = 0.4, 30.0  # seconds
_TURNED_AWAY = {408, 425, 429, 503}  # the agent did not start on the request
_REMEDIES = {
    **dict.fromkeys((301, 302, 303, 307, 308), "Redirects are not followed: give the final URL."),
    **dict.fromkeys((401, 403), "Give its credentials under `headers` in --agent-config."),
    **dict.fromkeys((404, 405), "Give the whole URL: no path is added to it."),
}


@dataclass
class AgentFault(Exception):
    reason: str
    disposition: Disposition = "dropped"
    transient: bool = False
    arrived: bool = True  # the agent may have acted on the request
    misaddressed: bool = False  # the URL or the credentials are wrong
    pause: float | None = None


def parse_url(text: str, option: str) -> URL:
    try:
        url = URL(text, encoded=text.isascii())
        if url.scheme in ("http", "https") and url.host and url.port and not re.search(r"\s", text):
            url.host.encode("idna")  # raises for an empty or overlong label, as connecting would
            return url
    except ValueError:
        pass
    raise TurnproofError(f"{option} must be an http or https URL, such as http://127.0.0.1:8000/chat.")


def _proxy(url: URL) -> str | None:
    host = url.host or ""
    try:
        local = ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        local = host == "localhost" or host.endswith(".localhost")
    return None if local or proxy_bypass(host) else getproxies().get(url.scheme)


class Agent:
    """What every conversation with one agent shares."""

    def __init__(self, url: str, config: AgentConfig, *, timeout: float = 60, retries: int = 2) -> None:
        self.url, self.config, self.timeout, self.retries = parse_url(url, "--agent"), config, timeout, retries
        self.shown_url = str(self.url.with_user(None).with_query(None).with_fragment(None))
        self.proxy = _proxy(self.url)
        self.secrets = config.secrets()
        self.resends = config.stateless if config.resend is None else config.resend

    def redacted(self, text: str) -> str:
        """Error pages often echo the request."""
        hidden = [*self.secrets.values(), self.url.password, *(v for v in self.url.query.values() if len(v) > 7)]
        for secret in filter(None, hidden):
            text = text.replace(secret, "[hidden]")
        return text


@dataclass
class Line:
    """One conversation's connection to the agent, with its own cookies and session id."""

    agent: Agent
    http: aiohttp.ClientSession
    changes: Callable[[], int]  # how often the conversation's backend has been written to
    session: str | int | None = None
    retries: int = field(default=0, init=False)

    async def send(self, values: Mapping[str, Any], turn: int) -> Reply:
        before, tries = self.changes(), 0
        while True:
            try:
                reply = await self._exchange({**values, "session": self.session}, turn)
            except AgentFault as fault:
                safe = (self.agent.resends or not fault.arrived) and self.changes() == before
                if fault.transient and not safe:
                    fault.reason += " The turn was not sent again, since the agent may have acted on it."
                if not (fault.transient and safe and tries < self.agent.retries):
                    raise
                backoff = _FIRST_PAUSE * 2 ** min(tries, 8) * random.uniform(0.5, 1)
                await asyncio.sleep(min(max(backoff, fault.pause or 0), _LONGEST_PAUSE))
                tries, self.retries = tries + 1, self.retries + 1
            else:
                self.session = self.session if reply.session is None else reply.session
                return reply

    async def _exchange(self, values: Mapping[str, Any], turn: int) -> Reply:
        body = await self._post(values, turn)
        try:
            return read_reply(from_json(body), self.agent.config, turn)
        except (ValueError, Unreadable) as error:
            problem = error if isinstance(error, Unreadable) else "is not JSON"
            remedy = "Describe its shape with --agent-config."
            raise AgentFault(f"The agent's response {problem}{self._quote(body)}. {remedy}") from None

    async def _post(self, values: Mapping[str, Any], turn: int) -> bytes:
        agent = self.agent
        headers = {
            "X-Turnproof-Conversation": values["conversation"],
            "X-Turnproof-Backend": values["backend"],
            "Idempotency-Key": f"{values['conversation']}-{turn}",
            **agent.config.headers_for(values, agent.secrets),
        }
        request = fill(agent.config.body, values)
        try:
            async with (
                asyncio.timeout(agent.timeout),
                self.http.post(
                    agent.url, json=request, headers=headers, proxy=agent.proxy, allow_redirects=False
                ) as response,
            ):
                body = await _limited(response)
        except aiohttp.ClientConnectorError as error:
            reason = f"Cannot connect to {agent.shown_url} ({error.os_error}). Check that the agent is running there."
            raise AgentFault(reason, "not_connected", transient=True, arrived=False, misaddressed=True) from None
        except TimeoutError:
            reason = f"No reply within {agent.timeout:g} s. Raise --timeout if the agent is only slow."
            raise AgentFault(reason, "timed_out", transient=True) from None
        except (aiohttp.ClientError, OSError) as error:
            raise AgentFault(f"The connection broke ({type(error).__name__}).", transient=True) from None
        except ValueError:  # its message would show the header
            reason = "A header cannot be sent: it holds a line break, or repeats the URL's credentials. Correct it."
            raise AgentFault(reason, "not_connected", misaddressed=True) from None
        if not 200 <= response.status < 300:
            raise self._refusal(response, body)
        return body

    def _refusal(self, response: aiohttp.ClientResponse, body: bytes) -> AgentFault:
        status, pause = response.status, response.headers.get("Retry-After", "")
        return AgentFault(
            f"The agent answered HTTP {status}{self._quote(body)}. {_REMEDIES.get(status, '')}".strip(),
            transient=status in _TURNED_AWAY or status >= 500,
            arrived=status not in _TURNED_AWAY,
            misaddressed=status in _REMEDIES,
            pause=float(pause) if pause.isdecimal() else None,
        )

    def _quote(self, body: bytes) -> str:
        text = " ".join(self.agent.redacted(body.decode(errors="replace")).split())
        return f": {text[:200]}" if text else ""


async def _limited(response: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > _LARGEST_RESPONSE:
            raise AgentFault(f"The agent's response is over {_LARGEST_RESPONSE:,} bytes.")
    return bytes(body)
