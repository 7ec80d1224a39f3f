"""The arena, where bots are compared offline: `deals` plays, `contest` schedules, `statistics` judges."""
