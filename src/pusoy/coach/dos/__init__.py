"""The coach of Pusoy Dos: hints with reasons, plans, a card tracker and reviews."""
