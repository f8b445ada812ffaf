"""Making rooms and finding them: settings, codes, listed tables and quick match."""
