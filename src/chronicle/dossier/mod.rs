//! A character's sheet as a picture: a card from a personnel file.

mod form;
mod lettering;
#[cfg(test)]
mod tests;

use image::{DynamicImage, GrayImage, RgbaImage};
use resvg::{
    tiny_skia::{BlendMode, Color, FilterQuality, IntSize, Pixmap, PixmapPaint, Transform},
    usvg::{Options, Resolvers, Tree},
};

use super::portrait;
use crate::{
    rules::{Seat, Viewer},
    view::Scene,
};
use form::{Form, HEIGHT, PAPER, PHOTO, WIDTH};

/// A JPEG of what `viewer` may know of the character. Call it off the async threads.
pub(crate) fn dossier(scene: Scene, viewer: Viewer, seat: Seat, portrait: Option<&[u8]>) -> Vec<u8> {
    let mut card = Pixmap::new(WIDTH, HEIGHT).expect("the card has a size");
    card.fill(Color::from_rgba8(PAPER[0], PAPER[1], PAPER[2], u8::MAX));
    let has_photo = portrait.and_then(portrait::reopen).and_then(|photo| paste(photo, &mut card)).is_some();
    let form = Form::of(scene, viewer, seat, has_photo).draw().into_string();
    resvg::render(&lay_out(&form), Transform::identity(), &mut card.as_mut());
    let card = RgbaImage::from_raw(WIDTH, HEIGHT, card.take()).expect("a pixmap has four bytes a pixel");
    portrait::jpeg(&card.into(), 85)
}

fn lay_out(svg: &str) -> Tree {
    let resolvers = Resolvers { font: &lettering::Faces, ..Resolvers::default() };
    Tree::from_str(svg, &Options::default(), &resolvers).expect("all text in the form is escaped")
}

/// Multiplied with the paper, the photo's white takes its tone.
fn paste(photo: GrayImage, card: &mut Pixmap) -> Option<()> {
    let size = IntSize::from_wh(photo.width(), photo.height())?;
    let photo = Pixmap::from_vec(DynamicImage::from(photo).into_rgba8().into_raw(), size)?;
    let paint = PixmapPaint { blend_mode: BlendMode::Multiply, quality: FilterQuality::Bicubic, opacity: 1.0 };
    let place = Transform::from_scale(PHOTO.scale, PHOTO.scale).post_translate(PHOTO.x, PHOTO.y);
    card.draw_pixmap(0, 0, photo.as_ref(), &paint, place, None);
    Some(())
}
