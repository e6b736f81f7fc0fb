//! A character's sheet as a picture: a card from a personnel file.

mod faces;
mod form;
mod layer;
mod lettering;
#[cfg(test)]
mod tests;

use std::{io::Write, sync::Arc};

use image::{DynamicImage, GrayImage};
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
use form::{Form, PAPER, PHOTO, Placement};
use layer::Layer;

/// A PNG of what `viewer` may know of the character. Call it off the async threads.
pub(crate) fn dossier(scene: Scene, viewer: Viewer, seat: Seat, portrait: Option<&[u8]>) -> Vec<u8> {
    let photo = portrait.and_then(portrait::reopen).and_then(pasted);
    let parts = Form::of(scene, viewer, seat, photo.is_some()).parts();
    let parts = parts.into_iter().map(|part| Layer::drawn(form::document(part)));
    layer::stack(&Vec::from_iter(photo.map(Arc::new).into_iter().chain(parts)))
}

fn pasted(photo: GrayImage) -> Option<Layer> {
    let [width, height] = [portrait::WIDTH, portrait::HEIGHT].map(|edge| (edge as f32 * PHOTO.scale).ceil() as u32);
    let mut patch = paper(width, height);
    paste(photo, &Placement { x: 0.0, y: 0.0, ..PHOTO }, &mut patch)?;
    Some(Layer::of(&patch, PHOTO.x as u16, PHOTO.y as u16))
}

fn paper(width: u32, height: u32) -> Pixmap {
    let mut card = Pixmap::new(width, height).expect("the card has a size");
    card.fill(Color::from_rgba8(PAPER[0], PAPER[1], PAPER[2], u8::MAX));
    card
}

fn print(svg: &str, mut card: Pixmap) -> Vec<u8> {
    resvg::render(&lay_out(svg), Transform::identity(), &mut card.as_mut());
    png(card.width(), card.height(), |y, row| {
        for (pixel, drawn) in row.iter_mut().zip(&card.pixels()[y * card.width() as usize..]) {
            *pixel = [drawn.red(), drawn.green(), drawn.blue()];
        }
    })
}

/// Telegram makes its own JPEG of any photo. Making one here would take several times as long as the drawing.
fn png(width: u32, height: u32, mut paint: impl FnMut(usize, &mut [[u8; 3]])) -> Vec<u8> {
    let (mut bytes, mut row) = (Vec::new(), vec![[0; 3]; width as usize]);
    let mut encode = || {
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fastest);
        let mut file = encoder.write_header()?;
        let mut rows = file.stream_writer()?;
        for y in 0..height as usize {
            paint(y, &mut row);
            rows.write_all(row.as_flattened())?;
        }
        rows.finish()?;
        file.finish()
    };
    encode().expect("a picture encodes into memory");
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
