//! What an heir may choose in Creation. All of it has a default.

use super::Prompt;
use crate::{
    campaign::{Kinship, Stage, text::Field},
    view::{
        Html, Keypad, Named, heirs, plain, say,
        tap::{Move, Tap, digest},
    },
};

/// How many ready-made keepsakes are offered at once.
const OFFERED: u8 = 4;

impl Prompt<'_> {
    /// Stands over the first question. Empty for a stranger.
    pub(super) fn descent(self, keypad: &mut Keypad) -> Html {
        let (scene, seat, words) = (self.scene, self.decision.seat, self.scene.words);
        let Some((heir, parent)) = scene.campaign.descent(seat) else {
            let forsaken = scene.table[seat].user().and_then(|user| scene.campaign.forsaken_family(user));
            let back = (plain!(words, "key-heir-return"), self.tap(Move::Kinship(Some(Kinship::Child))));
            keypad.grid(1, forsaken.map(|_| back));
            return Html::default();
        };
        let turning = |label, stage| (label, self.tap(Move::Stage(stage)));
        let keys = [
            turning(plain!(words, "key-heir-kinship"), Stage::Kinship),
            turning(plain!(words, "key-heir-keepsake"), Stage::Keepsake),
        ];
        let line = (!self.papers.sayings.is_empty()).then(|| turning(plain!(words, "key-heir-line"), Stage::Line));
        keypad.grid(3, keys.into_iter().chain(line));
        let name = Named::forebear(scene.campaign.language, parent).bold();
        Html::lines([
            say!(words, "heir-descent", kinship = heir.kinship, parent = name, name = scene.name(seat)),
            heirs::told(words, parent),
            heirs::heirlooms(words, heir),
        ])
    }

    pub(super) fn kinship(self, keypad: &mut Keypad) -> Html {
        let (scene, words) = (self.scene, self.scene.words);
        let Some((heir, parent)) = scene.campaign.descent(self.decision.seat) else { return Html::default() };
        let usual = [Kinship::Child, Kinship::Niece, Kinship::Pupil];
        let usual = usual.map(|kinship| (plain!(words, "key-heir-kin", kinship = kinship), kinship));
        let survivor = parent.survivor.iter().map(|it| (format!("{}, {}", it.name, it.relation), Kinship::Survivor));
        let key =
            |(label, kinship)| (words.ticked(label, kinship == heir.kinship), self.tap(Move::Kinship(Some(kinship))));
        keypad.naming(parent.survivor.iter().map(|survivor| &survivor.name));
        keypad.grid(1, usual.into_iter().chain(survivor).map(key));
        keypad.grid(2, [self.back_to_descent(), (plain!(words, "key-family-none"), self.tap(Move::Kinship(None)))]);
        say!(words, "heir-ask-kinship", parent = Named::forebear(scene.campaign.language, parent))
    }

    pub(super) fn keepsake(self, keypad: &mut Keypad) -> Html {
        let (scene, words) = (self.scene, self.scene.words);
        let Some((heir, _)) = scene.campaign.descent(self.decision.seat) else { return Html::default() };
        let key = |number| {
            let keepsake = heirs::keepsake(words, number);
            (words.ticked(keepsake.text.clone(), keepsake == heir.keepsake), self.tap(Move::Keepsake(number)))
        };
        keypad.grid(1, (0..OFFERED).map(|step| key(heir.family.number() + step))).grid(1, [self.back_to_descent()]);
        say!(words, "heir-ask-keepsake", keepsake = heir.keepsake.text, limit = Field::Keepsake.limit())
    }

    pub(super) fn parents_line(self, keypad: &mut Keypad) -> Html {
        let (scene, words) = (self.scene, self.scene.words);
        let Some((heir, parent)) = scene.campaign.descent(self.decision.seat) else { return Html::default() };
        let numbered = || (1_usize..).zip(&self.papers.sayings);
        let keys = numbered().map(|(number, line)| {
            (
                words.ticked(number.to_string(), heir.line.as_ref() == Some(line)),
                self.tap(Move::Line(Some(digest(&line.text)))),
            )
        });
        let none = (words.ticked(plain!(words, "key-heir-no-line"), heir.line.is_none()), self.tap(Move::Line(None)));
        keypad.grid(3, keys).grid(2, [self.back_to_descent(), none]);
        let lines =
            numbered().map(|(number, line)| say!(words, "heir-numbered-line", number = number, line = line.text));
        let question = say!(words, "heir-ask-line", parent = Named::forebear(scene.campaign.language, parent));
        Html::paragraphs([question, Html::lines(lines)])
    }

    fn back_to_descent(self) -> (String, Tap) {
        (plain!(self.scene.words, "key-back"), self.tap(Move::Stage(Stage::Gender)))
    }
}
