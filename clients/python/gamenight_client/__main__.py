import sys

from gamenight_client.command import main

sys.exit(main(sys.argv[1:], "python -m gamenight_client"))
