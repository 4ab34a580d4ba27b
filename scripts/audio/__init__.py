"""Synthesises the default effects, the chip effects and the in-game music."""
