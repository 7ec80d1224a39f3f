"""All that knows Redis: keys, Lua scripts, encodings and the embedded server."""
