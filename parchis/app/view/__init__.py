"""Turning a match into what the page draws and says."""
