"""Use cases for bots: making and steering them, uploading and building versions, seating them and reading logs."""
