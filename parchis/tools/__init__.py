"""The command line and the site build. Nothing here is sent to the browser."""
