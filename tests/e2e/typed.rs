//! Lengths and zones as people type them.
