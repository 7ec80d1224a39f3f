#!lua
-- A store that is full or read-only refuses to start a script that might write.
return 1
