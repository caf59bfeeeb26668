"""What holds structures together: ropes, chains, rails, pins and their fittings."""
