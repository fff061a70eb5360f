"""What is owed for each message: a result, then an acknowledgement. No sockets here."""
