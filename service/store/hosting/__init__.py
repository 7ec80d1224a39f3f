"""What Redis holds of bots: their versions, their waiting turns, their logs and their owners' budgets."""
