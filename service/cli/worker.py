from service.cli.terminal import say


def worker() -> None:
    """Work on the jobs of the server that has the same TURNPROOF_DATABASE_URL, until stopped."""
    import time

    from service.jobs.lifetime import started
    from service.settings import settings
    from turnproof.errors import TurnproofError

    if not settings().jobs:
        raise TurnproofError("TURNPROOF_JOBS is 0, so this worker would do nothing. Unset it, or raise it.")
    say("Loading models…")
    with started(requests=False):
        say(f"on up to {settings().jobs} at a time.", label="Working", style="bold green")
        while True:
            time.sleep(3600)
