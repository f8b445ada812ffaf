"""Starting and stopping the server, and the one place where its parts are wired together."""
