//! A text's picture: whole, in colour, upright, small enough to store, and with none of its metadata.

use image::{DynamicImage, Rgb, RgbImage, imageops::FilterType};

use super::portrait::{self, Colours};
use crate::campaign::Spoiled;

/// Enough to read a map by.
const EDGE: u32 = 1600;
const STORED_BYTES: usize = 300_000;
/// Telegram refuses a photo with one side more than this many times the other.
const STRETCH: u32 = 20;

/// Makes a JPEG of a JPEG, PNG or WebP. Slow for a large one: call it off the async threads.
pub(crate) fn develop(bytes: &[u8]) -> Result<Vec<u8>, Spoiled> {
    let picture = portrait::decode(bytes, Colours::Kept)?;
    let fits = picture.width().max(picture.height()) <= EDGE;
    let picture = if fits { picture } else { picture.resize(EDGE, EDGE, FilterType::CatmullRom) };
    Ok(within(picture, STORED_BYTES))
}

/// A stored picture in at most so many bytes. None if it is damaged, or nothing of it fits.
pub(super) fn shrink(stored: &[u8], bytes: usize) -> Option<Vec<u8>> {
    if stored.len() <= bytes {
        return Some(stored.to_vec());
    }
    Some(within(portrait::decode(stored, Colours::Kept).ok()?, bytes)).filter(|jpeg| jpeg.len() <= bytes)
}

/// Gives up quality first, and pixels only then.
fn within(mut picture: DynamicImage, bytes: usize) -> Vec<u8> {
    let mut jpeg = portrait::jpeg(&on_white(&picture), 85);
    if jpeg.len() > bytes {
        jpeg = portrait::jpeg(&on_white(&picture), 65);
    }
    while jpeg.len() > bytes && picture.width().max(picture.height()) > 1 {
        let scale = 0.95 * (bytes as f64 / jpeg.len() as f64).sqrt();
        let [width, height] = [picture.width(), picture.height()].map(|edge| ((f64::from(edge) * scale) as u32).max(1));
        picture = picture.resize_exact(width, height, FilterType::Triangle);
        jpeg = portrait::jpeg(&on_white(&picture), 65);
    }
    jpeg
}

/// White shows through what is transparent, and widens a strip.
fn on_white(picture: &DynamicImage) -> DynamicImage {
    let least = picture.width().max(picture.height()).div_ceil(STRETCH);
    let mut sheet = RgbImage::from_pixel(picture.width().max(least), picture.height().max(least), Rgb([u8::MAX; 3]));
    for (x, y, pixel) in picture.to_rgba8().enumerate_pixels() {
        let [red, green, blue, cover] = pixel.0.map(u32::from);
        sheet[(x, y)] = Rgb([red, green, blue].map(|light| (255 - (255 - light) * cover / 255) as u8));
    }
    sheet.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_shrinks_to_any_share_that_can_hold_a_jpeg() {
        let noise = RgbImage::from_fn(120, 90, |x, y| Rgb([(x * x * y * 31) as u8, (x * y * y * 17) as u8, x as u8]));
        let stored = portrait::jpeg(&noise.into(), 95);
        for share in [stored.len(), 6000, 1500] {
            assert!(shrink(&stored, share).unwrap().len() <= share);
        }
        assert_eq!(shrink(&stored, 100), None);
    }
}
