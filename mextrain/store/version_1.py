"""Version 1 of the database, as first released. docs/formats.md describes today's tables."""

# `record` comes last so that the other columns are read without passing over it.
STEPS = (
    """CREATE TABLE matches (
        id INTEGER PRIMARY KEY,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        daily TEXT,
        ranked INTEGER NOT NULL,
        imported_from TEXT,
        extras TEXT NOT NULL,
        record TEXT NOT NULL
    )""",
    """CREATE TABLE summaries (
        id INTEGER PRIMARY KEY,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        daily TEXT,
        ranked INTEGER NOT NULL,
        is_over INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        round_number INTEGER NOT NULL,
        rounds_ended INTEGER NOT NULL,
        seed TEXT NOT NULL,
        rules TEXT NOT NULL,
        seats TEXT NOT NULL,
        standing TEXT NOT NULL
    )""",
    "CREATE INDEX newest ON summaries (updated)",
    "CREATE INDEX unfinished ON summaries (updated) WHERE NOT is_over",
    "CREATE TABLE house_rules (name TEXT PRIMARY KEY, rules TEXT NOT NULL)",
    """CREATE TABLE daily_attempts (
        day TEXT NOT NULL,
        person TEXT NOT NULL,
        started REAL NOT NULL,
        match_id INTEGER UNIQUE,
        daily_version INTEGER NOT NULL,
        rounds TEXT NOT NULL,
        choices TEXT,
        PRIMARY KEY (person, day)
    )""",
    """CREATE TABLE daily_practice (
        match_id INTEGER PRIMARY KEY,
        day TEXT NOT NULL,
        person TEXT NOT NULL,
        rounds TEXT NOT NULL
    )""",
    """CREATE TABLE daily_friends (
        day TEXT NOT NULL,
        name_key TEXT NOT NULL,
        name TEXT NOT NULL,
        daily_version INTEGER NOT NULL,
        rounds TEXT NOT NULL,
        choices TEXT NOT NULL,
        PRIMARY KEY (day, name_key)
    )""",
    """CREATE TABLE daily_rivals (
        day TEXT NOT NULL,
        level TEXT NOT NULL,
        edition TEXT NOT NULL,
        rounds TEXT NOT NULL,
        PRIMARY KEY (day, level)
    )""",
    """CREATE TABLE daily_members (
        address TEXT NOT NULL,
        person TEXT NOT NULL,
        board_name TEXT NOT NULL,
        token TEXT NOT NULL,
        since TEXT,
        PRIMARY KEY (address, person)
    )""",
    """CREATE TABLE daily_sent (
        address TEXT NOT NULL,
        person TEXT NOT NULL,
        day TEXT NOT NULL,
        board_name TEXT NOT NULL,
        refusal TEXT,
        PRIMARY KEY (address, person, day)
    )""",
)
