//! How messages and buttons read on a phone.
