"""Building the site and the wheel."""
