"""The database: opening it, rooms' logs, group commit, migrations and backups."""
