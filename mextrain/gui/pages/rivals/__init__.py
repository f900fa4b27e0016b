"""A solo player’s own table: rivals from the cast, rules and length."""
