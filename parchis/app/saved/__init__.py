"""What a device saves: games, their summaries, settings, house rules and backups."""
