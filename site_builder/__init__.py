"""The `feltmath` command: builds and serves the site, and runs calculators in a terminal."""
