"""Readers of the pinned packages. They know file formats, and none of our rules."""
