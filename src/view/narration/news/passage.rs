//! A passage of the news, and how its lines are fitted into messages.

use crate::{
    campaign::Prose,
    rules::{Seat, Seats, Secrecy},
    view::{Html, Scene, remark},
};

/// One happening with its dice and the changes that it caused. It fits a message.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    /// As a chat shows it.
    pub(crate) text: Html,
    /// The same for the book, which sets people's marks in its own way.
    pub(crate) blocks: Vec<Block>,
    /// The characters whose own news this is.
    pub(crate) seats: Seats,
    pub(crate) secrecy: Secrecy,
}

#[derive(Clone, Debug)]
pub(crate) enum Block {
    Told(Html),
    Remark(Seat, Prose),
}

/// A long ledger runs on in another passage.
pub(super) fn pack(scene: Scene, lines: Vec<Block>, seats: Seats, secrecy: Secrecy) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    for line in lines {
        let text = match &line {
            Block::Told(text) if text.is_empty() => continue,
            Block::Told(text) => text.clone(),
            Block::Remark(speaker, text) => remark::quote(scene, *speaker, text),
        };
        match passages.last_mut().map(|last| (Html::lines([last.text.clone(), text.clone()]), last)) {
            Some((longer, last)) if longer.leaves_room() && longer.fits() => {
                last.text = longer;
                match (last.blocks.last_mut(), line) {
                    (Some(Block::Told(told)), Block::Told(more)) => *told = Html::lines([std::mem::take(told), more]),
                    (_, line) => last.blocks.push(line),
                }
            }
            _ => passages.push(Passage { text, blocks: vec![line], seats, secrecy }),
        }
    }
    passages
}
