//! What a server decides, with no sockets, SQL or threads.
