"""The pages that set up a match: its people, rules and seed."""
