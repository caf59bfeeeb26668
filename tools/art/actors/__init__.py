"""The hostile machines, what they fire, and what the runners pick up."""
