"""The open rooms: writing their logs, running their timers, and their bots' thinking."""
