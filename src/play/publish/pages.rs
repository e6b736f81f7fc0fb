//! Each chat's message for the current step's news, which grows by edits.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::Chat,
    engine::{Content, Slot},
    store::Stored,
    view::{Html, digest::Bulletin},
};

/// Kept only while the step lasts. Chats that read the same words share a page.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Pages(Vec<NewsPage>);

#[derive(Serialize, Deserialize)]
struct NewsPage {
    text: Html,
    /// Each with the number of its slot.
    readers: Vec<(Chat, u16)>,
}

impl Stored for Pages {
    const FORMAT: u32 = 1;
}

impl Pages {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What to send so that the chat has the bulletin too. `number` is new to every chat.
    pub(super) fn add(&mut self, chat: Chat, bulletin: Bulletin, number: u16) -> Vec<Content> {
        let Bulletin { mut messages, continuation, open } = bulletin;
        let Some(last) = messages.pop() else { return Vec::new() };
        let grown =
            self.take(chat).zip(continuation).map(|((text, number), more)| (Html::paragraphs([text, more]), number));
        let (text, number) = match grown.filter(|(text, _)| text.fits()) {
            Some(grown) => {
                messages.clear();
                grown
            }
            None => (last, number),
        };
        let mut contents: Vec<_> =
            messages.into_iter().map(|text| Content::Send { card: text.into(), slot: None }).collect();
        if !open {
            contents.push(Content::Send { card: text.into(), slot: None });
            return contents;
        }
        contents.push(Content::Grow { slot: Slot::News(number), card: text.clone().into() });
        match self.0.iter_mut().find(|page| page.text == text) {
            Some(page) => page.readers.push((chat, number)),
            None => self.0.push(NewsPage { text, readers: vec![(chat, number)] }),
        }
        contents
    }

    fn take(&mut self, chat: Chat) -> Option<(Html, u16)> {
        let own =
            |page: &mut NewsPage| Some((page.readers.extract_if(.., |it| it.0 == chat).last()?.1, page.text.clone()));
        let (number, text) = self.0.iter_mut().find_map(own)?;
        self.0.retain(|page| !page.readers.is_empty());
        Some((text, number))
    }
}
