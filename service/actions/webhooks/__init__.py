"""Webhooks: managing them, and the background work that delivers to them."""
