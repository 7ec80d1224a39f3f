"""Webhooks: what is announced, to which addresses, and in which form."""
