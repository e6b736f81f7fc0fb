//! From a file to pixels, within a bound on memory that is judged from the headers before anything is decoded.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage, metadata::Orientation};
use zune_jpeg::{
    JpegDecoder,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::{jpeg_layout::JpegLayout, orientation, webp_layout::WebpLayout};
use crate::campaign::Spoiled;

const MIB: u64 = 1024 * 1024;
/// With 28 MiB of waiting files and 64 MiB for a thousand games, this keeps the process under 192 MiB.
const MEMORY_LIMIT: u64 = 96 * MIB;
/// For a PNG's colour profile and texts, once unpacked.
const METADATA_LIMIT: u64 = 4 * MIB;
/// For time's sake. A phone's "50 megapixels" are a little more than that.
const PIXEL_LIMIT: u64 = 52_000_000;
/// Decoders keep a few whole rows beside the picture.
const EDGE_LIMIT: u32 = 30_000;
/// A larger picture is shrunk to this before anything copies it.
const WORKING_PIXELS: u64 = 2_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::chronicle) enum Colours {
    Kept,
    /// A JPEG then takes a third of the memory.
    Needless,
}

pub(super) fn open(file: &[u8]) -> Result<DynamicImage, Spoiled> {
    open_as(file, Colours::Needless)
}

/// The photo, upright and of a workable size.
pub(super) fn open_as(file: &[u8], colours: Colours) -> Result<DynamicImage, Spoiled> {
    let (mut photo, orientation) = match image::guess_format(file).map_err(|_| Spoiled::NotAPicture)? {
        ImageFormat::Jpeg => decode_jpeg(file, colours)?,
        format => decode(file, format)?,
    };
    let scale = (WORKING_PIXELS as f64 / (f64::from(photo.width()) * f64::from(photo.height()))).sqrt();
    if scale < 1.0 {
        let shrunk = |edge: u32| (f64::from(edge) * scale).ceil() as u32;
        photo = photo.thumbnail_exact(shrunk(photo.width()), shrunk(photo.height()));
    }
    photo.apply_orientation(orientation);
    Ok(photo)
}

/// `depth` is the bytes of a decoded pixel, and `scratch` what the decoder needs besides.
fn admit((width, height): (u32, u32), depth: u64, scratch: u64) -> Result<(), Spoiled> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 {
        return Err(Spoiled::NotAPicture);
    }
    let fits = pixels <= PIXEL_LIMIT
        && width.max(height) <= EDGE_LIMIT
        && (pixels + pixels.min(WORKING_PIXELS)) * depth + scratch <= MEMORY_LIMIT;
    if fits { Ok(()) } else { Err(Spoiled::TooManyPixels) }
}

/// Past `image`, which would copy the file and decode colours that a portrait does not need.
fn decode_jpeg(file: &[u8], colours: Colours) -> Result<(DynamicImage, Orientation), Spoiled> {
    let layout = JpegLayout::read(file).ok_or(Spoiled::NotAPicture)?;
    let (width, height) = layout.size;
    admit(layout.size, 1, layout.scratch)?;
    // Cameras bend the standard in many small ways.
    let options = DecoderOptions::default().set_strict_mode(false);
    let options = options.set_max_width(width as usize).set_max_height(height as usize);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(|_| Spoiled::NotAPicture)?;
    let grey = match decoder.input_colorspace() {
        Some(ColorSpace::YCbCr) => colours == Colours::Needless,
        space => space == Some(ColorSpace::Luma),
    };
    admit(layout.size, if grey { 1 } else { 3 }, layout.scratch)?;
    decoder.set_options(options.jpeg_set_out_colorspace(if grey { ColorSpace::Luma } else { ColorSpace::RGB }));
    let orientation = orientation::read(decoder.exif().map(Vec::as_slice), file);
    let pixels = decoder.decode().map_err(|_| Spoiled::NotAPicture)?;
    let photo = if grey {
        GrayImage::from_raw(width, height, pixels).map(DynamicImage::from)
    } else {
        RgbImage::from_raw(width, height, pixels).map(DynamicImage::from)
    };
    Ok((photo.ok_or(Spoiled::NotAPicture)?, orientation))
}

fn decode(file: &[u8], format: ImageFormat) -> Result<(DynamicImage, Orientation), Spoiled> {
    let webp = (format == ImageFormat::WebP).then(|| WebpLayout::read(file).ok_or(Spoiled::NotAPicture)).transpose()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(METADATA_LIMIT);
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(|error| match error {
        image::ImageError::Limits(_) => Spoiled::TooManyPixels,
        _ => Spoiled::NotAPicture,
    })?;
    let size = decoder.dimensions();
    // A PNG is decoded row by row into its place, interlaced or not.
    let scratch = webp.map_or(METADATA_LIMIT, |webp| webp.scratch(size));
    admit(size, decoder.color_type().bytes_per_pixel().into(), scratch)?;
    let orientation = orientation::read(decoder.exif_metadata().ok().flatten().as_deref(), file);
    Ok((DynamicImage::from_decoder(decoder).map_err(|_| Spoiled::NotAPicture)?, orientation))
}

#[cfg(test)]
mod tests {
    use image::ColorType;

    use super::*;

    fn file(colour: ColorType, format: ImageFormat) -> Vec<u8> {
        let mut picture = DynamicImage::new(64, 64, colour);
        if let Some(rgb) = picture.as_mut_rgb8() {
            rgb.iter_mut().zip(0_u32..).for_each(|(byte, place)| *byte = (place * place / 7) as u8);
        }
        let mut bytes = Cursor::new(Vec::new());
        picture.write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    /// A JPEG whose header claims this kind of frame, size and sampling of its first component.
    fn claiming(kind: u8, (width, height): (u16, u16), sampling: u8) -> Vec<u8> {
        let mut bytes = file(ColorType::Rgb8, ImageFormat::Jpeg);
        let frame = bytes.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
        bytes[frame + 5..][..4].copy_from_slice(&[height.to_be_bytes(), width.to_be_bytes()].concat());
        (bytes[frame + 1], bytes[frame + 11]) = (kind, sampling);
        bytes
    }

    fn fits(jpeg: &[u8]) -> bool {
        let layout = JpegLayout::read(jpeg).unwrap();
        admit(layout.size, 1, layout.scratch).is_ok()
    }

    #[test]
    fn a_phones_photo_fits_and_a_jpeg_that_must_be_held_whole_fits_fewer_pixels() {
        assert!(fits(&claiming(0xC0, (8_160, 6_144), 0x11)));
        assert!(fits(&claiming(0xC2, (6_000, 4_000), 0x22)));
        let mut scan_by_scan = claiming(0xC0, (6_000, 4_000), 0x11);
        let scan = scan_by_scan.windows(2).position(|marker| marker == [0xFF, 0xDA]).unwrap();
        scan_by_scan[scan + 4] = 1;
        for bytes in [claiming(0xC2, (6_000, 4_000), 0x11), claiming(0xC2, (8_160, 6_120), 0x22), scan_by_scan] {
            assert_eq!(open(&bytes), Err(Spoiled::TooManyPixels));
        }
    }

    #[test]
    fn deep_colour_and_webp_fit_fewer_pixels() {
        let mut deep = Cursor::new(Vec::new());
        DynamicImage::new(3_400, 3_000, ColorType::Rgba16).write_to(&mut deep, ImageFormat::Png).unwrap();
        let mut lossless = file(ColorType::Rgb8, ImageFormat::WebP);
        lossless[21..25].copy_from_slice(&(3_999_u32 << 14 | 3_999).to_le_bytes());
        // The canvas is 64 pixels a side, and the frame in it 16,383.
        let (canvas, frame) = (b"VP8X\n\0\0\0\0\0\0\0?\0\0?\0\0", b"VP8 \n\0\0\0\0\0\0\x9D\x01\x2A\xFF\x3F\xFF\x3F");
        let nested = [b"RIFF\x28\0\0\0WEBP".as_slice(), canvas, frame].concat();
        for bytes in [deep.into_inner(), lossless, nested] {
            assert_eq!(open(&bytes), Err(Spoiled::TooManyPixels), "{:?}", &bytes[..16]);
        }
    }

    #[test]
    fn a_file_cut_short_is_refused_and_one_with_something_appended_is_not() {
        for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
            let whole = file(ColorType::Rgb8, format);
            for tenths in 1..10 {
                assert_eq!(open(&whole[..whole.len() * tenths / 10]), Err(Spoiled::NotAPicture), "{format:?} {tenths}");
            }
            assert!(open(&[&whole, b"\xFF\xC2 a phone's video".as_slice()].concat()).is_ok(), "{format:?}");
        }
    }

    #[test]
    fn the_end_of_a_jpegs_thumbnail_is_not_its_own() {
        let whole = file(ColorType::Rgb8, ImageFormat::Jpeg);
        let length = u16::try_from(whole.len() + 2).unwrap().to_be_bytes();
        let nested = [b"\xFF\xD8\xFF\xE5".as_slice(), &length, &whole, &whole[2..]].concat();
        assert!(open(&nested).is_ok());
        assert_eq!(open(&nested[..nested.len() - 100]), Err(Spoiled::NotAPicture));
    }
}
