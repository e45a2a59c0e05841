"""Plays a scenario against an agent: the caller, the agent client and the fake backend."""
