//! Narration over whole random games.
