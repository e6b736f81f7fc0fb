//! What a WebP's chunks tell without decoding: whether it is whole, and how much memory its decoder will take.

/// Before the chunks of one frame of an animation.
const FRAME_HEADER: usize = 16;

#[derive(Default)]
pub(super) struct WebpLayout {
    /// The bytes that the decoder takes for a pixel, beside the picture.
    depth: u64,
    /// The most pixels that a lossy frame claims. The decoder compares them with the canvas only afterwards.
    claimed: u64,
    length: u64,
}

impl WebpLayout {
    /// `None` if a chunk that matters is cut short. The decoder would allocate whatever length it claims, up to 4 GB.
    pub(super) fn read(file: &[u8]) -> Option<Self> {
        let mut layout = Self { length: file.len() as u64, ..Self::default() };
        let mut rest = file.get(12..)?;
        while let Some((&[a, b, c, d, length @ ..], after)) = rest.split_first_chunk::<8>() {
            let (kind, length) = (&[a, b, c, d], u32::from_le_bytes(length) as usize);
            let Some(body) = after.get(..length) else {
                // What trails the picture is harmless, unless the decoder would take it for a part.
                return (![b"EXIF", b"VP8 ", b"VP8L", b"ALPH", b"ANMF"].contains(&kind)).then_some(layout);
            };
            layout.depth = layout.depth.max(match kind {
                b"VP8 " => 2,
                b"VP8L" => 5,
                b"ALPH" => 8,
                b"ANMF" => 16,
                _ => 0,
            });
            if let (b"VP8 ", Some(&[.., w0, w1, h0, h1])) = (kind, body.first_chunk::<10>()) {
                let edge = |bytes| u64::from(u16::from_le_bytes(bytes) & 0x3FFF);
                layout.claimed = layout.claimed.max(edge([w0, w1]) * edge([h0, h1]));
            }
            let next = if kind == b"ANMF" { FRAME_HEADER } else { length.next_multiple_of(2) };
            rest = after.get(next..).unwrap_or_default();
        }
        Some(layout)
    }

    /// In bytes, beside the decoded picture. The decoder also copies what it reads.
    pub(super) fn scratch(&self, (width, height): (u32, u32)) -> u64 {
        self.claimed.max(u64::from(width) * u64::from(height)).saturating_mul(self.depth) + self.length
    }
}
