//! What real clients send: nothing of it vanishes.
