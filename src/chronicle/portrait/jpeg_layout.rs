//! What a JPEG's markers tell without decoding: whether it is whole, and how much memory its decoder will take.

const BASELINE: u8 = 0xC0;
const PROGRESSIVE: u8 = 0xC2;
const END: u8 = 0xD9;
const SCAN: u8 = 0xDA;

pub(super) struct JpegLayout {
    pub(super) size: (u32, u32),
    /// In bytes, beside the decoded picture.
    pub(super) scratch: u64,
}

impl JpegLayout {
    /// `None` for a file that is cut short, which a decoder would fill up with grey, or of a kind that no camera makes.
    pub(super) fn read(file: &[u8]) -> Option<Self> {
        let (mut rest, mut frame, mut progressive) = (file.get(2..)?, None, false);
        let (mut first_scan, mut metadata) = (None, 0);
        loop {
            // Within a scan, FF is followed only by a zero or a restart marker.
            let at = rest.windows(2).position(|pair| pair[0] == 0xFF && !matches!(pair[1], 0 | 0xD0..=0xD7 | 0xFF))?;
            let marker = rest[at + 1];
            if marker == END {
                break;
            }
            let length = u16::from_be_bytes(*rest[at + 2..].first_chunk()?);
            let (segment, after) = rest[at + 2..].split_at_checked(length.into())?;
            let body = segment.get(2..)?;
            match marker {
                BASELINE..=PROGRESSIVE if frame.is_none() => (frame, progressive) = (Some(body), marker == PROGRESSIVE),
                // A second frame, or a lossless, hierarchical or arithmetic one.
                BASELINE..=0xC3 | 0xC5..=0xCF => return None,
                SCAN => first_scan = first_scan.or(body.first()),
                0xE0..=0xEF => metadata += u64::from(length),
                _ => {}
            }
            rest = after;
        }
        let (&[_, h1, h0, w1, w0, count], components) = frame?.split_first_chunk()?;
        let size = (u16::from_be_bytes([w1, w0]).into(), u16::from_be_bytes([h1, h0]).into());
        // Unless one scan has it all, every coefficient is kept until the last.
        let kept = if progressive || *first_scan? < count { 2 * samples(size, components)? } else { 0 };
        // The decoder copies metadata, and joins what came in parts.
        Some(Self { size, scratch: kept + 2 * metadata })
    }
}

/// Of all components together, in whole blocks.
fn samples((width, height): (u32, u32), components: &[u8]) -> Option<u64> {
    let factors = || components.chunks_exact(3).map(|it| (u64::from(it[1] >> 4), u64::from(it[1] & 0xF)));
    let units = |edge: u32, largest: u64| u64::from(edge).div_ceil(8 * largest.max(1));
    let (across, down) = (factors().map(|it| it.0).max()?, factors().map(|it| it.1).max()?);
    Some(units(width, across) * units(height, down) * 64 * factors().map(|(across, down)| across * down).sum::<u64>())
}
