//! The exchange of prisoners, as each of the two commanders sees it.

use super::Prompt;
use crate::{
    rules::{Answer, Seat},
    view::{Html, Keypad, plain, say, tap::Page},
};

impl Prompt<'_> {
    /// What a verdict's prompt says of an exchange, with the button to propose one.
    pub(super) fn exchange_note(self, prisoner: Seat, keypad: &mut Keypad) -> Option<Html> {
        let (scene, words) = (self.scene, self.scene.words);
        if self.has(Page::Exchange) {
            keypad.key(plain!(words, "key-exchange"), self.show(Page::Exchange));
        }
        scene.game.asked_for(prisoner).map(|asked| say!(words, "exchange-pending", name = scene.who(asked)))
    }

    pub(super) fn propose_exchange(self, prisoner: Seat, keypad: &mut Keypad) -> Html {
        let scene = self.scene;
        let key = |asked| self.choice(scene.name(asked).to_owned(), Answer::Exchange(asked));
        keypad.grid(2, scene.game.exchangeable_for(prisoner).iter().map(key));
        self.back(Page::Main, keypad);
        say!(scene.words, "exchange-whom", name = scene.who(prisoner))
    }

    pub(super) fn consider_exchange(self, from: Seat, offered: Seat, asked: Seat, keypad: &mut Keypad) -> Html {
        let (scene, words) = (self.scene, self.scene.words);
        let agree = self.choice(plain!(words, "key-accept"), Answer::Yes);
        keypad.grid(2, [agree, self.choice(plain!(words, "key-refuse"), Answer::No)]);
        say!(words, "exchange", name = scene.name(from), offered = scene.who(offered), asked = scene.who(asked))
    }
}
