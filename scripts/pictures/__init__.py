"""Trains the picture reader's two models on letters rendered from openly licensed fonts."""
