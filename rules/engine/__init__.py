"""What every ruleset shares: dice, commands, events, hooks and forecasts."""
