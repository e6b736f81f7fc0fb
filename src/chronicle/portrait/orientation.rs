//! Which way is up, wherever a camera or an editor has put the EXIF that says so.

use image::metadata::Orientation;

/// It belongs to JPEG's segment, but many programs copy it into a WebP or a PNG, where `image` does not expect it.
const JPEG_PREFIX: &[u8] = b"Exif\0\0";
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1A\n";

pub(super) fn read(exif: Option<&[u8]>, file: &[u8]) -> Orientation {
    let exif = exif.or_else(|| png_exif(file)).unwrap_or_default();
    Orientation::from_exif_chunk(exif.strip_prefix(JPEG_PREFIX).unwrap_or(exif)).unwrap_or(Orientation::NoTransforms)
}

/// The decoder sees only what comes before the pixels, and ImageMagick writes EXIF after them.
fn png_exif(file: &[u8]) -> Option<&[u8]> {
    let mut rest = file.strip_prefix(PNG_SIGNATURE)?;
    loop {
        let (length, chunk) = rest.split_first_chunk()?;
        let (kind, chunk) = chunk.split_first_chunk()?;
        let (data, chunk) = chunk.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if kind == b"eXIf" {
            return Some(data);
        }
        rest = chunk.get(4..)?;
    }
}

#[cfg(test)]
mod tests {
    use image::{
        DynamicImage, GrayImage, ImageEncoder, Luma,
        codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder},
    };

    use super::{super::open, JPEG_PREFIX};

    /// For each EXIF orientation, the greys of the stored quarters, row by row. Upright they rise: 0, 1, 2, 3.
    const STORED: [[u8; 4]; 8] = [
        [0, 1, 2, 3],
        [1, 0, 3, 2],
        [3, 2, 1, 0],
        [2, 3, 0, 1],
        [0, 2, 1, 3],
        [1, 3, 0, 2],
        [3, 1, 2, 0],
        [2, 0, 3, 1],
    ];

    fn write(picture: &DynamicImage, mut encoder: impl ImageEncoder, exif: &[u8]) {
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        picture.write_with_encoder(encoder).unwrap();
    }

    fn files(picture: &DynamicImage, exif: &[u8]) -> [(&'static str, Vec<u8>); 4] {
        let (mut jpeg, mut png, mut webp) = (Vec::new(), Vec::new(), Vec::new());
        write(picture, JpegEncoder::new(&mut jpeg), exif);
        write(picture, PngEncoder::new(&mut png), exif);
        write(picture, WebPEncoder::new_lossless(&mut webp), exif);
        let mut late = png.clone();
        let (chunk, end) = (png.windows(4).position(|kind| kind == b"eXIf").unwrap() - 4, png.len() - 12);
        late[chunk..end].rotate_left(12 + exif.len());
        [("JPEG", jpeg), ("PNG", png), ("PNG with EXIF last", late), ("WebP", webp)]
    }

    #[test]
    fn every_orientation_comes_out_upright_in_every_format() {
        for (code, quarters) in (1..).zip(STORED) {
            let grey = |x, y| Luma([80 * quarters[(x / 8 + y / 8 * 2) as usize]]);
            let picture = GrayImage::from_fn(16, 16, grey).into();
            let big = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(), &[code], &[0; 6]].concat();
            let little = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".as_slice(), &[code], &[0; 7]].concat();
            for exif in [[JPEG_PREFIX, &little].concat(), big, little] {
                for (format, file) in files(&picture, &exif) {
                    let upright = open(&file).unwrap().into_luma8();
                    let seen = [(4, 4), (12, 4), (4, 12), (12, 12)].map(|place| (upright[place].0[0] + 10) / 80);
                    assert_eq!(seen, [0, 1, 2, 3], "{format}, orientation {code}, {exif:?}");
                }
            }
        }
    }
}
