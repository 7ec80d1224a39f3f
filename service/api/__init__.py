"""The HTTP API. What comes in is checked by marshmallow schemas; what goes out is msgspec Structs."""
