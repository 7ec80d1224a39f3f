"""The arena, where bots are compared offline.

`contest` runs it, `schedule` spreads the deals over processes, and `deals` plays one. `entrants` finds the bots and
`players` seats them. `results` and `statistics` add up the scores, and `report` shows them.
"""
