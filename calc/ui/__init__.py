"""Text in, reports out: what every calculator shares."""
