"""Seeded random programs aimed at the plugin's transformations."""
