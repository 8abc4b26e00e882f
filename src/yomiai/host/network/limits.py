"""How much one client may ask. Each limit is far above what a family needs; docs/protocol.md lists them."""

LARGEST_FRAME = 64 * 1024  # past this the socket is closed; up to it, an oversized message is only refused
MESSAGES_A_SECOND = 30
MESSAGE_BURST = 120
MOST_TOO_FAST = 200  # refusals, forgiven at one a second; past this the socket is closed
MOST_SOCKETS = 200
MOST_SOCKETS_PER_ADDRESS = 100
# Of any kind; a browser opens up to six to load the page. Windows' `select` watches at most 512 sockets.
MOST_CONNECTIONS = 500
MOST_CONNECTIONS_PER_ADDRESS = 200
GREETING_SECONDS = 10
STALLED_SECONDS = 10  # of not reading what it is sent
PAGE_SECONDS = 30  # the life of a connection that isn't a WebSocket
OPEN_FILES = 1024  # what the process needs for those connections, the ones being turned away, and its saves
