"""Draws the backgrounds, the block skins and the interface's sprites."""
