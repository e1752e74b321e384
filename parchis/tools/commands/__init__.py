"""What the subcommands of `parchis` do."""
