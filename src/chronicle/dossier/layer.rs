//! A dossier is a stack of layers. Most of them recur from one dossier to the next, and are drawn only once.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{IntRect, Pixmap, Transform};

use super::{
    form::{HEIGHT, PAPER, WIDTH},
    lay_out, png,
};
use crate::store::Recent;

/// In bytes: the blank form, the silhouettes and the usual values of each stat take half of it.
const ROOM: usize = 2 << 20;

/// By their SVG.
static DRAWN: LazyLock<Recent<String, Arc<Layer>>> =
    LazyLock::new(|| Recent::weighing(ROOM, |layer| layer.svg_length + size_of_val(&layer.runs[..])));

/// The pixels that are not transparent, from the top left.
#[derive(Default)]
pub(super) struct Layer {
    runs: Box<[Run]>,
    svg_length: usize,
}

/// Pixels of one colour, side by side.
struct Run {
    x: u16,
    y: u16,
    length: u16,
    /// Multiplied by its alpha.
    colour: [u8; 4],
}

impl Layer {
    pub(super) fn drawn(svg: String) -> Arc<Self> {
        DRAWN.get(&svg).unwrap_or_else(|| {
            let layer = Arc::new(Self { svg_length: svg.len(), ..Self::draw(&svg).unwrap_or_default() });
            DRAWN.put(svg, Arc::clone(&layer));
            layer
        })
    }

    /// None if nothing of it is on the card.
    fn draw(svg: &str) -> Option<Self> {
        let (tree, card) = (lay_out(svg), IntRect::from_xywh(0, 0, WIDTH, HEIGHT)?);
        let area = tree.root().abs_layer_bounding_box()?.to_int_rect().intersect(&card)?;
        let mut patch = Pixmap::new(area.width() + 1, area.height() + 1)?;
        resvg::render(&tree, Transform::from_translate(-area.x() as f32, -area.y() as f32), &mut patch.as_mut());
        Some(Self::of(&patch, area.x() as u16, area.y() as u16))
    }

    /// The patch, with its top left corner here on the card.
    pub(super) fn of(patch: &Pixmap, left: u16, top: u16) -> Self {
        let (mut runs, pixels) = (Vec::new(), patch.data().as_chunks::<4>().0);
        for (y, row) in (top..).zip(pixels.chunks(patch.width() as usize)) {
            let mut x = left;
            for same in row[..row.len().min(WIDTH as usize - usize::from(left))].chunk_by(PartialEq::eq) {
                let (length, colour) = (same.len() as u16, same[0]);
                runs.extend((colour[3] > 0).then_some(Run { x, y, length, colour }));
                x += length;
            }
        }
        Self { runs: runs.into(), svg_length: 0 }
    }
}

/// A PNG of the layers on paper, the first lowest. It is made row by row, so the whole card is never in memory.
pub(super) fn stack(layers: &[Arc<Layer>]) -> Vec<u8> {
    let mut layers: Vec<_> = layers.iter().map(|layer| layer.runs.iter().peekable()).collect();
    let blank = [PAPER; WIDTH as usize];
    png(WIDTH, HEIGHT, |y, row| {
        row.copy_from_slice(&blank);
        for runs in &mut layers {
            while let Some(run) = runs.next_if(|run| usize::from(run.y) == y) {
                run.cover(&mut row[run.x.into()..][..run.length.into()]);
            }
        }
    })
}

impl Run {
    fn cover(&self, pixels: &mut [[u8; 3]]) {
        let [red, green, blue, alpha] = self.colour;
        if alpha == u8::MAX {
            return pixels.fill([red, green, blue]);
        }
        for pixel in pixels {
            for (light, own) in pixel.iter_mut().zip([red, green, blue]) {
                *light = own.saturating_add(((u16::from(*light) * u16::from(u8::MAX - alpha) + 127) / 255) as u8);
            }
        }
    }
}
