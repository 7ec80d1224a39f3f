"""Rules and refereeing. Pure: no Flask, Redis, clock or global randomness."""
