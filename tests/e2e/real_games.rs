//! Whole games of the real binary, on input as real clients send it.
