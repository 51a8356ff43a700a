"""Writers: each turns a circuit into the input of another tool."""
