"""Deals played offline, joining a guest's History."""
