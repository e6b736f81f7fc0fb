//! The questions that make a character.

use super::Prompt;
use crate::{
    campaign::{Cases, Gender, Language, Prose, Stage, text::Field},
    rules::{Answer, Stat},
    view::{
        Html, Key, Keypad, heirs, plain, say, sheet,
        tap::{Move, digest},
    },
};

impl Prompt<'_> {
    pub(super) fn creation(self, stage: Stage, keypad: &mut Keypad) -> Html {
        let Self { scene, papers, .. } = self;
        let (words, seat) = (scene.words, self.decision.seat);
        let (role, stats) = (&scene.table[seat], self.character().stats);
        let onward = |written: bool| {
            let label = if written { plain!(words, "key-keep") } else { plain!(words, "key-skip") };
            (label, self.tap(Move::Stage(stage.next())))
        };
        let back = stage.previous().map(|previous| (plain!(words, "key-back"), self.tap(Move::Stage(previous))));
        let so_far = |text: &Prose| {
            if text.is_empty() { Html::default() } else { say!(words, "so-far", text = Html::embedded(text, 80)) }
        };
        let traits = sheet::traits(scene, seat, stats);
        match stage {
            Stage::Kinship if role.heir.is_some() => self.kinship(keypad),
            Stage::Keepsake if role.heir.is_some() => self.keepsake(keypad),
            Stage::Line if role.heir.is_some() => self.parents_line(keypad),
            Stage::Gender | Stage::Kinship | Stage::Keepsake | Stage::Line => {
                let key =
                    |gender: Gender| (plain!(words, "key-gender", gender = gender), self.tap(Move::Gender(gender)));
                keypad.grid(2, Gender::ALL.map(key));
                let side = scene.side_name(self.character().side());
                let question = say!(words, "creation-gender", side = side, wealth = stats[Stat::Wealth]);
                Html::paragraphs([self.descent(keypad), question])
            }
            Stage::Name => {
                keypad.key(plain!(words, "key-take-name", name = role.name), self.tap(Move::Stage(stage.next())));
                let another = (plain!(words, "key-another-name"), self.tap(Move::Rename(digest(&role.name))));
                keypad.grid(2, back.into_iter().chain([another]));
                say!(words, "creation-name", gender = role.gender, name = role.name, limit = Field::Name.limit())
            }
            Stage::Photo => {
                keypad.grid(2, back.into_iter().chain([onward(role.portraits > 0)]));
                say!(words, "creation-photo", name = role.name, has = role.portraits > 0)
            }
            Stage::Story => {
                keypad.grid(2, back.into_iter().chain([onward(!papers.story.is_empty())]));
                let question =
                    say!(words, "creation-story", name = role.name, gender = role.gender, limit = Field::Story.limit());
                Html::paragraphs([question, traits, so_far(&papers.story)])
            }
            Stage::Temper => {
                keypad.grid(2, back.into_iter().chain([onward(!papers.temper.is_empty())]));
                let question = say!(words, "creation-temper", gender = role.gender, limit = Field::Temper.limit());
                Html::paragraphs([question, traits, so_far(&papers.temper)])
            }
            Stage::Review => {
                let (name, inflected) = (scene.who(seat), scene.campaign.language == Language::Ru);
                if role.returns > 0 {
                    let stages = [
                        (plain!(words, "key-revise-name"), Stage::Name),
                        (plain!(words, "key-revise-story"), Stage::Story),
                        (plain!(words, "key-revise-temper"), Stage::Temper),
                    ];
                    keypad.grid(3, stages.map(|(label, stage)| Key::from((label, self.tap(Move::Stage(stage))))));
                }
                let cases = inflected.then(|| {
                    keypad.key(plain!(words, "key-cases"), self.tap(Move::Stage(Stage::Cases)));
                    say!(words, "creation-cases", name = name, declines = name.declines())
                });
                keypad.grid(
                    2,
                    back.into_iter().map(Key::from).chain([self.choice(plain!(words, "key-done"), Answer::Done)]),
                );
                let side = scene.side_name(self.character().side());
                Html::paragraphs([
                    Html::lines([
                        say!(words, "creation-review", name = role.name, side = side),
                        traits,
                        heirs::inheritance(scene, seat),
                    ]),
                    sheet::biography(words, papers),
                    cases.unwrap_or_default(),
                ])
            }
            Stage::Cases => {
                if role.cases != Some(Cases::Unchanging) {
                    keypad.key(plain!(words, "key-unchanging"), self.tap(Move::Unchanging(true)));
                }
                if role.cases.is_some() {
                    keypad.key(plain!(words, "key-by-rules"), self.tap(Move::Unchanging(false)));
                }
                keypad.grid(1, back);
                say!(words, "creation-ask-cases", name = scene.who(seat), limit = Cases::LIMIT)
            }
        }
    }
}
