"""Talking to the agent under test."""
