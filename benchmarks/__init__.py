"""Speed, memory and accuracy, measured beside a peer or a baseline in one run."""
