//! The texts' pictures. They go in last, when it is known which of them the reader sees and how much room is left.

use base64::{Engine, prelude::BASE64_STANDARD};
use maud::{Markup, PreEscaped};

use crate::chronicle::picture;

/// A little under what Telegram lets a bot upload.
const FILE_BYTES: usize = 49_000_000;
/// What the pictures of one book may take together, so that a phone still opens it.
const PICTURE_BYTES: usize = 16_000_000;
/// Nobody's words can hold this: their `<` is escaped.
const PLACE: &str = "<!--picture ";
const PLACE_END: &str = "-->";
const IMAGE: [&str; 2] = ["<img alt=\"\" src=\"data:image/jpeg;base64,", "\">"];

pub(super) fn place(number: u16) -> Markup {
    PreEscaped(format!("{PLACE}{number}{PLACE_END}"))
}

pub(super) fn embed(page: &str, pictures: &[(u16, Vec<u8>)]) -> String {
    embed_within(page, pictures, PICTURE_BYTES.min(FILE_BYTES.saturating_sub(page.len())))
}

/// The page grows by no more than `room`. The lightest picture goes first, and leaves what it does not need to the rest.
fn embed_within(page: &str, pictures: &[(u16, Vec<u8>)], mut room: usize) -> String {
    let stored = |number: &str| Some(pictures.iter().find(|it| Ok(it.0) == number.parse())?.1.as_slice());
    let mut parts = page.split(PLACE);
    let mut whole = parts.next().unwrap_or_default().to_owned();
    let places = parts.filter_map(|part| part.split_once(PLACE_END));
    let places: Vec<_> = places.map(|(number, rest)| (stored(number), rest)).collect();
    let mut queue: Vec<_> = places.iter().enumerate().filter_map(|(place, it)| Some((place, it.0?))).collect();
    queue.sort_by_key(|(_, jpeg)| jpeg.len());
    let mut images = vec![String::new(); places.len()];
    for (done, &(place, jpeg)) in queue.iter().enumerate() {
        let share = (room / (queue.len() - done)).saturating_sub(IMAGE.concat().len());
        if let Some(jpeg) = picture::shrink(jpeg, share / 4 * 3) {
            images[place] = IMAGE.join(&BASE64_STANDARD.encode(jpeg));
            room -= images[place].len();
        }
    }
    for (image, (_, rest)) in images.into_iter().zip(places) {
        whole.extend([image.as_str(), rest]);
    }
    whole
}

#[cfg(test)]
mod tests {
    use image::{Rgb, RgbImage};

    use super::*;
    use crate::chronicle::portrait;

    #[test]
    fn the_pictures_share_the_room_and_only_those_on_the_page_are_embedded() {
        let noise = |edge| RgbImage::from_fn(edge, edge, |x, y| Rgb([(x * x * y * 31) as u8, (x * y * y) as u8, 0]));
        let pictures =
            [(1, 96), (2, 8), (3, 96), (4, 16)].map(|(it, edge)| (it, portrait::jpeg(&noise(edge).into(), 95)));
        let page: String = [1, 2, 3, 9].map(|number| format!("<p>{}</p>", place(number).0)).concat();
        for (room, shown) in [(1_000_000, 3), (9_000, 3), (300, 0)] {
            let book = embed_within(&page, &pictures, room);
            assert!(book.len() <= page.len() + room && !book.contains(PLACE), "{room}");
            assert_eq!((book.matches("<img").count(), book.matches("</p>").count()), (shown, 4));
            assert_eq!(book.contains(&BASE64_STANDARD.encode(&pictures[1].1)), shown > 0);
        }
    }
}
