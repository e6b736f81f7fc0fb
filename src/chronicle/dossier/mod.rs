//! A character's sheet as a picture: a card from a personnel file.

mod faces;
mod form;
mod lettering;
#[cfg(test)]
mod tests;

use image::{
    DynamicImage, ExtendedColorType, GrayImage, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use resvg::{
    tiny_skia::{BlendMode, Color, FilterQuality, IntSize, Pixmap, PixmapPaint, Transform},
    usvg::{Options, Resolvers, Tree},
};

use super::portrait;
use crate::{
    rules::{Seat, Viewer},
    view::Scene,
};
pub(crate) use faces::faces;
use form::{Form, HEIGHT, PAPER, PHOTO, Placement, WIDTH};

/// A PNG of what `viewer` may know of the character. Call it off the async threads.
pub(crate) fn dossier(scene: Scene, viewer: Viewer, seat: Seat, portrait: Option<&[u8]>) -> Vec<u8> {
    let mut card = paper(WIDTH, HEIGHT);
    let has_photo = portrait.and_then(portrait::reopen).and_then(|photo| paste(photo, &PHOTO, &mut card)).is_some();
    print(&Form::of(scene, viewer, seat, has_photo).draw().into_string(), card)
}

fn paper(width: u32, height: u32) -> Pixmap {
    let mut card = Pixmap::new(width, height).expect("the card has a size");
    card.fill(Color::from_rgba8(PAPER[0], PAPER[1], PAPER[2], u8::MAX));
    card
}

fn print(svg: &str, mut card: Pixmap) -> Vec<u8> {
    resvg::render(&lay_out(svg), Transform::identity(), &mut card.as_mut());
    png(&card)
}

/// Telegram makes its own JPEG of any photo. Making one here would take several times as long as the drawing.
fn png(card: &Pixmap) -> Vec<u8> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Up);
    encoder
        .write_image(card.data(), card.width(), card.height(), ExtendedColorType::Rgba8)
        .expect("a pixmap encodes into memory");
    bytes
}

fn lay_out(svg: &str) -> Tree {
    let resolvers = Resolvers { font: &lettering::Faces, ..Resolvers::default() };
    Tree::from_str(svg, &Options::default(), &resolvers).expect("all text in the form is escaped")
}

/// Multiplied with the paper, the photo's white takes its tone.
fn paste(photo: GrayImage, at: &Placement, card: &mut Pixmap) -> Option<()> {
    let size = IntSize::from_wh(photo.width(), photo.height())?;
    let photo = Pixmap::from_vec(DynamicImage::from(photo).into_rgba8().into_raw(), size)?;
    let paint = PixmapPaint { blend_mode: BlendMode::Multiply, quality: FilterQuality::Bicubic, opacity: 1.0 };
    let place = Transform::from_scale(at.scale, at.scale).post_translate(at.x, at.y);
    card.draw_pixmap(0, 0, photo.as_ref(), &paint, place, None);
    Some(())
}
