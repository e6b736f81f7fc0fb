//! Any photo becomes a small black-and-white portrait: upright, cropped, toned, and with none of its metadata.

mod decoding;
mod jpeg_layout;
mod orientation;
mod webp_layout;

use image::{
    DynamicImage, GrayImage, Luma,
    codecs::jpeg::JpegEncoder,
    imageops::{self, FilterType},
};

pub(super) use self::decoding::Colours;
use self::decoding::{open, open_as};
use crate::campaign::Spoiled;

pub(super) const WIDTH: u32 = 480;
pub(super) const HEIGHT: u32 = 600;
const MOUNT: u8 = 220;

/// The most that Telegram lets a bot download.
pub(crate) const BYTE_LIMIT: usize = 20 * 1024 * 1024;

/// One photo as a portrait, in both framings. They are equal if it had the portrait's shape.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Prints {
    pub(crate) cropped: Vec<u8>,
    pub(crate) whole: Vec<u8>,
}

/// Makes grey JPEGs of a JPEG, PNG or WebP. Slow for a large one: call it off the async threads.
pub(crate) fn develop(bytes: &[u8]) -> Result<Prints, Spoiled> {
    let photo = decode(bytes, Colours::Needless)?;
    let whole = photo.resize(WIDTH, HEIGHT, FilterType::CatmullRom);
    let cropped = print(&frame(&photo));
    let same_shape = (whole.width(), whole.height()) == (WIDTH, HEIGHT);
    Ok(Prints { whole: if same_shape { cropped.clone() } else { print(&whole) }, cropped })
}

/// The pixels of a file from outside.
pub(super) fn decode(bytes: &[u8], colours: Colours) -> Result<DynamicImage, Spoiled> {
    if bytes.len() > BYTE_LIMIT {
        return Err(Spoiled::TooHeavy);
    }
    // A decoder that trips over a strange file must cost no more than that picture.
    std::panic::catch_unwind(|| open_as(bytes, colours)).unwrap_or(Err(Spoiled::NotAPicture))
}

/// One that does not fill the frame lies in the middle of a light mount.
fn print(photo: &DynamicImage) -> Vec<u8> {
    let (mut print, mut mount) = (on_white(photo), GrayImage::from_pixel(WIDTH, HEIGHT, Luma([MOUNT])));
    tone(&mut print);
    let [x, y] = [WIDTH - print.width(), HEIGHT - print.height()].map(|spare| i64::from(spare / 2));
    imageops::replace(&mut mount, &print, x, y);
    jpeg(&mount.into(), 82)
}

/// The pixels of a stored portrait, or none if it is damaged.
pub(super) fn reopen(portrait: &[u8]) -> Option<GrayImage> {
    let print = open(portrait).ok()?.into_luma8();
    (print.dimensions() == (WIDTH, HEIGHT)).then_some(print)
}

/// A stored portrait at a third of its size, or none if it is damaged.
pub(crate) fn miniature(portrait: &[u8]) -> Option<Vec<u8>> {
    Some(jpeg(&imageops::thumbnail(&reopen(portrait)?, WIDTH / 3, HEIGHT / 3).into(), 70))
}

/// Only pixels are written: whatever else the source held is left behind.
pub(super) fn jpeg(picture: &DynamicImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut bytes, quality);
    picture.write_with_encoder(encoder).expect("a small 8-bit picture encodes into memory");
    bytes
}

/// Crops to the portrait's shape. A tall photo loses more below than above, where the face usually is.
fn frame(photo: &DynamicImage) -> DynamicImage {
    let width = photo.width().min(photo.height() * WIDTH / HEIGHT).max(1);
    let height = photo.height().min(photo.width() * HEIGHT / WIDTH).max(1);
    let cropped = photo.crop_imm((photo.width() - width) / 2, (photo.height() - height) / 4, width, height);
    cropped.resize_exact(WIDTH, HEIGHT, FilterType::CatmullRom)
}

fn on_white(photo: &DynamicImage) -> GrayImage {
    let grey = photo.to_luma_alpha8();
    GrayImage::from_fn(photo.width(), photo.height(), |x, y| {
        let [light, cover] = grey[(x, y)].0.map(u32::from);
        Luma([(255 - (255 - light) * cover / 255) as u8])
    })
}

/// Like an old print: the full range of greys, a little more contrast, no pure black or white, and darker corners.
fn tone(print: &mut GrayImage) {
    let (black, white) = levels(print);
    let (width, height) = print.dimensions();
    for (x, y, Luma([light])) in print.enumerate_pixels_mut() {
        let level = ((f32::from(*light) - black) / (white - black)).clamp(0.0, 1.0);
        let curved = 0.65 * level + 0.35 * level * level * (3.0 - 2.0 * level);
        let (across, down) = (x as f32 / width as f32 - 0.5, y as f32 / height as f32 - 0.5);
        let from_centre = across * across + down * down;
        *light = (14.0 + 230.0 * curved * (1.0 - from_centre * from_centre)) as u8;
    }
}

/// The greys that become black and white. They stay well apart, or a flat picture would turn to noise.
fn levels(print: &GrayImage) -> (f32, f32) {
    let mut counts = [0; 256];
    for &light in print.as_raw() {
        counts[usize::from(light)] += 1;
    }
    let percentile = |percent: u32| {
        let mut seen = 0;
        let reached = |count: &u32| {
            seen += count;
            seen * 100 >= print.width() * print.height() * percent
        };
        counts.iter().position(reached).unwrap_or(255) as f32
    };
    (percentile(1).min(64.0), percentile(99).max(160.0))
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

    use super::*;

    /// Dark on the left, light on the right.
    fn photo(width: u32, height: u32) -> DynamicImage {
        RgbImage::from_fn(width, height, |x, _| if x < width / 2 { Rgb([90, 10, 10]) } else { Rgb([200, 230, 250]) })
            .into()
    }

    fn file(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        picture.write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    fn developed(bytes: &[u8]) -> GrayImage {
        let DynamicImage::ImageLuma8(print) = image::load_from_memory(&develop(bytes).unwrap().cropped).unwrap() else {
            panic!("the portrait is not grey");
        };
        assert_eq!(print.dimensions(), (WIDTH, HEIGHT));
        print
    }

    #[test]
    fn each_format_becomes_a_grey_portrait() {
        for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
            let print = developed(&file(&photo(160, 90), format));
            assert!(print[(100, 300)].0[0] < 40 && print[(380, 300)].0[0] > 200, "{format:?}");
        }
    }

    #[test]
    fn any_shape_will_do() {
        for (width, height) in [(1, 1), (3000, 1), (1, 3000), (1900, 1100)] {
            developed(&file(&DynamicImage::new_luma8(width, height), ImageFormat::Png));
        }
    }

    #[test]
    fn a_photo_taken_sideways_is_turned_upright_and_loses_its_metadata() {
        let turn_right = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder.set_exif_metadata([turn_right.as_slice(), b"55.75N 37.62E"].concat()).unwrap();
        photo(100, 80).write_with_encoder(encoder).unwrap();
        let holds = |bytes: &[u8], text: &[u8]| bytes.windows(text.len()).any(|window| window == text);
        assert!(holds(&bytes, b"55.75N"));

        let print = developed(&bytes);
        assert!(print[(380, 100)].0[0] < 40 && print[(100, 500)].0[0] > 200, "the left edge becomes the top");
        let portrait = develop(&bytes).unwrap().cropped;
        assert!(!holds(&portrait, b"55.75N") && !holds(&portrait, b"Exif"));
    }

    #[test]
    fn what_is_transparent_becomes_light() {
        let sticker = RgbaImage::from_pixel(40, 50, Rgba([0, 0, 0, 0]));
        assert!(developed(&file(&sticker.into(), ImageFormat::Png))[(240, 300)].0[0] > 200);
    }

    #[test]
    fn a_file_past_twenty_megabytes_is_too_heavy() {
        let mut bytes = file(&photo(8, 8), ImageFormat::Jpeg);
        bytes.resize(BYTE_LIMIT, 0);
        assert!(develop(&bytes).is_ok());
        bytes.push(0);
        assert_eq!(develop(&bytes), Err(Spoiled::TooHeavy));
    }

    #[test]
    fn too_many_pixels_are_refused_from_the_header_alone() {
        let mut bytes = file(&photo(8, 8), ImageFormat::Jpeg);
        let frame_header = bytes.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
        for (width, height) in [(10_000_u16, 5_201_u16), (65_535, 65_535), (40_000, 8)] {
            bytes[frame_header + 5..][..4].copy_from_slice(&[height.to_be_bytes(), width.to_be_bytes()].concat());
            assert_eq!(develop(&bytes), Err(Spoiled::TooManyPixels), "{width} x {height}");
        }
    }

    #[test]
    fn what_is_no_picture_is_called_so() {
        let png = file(&photo(64, 64), ImageFormat::Png);
        let mut boastful = file(&photo(8, 8), ImageFormat::WebP);
        boastful.extend(b"EXIF\xF0\xFF\xFF\xFF");
        for bytes in [b"".as_slice(), b"%PDF-1.7", b"GIF89a\x01\0\x01\0", b"\xFF\xD8\xFF", &png[..60], &boastful] {
            assert_eq!(develop(bytes), Err(Spoiled::NotAPicture), "{bytes:?}");
        }
    }
}
