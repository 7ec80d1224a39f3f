"""What `gamenight bot new` writes: for each game, the file named after its folder. They need only the SDK."""
