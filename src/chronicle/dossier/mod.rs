//! A character's sheet as a picture.

use image::{GrayImage, Luma};

use super::portrait;
use crate::{
    rules::{Seat, Viewer},
    view::Scene,
};

/// A JPEG of what `viewer` may know of the character. Call it off the async threads.
pub(crate) fn dossier(_scene: Scene, _viewer: Viewer, _seat: Seat, portrait: Option<&[u8]>) -> Vec<u8> {
    let blank = || portrait::jpeg(&GrayImage::from_pixel(portrait::WIDTH, portrait::HEIGHT, Luma([200])).into(), 80);
    portrait.map_or_else(blank, <[u8]>::to_vec)
}
